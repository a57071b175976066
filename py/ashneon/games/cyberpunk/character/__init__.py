"""A character's card: reading, editing and printing it."""
