"""Similarity, relations, entropy, approximations, blocks and measures."""
