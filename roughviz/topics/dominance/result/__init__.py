"""What `dominance` returns, and what it needs."""
