"""The history of changes, and how two copies combine. It is pure, and names no game."""
