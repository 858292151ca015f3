"""Pure comparisons: what an output means, and whether it is the expected answer."""
