"""The live table: phones joined to the GM's device by direct lines. See docs/live.md."""
