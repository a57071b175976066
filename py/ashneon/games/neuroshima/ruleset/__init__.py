"""The table's rulings, and the rules in brief."""
