"""The definitions. Read them in this order: similarities, relations, measures, criteria, question, ranking, reducts."""
