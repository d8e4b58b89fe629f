"""Finding a board that the player has typed in a picture whose look may be unknown."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, product

import numpy as np

from wordplan.alphabear.picture.grid import (
    COARSE_PIXELS,
    LEAST_TOP,
    Grid,
    Spot,
    alike,
    fitted,
    is_written_on,
    spot_of,
)
from wordplan.alphabear.picture.looks import Look
from wordplan.alphabear.rules.cells import Mark, Tile
from wordplan.alphabear.rules.position import Position
from wordplan.core.pictures.blobs import blobs
from wordplan.core.pictures.pixels import Array, apart, reduced


def aligned(grid: Grid, spots: Sequence[Spot], board: Position, share: float) -> Grid | None:
    """The grid, moved to start at the board's first cell, if a share of the tiles lie on spots."""
    found = set(filter(None, map(grid.cell_of, spots)))
    votes: Counter[tuple[int, int]] = Counter()
    tiles: Counter[tuple[int, int]] = Counter()
    for (row, column), (place, cell) in product(found, enumerate(board.cells)):
        first = row - board.at(place)[0], column - board.at(place)[1]
        votes[first] += 3 if isinstance(cell, Tile) else cell is not Mark.VOID
        tiles[first] += isinstance(cell, Tile)
    (best, most), (_, second), *_ = *votes.most_common(2), ((0, 0), 0), ((0, 0), 0)
    return grid.moved(*best) if most > second and tiles[best] >= share * len(board.tiles) else None


def blank_look(picture: Array, board: Position, name: str) -> tuple[Look, Grid] | None:
    """A look that knows only the size of this picture's tiles, and the board's grid."""
    for sharpness in (22, 12, 40):
        for spots in islice(alike(_flat_spots(picture, sharpness)), 4):
            for across, squareness in _pitches(spots):
                if grid := aligned(fitted(spots, across, squareness), spots, board, share=0.7):
                    width, height = np.median([spot[2:] for spot in spots], axis=0).tolist()
                    size = min(width / grid.across + 0.02, 1), min(height / grid.down + 0.02, 1)
                    return Look(name, (), size, squareness, 0, (), (), ()), grid
    return None


def _flat_spots(picture: Array, sharpness: int) -> list[Spot]:
    """The squarish areas of any one colour that have something written on them."""
    small, factor = reduced(picture, COARSE_PIXELS)
    pixels = np.asarray(small, np.float32)
    steps = (apart(np.roll(pixels, 1, axis), np.roll(pixels, -1, axis)) for axis in (0, 1))
    found = blobs((np.maximum(*steps) < sharpness).astype(np.int8), LEAST_TOP)
    return [
        spot_of(b, factor) for b in found if is_written_on(b) and 0.6 < b.height / b.width < 1.6
    ]


def _pitches(spots: Sequence[Spot]) -> Iterator[tuple[float, float]]:
    """(across, squareness): from the nearest neighbours each way, or failing that from the size."""
    places, size = np.array([spot[:2] for spot in spots]), np.median([s[2:] for s in spots], axis=0)
    gaps, steps = np.abs(places[:, None] - places).reshape(-1, 2), []
    for axis in (0, 1):
        near = gaps[(gaps[:, axis] > 0.95 * size[axis]) & (gaps[:, axis] < 1.7 * size[axis]), axis]
        steps.append(float(near.mean()) if len(near) else 0.0)
    if all(steps):
        yield steps[0], 1.0 if abs(steps[1] / steps[0] - 1) < 0.012 else steps[1] / steps[0]
    yield max(steps) or size[0] / 0.87, 1.0
