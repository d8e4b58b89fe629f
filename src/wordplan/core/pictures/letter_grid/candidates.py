"""Proposing lattices: marks of one size in even rows and columns, however the camera was held.

../lattice.py says what a *mark*, a *lattice*, a *site* and a *pitch* are. A *capital*, as a unit,
is the height of a capital letter. A *corner* is three marks from which a lattice may grow: one, its
right neighbour, and the one below. The numbers here were chosen by trial.
"""

from collections.abc import Iterator

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.pictures.blobs import ACROSS, DOWN, VALUE, X, Y
from wordplan.core.pictures.lattice import Lattice, Marks, grown
from wordplan.core.pictures.letter_grid.marks import DARK, LIGHT, sizes

MOST_MARKS, MOST_CORNERS = 1500, 60  # that are looked at, which bounds the time on a busy picture
LEAST_MARKS = 4  # any three marks lie on some lattice
SAME_SIZE = 1.4  # the greatest ratio between two letters of one board
SAME_FONT = 1.12  # the same between two shades, where it must keep out the hole of an O
MIXED_MARKS = 12  # of each shade, for a lattice of both; fewer leave enough of one to find a board
PITCHES = 1.15, 6.5  # the least and the most, in capitals
SAME_LETTER = 0.4  # capitals; marks that are nearer than this are parts of one letter
MOST_STRETCH, MOST_SHEAR = 0.5, 0.35  # of a cell: the logarithm of its sides' ratio, and radians
ASTRAY = 0.24  # how far a mark may be from its site, in pitches
REACHES = 1, 1, 2  # a lattice first grows by near neighbours alone, and then also across a hole
LEVEL, WORD_GAP = 0.35, 0.3  # capitals; the letters of a word are more level and closer than this
TALL_LETTERS = 0.8  # among small letters, the quantile whose height is a capital's
# A fit leans towards no perspective, and does so strongly until it has enough marks to show one.
PERSPECTIVE_MARKS, STRONG_LEAN, WEAK_LEAN = 9, 10, 0.5


def lattices(table: Array) -> list[Lattice]:
    """List the lattices among some marks, with those that have many marks and large cells first."""
    found = [x for shade in (DARK, LIGHT) for x in _lattices(table[table[:, VALUE] == shade])]
    found = [_in_both_shades(x, table) for x in found]
    # The count of marks weighs most, and the pitch by its square root. Whole tiles are marks too,
    # so the last factor puts first the lattice of the smaller marks, their letters.
    return sorted(found, key=lambda x: -len(x.marks) * x.pitch**0.5 * (1 - capital(x) / 4))


def capital(lattice: Lattice, small_letters: bool = False) -> float:
    """Measure the height of a capital on a lattice, in pitches."""
    downs = np.linalg.norm(lattice.steps([*lattice.marks])[:, 1], axis=1)
    heights = sizes(np.array([*lattice.marks.values()])) / downs
    return float(np.quantile(heights, TALL_LETTERS if small_letters else 0.5))


def _lattices(table: Array) -> Iterator[Lattice]:
    """Grow a lattice from each corner, but for those that lie on a lattice grown already."""
    table = _standing_alone(table[np.argsort(-sizes(table), kind="stable")[:MOST_MARKS]])
    used, tried = set[bytes](), 0
    for corner in table[_corners(table)] if len(table) >= LEAST_MARKS else ():
        if sum(mark.tobytes() in used for mark in corner) >= 2:
            continue
        misfits = np.abs(np.log(sizes(table) / np.median(sizes(corner))))
        alike, seeds = misfits < np.log(SAME_SIZE), dict(zip([(0, 0), (0, 1), (1, 0)], corner))
        if lattice := grown(seeds, table[alike], fitted, ASTRAY, REACHES, misfits[alike] / 2):
            used.update(mark.tobytes() for mark in lattice.marks.values())
            if len(lattice.marks) >= LEAST_MARKS:
                yield lattice
        if (tried := tried + 1) == MOST_CORNERS:
            return


def _in_both_shades(lattice: Lattice, table: Array) -> Lattice:
    """Take in the other shade's marks, where a game shows many of its letters lit the other way."""
    own = np.array([*lattice.marks.values()])
    if len(own) < MIXED_MARKS:
        return lattice
    others = table[table[:, VALUE] != own[0, VALUE]]
    others = others[np.abs(np.log(sizes(others) / np.median(sizes(own)))) < np.log(SAME_FONT)]
    if len(others) < MIXED_MARKS:
        return lattice
    both = np.vstack((own, _standing_alone(others[:MOST_MARKS])))
    mixed = grown(lattice.marks, both, fitted, ASTRAY, REACHES[-1:])
    return mixed if mixed and len(mixed.marks) >= len(own) + MIXED_MARKS else lattice


def _standing_alone(table: Array) -> Array:
    """Leave out the letters of words, which would make lattices by chance."""
    x, y, across, down = (table[:, n, None] for n in (X, Y, ACROSS, DOWN))
    level = np.abs(y - y.T) + np.abs(down - down.T) / 2 < LEVEL * down
    steps, near = np.abs(x - x.T), WORD_GAP * down
    in_word = level & (steps > near) & (steps - (across + across.T) / 2 < near)
    return np.asarray(table[~in_word.any(axis=1)])


def _corners(table: Array) -> Array:
    """Find the marks whose nearest like neighbours, to the right and below, make a square.

    Each row of the result numbers three such marks. Large, true and closed squares come first.
    """
    size, places = sizes(table), table[:, X] + 1j * table[:, Y]  # as complex numbers, for angles
    steps, ratios = places - places[:, None], size / size[:, None]
    lengths = np.abs(steps) / size[:, None]
    lengths[(ratios > SAME_SIZE) | (ratios < 1 / SAME_SIZE) | (lengths < SAME_LETTER)] = np.inf
    cones = steps.real > np.abs(steps.imag), steps.imag > np.abs(steps.real)
    lengths = np.where(cones, lengths, np.inf)
    (right, below), nearest = lengths.argmin(axis=2), lengths.min(axis=2)
    own = np.flatnonzero(((PITCHES[0] < nearest) & (nearest < PITCHES[1])).all(axis=0))
    skews = np.log(steps[own, below[own]] / steps[own, right[own]] / 1j)  # 0 for a square
    square = (np.abs(skews.real) < MOST_STRETCH) & (np.abs(skews.imag) < MOST_SHEAR)
    # A square is *closed* if going right and then down meets the same mark as down and right.
    flaws = np.abs(skews) + (below[right] != right[below])[own] - np.log(size[own]) / 2
    own = own[square][np.argsort(flaws[square])]
    return np.column_stack((own, right[own], below[own]))


def fitted(marks: Marks) -> Lattice | None:
    """Fit a perspective through some marks by least squares, unless they lie in one line."""
    sites, places = np.array([*marks])[:, ::-1], np.array([*marks.values()])[:, :2]
    if np.linalg.matrix_rank(sites - sites[0]) < 2:
        return None
    middle, scale = places.mean(axis=0), places.std(axis=0).max()
    ones = np.column_stack((sites, np.ones(len(sites))))
    x, y = ((places - middle) / scale).T[:, :, None]
    # Of the eight unknowns, the last two are the perspective. These two rows pull them towards 0.
    lean = np.eye(8)[6:] * (WEAK_LEAN if len(sites) >= PERSPECTIVE_MARKS else STRONG_LEAN)
    rows = np.block([[ones, 0 * ones, -x * sites], [0 * ones, ones, -y * sites], [lean]])
    solved = np.linalg.lstsq(rows, np.concatenate((x[:, 0], y[:, 0], (0, 0))), rcond=None)[0]
    back = np.array([(scale, 0, middle[0]), (0, scale, middle[1]), (0, 0, 1)])
    return Lattice(back @ np.append(solved, 1).reshape(3, 3), marks)
