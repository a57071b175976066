"""What a table stores, and pure ways to read it."""
