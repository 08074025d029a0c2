"""Fuzzy QuickReduct."""
