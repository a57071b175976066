"""Conditions that change a card's rolls for a time."""
