"""What makes it fast: bits, distinct cells, grouping, caches, budgets and hitting sets."""
