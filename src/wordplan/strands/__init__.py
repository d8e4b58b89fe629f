"""Strands: cover a grid with the words of a theme, and one spangram from side to side."""
