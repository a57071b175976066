"""What both games do. Each game supplies only what differs."""
