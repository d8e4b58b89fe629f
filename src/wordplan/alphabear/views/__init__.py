"""Results as text, JSON and SVG. Nothing here decides anything about a game."""
