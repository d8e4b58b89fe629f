"""The one reader of grids of letters, in every form in which people type or save them.

A game says in a `Notation` what it takes, and calls `read_grid` for a rectangle of tiles, or
`typed_rows` for rows that it will check itself. Each module uses only those below it:

reading     from text, JSON or Python data to a grid of tiles
json_forms  where in JSON the board is, and its rows of written cells
forms       which form a text is in (CSV, rows, one line...), and its rows of written cells
cells       cutting letters into cells where no comma does it
notation    what one cell may hold, and what each game decides about that
"""

from wordplan.core.rows.notation import Notation
from wordplan.core.rows.reading import TypedRows, read_grid, typed_rows

__all__ = ["Notation", "TypedRows", "read_grid", "typed_rows"]
