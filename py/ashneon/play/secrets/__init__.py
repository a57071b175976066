"""What the GM keeps from the players: characters, rolls and lines of the log."""
