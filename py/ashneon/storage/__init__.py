"""What is stored and sent: tables, logs, undo steps, backups and links."""
