"""Reading what each cell of a grid shows, and how sure that is.

A *look* is how one game draws its board: see looks.py. A *patch* is a small picture of a cell. A
look has a patch of each cell that is no tile, named in our notation: ? hidden, * a star, # a stone,
and @ cleared, which the game draws as a bear. A tile's *top* is its flat face of one colour. The
*page* is what lies behind the board. A *site* is a row and column of the grid, and a *pitch* is the
distance from one cell to the next. Colours are compared in levels out of 255. The named numbers
were chosen by trial on screenshots.
"""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple, cast

import numpy as np

from wordplan.alphabear.picture.bears import bear_confidences
from wordplan.alphabear.picture.grid import TileGrid
from wordplan.alphabear.picture.looks import INK, PATCH, PATCH_SPAN, Look, difference, kind_of
from wordplan.alphabear.picture.tiles import DOUBTFUL, falling, read_numbers, read_tiles, top_colour
from wordplan.alphabear.rules.cells import Cell, Mark, Special
from wordplan.alphabear.rules.notation import parse_cell
from wordplan.core.arrays import Array
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.pixels import Region, apart_from_all, sampled, usual_colour

UNKNOWN = 0.4  # the confidence that a cell is a bear, if it is like no known patch
ON_TILE = 0.2  # the same, if it also has a tile's colour
PAGE_TOLERANCE = 15  # a pixel that is further from the page's colours shows something
# To be plainly a cell, so much of it must be in the picture, and so much of it must not be page.
IN_VIEW, FILLED = 0.6, 0.3

# A cell's *difference* from a patch is the share of its pixels that are not the same. Under these,
# the cell is that very patch, is not worth reading as a tile, is of its kind, and may be so.
IDENTICAL, SURELY_NO_TILE, SIMILAR, UNLIKE = 0.01, 0.12, 0.35, 0.5
# Each pair has the difference at which the confidence is 1, and that at which it is 0. A hidden
# cell's are strict, since any change to its plain colour may be a tile. A star's are loose, since
# our patch of it is only a sketch.
BUILT_IN_LIMITS = {"?": (0.05, 0.15), "*": (0.33, 0.43), "#": (0.17, 0.27)}
TAUGHT_LIMITS, OTHER_LIMITS = {"?": (0.1, 0.3)}, (0.3, 0.55)
# The same for how much nearer the best kind of patch is than the next best.
LEAD_LIMITS = 0.08, 0

# Within these distances of a top's colour, a cell is hardly a bear, is on the board, has a known
# colour, and is worth reading as a tile.
SURELY_TOP, LIKELY_TOP, SAME_TOP, PERHAPS_TOP = 18, 21, 30, 60
# A *misfit* is the share of a tile's writing that differs from the letters and timer that it was
# read as. These are the most that a tile may have: on a known colour, and on any other.
MOST_MISFIT, STRANGE_MISFIT = 0.75, 0.35


class Guess(NamedTuple):
    """What a cell was read as, with a confidence from 0 to 1."""

    cell: Cell
    confidence: float


class Cells:
    """A picture, seen through one look and one grid. Each cell is measured when first needed."""

    def __init__(self, picture: Array, frame: Region, look: Look, grid: TileGrid) -> None:
        """Prepare to sample cells. `frame` is the part of the picture inside any plain border."""
        self.picture, self.frame, self.look, self.grid = picture, frame, look, grid
        self.patch = cache(partial(self._sampled, look.drop, PATCH_SPAN, PATCH))
        self.tile_pixels = cache(partial(self._sampled, 0, 1, INK))
        self.differences, self.visible = cache(self._differences), cache(self._visible)
        self.filled, self.is_known = cache(self._filled), cache(self._is_known)
        self.samples = np.array([x.patch for x in look.cells]).reshape(-1, PATCH, PATCH, 3)

    def _sampled(self, drop: float, span: float, side: int, at: Site) -> Array:
        """Sample a square of `span` pitches, `drop` below a top's centre, at `side` pixels."""
        return sampled(self.picture, self.grid.box(at[0] + drop, at[1], span), (side, side))

    def _differences(self, at: Site) -> dict[str, tuple[float, str]]:
        """Compare a cell with the look's patches, and give the nearest of each kind, best first.

        Each is its difference, and the cell that it shows.
        """
        shares, found = difference(self.samples, self.patch(at)), dict[str, tuple[float, str]]()
        for share, cell in sorted(zip(shares.tolist(), (x.cell for x in self.look.cells))):
            found.setdefault(kind_of(cell), (share, cell))
        return found

    def least_difference(self, at: Site) -> float:
        """Give a cell's difference from the look's most alike patch."""
        return min((share for share, _ in self.differences(at).values()), default=1)

    def _visible(self, at: Site) -> Array:
        """Say which pixels of a cell's patch lie inside the picture's frame."""
        left, top, right, bottom = self.grid.box(at[0] + self.look.drop, at[1], PATCH_SPAN)
        steps = (np.arange(PATCH) + 0.5) / PATCH
        x, y = left + steps * (right - left), top + steps * (bottom - top)
        left, top, right, bottom = self.frame
        return np.outer((top < y) & (y < bottom), (left < x) & (x < right))

    def _filled(self, at: Site) -> float:
        """Measure the share of a cell that shows something other than the page."""
        gaps = apart_from_all(self.patch(at), self.look.page_colours)
        return float(((gaps > PAGE_TOLERANCE) & self.visible(at)).mean())

    def _is_known(self, at: Site) -> bool:
        """Say whether a cell is plainly one of a board. A bear is not, as it could be anything."""
        if self.visible(at).mean() < IN_VIEW or self.filled(at) < FILLED:
            return False
        if any(share < SIMILAR and cell != "@" for share, cell in self.differences(at).values()):
            return True
        upper_part = self.patch(at)[: PATCH * 2 // 3]
        return self.look.nearest_top(usual_colour(upper_part))[1] < LIKELY_TOP

    def guesses(self, cells: Sequence[Site]) -> dict[Site, Guess]:
        """Read some cells: as the look's patches, then as tiles, and what is left as bears."""
        guesses = {at: self._by_patch(at) for at in cells}
        tiles = [at for at in cells if self._may_be_tile(at)]
        for at, found in zip(tiles, read_tiles([*map(self.tile_pixels, tiles)], self.look)):
            most = MOST_MISFIT if found.colour_gap < SAME_TOP else STRANGE_MISFIT
            if found.misfit < min(most, 2 * self.least_difference(at)):
                guesses[at] = Guess(found.tile, found.confidence)
            elif found.colour_gap < SURELY_TOP and guesses[at].cell is Mark.CLEARED:
                guesses[at] = Guess(Mark.CLEARED, ON_TILE)
        if self.look.built_in:  # a taught look has patches of its bears
            unknown = [at for at in cells if guesses[at] == Guess(Mark.CLEARED, UNKNOWN)]
            bears = bear_confidences(self.picture, self.look, self.grid, cells, unknown)
            guesses |= {at: Guess(Mark.CLEARED, sure) for at, sure in zip(unknown, bears)}
        # Some special cells, such as dice, show a number where a tile has its timer.
        numbered = [at for at in cells if getattr(guesses[at].cell, "numbered", False)]
        numbers = read_numbers([*map(self.tile_pixels, numbered)], self.look)
        for at, (number, sure) in zip(numbered, numbers):
            if sure >= DOUBTFUL or self.least_difference(at) >= IDENTICAL:
                kind = cast(type[Special], type(guesses[at].cell))
                guesses[at] = Guess(kind(number), min(guesses[at].confidence, sure))
        return guesses

    def _may_be_tile(self, at: Site) -> bool:
        """Say whether a cell is worth the time that it takes to read as a tile."""
        if self.least_difference(at) <= SURELY_NO_TILE:
            return False
        colour = top_colour(self.tile_pixels(at), self.look)
        return not self.look.built_in or self.look.nearest_top(colour)[1] < PERHAPS_TOP

    def _by_patch(self, at: Site) -> Guess:
        """Read a cell as the most alike of the look's patches. One like none may be a bear."""
        # The two stand-ins at the end are for a look that has fewer than two kinds of patch.
        (least, name), (second, _), *_ = *self.differences(at).values(), (1.0, "@"), (1.0, "@")
        limits = (BUILT_IN_LIMITS if self.look.built_in else TAUGHT_LIMITS).get(name, OTHER_LIMITS)
        sure = min(falling(least, limits), falling(second - least, LEAD_LIMITS))
        cell, sure = (parse_cell(name), sure) if least < UNLIKE else (Mark.CLEARED, UNKNOWN)
        return Guess(cell, sure if self.visible(at).mean() > IN_VIEW else 0.0)
