"""Judging which lines of a lattice are a grid of letters, and which of its edges are in doubt.

A *line* is a row or a column of *sites*, the places where cells may be. A site's *likeness* is the
share of it that looks as most tiles do. The *page* is what shows between and around the tiles, and
a *mark* is a blob of ink that may be a letter. __init__.py has the other terms.
"""

from functools import partial

import numpy as np

from wordplan.core.pictures.extent import OUTWARDS, Extent, settled
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.letter_grid.sites import OFF_LETTER, OFFSETS, SAME_COLOUR, Sites
from wordplan.core.pictures.letter_grid.texts import LIKELY
from wordplan.core.pictures.pixels import apart

ALIKE, STRANGE = 0.7, 0.3  # the likeness of a site with a tile like the others, and with none
PLAIN_LETTER = 0.8  # a chance of a letter that a piece of a heading seldom reaches
POSSIBLE_LETTER = 0.4  # and one that is worth a doubt, just outside the board
# A glimpse of a tile needs so many pixels of its face, and at most this share unlike other tiles.
TILE_PIXELS, TILE_FLAWS = 10, 0.2
# Beyond a board that is not square, so much must be bare page: if one line short, and if several.
PAGE_FOR_ONE, PAGE_FOR_MORE = 0.97, 0.7


def extent_of(sites: Sites) -> Extent:
    """Find the rows and columns of the board. They are empty if no letters lie on the lattice."""
    extent = settled(sites.lattice.marks, partial(_belongs, sites))
    # A line of letters on other tiles, beside a square board, is the word so far or a heading.
    short, long = sorted(extent.shape)
    for side in OUTWARDS if 0 < short == long - 1 else ():
        if len(line := extent.edge(side)) == short and _is_strange(sites, line):
            return extent.widened(side, -1)
    return extent


def _belongs(sites: Sites, line: list[Site]) -> bool:
    """Say whether a row or column is part of the board.

    It takes letters in most of its sites, or one plain letter on a tile like the others. Where it
    has neither the board's marks nor its tiles it may be a heading, so its letters must be plain.
    """
    chances, marked = sites.letter_chances(line), [at for at in line if at in sites.lattice.marks]
    least = PLAIN_LETTER if not marked and _is_strange(sites, line) else LIKELY
    return sum(chance > least for chance in chances.values()) > len(line) / 2 or any(
        chances[at] > PLAIN_LETTER and sites.likeness(at) > ALIKE for at in marked
    )


def _is_strange(sites: Sites, line: list[Site]) -> bool:
    """Say whether no site of a line has a tile like the board's. Dice never look alike."""
    return not sites.dice and max(map(sites.likeness, line)) < STRANGE


def is_doubtful_edge(sites: Sites, extent: Extent, side: str) -> bool:
    """Say whether the board may go on beyond one of its edges, or end before it."""
    line, beyond = extent.edge(side), extent.edge(side, 1)
    letters = {at for at, x in sites.letter_chances(beyond).items() if x > POSSIBLE_LETTER}
    tiles = {at for at in beyond if _shows_tile(sites, at, side)}
    if max(len(letters), len(tiles)) >= len(line) / 2 or letters & tiles:
        return True
    # Most boards are square. One that falls short of it may be cut, or run under a banner.
    if missing := len(line) - min(extent.shape):
        least = PAGE_FOR_ONE if missing == 1 else PAGE_FOR_MORE
        return bool(tiles) or _page_share(sites, beyond) < least
    sparse = sum(sites.letter_chances(line).values()) < len(line) / 2
    return len(line) < max(extent.shape) and (sparse or _is_strange(sites, line))


def _shows_tile(sites: Sites, at: Site, side: str) -> bool:
    """Say whether a site beyond one side of the board looks like a tile, where it meets it."""
    near = (OFFSETS @ OUTWARDS[side] < -OFF_LETTER * sites.capital) & sites.in_view(at)
    face = near & (apart(sites.usual, sites.between) > SAME_COLOUR)
    return bool(face.sum() >= TILE_PIXELS and sites.unlike(at)[near].mean() < TILE_FLAWS)


def _page_share(sites: Sites, line: list[Site]) -> float:
    """Measure the share of a line that is bare page. It is 0 if most is outside the picture."""
    patches, in_view = np.array([*map(sites.patch, line)]), np.array([*map(sites.in_view, line)])
    bare = apart(patches[in_view], sites.between) < SAME_COLOUR
    return float(bare.mean()) if in_view.mean() >= 0.5 else 0
