"""Pools, and the dice tray."""
