"""Growing a lattice through marks that lie in even rows and columns.

A *mark* is a blob that may be a tile or a letter, as one row of a *table*: see blobs.py. A
*lattice* is the even rows and columns, seen in perspective, on which the marks lie. A *site* is
where a row and a column cross, and the *pitch* is the distance from one site to the next.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from wordplan.core.arrays import Array

Site = tuple[int, int]  # a row and a column, counted from wherever the lattice began to grow
Marks = dict[Site, Array]  # each is a row of a table of blobs, which starts with its x and y
Spots = Array | Sequence[tuple[float, float]]  # rows and columns, which may have fractions

FARTHEST = 30  # sites from the first; no board is so large, and a page of text might go on for ever
HORIZON = 1e-3  # the least depth in a perspective, so that no point falls behind the camera


class Lattice(NamedTuple):
    """Where each site lies in a picture, and the marks that were found on some of them."""

    matrix: Array  # the perspective that takes (column, row, 1) to the picture
    marks: Marks

    def points(self, spots: Spots) -> Array:
        """Give the (x, y) in the picture at which some (row, column) lie."""
        return _through(self.matrix, np.asarray(spots, float)[..., ::-1])

    def spots(self, points: Array) -> Array:
        """Give the (row, column), with fractions, at which some (x, y) of the picture lie."""
        return _through(np.linalg.inv(self.matrix), points)[..., ::-1]

    def steps(self, spots: Spots) -> Array:
        """Give, for each spot, the vectors in the picture of one pitch across and one down."""
        middles, halves = np.asarray(spots, float)[:, None], np.array([(0, 0.5), (0.5, 0)])
        return np.asarray(self.points(middles + halves) - self.points(middles - halves))

    @property
    def pitch(self) -> float:
        """Give the usual distance in pixels from a mark's site to the one below it."""
        return float(np.median(np.linalg.norm(self.steps([*self.marks])[:, 1], axis=1)))


def grown(
    seeds: Marks,
    table: Array,
    fit: Callable[[Marks], Lattice | None],
    tolerance: float,
    reaches: Sequence[int],
    handicaps: Array | float = 0,
) -> Lattice | None:
    """Grow a lattice outwards from a few marks, taking in the marks of a table that lie on it.

    A first guess at the pitch is only good nearby, so the lattice is `fit` again after each round.
    A round takes the marks within the next of `reaches`, in sites, of those that it has, and within
    `tolerance` pitches of a site. Of several at one site it takes the nearest, after adding their
    `handicaps`. The growth ends once the last reach finds no more, or if the marks cannot be fit.
    """
    lattice = fit(seeds)
    for reach in (*reaches, *[reaches[-1]] * FARTHEST):
        if not lattice:
            break
        exact = lattice.spots(table[:, :2])
        sites = exact.round()
        astray = np.abs(exact - sites).max(axis=1)
        on = np.flatnonzero((astray < tolerance) & (np.abs(sites).max(axis=1) < FARTHEST))
        on = on[np.abs(sites[on, None] - [*lattice.marks]).max(axis=2).min(axis=1) <= reach]
        on = on[np.argsort(-(astray + handicaps)[on])]  # so that the best at a site comes last
        marks = {(int(sites[n, 0]), int(sites[n, 1])): table[n] for n in on}
        complete = reach == reaches[-1] and len(marks) <= len(lattice.marks)
        lattice = fit(marks) if marks else None
        if complete:
            break
    return lattice


def _through(matrix: Array, points: Array) -> Array:
    """Move some points by a perspective's matrix."""
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(moved[..., :2] / np.maximum(moved[..., 2:], HORIZON))
