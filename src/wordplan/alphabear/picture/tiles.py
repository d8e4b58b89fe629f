"""Reading the letters and timer of a tile."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.picture.lettering import (
    Match,
    Stencils,
    ink_and_cover,
    ink_of,
    matches,
    softened,
    stencils,
)
from wordplan.alphabear.picture.looks import INK, SAME_COLOUR, Look, TileColour
from wordplan.alphabear.rules.cells import Ice, Tile
from wordplan.alphabear.rules.notation import parse_tile
from wordplan.core.pictures.pixels import Array, apart, falling

TAUGHT_MISFIT = 0.05  # a taught glyph counts only if it is all but the same
LOOKALIKES = {"1": "7", "3": "8", "5": "6", "6": "58", "7": "1", "8": "369", "9": "8"}


class TileGuess(NamedTuple):
    tile: Tile
    confidence: float
    misfit: float  # of the letters and the timer together
    colour_gap: float  # from its top's colour to the nearest that the look has
    hidden: float  # the share of the place for writing that something else covers


def top_mask(look: Look) -> Array:
    places = np.abs(np.arange(INK) + 0.5 - INK / 2) / INK
    across, down = (places < size / 2 - 0.01 for size in look.top_size)
    return np.outer(down, across).astype(np.float32)


def top_colour(pixels: Array, look: Look) -> Array:
    """Taken from the upper part, which no hat from the row below reaches."""
    upper = top_mask(look) > 0
    upper[INK * 5 // 8 :] = False
    colour: Array = np.median(pixels[::2, ::2][upper[::2, ::2]], axis=0)
    return colour


def nearest_top(colour: Array, look: Look) -> tuple[TileColour, float]:
    gaps = apart(np.array([top.colour for top in look.tile_colours], np.float32), colour)
    return look.tile_colours[gaps.argmin()], float(gaps.min())


def read_tiles(cells: Sequence[Array], look: Look) -> list[TileGuess]:
    """From INK x INK pictures. Letters and timer may touch, so each is read around the other."""
    if not cells:
        return []
    colours = [top_colour(pixels, look) for pixels in cells]
    tops = [nearest_top(colour, look) for colour in colours]
    split = [ink_and_cover(p, c, top.ink) for p, c, (top, _) in zip(cells, colours, tops)]
    inks, covers = softened(np.array(split)).swapaxes(0, 1)
    letters, timers = _Glyphs(look, timers=False), _Glyphs(look, timers=True)
    whole = np.broadcast_to(top_mask(look), inks.shape)

    rough = letters.read(inks, whole * (1 - timers.drawn.zone), 4)
    back = [(-match.shift[0], -match.shift[1]) for match in rough]
    inks, covers, shapes = (
        np.array([np.roll(one, shift, (0, 1)) for one, shift in zip(maps, back)])
        for maps in (inks, covers, [match.ink for match in rough])
    )
    in_view = whole * _around(covers)
    numbers = timers.read(inks, in_view * _around(shapes), 2)
    spelled = letters.read(inks, in_view * _around(np.array([m.ink for m in numbers])), 1)

    found, written = [], top_mask(look) * np.maximum(letters.drawn.zone, timers.drawn.zone)
    for ink, cover, letter, number, (top, gap) in zip(inks, covers, spelled, numbers, tops):
        hidden = float((written * cover).sum() / written.sum())
        both = np.maximum(letter.ink, number.ink)
        misfit = float((written * (ink - both) ** 2).sum() / (both**2).sum())
        timer, sure = _timer(number, top, gap, look)
        sure = min(sure, _confidence(letter), falling(gap, SAME_COLOUR * 0.6, SAME_COLOUR * 1.4))
        sure = min(sure, falling(hidden, 0.1, 0.3))
        tile = (Ice if top.iced else Tile)(letter.label, timer)
        found.append(TileGuess(tile, min(sure, falling(misfit, 0.3, 0.6)), misfit, gap, hidden))
    return found


def read_numbers(cells: Sequence[Array], look: Look) -> list[tuple[int, float]]:
    """For special cells that show a number where a tile shows its timer."""
    if not cells:
        return []
    timers = _Glyphs(look, timers=True)
    zone = timers.drawn.zone
    inks = [ink_of(p, np.median(p[zone > 0], axis=0), look.tile_colours[0].ink) for p in cells]
    found = timers.read(softened(np.array(inks)), np.broadcast_to(zone, (len(cells), INK, INK)), 2)
    return [(int(number.label), _confidence(number)) for number in found]


def _around(inks: Array) -> Array:
    """Weights that leave out where these inks lie."""
    weights: Array = np.clip(1 - 3 * inks, 0, 1)
    return weights


def _timer(number: Match, top: TileColour, gap: float, look: Look) -> tuple[int, float]:
    """Where a tile's colour stands for one timer, it is surer than the digit."""
    timer, (least, most) = int(number.label), top.timers
    if gap > SAME_COLOUR:
        return timer, _confidence(number)
    if least == most:
        return least, 1.0 if timer == least else 0.6 if _confidence(number) < 0.5 else 0.3
    return timer, _confidence(number) * (least <= timer <= most)


def _confidence(match: Match) -> float:
    return min(falling(match.misfit, 0.08, 0.24), falling(-match.lead, -0.5, -0.1))


class _Glyphs:
    """The glyphs that a look was taught come first; any other is guessed from its stand-in font."""

    def __init__(self, look: Look, timers: bool) -> None:
        self.exact = look.built_in
        self.drawn = stencils(look.timers if timers else look.letters, timers, look.built_in)
        tiles = [(parse_tile(x.cell), x.ink) for x in look.tiles]
        self.taught = Stencils.of(
            (str(tile.timer) if timers else tile.letters, ink) for tile, ink in tiles
        )
        zone = stencils(look.timers, True, look.built_in).zone
        self.own_zone = zone if timers else self.drawn.zone * (1 - zone)

    def read(self, inks: Array, weights: Array, reach: int) -> list[Match]:
        guesses = matches(inks, weights, self.drawn, reach)
        if not self.exact:  # a stand-in must fit as well as the real thing to be trusted
            guesses = [guess._replace(misfit=guess.misfit * 3.5) for guess in guesses]
        if not self.taught.labels:
            return guesses
        taught = self.taught._replace(inks=self.taught.inks * self.own_zone)
        known = matches(inks, weights, taught, reach, self.own_zone)
        return [self._wary(_better(*both)) for both in zip(known, guesses)]

    def _wary(self, match: Match) -> Match:
        """A 6 that we were never shown is much like a 5, so then only a perfect 5 is trusted."""
        shown = "".join(self.taught.labels)
        unshown = any(x not in shown for digit in match.label for x in LOOKALIKES.get(digit, ""))
        risky = unshown and not self.exact and match.misfit > TAUGHT_MISFIT / 5
        return match._replace(lead=0) if risky else match


def _better(taught: Match, guess: Match) -> Match:
    agree = taught.label == guess.label
    if taught.misfit < TAUGHT_MISFIT * (2 if agree else 1) and taught.misfit < guess.misfit:
        return taught._replace(ink=np.maximum(taught.ink, guess.ink * agree))
    return guess
