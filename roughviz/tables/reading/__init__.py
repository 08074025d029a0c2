"""From a grid of cells and a plan to a system."""
