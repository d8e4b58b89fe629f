"""Reading boards as people type and save them, and as they correct them.

Each module uses only those below it:

corrections  what a board keeps when a player changes some cells
boards       where a board comes from: typed text, a file, a picture or Python data
parsing      from text or JSON to a Board, with its values and multipliers
marked       how values and multipliers are written

The letters themselves are read by core/rows, as in every game.

../__init__.py defines the game's terms, such as *face*, *digram*, *blocker* and *trail*.
"""
