"""What belongs to the whole party, and what it takes from the fallen."""
