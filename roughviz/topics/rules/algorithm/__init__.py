"""LEM2, likely rules and their votes."""
