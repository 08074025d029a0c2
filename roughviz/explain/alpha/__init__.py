"""The answer for every α."""
