"""What each cell of a grid shows, and how sure that is."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple, cast

import numpy as np

from wordplan.alphabear.picture.bears import Bears
from wordplan.alphabear.picture.grid import Grid
from wordplan.alphabear.picture.looks import (
    INK,
    PATCH,
    PATCH_SPAN,
    SAME_COLOUR,
    Look,
    difference,
    kind_of,
)
from wordplan.alphabear.picture.tiles import nearest_top, read_numbers, read_tiles, top_colour
from wordplan.alphabear.rules.cells import Cell, Mark, Special
from wordplan.alphabear.rules.notation import parse_cell
from wordplan.core.pictures.pixels import Array, At, Box, apart_from_all, falling, sampled

DOUBTFUL = 0.5  # a confidence below this
UNKNOWN = 0.4  # the confidence that a cell like no known patch is a bear
PAGE_TOLERANCE = 15
# The differences from our own patches at which a cell is sure, and hopeless. A star is a sketch.
BUILT_IN_LIMITS = {"?": (0.05, 0.15), "*": (0.33, 0.43), "#": (0.17, 0.27)}


class Guess(NamedTuple):
    cell: Cell
    confidence: float


class Cells:
    """A picture, seen through one look and one grid. Each cell is measured when first needed."""

    def __init__(self, picture: Array, frame: Box, look: Look, grid: Grid) -> None:
        self.picture, self.frame, self.look, self.grid = picture, frame, look, grid
        self.patch = cache(partial(self._sampled, look.drop, PATCH_SPAN, PATCH))
        self.tile_pixels = cache(partial(self._sampled, 0, 1, INK))
        self.differences, self.visible = cache(self._differences), cache(self._visible)
        self.filled, self.is_known = cache(self._filled), cache(self._is_known)
        self.samples = np.array([x.patch for x in look.cells]).reshape(-1, PATCH, PATCH, 3)

    def _sampled(self, drop: float, span: float, side: int, at: At) -> Array:
        return sampled(self.picture, self.grid.box(at[0] + drop, at[1], span), (side, side))

    def _differences(self, at: At) -> dict[str, float]:
        """For each cell that the look has a patch of, the share that differs; the least first."""
        shares = difference(self.samples, self.patch(at)).tolist()
        found: dict[str, float] = {}
        for share, name in sorted(zip(shares, (sample.cell for sample in self.look.cells))):
            found.setdefault(name, share)
        return found

    def least_difference(self, at: At) -> float:
        return min(self.differences(at).values(), default=1)

    def _visible(self, at: At) -> Array:
        """Which pixels of its patch lie inside the picture's frame."""
        left, top, right, bottom = self.grid.box(at[0] + self.look.drop, at[1], PATCH_SPAN)
        steps = (np.arange(PATCH) + 0.5) / PATCH
        x, y = left + steps * (right - left), top + steps * (bottom - top)
        return np.outer(
            (self.frame[1] < y) & (y < self.frame[3]), (self.frame[0] < x) & (x < self.frame[2])
        )

    def _filled(self, at: At) -> float:
        """The share of the cell that shows something other than the page."""
        gaps = apart_from_all(self.patch(at), self.look.page_colours)
        return float(((gaps > PAGE_TOLERANCE) & self.visible(at)).mean())

    def _is_known(self, at: At) -> bool:
        """Whether it is plainly a cell of a board. A bear is not, as it could be anything."""
        if self.visible(at).mean() < 0.6 or self.filled(at) < 0.3:
            return False
        if any(share < 0.35 for name, share in self.differences(at).items() if name != "@"):
            return True
        colour = np.median(self.patch(at)[: PATCH * 2 // 3].reshape(-1, 3), axis=0)
        return nearest_top(colour, self.look)[1] < SAME_COLOUR * 0.7

    def guesses(self, cells: Sequence[At]) -> dict[At, Guess]:
        guesses = {at: self._other_than_tile(at) for at in cells}
        tiles = [at for at in cells if self._may_be_tile(at)]
        for at, found in zip(tiles, read_tiles([*map(self.tile_pixels, tiles)], self.look)):
            most = 0.75 if found.colour_gap < SAME_COLOUR else 0.35
            if found.misfit < min(most, 2 * self.least_difference(at)):
                guesses[at] = Guess(found.tile, found.confidence)
            elif found.colour_gap < SAME_COLOUR * 0.6 and guesses[at].cell is Mark.CLEARED:
                guesses[at] = Guess(Mark.CLEARED, 0.2)
        if self.look.built_in:  # a taught look has patches of its bears
            bears = Bears(self.picture, self.look, self.grid, list(cells))
            for at in cells:
                if guesses[at] == Guess(Mark.CLEARED, UNKNOWN):
                    guesses[at] = Guess(Mark.CLEARED, bears.confidence(at))
        numbered = [at for at in cells if getattr(guesses[at].cell, "numbered", False)]
        numbers = read_numbers([*map(self.tile_pixels, numbered)], self.look)
        for at, (number, sure) in zip(numbered, numbers):
            if sure >= DOUBTFUL or self.least_difference(at) >= 0.01:
                kind = cast(type[Special], type(guesses[at].cell))
                guesses[at] = Guess(kind(number), min(guesses[at].confidence, sure))
        return guesses

    def _may_be_tile(self, at: At) -> bool:
        if self.least_difference(at) <= 0.12:
            return False
        colour = top_colour(self.tile_pixels(at), self.look)
        return not self.look.built_in or nearest_top(colour, self.look)[1] < 2 * SAME_COLOUR

    def _other_than_tile(self, at: At) -> Guess:
        """The most alike of the look's patches. What is like none of them may be a bear."""
        kinds: dict[str, tuple[str, float]] = {}
        for name, share in self.differences(at).items():
            kinds.setdefault(kind_of(name), (name, share))
        (name, least), (_, second), *_ = *kinds.values(), ("@", 1.0), ("@", 1.0)
        whole = float(self.visible(at).mean() > 0.6)
        if least >= 0.5:
            return Guess(Mark.CLEARED, whole * UNKNOWN)
        limits = BUILT_IN_LIMITS.get(name) if self.look.built_in else None
        fit = falling(least, *(limits or ((0.1, 0.3) if name == "?" else (0.3, 0.55))))
        return Guess(parse_cell(name), whole * min(fit, falling(least - second, -0.08, 0)))
