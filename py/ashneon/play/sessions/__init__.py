"""Game sessions and the GM's notes."""
