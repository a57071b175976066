"""Ratings, figures and the report."""
