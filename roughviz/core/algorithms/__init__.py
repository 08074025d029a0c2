"""One algorithm a file. Each gives facts, which `explain` puts into words."""
