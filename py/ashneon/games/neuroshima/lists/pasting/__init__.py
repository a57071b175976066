"""Reading a list pasted from a spreadsheet."""
