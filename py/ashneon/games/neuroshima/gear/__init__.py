"""Weapons, armour, ammunition and items."""
