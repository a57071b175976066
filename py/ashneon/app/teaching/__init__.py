"""How the app explains itself: help on every screen, the why of a roll, and sample tables."""
