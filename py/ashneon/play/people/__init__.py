"""Passers-by: the GM's own characters, made in a moment from a template."""
