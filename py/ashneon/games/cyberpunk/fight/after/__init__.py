"""What is left when a fight is over."""
