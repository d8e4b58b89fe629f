"""A position as arrays: its tiles, moves and goals."""
