"""The search for advice, and its tests."""
