"""Results as text, JSON and SVG. Nothing here decides anything about a game.

../rules/ defines the game's terms, and ../session/ those of a game in progress, such as its *view*
(all that a screen shows of it) and its *draft* (a board that is still being entered).
"""
