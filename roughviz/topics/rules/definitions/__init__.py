"""Conditions, their blocks, and value reducts."""
