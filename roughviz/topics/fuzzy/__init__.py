"""Fuzzy-rough sets, which need no α."""
