"""Cones, reducts and rules, found quickly."""
