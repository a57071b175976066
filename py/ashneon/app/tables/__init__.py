"""The home screen, and the Log and Table tabs."""
