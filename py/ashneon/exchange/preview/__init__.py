"""What a link or a file would do to this device, and accepting it."""
