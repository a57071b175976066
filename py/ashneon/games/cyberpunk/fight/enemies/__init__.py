"""Enemies and their stat blocks."""
