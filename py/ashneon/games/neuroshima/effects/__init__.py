"""Effects, whatever bears them, and the statuses that a card is under."""
