"""What makes it fast: bits, distinct cells, grouping, caches, budgets and hitting sets.

Scores hold each pair's SIM as one byte, its hundredth, so one histogram gives the score of every α. For the α map,
the ranges of α in which a check fails are found once for each choice.

Every pass over a relation is a `tracked` loop. A loop inside another fills one step of the outer loop, so the user
sees one bar.
"""
