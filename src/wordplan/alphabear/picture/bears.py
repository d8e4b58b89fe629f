"""Telling a bear of Alphabear 1 from a button, a banner or a finger that hides a cell.

The game draws bears over cleared cells. Bears come in any colour, so a cell counts as cleared only
on evidence that no tile can be there: the page shows where a tile would stand, or the cell is part
of a large bear's face.

The *page* is what lies behind the board. A cell's *footprint* is the square that a tile there would
fill. A *site* is a row and column of the grid, and a *pitch* is the distance from one cell to the
next. Colours are compared in levels out of 255. The named numbers were chosen by trial on
screenshots.
"""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from wordplan.alphabear.picture.grid import TileGrid
from wordplan.alphabear.picture.looks import LAWN, TILE_SIDES, Look
from wordplan.core.arrays import Array
from wordplan.core.pictures.blobs import ACROSS, DOWN, SOLID, VALUE, blobs, window
from wordplan.core.pictures.extent import Extent
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.pixels import Colour, apart, apart_from_all, sampled

FOOTPRINT = 0.84  # a tile fills a square of so many pitches
DETAIL = 24  # pixels across a footprint, and across a cell when looking for faces
# How far a pixel may be from the colour of the page, of fur, and of a tile or hidden cell, and
# still count as that. The first is strict, since a white panel is near the page in colour.
PAGE, FUR, REMAINS = 9, 14, 17
# A pixel is vivid if its red, green and blue differ by more than this. A grey banner's never do.
VIVID = 55
# Shares of a footprint's pixels: just enough to be seen, a small part, and most of it.
GLIMPSE, SOME, MOSTLY = 0.025, 0.05, 0.6
# The confidence that a cell is a bear: if it lies within a face, and if part of a tile shows in it.
IN_FACE, BY_REMAINS = 0.8, 0.2
RECTANGULAR = 0.8  # a face fills so much of its rectangle, and a round finger less
EYE = 0.75  # the most brightness of an eye, as a share of the fur's
# How far a bear reaches above its face, as a share of the face's height: with its hood, and with
# the room that it leaves when it ducks.
HOOD, DUCKING = 1 / 10, 1 / 3
OVERLAP = 0.12  # the share of a cell that a bear's head must cover


def bear_confidences(
    picture: Array, look: Look, grid: TileGrid, board: Sequence[Site], unknown: Sequence[Site]
) -> Iterator[float]:
    """Say how surely each of some cells, which are like nothing that the look knows, is a bear."""
    faces = cache(lambda: [*_faces(picture, look, grid, Extent.spanning(board))])  # only if needed
    of_board = LAWN, *TILE_SIDES, *(top.colour for top in look.tile_colours)
    for row, column in unknown:
        pixels = sampled(picture, grid.box(row + look.drop, column, FOOTPRINT), (DETAIL, DETAIL))
        page = (apart(pixels, look.page_colours[0]) < PAGE).mean()
        furry = (apart_from_all(pixels, look.bear_colours) < FUR).mean() > SOME
        vivid = (np.ptp(pixels, axis=-1) > VIVID).mean() > SOME
        if (apart_from_all(pixels, of_board) < REMAINS).mean() > GLIMPSE:
            yield BY_REMAINS
        elif page > GLIMPSE and (furry or (vivid and page < MOSTLY)):
            yield 1.0
        else:  # a large bear ducks as it bounces, and leaves its top row empty
            above = DUCKING if page > MOSTLY else HOOD
            in_head = any(_overlap(face, above, (row, column)) > OVERLAP for face in faces())
            yield IN_FACE if in_head else 0.0


def _faces(picture: Array, look: Look, grid: TileGrid, board: Extent) -> Iterator[Array]:
    """Find each rectangle of fur with eyes in it: its middle's x and y and its size, in cells."""
    size = DETAIL * len(board.columns), DETAIL * len(board.rows)
    pixels = sampled(picture, grid.around(board, look.drop), size)
    for fur in look.bear_colours:
        for blob in blobs(apart(pixels, fur) < FUR, DETAIL // 6):  # a sixth of a cell or more
            rectangular = blob[SOLID] > RECTANGULAR * blob[ACROSS] * blob[DOWN]
            if rectangular and _has_eyes(pixels[window(blob)], fur):
                yield blob[:VALUE] / DETAIL + (board.columns[0], board.rows[0], 0, 0)


def _has_eyes(face: Array, fur: Colour) -> bool:
    """Say whether each half of a face has something dark in it, with fur on all four sides."""
    furry, dark = apart(face, fur) < FUR, face.sum(axis=-1) < EYE * sum(fur)
    for axis in (0, 1):
        passed = furry.cumsum(axis)  # the fur before each pixel: there must be some, but not all
        dark &= (passed > 0) & (passed < furry.sum(axis, keepdims=True))
    return all(half.any() for half in np.array_split(dark, 2, axis=1))


def _overlap(face: Array, above: float, at: Site) -> float:
    """Measure the share of a cell that lies in a face, or within so much of its height above it."""
    x, y, width, height = face.tolist()
    across = min(x + width / 2, at[1] + 1) - max(x - width / 2, at[1])
    down = min(y + height / 2, at[0] + 1) - max(y - height * (0.5 + above), at[0])
    return float(max(across, 0) * max(down, 0))
