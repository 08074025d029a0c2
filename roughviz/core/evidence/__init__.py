"""Signal, the raters' agreement and the score of α, with the folds and the tree that topics share. These are ours."""
