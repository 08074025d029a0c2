"""Similarity as numbers to read."""
