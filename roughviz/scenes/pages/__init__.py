"""All that follows α on each page. A scene looks only at its stage, so it can be made at any α with no page."""
