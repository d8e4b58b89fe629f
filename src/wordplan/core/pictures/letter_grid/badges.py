"""Reading the badges, such as DL or 3W, that give a cell a multiplier.

A *site* is a cell's row and column, its *patch* is a small picture of it, and the *pitch* is the
distance between two cells. *Odds* give the chance of each text. __init__.py has the other terms.
"""

import re
from collections.abc import Sequence
from itertools import product

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.letter_grid.sites import (
    CORNER,
    OFFSETS,
    ON_TILE,
    OUT,
    SAME_COLOUR,
    Sites,
)
from wordplan.core.pictures.letter_grid.small_print import (
    SURE,
    PrintLine,
    SmallPrint,
    number_of,
    together,
)
from wordplan.core.pictures.letter_grid.texts import best
from wordplan.core.pictures.pixels import apart, apart_from_all, usual_colour

# At the place where a board prints its badges, a text with the first chance of being one earns a
# doubt, and a text with the second is taken for one.
POSSIBLE, PROBABLE = 0.1, 0.3
BADGE_AREA = 0.33  # of a corner; a badge covers more, and a bold number less
SWIPE_BALANCE = 0.75  # a swipe's line covers two facing corners alike, and a badge only one
BADGE_PITCH = 50  # pixels; on tiles of this size the writing on a badge is always seen
BADGE_CONTRAST = 2 * SAME_COLOUR  # more than the shading of a tile, or the noise of a JPEG
BEHIND = np.linspace(-0.9, 0.9, 7)  # where a badge's colour is sampled, in heights of its writing
TIMES = {"2": "d", "D": "d", "3": "t", "T": "t"}  # double or triple
# Letter and word, in English, French, Spanish, Italian and German. A bare 2X does not say which:
# we assume the word, and doubt it.
OF = {"L": "l", "B": "l", "W": "w", "M": "w", "P": "w", "X": "w"}


def multiplier_of(text: str) -> str:
    """Give the multiplier that a badge stands for, such as "dl" for DL, 2L or L2; or nothing."""
    pairs = (text, text[::-1]) if len(text) == 2 else ()
    return next((TIMES[x[0]] + OF[x[1]] for x in pairs if x[0] in TIMES and x[1] in OF), "")


def read_badges(small: SmallPrint) -> tuple[dict[Site, str], set[Site]]:
    """Give the text of each cell's badge, and the cells whose multiplier is in doubt."""
    seen = small.meaning(multiplier_of)
    found = together([x for x in seen if "X" not in best(x.odds)[0]] or seen)
    in_place = small.in_every_cell(found) if found else []
    taken = {x.at: x for x in in_place if x.chance(multiplier_of) > PROBABLE}
    # A game may keep another corner for another kind of badge.
    elsewhere = {x.at: x for x in reversed(seen) if x.at not in taken}
    badges = {at: next(filter(multiplier_of, x.odds)) for at, x in (taken | elsewhere).items()}
    # In turn, we doubt a badge in an unusual corner, an unsure one, one like 2X or too small to
    # read, a factor above 3, and two kinds of coloured patch on which no badge was read.
    return badges, {
        *elsewhere,
        *(x.at for x in in_place if POSSIBLE < x.chance(multiplier_of) < SURE),
        *(at for at, text in badges.items() if "X" in text or not small.is_legible(found)),
        *(x.at for x in small.lines if re.fullmatch("X[4-9]|[4-9]X", best(x.odds)[0])),
        *_oddly_coloured(small.sites, [x for x in in_place if x.chance(multiplier_of) <= POSSIBLE]),
        *(_covered_corners(small) - badges.keys()),
    }


def _oddly_coloured(sites: Sites, unread: Sequence[PrintLine]) -> set[Site]:
    """Find the cells where no badge was read, but the badges' place has a colour of its own."""

    def colour_behind(line: PrintLine) -> Array:
        offsets = [*product(BEHIND * line.height + line.down, BEHIND * line.height + line.across)]
        points = sites.lattice.points(np.add(offsets, line.at))
        return usual_colour(sites.sampler.colours(points, spacing=1))

    colours, least = {line.at: colour_behind(line) for line in unread}, BADGE_CONTRAST + SAME_COLOUR
    usual = [usual_colour(np.array([*colours.values()]))] if colours else []
    bare = {at: [*usual, usual_colour(sites.patch(at))] for at in colours}
    return {at for at in colours if apart_from_all(colours[at], bare[at]) > least}


def _covered_corners(small: SmallPrint) -> set[Site]:
    """Find the cells with a patch of colour on a corner, such as a badge that cannot be read."""
    sites, covered = small.sites, dict[tuple[Site, Site], float]()  # by cell and way to a corner
    corners = {(y, x): (OFFSETS * (y, x)).min(axis=-1) > CORNER for y in (-1, 1) for x in (-1, 1)}
    for at in small.cells:
        patch = sites.patch(at)
        face = usual_colour(patch[OUT < ON_TILE])  # a lit tile has a colour of its own
        odd = np.minimum(apart(patch, sites.usual), apart(patch, face)) > BADGE_CONTRAST
        covered |= {(at, way): (odd & sites.in_view(at))[x].mean() for way, x in corners.items()}
    suspects = {corner for corner, share in covered.items() if share > BADGE_AREA}
    if sites.lattice.pitch >= BADGE_PITCH:  # a patch with no writing is a shadow or a glow
        numbers = small.meaning(number_of)
        unread = (x for x in small.lines if len(best(x.odds)[0]) > 1 and x not in numbers)
        suspects &= {(x.at, (np.sign(x.down), np.sign(x.across))) for x in unread}

    def is_swiped(at: Site, way: Site) -> bool:
        """Say whether the next tile's corner is covered about as much, as by a swipe's line."""
        facing = (at[0] + way[0], at[1] + way[1]), (-way[0], -way[1])
        return bool(covered.get(facing, 0) > SWIPE_BALANCE * covered[at, way])

    return {at for at, way in suspects if not is_swiped(at, way)}
