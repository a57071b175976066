"""How copies of a table travel and combine. Nothing here reads or writes the storage."""
