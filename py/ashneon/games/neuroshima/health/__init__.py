"""Being hurt and getting better."""
