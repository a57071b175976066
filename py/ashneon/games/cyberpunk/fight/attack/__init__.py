"""An attack and its damage."""
