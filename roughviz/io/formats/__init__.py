"""Bytes, or a DataFrame, to a grid of typed cells."""
