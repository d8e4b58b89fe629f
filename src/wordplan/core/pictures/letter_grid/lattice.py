"""Finding marks of one size in even rows and columns, however the camera was held."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from wordplan.core.pictures.letter_grid.marks import ACROSS, DOWN, LIGHT, X, Y, sizes
from wordplan.core.pictures.pixels import Array, At

SAME_SIZE = 1.4  # the greatest ratio between two letters of one board
PITCHES = 1.15, 6.5  # the least and the most, in letters' heights
ASTRAY = 0.24  # how far a mark may be from its site, in pitches
MOST_TRIED, MOST_MARKS, MOST_CELLS = 60, 1500, 30


class Lattice(NamedTuple):
    matrix: Array  # the perspective that takes (column, row, 1) to the picture
    marks: dict[At, Array]

    def points(self, sites: Array | Sequence[tuple[float, float]]) -> Array:
        """Where some (row, column) lie in the picture, as (x, y)."""
        return _through(self.matrix, np.asarray(sites, float)[..., ::-1])

    def sites(self, points: Array) -> Array:
        """Give the (row, column), with fractions, at which some (x, y) of the picture lie."""
        return _through(np.linalg.inv(self.matrix), points)[..., ::-1]

    def steps(self, sites: Array | Sequence[tuple[float, float]]) -> Array:
        """At each site, the vectors of one pitch across and of one pitch down."""
        middles, halves = np.asarray(sites, float)[:, None], np.array([(0, 0.5), (0.5, 0)])
        between: Array = self.points(middles + halves) - self.points(middles - halves)
        return between

    @property
    def pitch(self) -> float:
        """In pixels."""
        return float(np.median(np.linalg.norm(self.steps([*self.marks])[:, 1], axis=1)))

    def capital(self, small: bool = False) -> float:
        """The height of a capital, in pitches. Of small letters, only the tallest are as high."""
        downs = np.linalg.norm(self.steps([*self.marks])[:, 1], axis=1)
        return float(
            np.quantile(sizes(np.array([*self.marks.values()])) / downs, 0.8 if small else 0.5)
        )


def lattices(table: Array) -> list[Lattice]:
    """Those with the most marks and the largest cells first."""
    found = [x for light in (0, 1) for x in _lattices(table[table[:, LIGHT] == light])]
    return sorted(found, key=lambda x: -len(x.marks) * x.pitch**0.5 * (1 - x.capital() / 4))


def _lattices(table: Array) -> Iterator[Lattice]:
    table = _standing_alone(table[np.argsort(-sizes(table), kind="stable")[:MOST_MARKS]])
    size, used, tried = sizes(table), set[int](), 0
    for corner in _corners(table) if len(table) >= 4 else ():
        if len(used.intersection(corner)) >= 2:
            continue
        own = np.median(size[corner])
        alike = np.flatnonzero((size < SAME_SIZE * own) & (size > own / SAME_SIZE))
        misfits = np.abs(np.log(size[alike] / own))
        matrix, members = _grown(table[corner, :2], table[alike, :2], misfits)
        used.update(alike[[*members.values()]].tolist())
        if len(members) >= 4:
            yield Lattice(matrix, {at: table[alike[n]] for at, n in members.items()})
        if (tried := tried + 1) == MOST_TRIED:
            return


def _standing_alone(table: Array) -> Array:
    """Without the letters of words, which would make lattices by chance."""
    x, y, across, down = (table[:, n, None] for n in (X, Y, ACROSS, DOWN))
    gaps = np.abs(x - x.T) - (across + across.T) / 2
    level = np.abs(y - y.T) + np.abs(down - down.T) / 2 < 0.35 * down
    alone: Array = table[
        ~(level & (np.abs(x - x.T) > 0.3 * down) & (gaps < 0.3 * down)).any(axis=1)
    ]
    return alone


def _corners(table: Array) -> list[list[int]]:
    """Marks whose nearest like neighbours, right and below, make a square. Squarest first."""
    size, places = sizes(table), table[:, 0] + 1j * table[:, 1]
    steps, ratios = places - places[:, None], size / size[:, None]
    lengths = np.abs(steps) / size[:, None]
    lengths[(ratios > SAME_SIZE) | (ratios < 1 / SAME_SIZE) | (lengths < 0.4)] = np.inf
    own, found = np.arange(len(table)), []
    sound = np.ones(len(table), bool)
    for cone in steps.real > np.abs(steps.imag), steps.imag > np.abs(steps.real):
        within = np.where(cone, lengths, np.inf)
        found.append(within.argmin(axis=1))
        sound &= (PITCHES[0] < within.min(axis=1)) & (within.min(axis=1) < PITCHES[1])
    own, right, below = own[sound], found[0][sound], found[1][sound]
    skews = np.log(steps[own, below] / steps[own, right] / 1j)  # 0 for a square
    square = np.flatnonzero((np.abs(skews.real) < 0.5) & (np.abs(skews.imag) < 0.35))
    unclosed = found[1][right] != found[0][below]
    order = square[np.argsort((np.abs(skews) + unclosed - np.log(size[own]) / 2)[square])]
    corners: list[list[int]] = np.column_stack((own, right, below))[order].tolist()
    return corners


def _grown(corner: Array, places: Array, misfits: Array) -> tuple[Array, dict[At, int]]:
    """Outwards from three marks, correcting the perspective as more are met."""
    sites, members = np.array([(0, 0), (1, 0), (0, 1)]), dict[At, int]()
    matrix = _fitted(sites, corner)
    for reach in (1, 1, *[2] * MOST_CELLS):
        exact = _through(np.linalg.inv(matrix), places)
        nearest = exact.round()
        astray = np.abs(exact - nearest).max(axis=1)
        on = np.flatnonzero((astray < ASTRAY) & (np.abs(nearest).max(axis=1) < MOST_CELLS))
        on = on[np.abs(nearest[on, None] - sites).max(axis=2).min(axis=1) <= reach]
        on = on[np.argsort(-(astray + misfits / 2)[on])]  # so that the best at a site comes last
        before = len(members)
        members = {(int(nearest[n, 1]), int(nearest[n, 0])): n for n in on.tolist()}
        sites = np.array([*members]).reshape(-1, 2)[:, ::-1]
        if len(members) < 3 or np.linalg.matrix_rank(sites - sites[0]) < 2:
            return matrix, {}
        matrix = _fitted(sites, places[[*members.values()]])
        if len(members) <= before and reach > 1:
            break
    return matrix, members


def refitted(marks: dict[At, Array]) -> Lattice:
    """The lattice through just these marks."""
    places = np.array([mark[:2] for mark in marks.values()])
    return Lattice(_fitted(np.array([*marks])[:, ::-1], places), marks)


def _fitted(sites: Array, places: Array) -> Array:
    """Least squares, leaning towards no perspective, which few marks could not show."""
    middle, scale = places.mean(axis=0), places.std(axis=0).max()
    ones = np.column_stack((sites, np.ones(len(sites))))
    x, y = ((places - middle) / scale).T[:, :, None]
    lean = np.eye(8)[6:] * (0.5 if len(sites) >= 9 else 10)
    rows = np.block([[ones, 0 * ones, -x * sites], [0 * ones, ones, -y * sites], [lean]])
    solved = np.linalg.lstsq(rows, np.concatenate((x[:, 0], y[:, 0], (0, 0))), rcond=None)[0]
    back = np.array([(scale, 0, middle[0]), (0, scale, middle[1]), (0, 0, 1)])
    matrix: Array = back @ np.append(solved, 1).reshape(3, 3)
    return matrix


def _through(matrix: Array, points: Array) -> Array:
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    flat: Array = moved[..., :2] / np.maximum(moved[..., 2:], 1e-3)
    return flat
