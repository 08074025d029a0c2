"""What the topics add to the core's lists. The package's `__init__.py` hands it in, so no folder need look down."""

ADDED_SEARCHES: dict[str, str] = {}
"""For each name, where its `Search` is, as "module:name"."""
