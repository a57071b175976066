"""What strikes several fighters at once: a blast, and suppressive fire."""
