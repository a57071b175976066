"""Actions that need no dice."""
