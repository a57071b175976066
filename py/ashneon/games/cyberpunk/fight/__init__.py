"""What all parts of a fight share."""
