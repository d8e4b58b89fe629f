"""A grid of tiles, on which only an unused neighbour of the last one may come next."""

from collections.abc import Iterable, Sequence
from math import isqrt
from typing import cast

from wordplan.core.candidates.dfs import Trail
from wordplan.core.errors import InputError
from wordplan.core.rows import TypedRows, typed_rows


class Grid:
    """Cells that touch by a side or a corner, such as `Grid("CA/TS")` or `Grid(["ca", "ts"])`.

    It takes rows, the letters of a square, a `Board`, or cells in reading order with their `width`.
    `tiles` has the cells in that order. One that is empty, `_` or `.` is a hole, and Q is plain.
    """

    def __init__(self, tiles: TypedRows, width: int | None = None) -> None:
        tiles, width = getattr(tiles, "tiles", tiles), getattr(tiles, "width", width)
        if width is None or isinstance(tiles, str):
            rows = typed_rows(tiles)
            if len(set(map(len, rows))) != 1:
                raise InputError("a grid needs rows of one length")
            tiles = [cell.strip("_.") for row in rows for cell in row]
            square = len(rows) == 1 and isqrt(len(tiles)) ** 2 == len(tiles)
            width = width or (isqrt(len(tiles)) if square else len(rows[0]))
        self.tiles, self.width = cast(Sequence[str], tiles), width
        if width < 1 or len(self.tiles) % width:
            raise InputError(f"{len(self.tiles)} cells do not make rows of {width}")

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
        """Give the unused cells around the last one, or at the start every cell."""
        cells = self._around(trail[-1]) if trail else range(len(self.tiles))
        return [cell for cell in cells if self.tiles[cell] and cell not in trail]

    def pairs(self) -> set[str]:
        """List what each path of one or two cells spells."""
        tiles = self.tiles
        pairs = (tile + tiles[b] for a, tile in enumerate(tiles) for b in self._around(a) if a != b)
        return {*tiles, *pairs}

    def _around(self, cell: int) -> list[int]:
        """List a cell and those that touch it."""
        row, column = divmod(cell, self.width)
        rows = range(max(row - 1, 0), min(row + 2, len(self.tiles) // self.width))
        columns = range(max(column - 1, 0), min(column + 2, self.width))
        return [r * self.width + c for r in rows for c in columns]
