"""Tests of every kind, and the dice tray."""
