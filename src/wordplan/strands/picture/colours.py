"""Finding what Strands paints blue or yellow: the words already found, and the theme's card.

A found word has a disc behind each letter, and a bar from each disc to the next. A word that is
being traced is beige, and a hint's rings lie outside the discs, so neither counts.
"""

from collections.abc import Iterator
from itertools import combinations
from math import dist
from typing import NamedTuple

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.pictures.blobs import ACROSS, AREA, DOWN, blobs
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.letter_grid.finding import FoundGrid
from wordplan.core.pictures.pixels import (
    GLANCE_PIXELS,
    SAME_SHADE,
    Colour,
    apart,
    thinned,
    usual_colour,
)

BLUE, YELLOW = (174, 223, 238), (248, 205, 5)  # the game's own, in both of its themes
# A colour may be off by this share of its distance from grey. That allows for JPEG, and for Display
# P3 that has lost its profile, but not for beige.
OFF_TINT = 0.5
UNTRACED = 0.5  # at least this share of the cells is neither being traced nor covered

# These lengths are in pitches. In the game a disc's radius is about 0.39, and a bar's width 0.22.
ON_DISC = 0.3  # from a letter's middle: clear of the letter, and inside a hint's ring
# A bar is looked for so far along the way from one letter to the next. Both diagonals of a square
# pass through its middle, so each is looked for between there and its discs.
ALONG_STRAIGHT, ALONG_DIAGONAL = (0.47, 0.53), (0.36, 0.64)
BAR_SPOT = 0.05  # the width of the spot whose colour is taken
BARE_SPOT = 0.5, 0.27  # down and across from a letter: between its straight and its diagonal bar
CARD_WIDTHS, CARD_HEIGHTS = (3, 9), (0.2, 0.7)  # of the blue band, which is 5.8 by 0.3 on a phone
CARD_FILL = 0.7  # of its rectangle; its heading and its round corners take the rest

_AROUND = np.linspace(0, 2 * np.pi, 16, endpoint=False)
_RING = ON_DISC * np.column_stack((np.sin(_AROUND), np.cos(_AROUND)))


class Painted(NamedTuple):
    """Some discs of one colour that bars join together."""

    colour: Colour
    cells: list[Site]
    is_path: bool  # whether the bars make one line with two ends; the cells are then in its order


def painted_groups(grid: FoundGrid) -> Iterator[Painted]:
    """List the groups of blue discs on a board, and then those of yellow ones."""
    sites, faces, page = grid.extent.sites, _faces(grid), page_colour(grid)
    for colour in BLUE, YELLOW:
        discs = [at for at, tinted in zip(sites, _is_tinted(faces, colour)) if tinted]
        bars: dict[Site, list[Site]] = {at: [] for at in discs}
        for one, other in combinations(discs, 2):
            if dist(one, other) < 2 and _has_bar(grid, one, other, faces[sites.index(one)], page):
                bars[one].append(other)
                bars[other].append(one)
        yield from _groups(bars, colour)


def page_colour(grid: FoundGrid) -> Array:
    """Give the colour behind the board, from spots that no disc or bar can reach."""
    inner = np.array(grid.extent.widened("bottom", -1).widened("right", -1).sites)
    return usual_colour(_colours(grid, inner + BARE_SPOT))


def has_no_tiles(grid: FoundGrid) -> bool:
    """Say whether a grid's letters lie on a page with no tint, or on the game's own discs."""
    faces, page = _faces(grid), page_colour(grid)
    usual = (apart(faces, page) <= SAME_SHADE) | _is_tinted(faces, BLUE) | _is_tinted(faces, YELLOW)
    return bool(np.ptp(page) <= SAME_SHADE and usual.mean() > UNTRACED)


def shows_theme_card(grid: FoundGrid) -> bool:
    """Say whether the blue band that is headed "Today's theme" is in the picture."""
    pixels, step = thinned(grid.sites.sampler.picture, GLANCE_PIXELS)
    table = blobs(_is_tinted(pixels, BLUE))
    table = table[table[:, AREA] > CARD_FILL * table[:, ACROSS] * table[:, DOWN]]
    sizes = grid.outside(table * step)[:, [ACROSS, DOWN]] / grid.sites.lattice.pitch
    least, most = zip(CARD_WIDTHS, CARD_HEIGHTS)
    return bool(((sizes > least) & (sizes < most)).all(axis=1).any())


def _faces(grid: FoundGrid) -> Array:
    """Give the colour behind each letter, in reading order."""
    rings = np.array(grid.extent.sites)[:, None] + _RING
    return np.asarray(np.median(_colours(grid, rings), axis=1))


def _colours(grid: FoundGrid, spots: Array) -> Array:
    """Give the colours at some rows and columns, which may have fractions."""
    lattice = grid.sites.lattice
    return grid.sites.sampler.colours(lattice.points(spots), BAR_SPOT * lattice.pitch)


def _is_tinted(pixels: Array, colour: Colour) -> Array:
    """Say which pixels have a colour's tint: how its red and blue differ from its green."""
    tint = np.subtract(colour, colour[1])
    return apart(pixels - pixels[..., 1:2], tint) < OFF_TINT * float(np.abs(tint).max())


def _has_bar(grid: FoundGrid, one: Site, other: Site, face: Array, page: Array) -> bool:
    """Say whether the way between two neighbouring discs has their colour, not the page's."""
    along = ALONG_STRAIGHT if dist(one, other) == 1 else ALONG_DIAGONAL
    seen = _colours(grid, one + np.outer(along, np.subtract(other, one)))
    return bool((apart(seen, face) < apart(seen, page)).all())


def _groups(bars: dict[Site, list[Site]], colour: Colour) -> Iterator[Painted]:
    """Follow the bars from disc to disc. Starting at a loose end keeps a path's cells in order."""
    taken: set[Site] = set()
    for start in sorted(bars, key=lambda at: len(bars[at])):
        if start not in taken:
            cells = [start]
            for at in cells:  # which grows meanwhile
                cells += [near for near in bars[at] if near not in cells]
            taken.update(cells)
            is_path = len(bars[start]) == 1 and all(len(bars[at]) <= 2 for at in cells)
            yield Painted(colour, cells, is_path)
