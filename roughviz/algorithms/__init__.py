"""One algorithm a file. Each is a generator of facts, which `explain` puts into words."""
