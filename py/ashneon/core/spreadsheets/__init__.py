"""Reading pasted rows, and writing CSV."""
