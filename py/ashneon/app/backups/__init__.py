"""Backups, and making room."""
