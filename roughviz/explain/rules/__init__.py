"""Rules and their predictions."""
