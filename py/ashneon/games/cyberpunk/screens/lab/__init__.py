"""What draws the laboratory and the playtest report. It is imported when first shown."""
