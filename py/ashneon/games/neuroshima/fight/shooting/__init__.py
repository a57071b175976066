"""Aiming and shooting."""
