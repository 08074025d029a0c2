"""Which attributes, scales and α to use."""
