"""What the games share: word lists, the trie walk, pictures of grids, files and plumbing.

Nothing here knows any game. A game makes itself known by its `entry.py`; see games.py.
"""
