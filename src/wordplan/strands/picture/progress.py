"""Reading the line "2 of 7 theme words found.", wherever it is outside the board.

*Ink* is how far each pixel's grey is from the page's, so writing is light on black in both themes.
"""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.pictures.blobs import ACROSS, DOWN, blobs, window
from wordplan.core.pictures.lattice import Lattice
from wordplan.core.pictures.letter_grid.finding import FoundGrid
from wordplan.core.pictures.letter_grid.network import CAPITAL
from wordplan.core.pictures.letter_grid.strips import Sampler
from wordplan.core.pictures.letter_grid.texts import LIKELY, Odds, averaged, best, renamed
from wordplan.core.pictures.pixels import greyed
from wordplan.strands.picture.colours import page_colour

WORDS = "2 of 7 theme words found".split()  # noqa: SIM905
LIKENESS = 0.5  # of each of the last three words to what it should be, since small print blurs
INKED = 90  # levels; the line has nearly all the contrast that there is, and its edges have less
WORD_GAP = 0.3  # pitches; more than a space, and less than the way to the Hint button
HEIGHTS = 0.12, 0.5  # of the line, in pitches; it is 0.21 on a phone
LENGTHS = 10, 25  # of the line, in its heights; it is 15 on a phone
MOST_LINES = 6  # that are read, which bounds the time on a page of text
LEGIBLE = 6  # pixels high; the network may be sure of a smaller digit, and wrong
SURE = 0.9  # a number must have this share of the chance of all numbers
MOST_WORDS = 12  # that 48 cells can hold
ZOOMS = 1, 1.12, 1.25  # the network's mistakes change with the size, so it reads at each
# The network is not told that it reads a number, so it may see these letters for these digits.
AS_DIGITS = str.maketrans("OIlZSGbBg", "011256689")


class ProgressLine(NamedTuple):
    """The two numbers of the line. Either is None if it cannot be read for sure."""

    found: int | None
    total: int | None


def read_progress(grid: FoundGrid) -> ProgressLine | None:
    """Find the line in a board's picture, and read its numbers."""
    for line in [*_lines(grid)][:MOST_LINES]:
        words = _words(line)
        if len(words) == len(WORDS) and all(map(_says, words[3:], WORDS[3:])):
            return ProgressLine(_number(words[0], least=0), _number(words[2], least=2))
    return None


def _lines(grid: FoundGrid) -> Iterator[Array]:
    """Cut out the ink of each line of text that has the right size and is wholly in view."""
    pitch, grey = grid.sites.lattice.pitch, greyed(grid.sites.sampler.picture)
    ink = np.abs(grey.astype(np.int16) - greyed(page_colour(grid)).astype(np.int16))
    # Smearing the ink to the right makes one blob of each line.
    smeared = ink > INKED
    for step in np.diff(np.geomspace(1, WORD_GAP * pitch, 7).round(), prepend=0).astype(int):
        smeared |= np.pad(smeared, ((0, 0), (step, 0)))[:, : smeared.shape[1]]
    for blob in grid.outside(blobs(smeared, int(HEIGHTS[0] * pitch))):
        rows, columns = window(blob)
        fits = (
            blob[DOWN] < HEIGHTS[1] * pitch and LENGTHS[0] < blob[ACROSS] / blob[DOWN] < LENGTHS[1]
        )
        if fits and rows.start > 0 and columns.start > 0 and rows.stop < len(ink):
            yield ink[rows, columns]


def _words(line: Array) -> list[Array]:
    """Cut a line at its widest gaps, into as many words as it should have if it has enough gaps."""
    inked = np.flatnonzero(line.max(axis=0) > INKED)
    gaps = np.diff(inked) - 1
    widest = np.argsort(-gaps, kind="stable")[: len(WORDS) - 1]
    words = np.split(inked, np.sort(widest[gaps[widest] > 0]) + 1)
    return [line[:, max(word[0] - 1, 0) : word[-1] + 2] for word in words]


def _read(word: Array, capital: float) -> Odds:
    """Read one word's ink by itself, given the height of a capital in pixels."""
    alone = np.pad(word.astype(np.uint8), 1)
    height, width = alone.shape
    in_pixels = Lattice(np.eye(3), {})  # on which a pitch is one pixel
    sampler, strip = Sampler(np.dstack([alone] * 3)), round(width / capital + 2) * CAPITAL
    return sampler.read(in_pixels, [(height / 2, width / 2)], capital, width + height, 0, strip)[0]


def _says(word: Array, text: str) -> bool:
    """Say whether a word's ink reads as something like a text."""
    said, _ = best(_read(word, len(word) / ZOOMS[1]))
    return SequenceMatcher(None, said.lower(), text).ratio() >= LIKENESS


def _number(word: Array, least: int) -> int | None:
    """Read a word of one or two digits, if that can be done for sure."""
    rows = np.flatnonzero(word.max(axis=1) > INKED)
    digits = word[max(rows[0] - 1, 0) : rows[-1] + 2]
    odds = averaged([_read(digits, len(rows) / zoom) for zoom in ZOOMS])
    possible = {str(number) for number in range(least, MOST_WORDS + 1)}
    numbers = renamed(odds, lambda text: x if (x := text.translate(AS_DIGITS)) in possible else "")
    text, chance = best(numbers)
    sure = chance > max(LIKELY, SURE * sum(numbers.values())) and len(rows) >= LEGIBLE
    return int(text) if sure else None
