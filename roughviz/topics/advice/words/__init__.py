"""The advice as a paragraph, and move by move."""
