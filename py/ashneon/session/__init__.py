"""One window's state, and what the commands of every subject are built from."""
