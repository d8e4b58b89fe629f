"""The shapes of letters and digits in our two fonts, as tools/glyph_atlas.py drew them."""

from functools import cache
from pathlib import Path
from string import ascii_uppercase, digits
from typing import Literal, NamedTuple

import numpy as np

from wordplan.core.arrays import Array

Font = Literal["poetsen", "plain"]

ATLAS = Path(__file__).with_name("fonts") / "atlas.npz"
SIZE = 60  # of the fonts as rendered, in pixels
THICKEST = 6  # outline, in pixels
CHARACTERS = f"{ascii_uppercase}u{digits}"
PAIRS = ["QU", "Qu", *map(str, range(10, 100))]  # the texts of two characters that a tile can show
SHEET_SIDE, PEN = 96, (16, 68)  # a character's canvas, and where its baseline starts


class Glyph(NamedTuple):
    """A text's ink from 0 to 1, with a blank border, and where the middle of its baseline is."""

    ink: Array
    x: int
    y: int


@cache
def glyph(font: Font, text: str, outline: int) -> Glyph:
    """Set one of CHARACTERS or PAIRS in a font, thickened by an outline of so many pixels."""
    sheet, starts = _sheet(font, outline)
    # Three sheets wide, so that a character can start to either side of the middle one.
    canvas = np.zeros((SHEET_SIDE, 3 * SHEET_SIDE), np.uint8)
    for character, start in zip(text, starts[[*CHARACTERS, *PAIRS].index(text)].tolist()):
        part = canvas[:, SHEET_SIDE + start :][:, :SHEET_SIDE]
        np.maximum(part, sheet[CHARACTERS.index(character)], out=part)
    # Crop to the ink, leaving a border of one pixel.
    (top, bottom), (left, right) = (np.flatnonzero(canvas.any(n))[[0, -1]].tolist() for n in (1, 0))
    ink = canvas[top - 1 : bottom + 2, left - 1 : right + 2] / np.float32(255)
    return Glyph(ink, SHEET_SIDE + PEN[0] - left + 1, PEN[1] - top + 1)


@cache
def _sheet(font: Font, outline: int) -> tuple[Array, Array]:
    """Load each character's picture, and where each text's characters start from its middle."""
    with np.load(ATLAS) as atlas:
        return atlas[f"{font} {outline} sheet"], atlas[f"{font} {outline} starts"]
