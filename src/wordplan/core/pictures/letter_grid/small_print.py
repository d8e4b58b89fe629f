"""Finding and reading the small print on a board's tiles. badges.py and values.py interpret it."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.pictures.blobs import ACROSS, DOWN, VALUE, X, Y
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.letter_grid.marks import marks
from wordplan.core.pictures.letter_grid.sites import Sites
from wordplan.core.pictures.letter_grid.texts import LIKELY, Odds, averaged, best, renamed
from wordplan.core.pictures.pixels import greyed

SURE = 0.8  # a badge or a number with a smaller chance is doubtful
LEGIBLE = 4.5  # pixels high; in smaller print the network takes one digit for another, and is sure
DETAIL, MOST_PIXELS = 96, 600_000  # the board is searched at so many pixels to a pitch, and in all
MOST_PER_CELL, MOST_PLACES = 6, 100  # lines that are read, and compared; these bound the time

# These lengths are in pitches.
HEIGHTS, WIDEST = (0.055, 0.27), 0.45  # of a mark of small print
MARGIN = 0.7  # from the outermost sites, since a badge may stick out of its tile
CELL_STARTS = 0.56, 0.53  # above and left of its site: a badge between two cells is the later one's
LETTER_WIDTH = 0.36  # each way from a site; a mark in there is a piece of the letter
SAME_LINE = 0.035  # two lines that differ by less are one, found twice
SAME_PLACE = 0.06, 0.12  # down and across; lines so near the same place on their tiles are alike

# These are in heights of the print.
FLATTEST = 3  # a wider mark is a rule or an edge
GAP, LEVEL = 0.5, 0.4  # the marks of one line are closer than this, and more level
LEAST_REACH, SPARE = 1.3, 0.6  # a strip shows so much each way, and so much beyond a line's ends
ZOOMS = 1, 1.15  # a line is read at both, and the odds are averaged


class PrintLine(NamedTuple):
    """A short line of small print. Lengths are in pitches, from its cell's site."""

    at: Site
    down: float
    across: float
    height: float
    width: float
    odds: Odds  # last, so that `line[1:-1]` is the four lengths

    def chance(self, meaning: Callable[[str], str]) -> float:
        """Give the chance of its likeliest meaning, such as a number or a multiplier."""
        return best(renamed(self.odds, meaning))[1]


class SmallPrint:
    """All that may be small print on the `cells` of a board that spell something."""

    def __init__(self, sites: Sites, cells: dict[Site, str]) -> None:
        self.sites, self.cells = sites, {} if sites.dice else cells  # dice have no small print
        self.lines = self._read(self._found()[: MOST_PER_CELL * len(cells)]) if self.cells else []

    def meaning(self, meaning: Callable[[str], str]) -> list[PrintLine]:
        """List the lines that likely have one kind of meaning.

        `meaning` gives what a text stands for, or nothing, as `number_of` does.
        """
        return [line for line in self.lines if line.chance(meaning) > LIKELY]

    def in_every_cell(self, found: Sequence[PrintLine]) -> list[PrintLine]:
        """Read every cell at the place of these lines, since a game prints each tile alike."""
        own = {line.at: line for line in sorted(found, key=lambda line: best(line.odds)[1])}
        down, across, height, width = np.median([line[1:-1] for line in found], axis=0).tolist()
        usual = {at: PrintLine(at, down, across, height, width, {}) for at in self.cells}
        lines = [line._replace(height=height) for line in (usual | own).values()]
        by_cell = zip(*(self._read(lines, zoom) for zoom in ZOOMS))
        return [reads[0]._replace(odds=averaged([x.odds for x in reads])) for reads in by_cell]

    def is_legible(self, lines: Sequence[PrintLine]) -> bool:
        """Say whether some lines have enough pixels for their reading to be trusted."""
        return bool(np.median([x.height for x in lines]) * self.sites.lattice.pitch >= LEGIBLE)

    def _found(self) -> list[PrintLine]:
        """Find the lines, unread as yet, on the board as it would be seen from straight above."""
        sites, cells, found = self.sites, [*self.cells], list[PrintLine]()
        first, last = np.min(cells, axis=0) - MARGIN, np.max(cells, axis=0) + MARGIN
        detail = min(DETAIL, (MOST_PIXELS / np.prod(last - first)) ** 0.5)
        steps = (np.arange(a + 0.5 / detail, b, 1 / detail) for a, b in zip(first, last))
        points = sites.lattice.points(np.stack(np.meshgrid(*steps, indexing="ij"), axis=-1))
        board = sites.sampler.colours(points, sites.lattice.pitch / detail).astype(np.uint8)
        # White on a yellow badge is faint in grey, and plain in the darkest channel.
        darkest = np.minimum(np.minimum(board[..., 0], board[..., 1]), board[..., 2])
        for grey in greyed(board), darkest:
            table = marks(grey, HEIGHTS[0] * detail, WIDEST * detail)
            for x, y, width, height in (_joined(table, detail) / detail).tolist():
                spot = first + np.array([y, x])
                row, column = np.floor(spot + CELL_STARTS).astype(int).tolist()
                line = PrintLine((row, column), spot[0] - row, spot[1] - column, height, width, {})
                on_letter = abs(line.down) < sites.capital / 2 and abs(line.across) < LETTER_WIDTH
                earlier = (other[1:-1] for other in found if other.at == line.at)
                again = any(np.allclose(other, line[1:-1], atol=SAME_LINE) for other in earlier)
                if line.at in self.cells and not on_letter and not again:
                    found.append(line)
        return found

    def _read(self, lines: Sequence[PrintLine], zoom: float = 1) -> list[PrintLine]:
        """Give some lines the odds of their texts."""
        middles = [(x.at[0] + x.down, x.at[1] + x.across) for x in lines]
        heights, widths = np.array([x.height for x in lines]), np.array([x.width for x in lines])
        reaches = np.maximum(LEAST_REACH * heights, widths / 2 + SPARE * heights)
        found = self.sites.sampler.read(self.sites.lattice, middles, heights / zoom, reaches)
        return [line._replace(odds=odds) for line, odds in zip(lines, found)]


def _joined(table: Array, detail: float) -> Array:
    """Join small marks that stand side by side, and give each line's x, y, width and height."""
    tall, upright = table[:, DOWN] / detail, table[:, ACROSS] < FLATTEST * table[:, DOWN]
    table = table[(tall > HEIGHTS[0]) & (tall < HEIGHTS[1]) & upright]
    x, y, across, down, shade = (table[:, n, None] for n in (X, Y, ACROSS, DOWN, VALUE))
    level = np.abs(y - y.T) + np.abs(down - down.T) < LEVEL * down
    beside = level & (np.abs(x - x.T) < (across + across.T) / 2 + GAP * down) & (shade == shade.T)
    left = np.where(beside, (x - across / 2).T, np.inf).min(axis=1, initial=np.inf)
    right = np.where(beside, (x + across / 2).T, 0).max(axis=1, initial=0)
    return np.column_stack(((left + right) / 2, y, right - left, down))


def together(lines: Sequence[PrintLine]) -> list[PrintLine]:
    """Keep the lines that are at the place where the most cells have one."""
    down, across = SAME_PLACE
    groups = [
        [x for x in lines if abs(x.down - one.down) < down and abs(x.across - one.across) < across]
        for one in lines[:MOST_PLACES]
    ]
    return max(groups, key=cells_with, default=[])


def cells_with(lines: Sequence[PrintLine]) -> int:
    """Count the cells that have any of these lines."""
    return len({line.at for line in lines})


def number_of(text: str) -> str:
    """Give the number from 1 to 99 that a text shows, or nothing. A 0 is read as an O."""
    digits = text.translate(str.maketrans("OIl", "011"))
    return digits if re.fullmatch("[1-9][0-9]?", digits) else ""
