"""Signal, scores and the recommendation."""
