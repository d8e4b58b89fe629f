"""What the games share: word lists, the trie walk, pictures of grids, files and plumbing.

Nothing here knows any game. A game makes itself known by its `entry.py`; see games.py.

A *question* is a function that users call, such as `solve`. Its *settings* are the parameters that
every front end offers as options: see questions.py. A *store* holds the player's own files: see
store.py.
"""
