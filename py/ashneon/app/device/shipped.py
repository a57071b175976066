"""The build writes this file anew, from what the site really holds."""

WORKS: tuple[tuple[str, str, bool], ...] = ()
"""Each one's name and licence, and whether it is modified."""
