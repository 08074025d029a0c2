"""Classes, approximations and measures, as tables and in words."""
