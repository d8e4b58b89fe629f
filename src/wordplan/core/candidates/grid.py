"""A grid of tiles, as in Boggle: only an unused neighbour may come next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordplan.core.candidates.dfs import Trail


@dataclass(frozen=True)
class Grid:
    """Cells in reading order; an empty string is a blocker."""

    tiles: Sequence[str]
    width: int

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
        cells = self._around(trail[-1]) if trail else range(len(self.tiles))
        return [cell for cell in cells if self.tiles[cell] and cell not in trail]

    def pairs(self) -> set[str]:
        """What each path of one or two cells spells."""
        tiles = self.tiles
        pairs = (tile + tiles[b] for a, tile in enumerate(tiles) for b in self._around(a) if a != b)
        return {*tiles, *pairs}

    def _around(self, cell: int) -> list[int]:
        row, column = divmod(cell, self.width)
        rows = range(max(row - 1, 0), min(row + 2, len(self.tiles) // self.width))
        columns = range(max(column - 1, 0), min(column + 2, self.width))
        return [r * self.width + c for r in rows for c in columns]
