"""Cards from other programs."""
