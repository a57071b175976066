"""Spelling a part of a table as a link, and the screen that sends it."""
