"""What is stored, and pure readers of it."""
