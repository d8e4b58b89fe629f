"""Finding the board in a picture: the lattice of marks that reads best as letters."""

from collections.abc import Iterator
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.pictures.blobs import VALUE
from wordplan.core.pictures.extent import Extent
from wordplan.core.pictures.lattice import Lattice, Site
from wordplan.core.pictures.letter_grid.candidates import capital, fitted, lattices
from wordplan.core.pictures.letter_grid.edges import extent_of
from wordplan.core.pictures.letter_grid.marks import marks
from wordplan.core.pictures.letter_grid.sites import TURNS, Sites
from wordplan.core.pictures.letter_grid.spelling import ShapeLetters, letter_chance
from wordplan.core.pictures.letter_grid.strips import Sampler
from wordplan.core.pictures.letter_grid.texts import best
from wordplan.core.pictures.pixels import greyed

COARSE_PIXELS = 650_000  # the first search is in a copy of this size, for speed
LEAST_LETTER = 7  # pixels high; the network cannot read a smaller one
LEAST_FIT = 2.2  # letters that fit across the picture, since a board has two lines or more
MOST_LATTICES = 8  # that are read; a board is nearly always among the first few
NARROWEST = 0.62  # a cell's width, for its height; lines of text make narrower cells
GLANCED, PROMISING = 5, 0.45  # so many marks are read first, and this share must be letters
GOOD_ENOUGH = 0.85  # of the merit that a lattice could have at best; beating that ends the search
# Text falls into short rows and columns by chance, so the smaller a board is, the fuller it must
# be. These are the least shares of letters, for a board of so many cells or more.
FULLNESS = {16: 0.45, 9: 0.65, 0: 0.9}
FEW_RUNS, RUN_SHARE = 3, 0.2  # more cells of several letters than both are text, cut up by chance
STRAY = 0.3  # a mark with a smaller chance of being a letter is none of the board's
SEAM = 1.12  # a gap so much wider than both its neighbours is no wobble of dice or of letters
LEAST_SECOND_SIDE = 3  # in cells; buttons and text beside a board make smaller grids by chance


class FoundGrid(NamedTuple):
    """A lattice that was read, and the part of it that is a board."""

    sites: Sites
    extent: Extent

    @property
    def letters(self) -> float:
        """Give the number of single letters that it is expected to have."""
        return sum(self.sites.letter_chances(self.extent.sites).values())

    @property
    def merit(self) -> float:
        """Rate it by its letters and their size, so that a board beats a small keyboard."""
        return self.letters * sqrt(self.sites.lattice.pitch)

    @property
    def middle(self) -> Array:
        """Give its centre in the picture, as (x, y)."""
        return np.asarray(self.sites.lattice.points(self.extent.sites).mean(axis=0))

    def outside(self, table: Array) -> Array:
        """Keep the rows of a table whose x and y, which come first, lie on none of its cells."""
        rows, columns = self.sites.lattice.spots(table[:, :2]).round().T
        return table[~(np.isin(rows, self.extent.rows) & np.isin(columns, self.extent.columns))]

    def refitted(self, kept: list[Site], extent: Extent) -> "FoundGrid":
        """Fit the lattice again through the marks at some sites, if they are enough for that."""
        sites, known = self.sites, self.sites.lattice.marks
        lattice = fitted({at: known[at] for at in kept})
        return FoundGrid(Sites(sites.sampler, lattice, sites.letters) if lattice else sites, extent)


def find_grids(pixels: Array, letters: ShapeLetters) -> tuple[FoundGrid | None, FoundGrid | None]:
    """Find the best board in a picture, and any other grid among the marks that lie outside it."""
    sampler = Sampler(pixels)
    for table in _searches(sampler):
        if found := _best_grid(sampler, lattices(table), letters):
            found = _up_to_seam(found)
            rest = lattices(found.outside(table))
            large = [x for x in rest if len(x.marks) >= LEAST_SECOND_SIDE**2 - 1]
            other = _best_grid(sampler, large, letters)
            # A small one is stray text, and one that is centred on the first is more of the first.
            small = not other or min(other.extent.shape) < LEAST_SECOND_SIDE
            apart = other and not small and len(found.outside(other.middle[None]))
            return _without_strays(found), other if apart else None
    return None, None


def _searches(sampler: Sampler) -> Iterator[Array]:
    """Make tables of marks: in grey, then in red and in blue, then in full detail."""
    coarse = min(ceil(sqrt(sampler.picture.size / 3 / COARSE_PIXELS)), *sampler.picture.shape[:2])
    small = sampler.copy(coarse)

    def found(grey: Array, factor: int) -> Array:
        table = marks(grey, LEAST_LETTER, min(grey.shape) / LEAST_FIT)
        table[:, :VALUE] *= factor  # their places and sizes, in the picture itself
        return table

    yield found(greyed(small), coarse)
    yield from (found(small[..., channel], coarse) for channel in (0, 2))
    if coarse > 1:
        yield found(greyed(sampler.picture), 1)


def _best_grid(sampler: Sampler, tried: list[Lattice], letters: ShapeLetters) -> FoundGrid | None:
    """Choose the board with the most merit. The most promising lattices come first."""
    found: FoundGrid | None = None
    for lattice in tried[:MOST_LATTICES]:
        if found and found.merit > GOOD_ENOUGH * len(lattice.marks) * sqrt(lattice.pitch):
            break
        if _is_worth_reading(sampler, lattice, letters):
            grid = FoundGrid(sites := Sites(sampler, lattice, letters), extent_of(sites))
            if _is_board(grid) and (not found or grid.merit > found.merit):
                found = grid
    return found


def _is_worth_reading(sampler: Sampler, lattice: Lattice, letters: ShapeLetters) -> bool:
    """Say whether a lattice has squarish cells, and letters, any way up, at a few of its marks."""
    across, down = np.linalg.norm(lattice.steps([*lattice.marks]), axis=2).mean(axis=0)
    some = [*lattice.marks][:: ceil(len(lattice.marks) / GLANCED)]
    chances = np.zeros(len(some))
    for turn in TURNS if across > NARROWEST * down else ():
        found = sampler.read(lattice, some, capital(lattice), degrees=turn)
        chances = np.maximum(chances, [letter_chance(letters.cells(x)) for x in found])
        if chances.mean() > PROMISING:
            return True
    return False


def _is_board(grid: FoundGrid) -> bool:
    """Say whether a grid is full enough of single letters, most of them marks, to be a board."""
    odds = grid.sites.odds(grid.extent.sites)
    full = len(odds) * next(share for cells, share in FULLNESS.items() if len(odds) >= cells)
    marked = len(odds.keys() & grid.sites.lattice.marks)
    runs = sum(len(x) > 1 and x.isalpha() and x != "qu" for x, _ in map(best, odds.values()))
    in_words = runs > max(FEW_RUNS, RUN_SHARE * len(odds))
    return min(grid.extent.shape) >= 2 and full < grid.letters < 2 * marked and not in_words


def _up_to_seam(grid: FoundGrid) -> FoundGrid:
    """Cut a board short at a wide gap, where one lattice has run on into a second grid."""
    extent, known = grid.extent, grid.sites.lattice.marks
    places = np.array([known[at][:2] if at in known else (np.nan, np.nan) for at in extent.sites])
    for axis, (lines, side) in enumerate(zip(extent, ("bottom", "right"))):
        by_line = places.reshape(*extent.shape, 2).swapaxes(0, axis)
        steps = np.linalg.norm(np.diff(by_line, axis=0), axis=2)
        gaps = [np.nanmedian(x) if np.isfinite(x).any() else np.nan for x in steps]
        for n in range(LEAST_SECOND_SIDE, len(lines) - LEAST_SECOND_SIDE + 1):
            if gaps[n - 1] > SEAM * np.maximum(gaps[n - 2], gaps[n]):
                kept = [at for at in known if at[axis] in lines[:n]]
                return grid.refitted(kept, extent.widened(side, n - len(lines)))
    return grid


def _without_strays(grid: FoundGrid) -> FoundGrid:
    """Fit the lattice again without the marks that are not its letters, which pull it askew."""
    chances, known = grid.sites.letter_chances(grid.extent.sites), grid.sites.lattice.marks
    kept = [at for at in known if chances.get(at, 0) > STRAY]
    return grid.refitted(kept, grid.extent) if len(chances) / 2 < len(kept) < len(known) else grid
