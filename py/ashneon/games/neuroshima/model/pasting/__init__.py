"""Reading the table's lists from a spreadsheet. None of this is loaded until one is pasted."""
