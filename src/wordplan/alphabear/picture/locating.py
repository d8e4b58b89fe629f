"""Finding a board that the player has typed in a picture, whose look may be unknown.

A *look* is how one game draws its board: see looks.py. A tile's *top* is its flat face of one
colour. A *site* is a row and column of the grid, and a *pitch* is the distance from one cell to the
next. *Squareness* is the pitch down over the pitch across. Colours are compared in levels out of
255. The named numbers were chosen by trial on screenshots.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, islice, product
from statistics import fmean

import numpy as np

from wordplan.alphabear.picture.cells import Cells
from wordplan.alphabear.picture.grid import (
    COARSE_PIXELS,
    TileGrid,
    alike,
    grid_through,
    grids,
    written_on,
)
from wordplan.alphabear.picture.looks import ALPHABEAR1, Look, alphabear1
from wordplan.alphabear.picture.reading import best_reading, in_alphabear1_colours
from wordplan.alphabear.picture.tiles import RIM, read_tiles
from wordplan.alphabear.rules.cells import Mark, Tile
from wordplan.alphabear.rules.position import Position
from wordplan.core.arrays import Array
from wordplan.core.errors import InputError
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.pixels import apart, reduced, without_frame

NOT_THAT_BOARD = "the picture has no tiles laid out like that board's; check its rows"
# The share of the board's tiles that must be found: in a known look, and in a new one.
KNOWN_SHARE, NEW_SHARE = 0.5, 0.7
TILE_VOTES = 3  # a top on one of the board's tiles counts as this many on its other cells
SHARPNESSES = 22, 12, 40  # the least change of colour that may be a top's edge, tried in turn
SHAPES = 0.6, 1.6  # the least and the most for a new top's height, over its width
MOST_SIZES = 4  # how many sizes of top are tried
# Two tops are neighbours if they are from so many to so many times a top's size apart.
NEIGHBOURS = 0.95, 1.7
SAME_PITCH = 0.012  # pitches down and across that differ by a smaller share are the same
USUAL_TOP = 0.87  # a top's width in pitches, as in Alphabear 1


def located_cells(picture: Array, board: Position, looks: Sequence[Look]) -> Cells:
    """Find a board's cells in a picture, under the known look that it has or else a blank one."""
    frame, reading = without_frame(picture), best_reading(picture, looks)
    if reading and reading.position.game == ALPHABEAR1:
        picture = in_alphabear1_colours(picture)
        grid = reading.grid if reading.has_shape_of(board) else _grid(picture, board, alphabear1())
        if not grid:
            raise InputError(NOT_THAT_BOARD)
        return Cells(picture, frame, looks[0], grid)
    for look in looks[1:]:
        if grid := _grid(picture, board, look):
            return Cells(picture, frame, look, grid)
    if len(board.tiles) < 2:
        raise InputError("a new look is taught from a board with two or more open tiles")
    name = next(f"look {n}" for n in count(1) if all(x.name != f"look {n}" for x in looks))
    return Cells(picture, frame, *_blank_look(picture, board, name))


def _grid(picture: Array, board: Position, look: Look) -> TileGrid | None:
    """Find the board's tiles with one look. Another game may share a colour, but not letters."""
    for found in grids(picture, look):
        if grid := _aligned(*found, board, KNOWN_SHARE):
            cells = Cells(picture, (0, 0, 0, 0), look, grid)
            read = read_tiles([cells.tile_pixels(board.at(x)) for x in board.places], look)
            if fmean(x.tile.letters == y.letters for x, y in zip(read, board.tiles)) >= KNOWN_SHARE:
                return grid
    return None


def _aligned(grid: TileGrid, tops: set[Site], board: Position, share: float) -> TileGrid | None:
    """Move a grid to start at the board's first cell, if one place puts enough tiles on tops."""
    # Each pairing of a top with a cell votes for where the board's first cell would then be.
    votes, tiles = Counter[Site](), Counter[Site]()
    for (row, column), (place, cell) in product(tops, enumerate(board.cells)):
        first = row - board.at(place)[0], column - board.at(place)[1]
        votes[first] += TILE_VOTES if isinstance(cell, Tile) else cell is not Mark.VOID
        tiles[first] += isinstance(cell, Tile)
    (best, most), (_, second), *_ = *votes.most_common(2), ((0, 0), 0)
    return grid.moved(*best) if most > second and tiles[best] >= share * len(board.tiles) else None


def _blank_look(picture: Array, board: Position, name: str) -> tuple[Look, TileGrid]:
    """Find the board among flat areas of any colour, and make a look that knows just their size."""
    small, factor = reduced(picture, COARSE_PIXELS)
    pixels = np.asarray(small, np.float32)
    # How sharply the colour changes at each pixel. A top is an area in which it hardly does.
    changes = np.maximum(*(apart(np.roll(pixels, 1, n), np.roll(pixels, -1, n)) for n in (0, 1)))
    for sharpness in SHARPNESSES:
        for tops in islice(alike(written_on(changes < sharpness, factor, SHAPES)), MOST_SIZES):
            size = np.median(tops[:, 2:], axis=0)
            for across, squareness in _pitches(tops[:, :2], size):
                if grid := _aligned(*grid_through(tops, across, squareness), board, NEW_SHARE):
                    top = np.minimum(size / (grid.across, grid.down) + 2 * RIM, 1)
                    return Look(name, (), tuple(top.tolist()), squareness, 0, (), (), ()), grid
    raise InputError(NOT_THAT_BOARD)


def _pitches(places: Array, size: Array) -> Iterator[tuple[float, float]]:
    """Guess the pitch across and the squareness: from neighbouring tops, or else their size."""
    gaps = np.abs(places[:, None] - places).reshape(-1, 2)
    near = (gaps > NEIGHBOURS[0] * size) & (gaps < NEIGHBOURS[1] * size)
    across, down = ((gaps * near).sum(axis=0) / np.maximum(near.sum(axis=0), 1)).tolist()
    if across and down:
        yield across, 1.0 if abs(down / across - 1) < SAME_PITCH else down / across
    yield max(across, down) or float(size[0]) / USUAL_TOP, 1.0
