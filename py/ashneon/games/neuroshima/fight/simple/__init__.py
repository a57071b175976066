"""The simple fight: one action a turn, and ordinary tests."""
