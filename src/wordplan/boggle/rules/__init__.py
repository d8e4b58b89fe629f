"""What a board is, which paths on it are legal, and what a word scores in each game."""
