"""A player's seat: what a phone shows of a fight, and what it asks of the GM's device."""
