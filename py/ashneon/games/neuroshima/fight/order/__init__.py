"""Initiative and turns."""
