"""Adding, changing and choosing cards."""
