"""Which cells of a grid hold a letter, and the sizes that are tried when none is given."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from wordplan.boggle.arguments import SizeSource, as_size
from wordplan.boggle.rules.board import Board, CellAt
from wordplan.core.errors import InputError, quoted
from wordplan.core.files import names_a_file

MOST_CELLS = 225  # of a puzzle's rectangle, with its holes

Placing = dict[CellAt, str]


class GridShape(NamedTuple):
    """A rectangle, and those of its cells that are not holes."""

    height: int
    width: int
    cells: tuple[CellAt, ...]

    def __str__(self) -> str:
        """Write the size of its rectangle."""
        return f"{self.height}x{self.width}"

    def board(self, placing: Placing) -> Board:
        """Make the board that has these letters, and a hole wherever there is none."""
        cells = product(range(self.height), range(self.width))
        return Board(tuple(placing.get((r, c), "") for r, c in cells), self.width)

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


def is_shape(argument: str) -> bool:
    """Say whether an argument is meant as a size or a shape, and not as a word or a file."""
    drawn = re.fullmatch(r"(?i)[x_.#/\s,;-]+", argument) and argument != "-"
    return bool(drawn or (re.search(r"^\s*\d|[/_]", argument) and not names_a_file(argument)))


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


# 2x2, 2x3, 3x3 and so on to 15x15. Each holds the one before.
USUAL_SHAPES = [as_shape((n // 2, n - n // 2)) for n in range(4, 31)]
