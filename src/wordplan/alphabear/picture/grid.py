"""Finding the grid of cells, from the tiles' tops."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.picture.looks import Look
from wordplan.core.pictures.blobs import Blob, blobs
from wordplan.core.pictures.pixels import Array, At, Box, Colour, apart, reduced

COARSE_PIXELS = 600_000
LEAST_TOP = 9  # pixels across, in the coarse picture
TOP_TOLERANCE = 34


class Spot(NamedTuple):
    """An area that may be a tile's top: its centre and size, in pixels."""

    x: float
    y: float
    width: float
    height: float


class Grid(NamedTuple):
    x: float  # the centre of the top in row 0, column 0
    y: float
    across: float
    down: float

    def box(self, row: float, column: float, span: float = 1) -> Box:
        x, y = self.x + column * self.across, self.y + row * self.down
        dx, dy = span * self.across / 2, span * self.down / 2
        return x - dx, y - dy, x + dx, y + dy

    def moved(self, row: int, column: int) -> "Grid":
        """The same grid, with that cell as row 0, column 0."""
        return self._replace(x=self.x + column * self.across, y=self.y + row * self.down)

    def cell_of(self, spot: Spot) -> At | None:
        row, column = (spot.y - self.y) / self.down, (spot.x - self.x) / self.across
        near = max(abs(row - round(row)), abs(column - round(column))) < 0.17
        return (round(row), round(column)) if near else None


def top_spots(picture: Array, look: Look) -> list[Spot]:
    """The areas with the colour and shape of a tile's top, and something written on them."""
    small, factor = reduced(picture, COARSE_PIXELS)
    # Decide once for each of 32 x 32 x 32 colours, then look every pixel up.
    levels = np.arange(4, 256, 8, dtype=np.float32)
    cube = np.stack(np.meshgrid(levels, levels, levels, indexing="ij"), axis=-1).reshape(-1, 3)
    gaps = np.array([apart(cube, top.colour) for top in look.tile_colours])
    is_top = (gaps.min(axis=0) < TOP_TOLERANCE) & (
        gaps.min(axis=0) < np.min([apart(cube, colour) for colour in _other_colours(look)], axis=0)
    )
    red, green, blue = ((small[..., n] >> 3).astype(np.uint16) for n in range(3))
    found = blobs(is_top.astype(np.int8).take(red << 10 | green << 5 | blue), LEAST_TOP)
    shape = look.top_size[1] * look.squareness / look.top_size[0]
    return [
        spot_of(b, factor)
        for b in found
        if is_written_on(b) and 0.85 < b.height / b.width / shape < 1.18
    ]


def _other_colours(look: Look) -> list[Colour]:
    plain = (x.patch.reshape(-1, 3) for x in look.cells if x.cell == "?")
    others = [*look.page_colours, *(tuple(np.median(patch, axis=0)) for patch in islice(plain, 1))]
    tops = np.array([top.colour for top in look.tile_colours], np.float32)
    return [other for other in others if apart(tops, other).min() > 12] or [(-99, -99, -99)]


def is_written_on(blob: Blob) -> bool:
    return blob.solid > 0.7 * blob.width * blob.height and 0.4 < blob.area / blob.solid < 0.985


def spot_of(blob: Blob, factor: int) -> Spot:
    x, y = (blob.left + blob.right) / 2, (blob.top + blob.bottom) / 2
    return Spot(x * factor, y * factor, blob.width * factor, blob.height * factor)


def alike(spots: Sequence[Spot]) -> Iterator[list[Spot]]:
    """Groups of about one size, those that cover the most of the picture first."""
    left = sorted(spots, key=lambda spot: -spot.width)[:3000]
    while left:
        widths = np.array([spot.width for spot in left])
        near = np.abs(widths[:, None] / widths - 1) < 0.09
        best = near[np.argmax(near.sum(axis=1) * widths)]
        yield [spot for spot, kept in zip(left, best) if kept]
        left = [spot for spot, kept in zip(left, best) if not kept]


def fitted(spots: Sequence[Spot], across: float, squareness: float) -> Grid:
    """The grid through most of the spots. It grows outwards, correcting its pitch as it goes."""
    centre = np.median([spot[:2] for spot in spots], axis=0)
    ordered = sorted(spots, key=lambda spot: math.dist(spot[:2], centre))
    tries = (_grown(first, ordered, across, squareness) for first in ordered[:3])
    return max(tries, key=lambda grid: sum(grid.cell_of(spot) is not None for spot in spots))


def _grown(first: Spot, spots: Sequence[Spot], across: float, squareness: float) -> Grid:
    grid = Grid(first.x, first.y, across, across * squareness)
    for steps in (2, 3, 5, 8, 15, 1000):
        cells = [
            (cell, s) for s in spots if (cell := grid.cell_of(s)) and max(map(abs, cell)) <= steps
        ]
        # Least squares for x, y and the pitch; the first guess counts as one more measurement.
        rows = [((1, 0, 1.0 * column), s.x) for (_, column), s in cells]
        rows += [((0, 1, row * squareness), s.y) for (row, _), s in cells]
        matrix, values = zip(*rows, ((0, 0, 0.7), 0.7 * across))
        x, y, pitch = np.linalg.lstsq(np.array(matrix), np.array(values), rcond=None)[0].tolist()
        grid = Grid(x, y, pitch, pitch * squareness)
    return grid


def grids(picture: Array, look: Look) -> Iterator[tuple[Grid, list[Spot]]]:
    """Each with the tiles' tops that lie on it, the likeliest first."""
    for spots in islice(alike(top_spots(picture, look)), 3):
        across = float(np.median([spot.width for spot in spots])) / look.top_size[0]
        yield fitted(spots, across, look.squareness), spots
