"""Hits that wait for the GM."""
