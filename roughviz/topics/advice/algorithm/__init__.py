"""The method that gives advice, and its judges."""
