"""Enemies and their templates."""
