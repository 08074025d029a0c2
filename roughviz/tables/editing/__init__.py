"""A system that can be changed, and what was typed into it."""
