"""A grid of tiles, on which only an unused neighbour of the last one may come next."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, cast

from wordplan.core.candidates.dfs import Trail
from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import is_letters

if TYPE_CHECKING:
    from wordplan.core.rows import TypedRows


class Grid:
    """Cells that touch by a side or a corner, such as `Grid("CA/TS")` or `Grid(["ca", "ts"])`.

    It takes rows, the letters of a square, a `Board`, or cells in reading order with their `width`.
    `tiles` has the cells in that order. One that is empty, `_`, `.` or `#` is a hole, and Q is
    plain. A wildcard or another special tile is refused.
    """

    def __init__(self, tiles: TypedRows, width: int | None = None) -> None:
        if not (width is None or (isinstance(width, int) and width > 0)):
            raise InputError(f"a grid's width is a whole number from 1 up, not {quoted(width)}")
        if width is None or isinstance(tiles, str):
            tiles, width = _plain_cells(tiles, width)
        self.tiles, self.width = cast(Sequence[str], tiles), width
        if len(self.tiles) % width:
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


def _plain_cells(given: TypedRows, width: int | None) -> tuple[Sequence[str], int]:
    """Give the cells and the width of typed rows or of a `Board`, if all are letters or holes."""
    cells, width = getattr(given, "tiles", None), getattr(given, "width", width)
    if cells is None:
        from wordplan.core import rows  # only now, so that a command with no grid starts sooner

        grid = rows.read_grid(given, rows.Notation(any_line=True))
        return list(grid.tiles), width or grid.width
    if odd := [cell for cell in cells if cell and not is_letters(cell)]:
        raise InputError(f"a cell of a grid holds letters, not {quoted(odd[0])}")
    if getattr(given, "q_either", False):
        raise InputError("a grid has no tile that is either Q or QU")
    return cells, width or 1
