"""What a board is, which paths on it are legal, and what a word scores in each game.

../__init__.py defines the game's terms, such as *face*, *digram*, *blocker* and *trail*.
"""
