"""Which cells of a grid hold a letter."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from wordplan.boggle.arguments import SizeSource, as_size
from wordplan.boggle.rules.board import CellAt
from wordplan.core.errors import InputError, quoted

MOST_CELLS = 100  # of a puzzle's rectangle, with its holes


class GridShape(NamedTuple):
    """A rectangle, and those of its cells that are not holes."""

    height: int
    width: int
    cells: tuple[CellAt, ...]

    def beside(self, at: CellAt) -> list[CellAt]:
        """List the cells that touch one by a side or a corner."""
        return [x for x in self.cells if max(abs(x[0] - at[0]), abs(x[1] - at[1])) == 1]

    def symmetries(self) -> Iterator[dict[CellAt, CellAt]]:
        """Yield where each cell goes, for each way to turn or flip the shape onto itself."""
        for upside_down, mirrored, turned in product((False, True), repeat=3):
            rows = range(self.height)[:: -1 if upside_down else 1]
            columns = range(self.width)[:: -1 if mirrored else 1]
            flipped = {(r, c): (rows[r], columns[c]) for r, c in self.cells}
            moved = {at: new[::-1] if turned else new for at, new in flipped.items()}
            if set(moved.values()) == set(self.cells):
                yield moved


def as_shape(given: SizeSource) -> GridShape:
    """Read a size, or rows like _xx_/xxxx, where _ or a dot is a hole."""
    if isinstance(given, str) and not re.search(r"\d", given):
        rows = re.split(r"[/\s,;]+", given.strip().lower())
        if not all(re.fullmatch("[x_.#-]+", row) and len(row) == len(rows[0]) for row in rows):
            raise InputError(
                f"cannot read the shape {quoted(given)}: give a size like 4x4, "
                "or rows of one length like _xx_/xxxx/_xx_"
            )
        height, width = len(rows), len(rows[0])
    else:
        (height, width), rows = as_size(given), []
    if height * width > MOST_CELLS:
        raise InputError(f"a puzzle's grid has at most {MOST_CELLS} cells")
    places = product(range(height), range(width))
    return GridShape(
        height, width, tuple((r, c) for r, c in places if not rows or rows[r][c] == "x")
    )
