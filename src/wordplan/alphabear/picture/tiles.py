"""Reading the letters and the timer of a tile.

A tile's *top* is its flat face of one colour. Its *ink* is a picture of its writing, from 0 to 1,
and a *glyph* is one letter or timer. The ink is matched against *stencils* of the glyphs: see
stencils.py. A match's *misfit* is the share of ink that differs, and its *lead* is how clearly it
beats the next best. A *look* is how one game draws its board: see looks.py. Colours are compared in
levels out of 255. The named numbers were chosen by trial on screenshots.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.picture.lettering import ink_and_cover, softened
from wordplan.alphabear.picture.looks import INK, SAME_COLOUR, Look, TileColour
from wordplan.alphabear.picture.stencils import Match, Stencils, drawn_stencils
from wordplan.alphabear.rules.cells import Ice, Tile
from wordplan.alphabear.rules.notation import parse_tile
from wordplan.core.arrays import Array
from wordplan.core.pictures.pixels import usual_colour

DOUBTFUL = 0.5  # a cell with a lower confidence is shown to the player to check

# Each pair has the measure at which a reading is sure, and that at which it is hopeless.
GLYPH_MISFITS, TILE_MISFITS = (0.08, 0.24), (0.3, 0.6)
GLYPH_LEADS = 0.5, 0.1
COLOUR_GAPS = 0.6 * SAME_COLOUR, 1.4 * SAME_COLOUR
HIDDEN_SHARES = 0.1, 0.3

# Where a top's colour means one timer and its digit reads as another, the colour wins with this
# confidence: if the digit was unsure, and if it was sure.
OVER_UNSURE, OVER_SURE = 0.6, 0.3
ROUGH, NEAR, EXACT = 4, 2, 1  # pixels that a stencil is shifted by, as its place becomes known
RIM = 0.01  # the blurred edge of a top, as a share of the distance between two cells
HAT_LINE = INK * 5 // 8  # the hat of a bear in the row below reaches no higher on a top
SOLID_INK = 1 / 3  # where another glyph's ink is this strong, a pixel says nothing
# Where one of our fonts only stands in for the game's, its misfit is multiplied by this.
STAND_IN_PENALTY = 3.5
# A glyph that the player taught counts only under the first misfit. Under the second, a digit is
# trusted even if its lookalikes were never taught.
TAUGHT_MISFIT, PERFECT = 0.05, 0.01
# For each digit, the digits that are easily mistaken for it.
LOOKALIKES = {"1": "7", "3": "8", "5": "6", "6": "58", "7": "1", "8": "369", "9": "8"}


class TileGuess(NamedTuple):
    """What a cell was read as, supposing that it is a tile."""

    tile: Tile
    confidence: float
    misfit: float  # of the letters and the timer together
    colour_gap: float  # from its top's colour to the nearest that the look has
    hidden: float  # the share of the place for writing that something else covers


def falling(measure: float, limits: tuple[float, float]) -> float:
    """Give a confidence: 1 at the first limit, 0 at the second, and a straight line between."""
    sure, hopeless = limits
    return min(max((hopeless - measure) / (hopeless - sure), 0.0), 1.0)


def top_mask(look: Look) -> Array:
    """Make a picture of a cell that is 1 on its tile's top, and 0 around it."""
    places = np.abs(np.arange(INK) + 0.5 - INK / 2) / INK
    across, down = (places < size / 2 - RIM for size in look.top_size)
    return np.outer(down, across).astype(np.float32)


def top_colour(pixels: Array, look: Look) -> Array:
    """Measure the colour of a tile's top, on every other pixel of its upper part."""
    return usual_colour(pixels[:HAT_LINE:2, ::2][top_mask(look)[:HAT_LINE:2, ::2] > 0])


def read_tiles(cells: Sequence[Array], look: Look) -> list[TileGuess]:
    """Read tiles in their pictures, each INK pixels a side.

    Letters and timer may touch, so each is read around the other.
    """
    if not cells:
        return []
    colours = [top_colour(pixels, look) for pixels in cells]
    tops = [look.nearest_top(colour) for colour in colours]
    split = [ink_and_cover(x, colour, top.ink) for x, colour, (top, _) in zip(cells, colours, tops)]
    inks, covers = softened(np.array(split)).swapaxes(0, 1)
    letters, timers = _GlyphReader(look, timers=False), _GlyphReader(look, timers=True)
    whole = np.broadcast_to(top_mask(look), inks.shape)

    # A tile may be off its site, as when it shakes. Its letters show how far to move it back.
    rough = letters.read(inks, whole * (1 - timers.drawn.zone), ROUGH)
    inks, covers, shapes = (
        np.array([np.roll(one, np.negative(x.shift), (0, 1)) for one, x in zip(maps, rough)])
        for maps in (inks, covers, [match.ink for match in rough])
    )
    # Read the timer around the letters' rough shapes, and then the letters around the timer.
    in_view = whole * _around(covers)
    numbers = timers.read(inks, in_view * _around(shapes), NEAR)
    spelled = letters.read(inks, in_view * _around(np.array([x.ink for x in numbers])), EXACT)

    found, written = [], top_mask(look) * np.maximum(letters.drawn.zone, timers.drawn.zone)
    for ink, cover, letter, number, (top, gap) in zip(inks, covers, spelled, numbers, tops):
        hidden = float((written * cover).sum() / written.sum())
        both = np.maximum(letter.ink, number.ink)
        misfit = float((written * (ink - both) ** 2).sum() / (both**2).sum())
        timer, sure = _timer(number, top, gap)
        sure = min(sure, _confidence(letter), falling(gap, COLOUR_GAPS))
        sure = min(sure, falling(hidden, HIDDEN_SHARES), falling(misfit, TILE_MISFITS))
        tile = (Ice if top.iced else Tile)(letter.label, timer)
        found.append(TileGuess(tile, sure, misfit, gap, hidden))
    return found


def read_numbers(cells: Sequence[Array], look: Look) -> list[tuple[int, float]]:
    """Read the number that special cells show where a tile has its timer, with a confidence."""
    if not cells:
        return []
    timers, ink = _GlyphReader(look, timers=True), look.tile_colours[0].ink
    zone = timers.drawn.zone
    inks = softened(np.array([ink_and_cover(x, usual_colour(x[zone > 0]), ink)[0] for x in cells]))
    found = timers.read(inks, np.broadcast_to(zone, inks.shape), NEAR)
    return [(int(number.label), _confidence(number)) for number in found]


def _around(inks: Array) -> Array:
    """Make weights that leave out where these inks lie."""
    return np.asarray(np.clip(1 - inks / SOLID_INK, 0, 1))


def _timer(number: Match, top: TileColour, gap: float) -> tuple[int, float]:
    """Give a tile's timer and its confidence. A colour that means one timer beats the digit."""
    timer, sure, (least, most) = int(number.label), _confidence(number), top.timers
    if gap > SAME_COLOUR:
        return timer, sure
    if least == most:
        return least, 1.0 if timer == least else OVER_UNSURE if sure < DOUBTFUL else OVER_SURE
    return timer, sure if least <= timer <= most else 0.0


def _confidence(match: Match) -> float:
    """Say how sure a match is, by the worse of its misfit and its lead."""
    return min(falling(match.misfit, GLYPH_MISFITS), falling(match.lead, GLYPH_LEADS))


class _GlyphReader:
    """Reads a look's letters, or its timers: by the glyphs that it was taught, or else its font."""

    def __init__(self, look: Look, timers: bool) -> None:
        """Make stencils from the look's font, and from the inks that it was taught."""
        self.exact = look.built_in
        self.drawn = drawn_stencils(look.timers if timers else look.letters, timers, self.exact)
        # A taught ink has a tile's letters and its timer, so the other's place is blanked out.
        zone = drawn_stencils(look.timers, True, self.exact).zone
        zone = zone if timers else self.drawn.zone * (1 - zone)
        tiles = [parse_tile(sample.cell) for sample in look.tiles]
        labels = [str(tile.timer) if timers else tile.letters for tile in tiles]
        inks = softened(np.reshape([sample.ink for sample in look.tiles], (-1, INK, INK)))
        self.taught = Stencils(labels, inks * zone, zone)

    def read(self, inks: Array, weights: Array, reach: int) -> list[Match]:
        """Match each tile's ink, as `Stencils.matches` does."""
        guesses = self.drawn.matches(inks, weights, reach)
        if not self.exact:
            guesses = [guess._replace(misfit=guess.misfit * STAND_IN_PENALTY) for guess in guesses]
        if not self.taught.labels:
            return guesses
        return [*map(self._better, self.taught.matches(inks, weights, reach), guesses)]

    def _better(self, taught: Match, guess: Match) -> Match:
        """Choose between the best taught glyph and the font's."""
        match, agree = guess, taught.label == guess.label
        if taught.misfit < min(TAUGHT_MISFIT * (2 if agree else 1), guess.misfit):
            match = taught._replace(ink=np.maximum(taught.ink, guess.ink)) if agree else taught
        # A 6 that we were never shown is much like a 5, so then only a perfect 5 is trusted.
        rivals = {rival for digit in match.label for rival in LOOKALIKES.get(digit, "")}
        risky = not (self.exact or rivals.issubset("".join(self.taught.labels)))
        return match._replace(lead=0) if risky and match.misfit > PERFECT else match
