"""What is analysed: multisets, scales, the system."""
