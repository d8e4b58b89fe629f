"""Judging which lines of a grid are Alphabear's board, and which of its edges are in doubt.

A *line* is a row or a column, and its *support*, from about 0 to 1, is how much it looks like
cells. The board's *extent* is its rows and columns. A cell is *covered* if something unknown, such
as a banner, is in front of it. The *page* is what lies behind the board. A *site* is a row and
column of the grid, and a *pitch* is the distance from one cell to the next. The named numbers were
chosen by trial on screenshots.
"""

import numpy as np

from wordplan.alphabear.picture.cells import FILLED, PAGE_TOLERANCE, Cells
from wordplan.core.arrays import Array
from wordplan.core.pictures.extent import OUTWARDS, Extent, settled
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.pixels import apart_from_all, sampled

# With more support than the first, a line is the board's. With more than the second, it is a doubt.
BELONGS, MAY_BELONG = 0.5, 0.36
KNOWN_WEIGHT = 1.3  # so that two known cells in five support a line, whatever the others are
BEAR_FILL, DUCKED_FILL = 0.5, 0.35  # the shares of its cell that a bear fills, and one that ducks
MOSTLY_COVERED = 0.7  # an outermost line with more than this share covered may be a banner

# A *margin* is the bare page beyond an edge. These lengths are in pitches.
STEP, ALONG = 0.015, 8  # it is sampled every STEP outwards, and ALONG times beside each cell
THIN_MARGIN, WIDE_MARGIN = 0.055, 0.45  # a square board needs the first, and any other the second
SHADOW, EARS = 0.09, 0.25  # how far into it a board's shadow reaches, and its bears' hats and ears
MARGIN_TOLERANCE = 1.3 * PAGE_TOLERANCE  # the page is darker beside the board
CELL_SHOWS = 0.6  # the share of a cell's width that must have a cell's colour, to be one
# A line of pixels may cross some text if the page's share of it lies between these two. More such
# lines than WRITTEN_LINES show that there is text.
WRITING, WRITTEN_LINES = (0.3, 0.85), 3
SIDES = "left", "right"


def extent_of(cells: Cells, tiles: set[Site]) -> Extent:
    """Find the rows and columns of the board that has tiles at these sites."""

    def belongs(line: list[Site]) -> bool:
        """Say whether a line has a tile, or else looks enough like cells."""
        return not tiles.isdisjoint(line) or _support(cells, line) > BELONGS

    extent = settled(tiles, belongs)
    # A large bear ducks as it bounces, and leaves the top row of a square board half empty.
    if len(extent.rows) == len(extent.columns) - 1:
        bears, above = ([*map(cells.filled, extent.edge("top", out))] for out in (1, 2))
        if sum(share > DUCKED_FILL for share in bears) >= 2 and max(above) < FILLED:
            return extent.widened("top", 1)
    return extent


def _support(cells: Cells, line: list[Site]) -> float:
    """Rate how much a row or column looks like cells. A hat or an ear fills far less."""
    filled, known = np.array([*map(cells.filled, line)]), np.array([*map(cells.is_known, line)])
    full = np.minimum(filled / BEAR_FILL + known, 1)
    return float(max(known.mean() * KNOWN_WEIGHT, full.mean() ** 2))


def without_banner(extent: Extent, covered: set[Site]) -> Extent:
    """Take off any rows that a banner above or below a square board seemed to add."""
    for side in "top", "bottom":
        while len(extent.rows) > len(extent.columns) and covered.issuperset(extent.edge(side)):
            extent = extent.widened(side, -1)
    return extent


def doubtful_edges(cells: Cells, extent: Extent, covered: set[Site]) -> tuple[str, ...]:
    """Name the edges beyond which the page is not seen for longer than between two cells.

    A board fills the screen's width, so a thin margin will do if the other side has the same one.
    It will also do all around a square board, since a cut would hardly leave a square.
    """
    strips = {side: _strip_beyond(cells, extent, side) for side in OUTWARDS}
    suspect = {
        side
        for side in OUTWARDS
        if _support(cells, extent.edge(side, 1)) > MAY_BELONG
        or np.mean([at in covered for at in extent.edge(side)]) > MOSTLY_COVERED
    }

    def doubted(square: bool) -> set[str]:
        """Name the sides that are suspect, or whose margin is too thin to show the board's end."""
        margins = {side: _margin(cells, strip, square) for side, strip in strips.items()}
        least = dict.fromkeys(margins, THIN_MARGIN if square else WIDE_MARGIN)
        # Where the left and right margins match, less is asked of them.
        narrow, wide = sorted(margins[side] for side in SIDES)
        if square and wide - narrow < THIN_MARGIN / 2:
            least |= dict.fromkeys(SIDES, STEP)
        elif not square and min(wide - narrow, narrow) < THIN_MARGIN:
            least |= dict.fromkeys(SIDES, THIN_MARGIN)
        return suspect | {side for side in margins if margins[side] < least[side]}

    found = doubted(square=False)
    if len(extent.rows) == len(extent.columns):
        # If columns may be missing, so may as many rows, and the other way round.
        sure = doubted(square=True)
        found = sure | {side for side in found for x in sure if (side in SIDES) != (x in SIDES)}
    return tuple(side for side in OUTWARDS if side in found)


def _strip_beyond(cells: Cells, extent: Extent, side: str) -> Array:
    """Sample lines of pixels along an edge, STEP apart, from the edge to one pitch beyond it."""
    beyond = extent.edge(side, 1)
    region = cells.grid.around(Extent.spanning(beyond), cells.look.drop)
    along, depth, outwards = ALONG * len(beyond), round(1 / STEP), sum(OUTWARDS[side])
    if side in SIDES:
        return sampled(cells.picture, region, (depth, along)).swapaxes(0, 1)[::outwards]
    return sampled(cells.picture, region, (along, depth))[::outwards]


def _margin(cells: Cells, strip: Array, square: bool) -> float:
    """Measure the margin in a strip beyond an edge. It is 0 if part of a cell shows there."""
    look = cells.look
    page = apart_from_all(strip, look.page_colours) <= MARGIN_TOLERANCE
    # Hats and ears reach into the margin, and so may a bear that speaks to the player.
    clear = (shares := page.mean(axis=1)) > 0.5
    # The margin runs from the first clear line, past any shadow, to the next that is not clear.
    start = int(clear[: round(SHADOW / STEP) + 1].argmax())
    depth = start + int(np.append(clear[start:], False).argmin())
    colours = np.array([*look.hidden_colours, *(top.colour for top in look.tile_colours)])
    near = slice(start + 2, min(depth + 3, round(WIDE_MARGIN / STEP)))  # past each end's blur
    of_cells = (apart_from_all(strip[near], colours) < PAGE_TOLERANCE) & ~page[near]
    if of_cells.reshape(-1, ALONG).mean(axis=1).max(initial=0) > CELL_SHOWS:
        return 0
    # Over the lawn, a pale see-through banner has the page's colour. Its writing gives it away.
    written = sum(WRITING[0] < share < WRITING[1] for share in shares[round(EARS / STEP) :])
    return 0 if not square and written > WRITTEN_LINES else depth * STEP
