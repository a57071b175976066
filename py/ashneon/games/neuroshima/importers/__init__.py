"""Cards from other programs. None of this is loaded until such a file is opened."""
