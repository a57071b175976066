"""The order of a fight, and who is in it."""
