"""Settings, and About."""
