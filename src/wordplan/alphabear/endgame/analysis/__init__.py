"""What more can be said of a solved position.

obstacle  tiles that no plan can all play, which is why the position cannot be cleared
anagram   another word on the same tiles, for the same score

../__init__.py has the planner's general terms, and ../problem/ has those of moves and tiles.
"""
