"""Which cells of a grid hold a letter."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from wordplan.boggle.notation.arguments import SizeSource, as_size
from wordplan.core.errors import InputError, quoted

MOST_CELLS = 100

At = tuple[int, int]  # (row, column)


class Shape(NamedTuple):
    height: int
    width: int
    cells: tuple[At, ...]

    def beside(self, at: At) -> list[At]:
        return [x for x in self.cells if max(abs(x[0] - at[0]), abs(x[1] - at[1])) == 1]

    def symmetries(self) -> Iterator[dict[At, At]]:
        """Each way to turn or flip it onto itself."""
        for upside_down, mirrored, turned in product((False, True), repeat=3):
            moved = {}
            for row, column in self.cells:
                new = (
                    self.height - 1 - row if upside_down else row,
                    self.width - 1 - column if mirrored else column,
                )
                moved[row, column] = new[::-1] if turned else new
            if set(moved.values()) == set(self.cells):
                yield moved


def as_shape(given: SizeSource) -> Shape:
    """From a size, or from rows like _xx_/xxxx, where _ or a dot is a hole."""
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
    return Shape(height, width, tuple((r, c) for r, c in places if not rows or rows[r][c] == "x"))
