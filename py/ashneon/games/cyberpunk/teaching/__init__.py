"""Help on this game's screens, and its sample table."""
