"""Handouts: CSV, LaTeX and the HTML report."""
