"""Optimal scales and reducts: the answer, its check, its loss and its matrix."""
