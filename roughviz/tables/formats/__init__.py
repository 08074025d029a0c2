"""Bytes, or a DataFrame, to a grid of typed cells.

In LERS, a line end is only white space, and `!` starts a comment anywhere. An Orange header has three lines, or one
with prefixes such as `cD#y`, and a `string` column is no attribute. Rseslib's keywords may be shortened, as in `d,
nom`. Weights and relational attributes in ARFF are refused. A comma or semicolon that separates cells may be
full-width, and a separator inside braces needs no quotes. A merged cell counts in every row and column that it
covers.
"""
