"""Matching a tile's ink against stencils: the ink of each letter or timer that it may show.

*Ink* is a picture of a tile's writing, from 0 on its bare face to 1 on the letters. A *label* is
the letters or the timer that a stencil shows, and a *glyph* is the shape of one. A *stand-in* is
one of our fonts, fitted to a game whose own we lack. The named numbers were chosen by trial on
screenshots.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from wordplan.alphabear.picture.lettering import drawn, softened
from wordplan.alphabear.picture.looks import INK, Lettering
from wordplan.core.arrays import Array

ALPHABET = [*"abcdefghijklmnop", "qu", *"rstuvwxyz"]
TIMERS = [str(timer) for timer in range(1, 100)]
USUAL_TIMER = 20  # the games' timers are seldom higher
UNLIKELY = 1.5  # how many pixels of ink better a timer above USUAL_TIMER must fit
LEAST_GAP = 3  # two glyphs that differ in fewer visible pixels cannot be told apart for sure
TRACE = 0.15  # fainter ink than this is only the blur around a glyph
WIDE_REACH = 3  # a search this wide only finds the place, so every other pixel is enough
# The widths that are tried for a stand-in's letters and two-digit timers, and for any font's QU.
LETTER_WIDTHS, TIMER_WIDTHS, QU_WIDTHS = (0.86, 1, 1.14), (1, 0.85), (0.7, 0.8, 0.9, 1)
NUDGES = 0, 0.5 / INK  # a shift of half a pixel changes a 6 by more than it differs from an 8


class Match(NamedTuple):
    """The stencil that fits a tile's ink best."""

    label: str
    ink: Array  # the stencil, where it fits best
    shift: tuple[int, int]  # which is so many pixels down and across
    misfit: float  # the ink that differs, as a share of the stencil's
    lead: float  # over the next best label: 1 if the ink is this stencil, 0 if half way between


class Stencils(NamedTuple):
    """The inks that a tile's is compared with. A label may have several."""

    labels: list[str]
    inks: Array  # one for each entry of `labels`, softened
    zone: Array  # 1 on the pixels that are compared

    def matches(self, inks: Array, weights: Array, reach: int) -> list[Match]:
        """Find, for each tile, the stencil that differs least when shifted by up to `reach`.

        The squared difference at each pixel counts by the tile's `weights`.
        """
        inside, side = self.zone > 0, 2 * reach + 1
        if reach >= WIDE_REACH:
            inside[1::2] = inside[:, 1::2] = False
        # `samples` has a row for each shift, which indexes the zone's pixels in a padded ink.
        flat, (rows, columns) = self.inks[:, inside], np.nonzero(inside)
        shifts = np.arange(side)[:, None] * (INK + side - 1) + np.arange(side)
        samples = shifts.reshape(-1, 1) + rows * (INK + side - 1) + columns

        def shifted(maps: Array) -> Array:
            """List the pixels under the zone, in a row for each tile and shift."""
            padded = np.pad(maps.astype(np.float32), ((0, 0), (reach, reach), (reach, reach)))
            return padded.reshape(len(maps), -1).take(samples, axis=1).reshape(-1, len(rows))

        # The square is multiplied out, so that matrix products try all the stencils at once.
        weighed = shifted(weights * inks)
        costs = shifted(weights) @ (flat * flat).T - 2 * weighed @ flat.T
        costs += (weighed * shifted(inks)).sum(axis=1, keepdims=True)
        costs += np.array([UNLIKELY * (x.isdigit() and int(x) > USUAL_TIMER) for x in self.labels])
        tables = costs.reshape(len(inks), side * side, -1)
        return [self._best(table, own, inside, reach) for table, own in zip(tables, weights)]

    def _best(self, costs: Array, weights: Array, inside: Array, reach: int) -> Match:
        """Choose one tile's stencil, given the cost of each shift of each stencil."""
        shifts = np.column_stack(np.divmod(costs.argmin(axis=0), 2 * reach + 1)) - reach
        best = int((least := costs.min(axis=0)).argmin())
        placed, zone = (np.roll(x, shifts[best], (0, 1)) for x in (self.inks[best], inside))
        # The lead over the best stencil of another label is a share of how much the two differ.
        lead, others = 1.0, np.where(np.array(self.labels) == self.labels[best], np.inf, least)
        if np.isfinite(others[second := int(others.argmin())]):
            rival = np.roll(self.inks[second], shifts[second], (0, 1))
            gap = (weights * zone * (placed - rival) ** 2).sum()
            lead = float((others[second] - least[best]) / max(gap, LEAST_GAP))
        misfit = float(least[best] / max((weights * zone * placed**2).sum(), 1e-3))  # never by 0
        return Match(self.labels[best], placed, tuple(shifts[best]), misfit, lead)


@lru_cache(16)
def drawn_stencils(styles: tuple[Lettering, ...], timers: bool, exact: bool) -> Stencils:
    """Draw every letter, or every timer, in some styles. Their zone is the rectangle around them.

    `exact` says that the font is the game's own, and no stand-in.
    """
    labels, inks = [], []
    for label, style in product(TIMERS if timers else ALPHABET, styles):
        for text, width, x, y in _variants(label, exact):
            varied = replace(style, stretch=style.stretch * width, x=style.x + x, y=style.y + y)
            labels.append(label)
            inks.append(drawn(text, varied))
    soft = softened(np.array(inks))
    # Find the rows and columns with any ink, and fill in from the first of them to the last.
    used = [(soft.max(axis=0) > TRACE).any(axis) for axis in (1, 0)]
    rows, columns = (np.maximum.accumulate(x) & np.maximum.accumulate(x[::-1])[::-1] for x in used)
    return Stencils(labels, soft, np.outer(rows, columns).astype(np.float32))


def _variants(label: str, exact: bool) -> Iterator[tuple[str, float, float, float]]:
    """List the ways to draw a label: its text, its width, and a shift across and down."""
    if label == "qu":
        return product(["QU"] if exact else ["QU", "Qu"], QU_WIDTHS, [0], [0])
    if label.isalpha():
        return product([label.upper()], [1] if exact else LETTER_WIDTHS, [0], [0])
    nudges = NUDGES if exact and int(label) <= USUAL_TIMER else [0]
    return product([label], [1] if exact or len(label) == 1 else TIMER_WIDTHS, nudges, nudges)
