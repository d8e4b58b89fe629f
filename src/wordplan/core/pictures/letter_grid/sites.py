"""What each site of a lattice shows, and how much it looks like the board's other tiles."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

import numpy as np

from wordplan.core.pictures.letter_grid.ink import CAPITAL, WIDTH
from wordplan.core.pictures.letter_grid.lattice import Lattice
from wordplan.core.pictures.letter_grid.strips import Sampler
from wordplan.core.pictures.letter_grid.texts import (
    UNREAD,
    Odds,
    Spelling,
    averaged,
    best,
    in_small_letters,
    letter_chance,
    summed,
)
from wordplan.core.pictures.pixels import Array, At, apart

PATCH = 20  # pixels across a site's patch, which spans one pitch
SAME_COLOUR = 22
PLAIN = 0.985  # a reading that is surer than this gets no second look
TURNS = 0, 90, 180, 270
TURNED_SURE = 0.8  # the chance from which a mark counts as a letter, to tell dice from tiles
TURNED_SHARE = 1 / 6  # of marks that read only when turned; more than tiles have by chance

_STEPS = (np.arange(PATCH) + 0.5) / PATCH - 0.5
OFFSETS = np.stack(np.meshgrid(_STEPS, _STEPS, indexing="ij"), axis=-1)  # of a patch's pixels
OUT = np.abs(OFFSETS).max(axis=-1)


class View(NamedTuple):
    """One way to cut a site's strip. Shifts are in capitals."""

    zoom: float = 1
    down: float = 0
    across: float = 0
    degrees: float = 0
    width: int = 4 * CAPITAL  # which has room for several letters


FIRST_LOOK = View(width=WIDTH)
SECOND_LOOKS = View(1.18), View(0.92), View(1.05, 0.06, 0.1), View(1.1, -0.06, -0.1)
SECOND_LOOKS_AT_DICE = View(1.08, degrees=8, width=WIDTH), View(1.08, degrees=-8, width=WIDTH)


class Sites:
    """Each site is read when it is first asked for."""

    def __init__(self, sampler: Sampler, lattice: Lattice, spelling: Spelling) -> None:
        self.sampler, self.lattice, marked = sampler, lattice, [*lattice.marks]
        self.patch, self.in_view = cache(self._patch), cache(self._in_view)
        upright = sampler.read(lattice, marked, lattice.capital())
        small = in_small_letters(upright)
        self.spelling, self.capital = Spelling(spelling.alphabet, small), lattice.capital(small)
        self._odds = {} if small else dict(zip(marked, map(self.spelling.cells, upright)))
        unread = [at for at, odds in self._odds.items() if letter_chance(odds) < 0.5]
        turned = self._turned(unread)
        # A round badge beside a letter reads as an O any way up, and does not make a die.
        centred = self._upright([*map(self._middle, unread)])
        gains = (letter_chance(a) > TURNED_SURE > letter_chance(b) for a, b in zip(turned, centred))
        self.dice = sum(gains) >= max(2, TURNED_SHARE * len(marked))
        if self.dice:
            self._odds = dict(zip(unread, turned))

    def odds(self, sites: Sequence[At]) -> list[Odds]:
        new = [at for at in sites if at not in self._odds and self.in_view(at)[OUT < 0.1].any()]
        self._odds.update(zip(new, self._turned(new) if self.dice else self._upright(new)))
        return [self._odds.get(at, {UNREAD: 1.0}) for at in sites]

    def look_again(self, sites: Sequence[At]) -> None:
        """Average each reading that is less than plain with those of slightly different strips."""
        again = [
            at
            for at, (cell, chance) in zip(sites, map(best, self.odds(sites)))
            if (chance < PLAIN or not cell.isalpha() or len(cell) > 1) and not self.is_flat(at)
        ]
        read = self._turned if self.dice else self._upright
        more = [read(again, x) for x in (SECOND_LOOKS_AT_DICE if self.dice else SECOND_LOOKS)]
        self._odds.update(zip(again, map(averaged, zip(self.odds(again), *more))))

    def _upright(
        self, middles: Sequence[tuple[float, float]], view: View = FIRST_LOOK
    ) -> list[Odds]:
        moved = np.reshape(middles, (-1, 2)) + np.array([view.down, view.across]) * self.capital
        height = self.capital / view.zoom
        found = self.sampler.read(self.lattice, moved, height, 0.5, view.degrees, view.width)
        return [*map(self.spelling.cells, found)]

    def _turned(self, sites: Sequence[At], view: View = FIRST_LOOK) -> list[Odds]:
        """A die may lie any way up, and off its site."""
        middles = [*map(self._middle, sites)]
        views = (view._replace(degrees=view.degrees + turn) for turn in TURNS)
        return [*map(_at_any_turn, zip(*(self._upright(middles, x) for x in views)))]

    def _middle(self, at: At) -> tuple[float, float]:
        """Of a site's mark. One that is far off the site may be the Q of a Qu."""
        if (mark := self.lattice.marks.get(at)) is None:
            return at
        offset = mark[:2] - self.lattice.points([at])[0]
        across, down = np.linalg.solve(self.lattice.steps([at])[0].T, offset).tolist()
        return at[0] + 0.75 * down, at[1] + 0.75 * across

    def _patch(self, at: At) -> Array:
        spacing = self.lattice.pitch / PATCH
        return self.sampler.at(self.lattice.points(OFFSETS + at), spacing)

    def _in_view(self, at: At) -> Array:
        return self.sampler.holds(self.lattice.points(OFFSETS + at))

    @cached_property
    def usual(self) -> Array:
        """The patch of most tiles. Only what lies around the letter has a meaning."""
        marked = [*self.lattice.marks]
        read = [at for at, x in zip(marked, self.odds(marked)) if letter_chance(x) > 0.5]
        patch: Array = np.median([self.patch(at) for at in read or marked], axis=0)
        return patch

    def unlike(self, at: At) -> Array:
        """Which pixels of its patch differ from those of most tiles."""
        return apart(self.patch(at), self.usual) > SAME_COLOUR

    def likeness(self, at: At) -> float:
        """How much of what shows around the letter is as on most tiles."""
        around = (0.62 * self.capital < OUT) & self.in_view(at)
        return 1 - float(self.unlike(at)[around].mean()) if around.sum() > PATCH else 0.0

    @cached_property
    def between(self) -> Array:
        """The colour where the corners of four tiles meet."""
        colour: Array = np.median(self.usual[[0, 0, -1, -1], [0, -1, 0, -1]], axis=0)
        return colour

    def is_partly_covered(self, at: At) -> bool:
        """Whether a second colour takes more room around its letter than a swipe's line would."""
        ring = (0.55 * self.capital < OUT) & (0.7 * self.capital + 1 / PATCH > OUT)
        ring &= apart(self.usual, np.median(self.usual[ring], axis=0)) < SAME_COLOUR
        if self.dice or not ring.any():
            return False
        pixels = self.patch(at)[ring]
        gaps = apart(pixels[:, None], pixels[None])
        return bool((gaps < 1.5 * SAME_COLOUR).mean(axis=1).max() < 0.7)

    def is_flat(self, at: At) -> bool:
        """Whether nothing is written where its letter would be."""
        middle = self.patch(at)[0.6 * self.capital > OUT]
        return bool(apart(middle, np.median(middle, axis=0)).max() < SAME_COLOUR)


def _at_any_turn(turns: Sequence[Odds]) -> Odds:
    """A letter that reads at two turns, like H, counts once. An N that is a Z at another, half."""
    cells = {cell for odds in turns for cell in odds} - {UNREAD}
    likeliest = {cell: max(odds.get(cell, 0) for odds in turns) for cell in sorted(cells)}
    likeliest[UNREAD] = min(odds.get(UNREAD, 0) for odds in turns)
    total = max(sum(likeliest.values()), 1)
    return summed((cell, chance / total) for cell, chance in likeliest.items())
