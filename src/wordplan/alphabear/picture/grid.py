"""Finding the grid of cells in a screenshot, from the tops of its tiles.

A tile's *top* is its flat face of one colour. A *look* is how one game draws its board: see
looks.py. A *site* is a row and column of the grid, and a *pitch* is the distance from one cell to
the next. *Squareness* is the pitch down over the pitch across. Tops come as a *table* with a row
for each: see core/pictures/blobs.py. Colours are compared in levels out of 255. The named numbers
were chosen by trial on screenshots.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.picture.looks import Look
from wordplan.core.arrays import Array
from wordplan.core.pictures.blobs import ACROSS, AREA, DOWN, SOLID, VALUE, blobs
from wordplan.core.pictures.extent import Extent
from wordplan.core.pictures.lattice import Lattice, Marks, Site, grown
from wordplan.core.pictures.pixels import SAME_SHADE, Region, apart_from_all, reduced

COARSE_PIXELS = 600_000  # tops are looked for in a copy of this size, for speed
LEAST_TOP = 9  # pixels across in that copy; a smaller tile could not be read
TOP_TOLERANCE = 34  # how far a top's colour may be from the look's, after a JPEG has blurred it
RECTANGULAR = 0.7  # a top with round corners, and a hat before it, fills so much of its rectangle
UNWRITTEN = 0.4, 0.985  # the least and the most of a top that its writing leaves bare
# A top's shape is its height over its width. It may be from so many to so many times the look's.
SHAPE_RATIOS = 0.85, 1.18
SAME_WIDTH = 0.09  # the share by which the tops of one board may differ
# To bound the time, only so many tops, sizes of top, and tops to grow a grid from are tried.
MOST_TOPS, MOST_GRIDS, MOST_STARTS = 3000, 3, 3
ASTRAY = 0.17  # how far a top may be from its site, in pitches
# A grid grows in rounds, which look so many cells away. They reach far, since a board's few tiles
# may be far apart.
REACHES = 2, 3, 5, 8, 19
GUESS_WEIGHT = 0.5  # the first guess at the pitch counts as much as two neighbouring tops do


class TileGrid(NamedTuple):
    """An upright lattice, in pixels."""

    x: float  # the centre of the top in row 0, column 0
    y: float
    across: float
    down: float

    def box(self, row: float, column: float, span: float = 1) -> Region:
        """Give the square of `span` pitches around a row and column."""
        x, y = self.x + column * self.across, self.y + row * self.down
        half_across, half_down = span * self.across / 2, span * self.down / 2
        return x - half_across, y - half_down, x + half_across, y + half_down

    def around(self, extent: Extent, drop: float) -> Region:
        """Give the rectangle around some cells, whose centres are `drop` below their tops'."""
        first, last = (self.box(extent.rows[n] + drop, extent.columns[n]) for n in (0, -1))
        return *first[:2], *last[2:]

    def moved(self, row: int, column: int) -> "TileGrid":
        """Give the same grid, with that cell as row 0, column 0."""
        return self._replace(x=self.x + column * self.across, y=self.y + row * self.down)


def grids(picture: Array, look: Look) -> Iterator[tuple[TileGrid, set[Site]]]:
    """Find the grids that a look's tiles may lie on, likeliest first, with those tiles' sites."""
    small, factor = reduced(picture, COARSE_PIXELS)
    shape = look.top_size[1] * look.squareness / look.top_size[0]
    tops = written_on(_in_top_colours(small, look), factor, np.multiply(SHAPE_RATIOS, shape))
    for some in islice(alike(tops), MOST_GRIDS):
        across = float(np.median(some[:, ACROSS])) / look.top_size[0]
        yield grid_through(some, across, look.squareness)


def _in_top_colours(picture: Array, look: Look) -> Array:
    """Say which pixels have about a top's colour, and are nearer to it than to any other."""
    tops = [top.colour for top in look.tile_colours]
    others = np.array([*look.page_colours, *look.hidden_colours[:1]]).reshape(-1, 3)
    others = others[apart_from_all(others, tops) > SAME_SHADE]
    # It is quicker to decide once for each of 32 x 32 x 32 colours, and look every pixel up by the
    # top five bits of its red, green and blue.
    cube = np.moveaxis(np.mgrid[4:256:8, 4:256:8, 4:256:8], 0, -1).astype(np.float32)
    is_top = apart_from_all(cube, tops) < np.minimum(apart_from_all(cube, others), TOP_TOLERANCE)
    red, green, blue = ((picture[..., n] >> 3).astype(np.uint16) for n in range(3))
    return is_top.take(red << 10 | green << 5 | blue)


def written_on(areas: Array, factor: int, shapes: Array | tuple[float, float]) -> Array:
    """Make a table of the areas that may be tops: rectangles with something written on them.

    `areas` is true on them, in a copy of the picture reduced by `factor`. Their height over their
    width must lie between the two `shapes`.
    """
    table = blobs(areas, LEAST_TOP)
    across, down, area, solid = table[:, [ACROSS, DOWN, AREA, SOLID]].T
    written = (UNWRITTEN[0] < area / solid) & (area / solid < UNWRITTEN[1])
    shaped = (shapes[0] < down / across) & (down / across < shapes[1])
    return table[written & shaped & (solid > RECTANGULAR * across * down), :VALUE] * factor


def alike(tops: Array) -> Iterator[Array]:
    """Split a table of tops into groups of one size, those that cover the most first."""
    tops = tops[np.argsort(-tops[:, ACROSS], kind="stable")[:MOST_TOPS]]
    while len(widths := tops[:, ACROSS]):
        near = np.abs(widths[:, None] / widths - 1) < SAME_WIDTH
        group = near[np.argmax(near.sum(axis=1) * widths)]
        yield tops[group]
        tops = tops[~group]


def grid_through(tops: Array, across: float, squareness: float) -> tuple[TileGrid, set[Site]]:
    """Grow the grid through the most of some tops, from a guess at its pitch across."""

    def upright(marks: Marks) -> Lattice:
        """Fit the place and the pitch by least squares. Even one mark is enough for that."""
        # `marks` has a top for each site. Its pixel should be the origin plus pitch times its step.
        steps = np.array([*marks])[:, ::-1] * (1, squareness)
        places, offsets = np.array([*marks.values()], float)[:, :2], steps - steps.mean(axis=0)
        spread = (offsets**2).sum() + GUESS_WEIGHT
        pitch = ((offsets * places).sum() + GUESS_WEIGHT * across) / spread
        x, y = (places - pitch * steps).mean(axis=0)
        return Lattice(np.array([(pitch, 0, x), (0, pitch * squareness, y), (0, 0, 1)]), marks)

    off_centre = np.linalg.norm(tops[:, :2] - np.median(tops[:, :2], axis=0), axis=1)
    starts = [{(0, 0): top} for top in tops[np.argsort(off_centre, kind="stable")[:MOST_STARTS]]]
    tries = (grown(start, tops, upright, ASTRAY, REACHES) or upright(start) for start in starts)
    matrix, marks = max(tries, key=lambda lattice: len(lattice.marks))
    return TileGrid(*matrix[:2, 2].tolist(), *matrix.diagonal()[:2].tolist()), set(marks)
