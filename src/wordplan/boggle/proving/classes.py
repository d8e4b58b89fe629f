"""Divide all the boards of a size into classes, and recognise a board that is turned or flipped."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import TypeVar

T = TypeVar("T")
BoardClass = tuple[str, ...]  # the letters that each cell may have

VOWELS = "aeiouy"


@dataclass(frozen=True)
class BoardShape:
    """The shape of the boards. Its cells are numbered row after row."""

    height: int
    width: int

    @property
    def cells(self) -> int:
        return self.height * self.width

    @cached_property
    def order(self) -> list[int]:
        """List the cells from the middle outwards, which puts first those that most words cross."""

        def distance(cell: int) -> float:
            row, column = divmod(cell, self.width)
            return (2 * row + 1 - self.height) ** 2 + (2 * column + 1 - self.width) ** 2

        return sorted(range(self.cells), key=distance)

    @cached_property
    def _symmetries(self) -> list[list[int]]:
        """List the cells as they lie after each turn or flip that keeps the shape."""
        rows = [range(start, start + self.width) for start in range(0, self.cells, self.width)]
        grids: list[Sequence[Sequence[int]]] = [rows]
        grids += [[*zip(*rows)]] if self.height == self.width else []
        flips = product(grids, (1, -1), (1, -1))
        return [[x for row in grid[::down] for x in row[::across]] for grid, down, across in flips]

    def upright(self, by_cell: Sequence[T]) -> tuple[T, ...]:
        """Turn or flip a board or a class to the one of its forms that sorts first."""
        return min(tuple(by_cell[cell] for cell in cells) for cells in self._symmetries)

    def symmetries_of(self, boards: BoardClass) -> list[list[int]]:
        """List the turns and flips that leave a class as it is."""
        return [cells for cells in self._symmetries if boards == tuple(boards[x] for x in cells)]

    def classes(self, letters: str) -> list[BoardClass]:
        """List the ways to give each cell the vowels or the consonants, but for turns and flips."""
        vowels = "".join(x for x in letters if x in VOWELS)
        consonants = "".join(x for x in letters if x not in VOWELS)
        every = product(filter(None, (vowels, consonants)), repeat=self.cells)
        return [one for one in every if one == self.upright(one)]

    def halves(self, boards: BoardClass) -> list[BoardClass]:
        """Split a class at the most central of the cells that have the most letters."""
        cell = max(self.order, key=lambda cell: len(boards[cell]))
        return [(*boards[:cell], boards[cell][start::2], *boards[cell + 1 :]) for start in (0, 1)]
