"""Languages, lists and numbers in words, markup and errors."""
