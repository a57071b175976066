"""A player's part in a fight, from their own phone."""
