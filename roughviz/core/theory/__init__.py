"""The definitions of the five texts. `core/__init__.py` gives an order in which to read them."""
