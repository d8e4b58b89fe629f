"""Which rows and columns of a grid are the board, and which of its edges are in doubt."""

from collections.abc import Sequence

import numpy as np

from wordplan.alphabear.picture.cells import PAGE_TOLERANCE, Cells
from wordplan.alphabear.picture.looks import Look
from wordplan.core.pictures.pixels import Array, At, apart_from_all, sampled

MOST_CELLS = 40  # on a side of the board
THIN_MARGIN, WIDE_MARGIN = 0.055, 0.45  # in pitches
SIDES = "left", "right"
SHADOW = 0.09  # how far beyond its edge a board's shadow may reach
STEP, ALONG = 0.015, 8  # a margin is sampled every STEP pitches outwards, and ALONG times a cell


def extent(cells: Cells, tiles: set[At]) -> tuple[range, range]:
    """The rows and columns of the board that has these tiles, one of which is at (0, 0)."""
    rows, columns = _grown(cells, tiles)
    # While it is narrow, a board may grow along a bear that stands beside it. Full lines undo that.
    for _ in range(2):
        rows = _unbroken(rows, [_support(cells, [(r, c) for c in columns], tiles) for r in rows])
        shares = [_support(cells, [(r, c) for r in rows], tiles) for c in columns]
        columns = _unbroken(columns, shares)
    if len(rows) == len(columns) - 1 and _is_sparse_top(cells, rows.start - 1, columns):
        rows = range(rows.start - 1, rows.stop)
    return rows, columns


def _lines_around(rows: range, columns: range) -> dict[str, list[At]]:
    wider, taller = (range(line.start - 1, line.stop + 1) for line in (columns, rows))
    across, down = _outermost(taller, columns), _outermost(rows, wider)
    return {side: (across if side in ("top", "bottom") else down)[side] for side in across}


def _outermost(rows: range, columns: range) -> dict[str, list[At]]:
    return {
        "top": [(rows[0], column) for column in columns],
        "left": [(row, columns[0]) for row in rows],
        "bottom": [(rows[-1], column) for column in columns],
        "right": [(row, columns[-1]) for row in rows],
    }


def without_banner(rows: range, columns: range, covered: set[At]) -> range:
    """The rows, less any that a banner above or below a square board seemed to add."""
    while len(rows) > len(columns):
        if covered.issuperset((rows[0], column) for column in columns):
            rows = rows[1:]
        elif covered.issuperset((rows[-1], column) for column in columns):
            rows = rows[:-1]
        else:
            break
    return rows


def _grown(cells: Cells, tiles: set[At]) -> tuple[range, range]:
    """From the tiles outwards: the likeliest line each time, and of equals the longest."""
    rows, columns = (range(min(line), max(line) + 1) for line in zip(*tiles))
    while max(len(rows), len(columns)) < MOST_CELLS:
        merits = {
            side: (round(_support(cells, line, tiles), 1), len(line))
            for side, line in _lines_around(rows, columns).items()
        }
        if merits[best := max(merits, key=merits.__getitem__)][0] <= 0.5:
            break
        rows = range(rows.start - (best == "top"), rows.stop + (best == "bottom"))
        columns = range(columns.start - (best == "left"), columns.stop + (best == "right"))
    return rows, columns


def _support(cells: Cells, line: Sequence[At], tiles: set[At]) -> float:
    """Above 0.5 if a row or column belongs to the board. A hat or an ear fills far less."""
    if not tiles.isdisjoint(line):
        return 1.5
    filled = np.array([cells.filled(at) for at in line])
    known = np.array([cells.is_known(at) for at in line])
    return float(max(known.mean() * 1.3, np.minimum(filled / 0.5 + known, 1).mean() ** 2))


def _unbroken(lines: range, support: Sequence[float]) -> range:
    """The lines on both sides of line 0, up to the first that does not belong."""
    weak = [line for line, share in zip(lines, support) if share <= 0.5]
    start = max((line + 1 for line in weak if line < 0), default=lines.start)
    return range(start, min((line for line in weak if line > 0), default=lines.stop))


def _is_sparse_top(cells: Cells, row: int, columns: range) -> bool:
    """A large bear ducks as it bounces, and leaves the top row of a square board half empty."""
    bears, above = ([cells.filled((r, column)) for column in columns] for r in (row, row - 1))
    return sum(share > 0.35 for share in bears) >= 2 and max(above) < 0.3


def doubtful_edges(cells: Cells, rows: range, columns: range, covered: set[At]) -> tuple[str, ...]:
    """An edge is sure only if the page is seen beyond it, for longer than between two cells.

    A board fills the screen's width, so a thin margin will do if the other side has the same one.
    It will also do all around a square board, since a cut would hardly leave a square.
    """
    beyond, outermost = _lines_around(rows, columns), _outermost(rows, columns)
    strips = {side: _strip_beyond(cells, rows, columns, side) for side in beyond}

    def doubted(square: bool) -> tuple[str, ...]:
        margins = {side: _margin(strip, cells.look, square) for side, strip in strips.items()}
        least = dict.fromkeys(margins, THIN_MARGIN if square else WIDE_MARGIN)
        narrow, wide = sorted(margins[side] for side in SIDES)
        if square and wide - narrow < THIN_MARGIN / 2:
            least |= dict.fromkeys(SIDES, STEP)
        elif not square and (wide - narrow < THIN_MARGIN or narrow < THIN_MARGIN):
            least |= dict.fromkeys(SIDES, THIN_MARGIN)
        return tuple(
            side
            for side, line in outermost.items()
            if margins[side] < least[side]
            or _support(cells, beyond[side], set()) > 0.36
            or len(covered.intersection(line)) > 0.7 * len(line)
        )

    if len(rows) != len(columns):
        return doubted(square=False)
    # If columns may be missing, so may as many rows, and the other way round.
    found, strictly = doubted(square=True), doubted(square=False)
    across = {side for side in strictly if any((side in SIDES) != (x in SIDES) for x in found)}
    return tuple(side for side in beyond if side in across or side in found)


def _margin(strip: Array, look: Look, square: bool) -> float:
    """How far the page goes on beyond an edge, in pitches; 0 if part of a cell shows there."""
    page = apart_from_all(strip, look.page_colours) <= 1.3 * PAGE_TOLERANCE
    # Hats and ears reach into the margin, and so may a bear that speaks to the player.
    shares = page.mean(axis=1)
    clear = shares > 0.5
    start = int(clear[: round(SHADOW / STEP) + 1].argmax())
    depth = start + int(np.append(clear[start:], False).argmin())
    grounds = (np.median(x.patch, axis=(0, 1)) for x in look.cells if x.cell == "?")
    colours = np.array([*grounds, *(top.colour for top in look.tile_colours)])
    near = slice(start + 2, min(depth + 3, round(WIDE_MARGIN / STEP)))
    of_cells = (apart_from_all(strip[near], colours) < PAGE_TOLERANCE) & ~page[near]
    if of_cells.reshape(-1, ALONG).mean(axis=1).max(initial=0) > 0.6:
        return 0
    # Over the lawn, a pale see-through banner has the page's colour. Its writing gives it away.
    far = shares[round(0.25 / STEP) :]
    return 0 if not square and ((far > 0.3) & (far < 0.85)).sum() > 3 else depth * STEP


def _strip_beyond(cells: Cells, rows: range, columns: range, side: str) -> Array:
    """Lines of pixels along an edge, STEP apart, from the edge to one pitch beyond it."""
    grid, drop, depth = cells.grid, cells.look.drop, round(1 / STEP)
    left, top, _, _ = grid.box(rows[0] + drop, columns[0])
    _, _, right, bottom = grid.box(rows[-1] + drop, columns[-1])
    across, down = depth * STEP * grid.across, depth * STEP * grid.down
    box = {
        "top": (left, top - down, right, top),
        "left": (left - across, top, left, bottom),
        "bottom": (left, bottom, right, bottom + down),
        "right": (right, top, right + across, bottom),
    }[side]
    if side in ("top", "bottom"):
        strip = sampled(cells.picture, box, (ALONG * len(columns), depth))
    else:
        strip = sampled(cells.picture, box, (depth, ALONG * len(rows))).swapaxes(0, 1)
    return strip[::-1] if side in ("top", "left") else strip
