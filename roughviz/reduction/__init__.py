"""What to keep, the searches and their steps, all reducts, the α map."""
