"""The papers' printed values, and exercises."""
