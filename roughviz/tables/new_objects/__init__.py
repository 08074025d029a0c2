"""Objects to predict, read as the known ones were."""
