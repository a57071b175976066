"""The table's own lists."""
