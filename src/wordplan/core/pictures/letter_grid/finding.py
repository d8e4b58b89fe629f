"""Finding the board: the lattice of marks that reads best as letters."""

from collections.abc import Iterator
from itertools import product
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from wordplan.core.pictures.letter_grid.bounds import bounds
from wordplan.core.pictures.letter_grid.lattice import Lattice, lattices, refitted
from wordplan.core.pictures.letter_grid.marks import LIGHT, marks
from wordplan.core.pictures.letter_grid.sites import TURNS, Sites
from wordplan.core.pictures.letter_grid.strips import Sampler
from wordplan.core.pictures.letter_grid.texts import Odds, Spelling, best, letter_chance
from wordplan.core.pictures.pixels import Array, At, greyed

COARSE_PIXELS = 650_000
LEAST_LETTER = 7  # pixels high
MOST_LATTICES = 8
NARROWEST = 0.62  # a cell's width, for its height
GOOD_ENOUGH = 0.85  # of the merit that a lattice could have at best; beating that ends the search
SEAM = 1.12  # a gap so much wider than both its neighbours is no wobble of dice or of letters
LEAST_SECOND_SIDE = 3  # in cells; buttons and text beside a board make smaller grids by chance


class Board(NamedTuple):
    sites: Sites
    rows: range
    columns: range

    @property
    def odds(self) -> dict[At, Odds]:
        places = [*product(self.rows, self.columns)]
        return dict(zip(places, self.sites.odds(places)))

    @property
    def letters(self) -> float:
        """How many single letters it is expected to have."""
        return sum(map(letter_chance, self.odds.values()))

    @property
    def merit(self) -> float:
        return self.letters * sqrt(self.sites.lattice.pitch)

    @property
    def middle(self) -> Array:
        """Its centre in the picture, as (x, y)."""
        centre: Array = self.sites.lattice.points([*self.odds]).mean(axis=0)
        return centre


def find_boards(pixels: Array, spelling: Spelling) -> tuple[Board | None, Board | None]:
    """Find the best board in a picture, and the best among the marks that lie outside that one."""
    sampler = Sampler(pixels)
    for table in _searches(sampler):
        if found := _best_board(sampler, lattices(table), spelling):
            found = _up_to_seam(found)
            rest = lattices(_outside(found, table))
            large = [x for x in rest if len(x.marks) >= LEAST_SECOND_SIDE**2 - 1]
            other = _best_board(sampler, large, spelling)
            return _without_strays(found), other if other and _is_apart(found, other) else None
    return None, None


def _best_board(sampler: Sampler, tried: list[Lattice], spelling: Spelling) -> Board | None:
    """Choose the board with the most merit. The most promising lattices come first."""
    found: Board | None = None
    for lattice in tried[:MOST_LATTICES]:
        if found and found.merit > GOOD_ENOUGH * len(lattice.marks) * sqrt(lattice.pitch):
            break
        if _is_squarish(lattice) and _has_letters(sampler, lattice, spelling):
            sites = Sites(sampler, lattice, spelling)
            board = Board(sites, *bounds(sites))
            if _is_board(board) and (not found or board.merit > found.merit):
                found = board
    return found


def _up_to_seam(board: Board) -> Board:
    """Cut a board short at a wide gap, where one lattice has run on into a second grid."""
    sites, rows, columns = board
    places = np.full((len(rows), len(columns), 2), np.nan)
    for (row, column), mark in sites.lattice.marks.items():
        if row in rows and column in columns:
            places[row - rows[0], column - columns[0]] = mark[:2]
    for axis, lines in enumerate((rows, columns)):
        steps = np.linalg.norm(np.diff(places.swapaxes(0, axis), axis=0), axis=2)
        gaps = [np.nanmedian(x) if np.isfinite(x).any() else np.nan for x in steps]
        for n in range(LEAST_SECOND_SIDE, len(lines) - LEAST_SECOND_SIDE + 1):
            if gaps[n - 1] > SEAM * np.maximum(gaps[n - 2], gaps[n]):
                own = {at: x for at, x in sites.lattice.marks.items() if at[axis] in lines[:n]}
                first = Sites(sites.sampler, refitted(own), sites.spelling)
                return Board(first, *((rows, columns[:n]) if axis else (rows[:n], columns)))
    return board


def _outside(board: Board, table: Array) -> Array:
    """Keep the rows of a table whose x and y, which come first, lie on none of a board's cells."""
    sites = board.sites.lattice.sites(table[:, :2]).round()
    inside = np.isin(sites[:, 0], board.rows) & np.isin(sites[:, 1], board.columns)
    kept: Array = table[~inside]
    return kept


def _is_apart(board: Board, other: Board) -> bool:
    """Say whether another board is a grid of its own, and not more of the first or stray text."""
    large = min(len(other.rows), len(other.columns)) >= LEAST_SECOND_SIDE
    return large and len(_outside(board, other.middle[None])) > 0


def _searches(sampler: Sampler) -> Iterator[Array]:
    """Tables of marks: in grey, then in red and in blue, then in full detail for a small board."""
    coarse = min(ceil(sqrt(sampler.picture.size / 3 / COARSE_PIXELS)), *sampler.picture.shape[:2])
    small = sampler.copy(coarse)

    def found(grey: Array, factor: int) -> Array:
        table = marks(grey, LEAST_LETTER, min(grey.shape) / 2.2)
        table[:, :LIGHT] *= factor
        return table

    yield found(greyed(small), coarse)
    yield from (found(small[..., channel], coarse) for channel in (0, 2))
    if coarse > 1:
        yield found(greyed(sampler.picture), 1)


def _is_squarish(lattice: Lattice) -> bool:
    """Lines of text make lattices with narrow cells, which take long to read and rule out."""
    across, down = np.linalg.norm(lattice.steps([*lattice.marks]), axis=2).mean(axis=0)
    return bool(across > NARROWEST * down)


def _has_letters(sampler: Sampler, lattice: Lattice, spelling: Spelling) -> bool:
    """A quick look at a few of its marks."""
    some = [*lattice.marks][:: ceil(len(lattice.marks) / 5)]
    chances = np.zeros(len(some))
    for turn in TURNS:
        found = sampler.read(lattice, some, lattice.capital(), degrees=turn)
        chances = np.maximum(chances, [letter_chance(spelling.cells(x)) for x in found])
        if chances.mean() > 0.45:
            return True
    return False


def _is_board(board: Board) -> bool:
    """Text falls into short rows and columns by chance, so a small board must be full."""
    cells = len(board.rows) * len(board.columns)
    if min(len(board.rows), len(board.columns)) < 2:
        return False
    marked = sum(at in board.sites.lattice.marks for at in board.odds)
    share = 0.9 if cells < 9 else 0.65 if cells < 16 else 0.45
    read = (cell for cell, _ in map(best, board.odds.values()))
    runs = sum(len(cell) > 1 and cell.isalpha() and cell != "qu" for cell in read)
    in_words = runs > max(3, cells / 5)  # a page of text, cut up by chance
    return board.letters > share * cells and marked > 0.5 * board.letters and not in_words


def _without_strays(board: Board) -> Board:
    """Marks that are not the board's letters pull its lattice askew."""
    sites, odds = board.sites, board.odds
    kept = {at: x for at, x in sites.lattice.marks.items() if letter_chance(odds.get(at, {})) > 0.3}
    if not max(len(odds) / 2, *map(len, board[1:])) < len(kept) < len(sites.lattice.marks):
        return board
    return board._replace(sites=Sites(sites.sampler, refitted(kept), sites.spelling))
