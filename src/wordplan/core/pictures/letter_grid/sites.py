"""What each site of a lattice shows, and how much it looks like the board's other tiles.

A *site* is a place where a cell may be, and the *pitch* is the distance between two. A *mark* is a
blob of ink that may be a letter, and a *capital* is a capital letter's height. A site's *strip* is
the small picture that the network reads, which gives *odds*: the chance of each text.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.pictures.lattice import Lattice, Site, Spots
from wordplan.core.pictures.letter_grid.candidates import capital
from wordplan.core.pictures.letter_grid.network import CAPITAL, WIDTH
from wordplan.core.pictures.letter_grid.spelling import UNREAD, ShapeLetters, letter_chance
from wordplan.core.pictures.letter_grid.strips import Sampler
from wordplan.core.pictures.letter_grid.texts import LIKELY, Odds, averaged, best, summed
from wordplan.core.pictures.pixels import apart, usual_colour

PATCH = 20  # pixels across a site's patch, which spans one pitch
_STEPS = (np.arange(PATCH) + 0.5) / PATCH - 0.5  # the middles of a patch's pixels, from its site
# Where each pixel of a patch lies, in pitches from the site, down and across.
OFFSETS = np.stack(np.meshgrid(_STEPS, _STEPS, indexing="ij"), axis=-1)
# How far out from its site each pixel of a patch lies, across or down, whichever is more.
OUT = np.abs(OFFSETS).max(axis=-1)

SAME_COLOUR = 22  # more than the noise of a photograph, and less than any two parts of a design
CENTRE = 0.1  # pitches; a site is read if the picture holds any of it that is this near its middle
ON_TILE = 0.44  # pitches from a site; further out, the gaps between tiles look like small print
CORNER = 0.2  # pitches from a site, both down and across, where a tile's corner starts
# These are in capitals from a site. A letter fills the first, and is clear of the second.
ON_LETTER, OFF_LETTER = 0.55, 0.62
FLAT = 0.6  # up to here, a tile with nothing written on it has one colour
RING = 0.7  # up to here, a tile's face has one colour unless something covers it
RING_TOLERANCE, RING_SHARE = 1.5 * SAME_COLOUR, 0.7  # a swipe's line leaves so much of it alike

PLAIN = 0.985  # a reading that is surer than this gets no second look
TURNS = 0, 90, 180, 270  # in degrees
TURNED_SURE = 0.8  # the chance from which a mark counts as a letter, to tell dice from tiles
TURNED_SHARE = 1 / 6  # of marks that read only when turned; more than tiles have by chance
TOWARDS_MARK = 0.75  # a die is read this far towards its mark, which may be only the Q of a Qu


class Cut(NamedTuple):
    """One way to cut a site's strip. Shifts are in capitals."""

    zoom: float = 1
    down: float = 0
    across: float = 0
    degrees: float = 0
    width: int = 4 * CAPITAL  # which has room for several letters


FIRST_LOOK = Cut(width=WIDTH)
# The network's mistakes change with the cut, so the average of a few is better than any one.
SECOND_LOOKS = Cut(1.18), Cut(0.92), Cut(1.05, 0.06, 0.1), Cut(1.1, -0.06, -0.1)
SECOND_LOOKS_AT_DICE = Cut(1.08, degrees=8, width=WIDTH), Cut(1.08, degrees=-8, width=WIDTH)


class Sites:
    """The sites of one lattice in a picture. Each is read when it is first asked for."""

    def __init__(self, sampler: Sampler, lattice: Lattice, letters: ShapeLetters) -> None:
        """Read the marks, to learn whether they are small letters, and whether they are on dice."""
        self.sampler, self.lattice, marked = sampler, lattice, [*lattice.marks]
        self.patch, self.in_view = cache(self._patch), cache(self._in_view)
        upright = sampler.read(lattice, marked, capital(lattice))
        self.letters = letters.in_case_of(upright)
        self.capital = capital(lattice, small := self.letters.small)
        self._odds = {} if small else dict(zip(marked, map(self.letters.cells, upright)))
        unread = [at for at, odds in self._odds.items() if letter_chance(odds) < LIKELY]
        turned = self._turned(unread)
        # A round badge beside a letter reads as an O any way up, and does not make a die.
        centred = self._upright([*map(self._middle, unread)])
        gains = (letter_chance(a) > TURNED_SURE > letter_chance(b) for a, b in zip(turned, centred))
        self.dice = sum(gains) >= max(2, TURNED_SHARE * len(marked))
        if self.dice:
            self._odds = dict(zip(unread, turned))
        self._read = self._turned if self.dice else self._upright

    def odds(self, sites: Sequence[Site]) -> dict[Site, Odds]:
        """Give the chance of each cell that these sites may hold."""
        new = [at for at in sites if at not in self._odds and self.in_view(at)[OUT < CENTRE].any()]
        self._odds.update(zip(new, self._read(new)))
        return {at: self._odds.get(at, {UNREAD: 1.0}) for at in sites}

    def letter_chances(self, sites: Sequence[Site]) -> dict[Site, float]:
        """Give the chance that each of these sites holds a single letter or Qu."""
        return {at: letter_chance(odds) for at, odds in self.odds(sites).items()}

    def look_again(self, sites: Sequence[Site]) -> None:
        """Average each reading that is less than plain with those of slightly different strips."""
        read = {at: best(odds) for at, odds in self.odds(sites).items() if not self.is_flat(at)}
        single = {at for at, (cell, _) in read.items() if len(cell) == 1 and cell.isalpha()}
        again = [at for at, (_, chance) in read.items() if chance < PLAIN or at not in single]
        more = [self._read(again, x) for x in (SECOND_LOOKS_AT_DICE if self.dice else SECOND_LOOKS)]
        self._odds.update(zip(again, map(averaged, zip(self.odds(again).values(), *more))))

    def _upright(self, middles: Spots, cut: Cut = FIRST_LOOK) -> list[Odds]:
        """Read the cells at some spots, one way up."""
        moved = np.reshape(middles, (-1, 2)) + np.array([cut.down, cut.across]) * self.capital
        height = self.capital / cut.zoom
        found = self.sampler.read(self.lattice, moved, height, degrees=cut.degrees, width=cut.width)
        return [*map(self.letters.cells, found)]

    def _turned(self, sites: Sequence[Site], cut: Cut = FIRST_LOOK) -> list[Odds]:
        """Read some sites as dice, which may lie any way up, and off their sites."""
        middles = [*map(self._middle, sites)]
        cuts = (cut._replace(degrees=cut.degrees + turn) for turn in TURNS)
        return [*map(_at_any_turn, zip(*(self._upright(middles, x) for x in cuts)))]

    def _middle(self, at: Site) -> tuple[float, float]:
        """Estimate the spot of the middle of the die at a site, from its mark if it has one."""
        if (mark := self.lattice.marks.get(at)) is None:
            return at
        row, column = at + TOWARDS_MARK * (self.lattice.spots(mark[:2]) - at)
        return row, column

    def _patch(self, at: Site) -> Array:
        return self.sampler.colours(self.lattice.points(OFFSETS + at), self.lattice.pitch / PATCH)

    def _in_view(self, at: Site) -> Array:
        """Say which pixels of a site's patch lie inside the picture."""
        return self.sampler.holds(self.lattice.points(OFFSETS + at))

    @cached_property
    def usual(self) -> Array:
        """Give the patch that most tiles have. Only what lies around the letter has a meaning."""
        chances = self.letter_chances([*self.lattice.marks])
        read = [at for at in chances if chances[at] > LIKELY] or chances
        return np.asarray(np.median([*map(self.patch, read)], axis=0))

    @cached_property
    def between(self) -> Array:
        """Give the colour where the corners of four tiles meet, which is that of the page."""
        return usual_colour(self.usual[[0, 0, -1, -1], [0, -1, 0, -1]])

    def unlike(self, at: Site) -> Array:
        """Say which pixels of a site's patch differ from those of most tiles."""
        return apart(self.patch(at), self.usual) > SAME_COLOUR

    def likeness(self, at: Site) -> float:
        """Measure the share of what shows around a site's letter that is as on most tiles."""
        around = (OFF_LETTER * self.capital < OUT) & self.in_view(at)
        return 1 - float(self.unlike(at)[around].mean()) if around.sum() > PATCH else 0.0

    def is_partly_covered(self, at: Site) -> bool:
        """Say whether a second colour takes more room around a letter than a swipe's line would."""
        ring = (ON_LETTER * self.capital < OUT) & (RING * self.capital + 1 / PATCH > OUT)
        ring &= apart(self.usual, usual_colour(self.usual[ring])) < SAME_COLOUR
        if self.dice or not ring.any():
            return False
        pixels = self.patch(at)[ring]
        alike = apart(pixels[:, None], pixels[None]) < RING_TOLERANCE
        return bool(alike.mean(axis=1).max() < RING_SHARE)

    def is_flat(self, at: Site) -> bool:
        """Say whether nothing is written where a site's letter would be."""
        middle = self.patch(at)[FLAT * self.capital > OUT]
        return bool(apart(middle, usual_colour(middle)).max() < SAME_COLOUR)


def _at_any_turn(turns: Sequence[Odds]) -> Odds:
    """Combine the odds of a die's four turns.

    A letter that reads at two turns, like H, counts once. An N that is a Z at another counts half.
    """
    cells = {cell for odds in turns for cell in odds} - {UNREAD}
    likeliest = {cell: max(odds.get(cell, 0) for odds in turns) for cell in sorted(cells)}
    likeliest[UNREAD] = min(odds.get(UNREAD, 0) for odds in turns)
    total = max(sum(likeliest.values()), 1)
    return summed((cell, chance / total) for cell, chance in likeliest.items())
