"""What the commands share: their options, their word list, and talking to the terminal."""
