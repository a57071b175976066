"""A fight from a player's phone, and what of it arrives on the GM's screen."""
