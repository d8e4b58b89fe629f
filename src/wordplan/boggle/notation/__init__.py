"""Reading boards as people type and save them, and as they correct them.

Each module uses only those below it:

corrections  what a board keeps when a player changes some cells
boards       where a board comes from: typed text, a file, a picture or Python data
parsing      from text or JSON to a Board, with its values and multipliers
forms        which form a text is in (CSV, rows, one line...), and its rows of written cells
cells        cutting letters into cells where no comma does it

../__init__.py defines the game's terms, such as *face*, *digram*, *blocker* and *trail*.
"""
