"""Making one of our fonts stand in for a game's: its size, place, width, slant and weight.

A *glyph* is the ink of one letter or timer, on a tile that is INK pixels square. A *style* is a
`Lettering`: a font with those five settings. Our own glyphs are drawn at SIZE pixels.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import islice, product

import numpy as np
from msgspec.structs import replace

from wordplan.alphabear.picture.glyphs import SIZE, THICKEST
from wordplan.alphabear.picture.lettering import drawn, softened
from wordplan.alphabear.picture.looks import INK, Lettering, Sample
from wordplan.alphabear.rules.cells import Tile
from wordplan.alphabear.rules.notation import parse_tile
from wordplan.core.arrays import Array
from wordplan.core.errors import InputError
from wordplan.core.letters import upper
from wordplan.core.pictures.blobs import DOWN, blobs, window

FITTED = 14  # so many different glyphs are enough to fit a font to
SPECK = INK // 10  # pixels; a lower blob of ink is no character
OFF_CENTRE = 0.3  # what a pixel from a tile's middle counts against a pixel of a letter's height
EDGE_INK = 0.4  # the strength of softened ink at a glyph's outline
CAPITAL = 0.72  # the height of a capital in our fonts, for their size
SIZES, STRETCHES = (0.05, 2), (0.5, 1.8)  # the least and the most that a fit may reach
# The first step in each setting of a style, and the shares of it that are taken in each round.
STEPS = {"size": 0.03, "x": 0.015, "y": 0.015, "stretch": 0.08, "slant": 0.08, "bold": 1 / SIZE}
ROUNDS = 1, 1, 0.5, 0.25

Styles = tuple[Lettering, ...]


def fitted_lettering(tiles: Sequence[Sample]) -> tuple[Styles, Styles]:
    """Fit every font that we have to the letters of some tiles, and to their timers."""
    letters, timers = dict[str, Array](), dict[str, Array]()
    for sample in tiles:
        if parts := _parted(sample.ink, tile := parse_tile(sample.cell)):
            letters[upper(tile.letters)], timers[str(tile.timer)] = parts
    letters = {text: ink for text, ink in letters.items() if text.isascii() and len(text) == 1}
    timers = {text: ink for text, ink in timers.items() if len(text) <= 2}
    if not (letters and timers):
        raise InputError("no tile in the picture shows its letter apart from its timer")
    return _in_each_font(letters), _in_each_font(timers)


def _parted(ink: Array, tile: Tile) -> tuple[Array, Array] | None:
    """Split a tile's ink into its letters, which are tall and central, and its timer.

    That cannot be done if they touch.
    """
    marks = [blob for blob in blobs(ink > 0.5) if blob[DOWN] >= SPECK]
    marks.sort(key=lambda blob: blob[DOWN] - OFF_CENTRE * math.dist(blob[:2], (INK / 2, INK / 2)))
    if not 0 < (digits := len(marks) - len(tile.letters)) <= len(str(tile.timer)):
        return None
    timer = np.zeros((INK, INK), bool)
    for mark in marks[:digits]:
        timer[window(mark, margin=1)] = True
    return ink * ~timer, ink * timer


def _in_each_font(glyphs: dict[str, Array]) -> Styles:
    """Fit each font to the inks of some texts, starting from their usual size and place."""
    some = {text: softened(ink) for text, ink in islice(glyphs.items(), FITTED)}
    inked = (np.argwhere(ink > EDGE_INK) for ink in some.values())
    corners = [(x.min(axis=0), x.max(axis=0) + 1) for x in inked if len(x)]
    (top, left), (bottom, right) = (np.median(corners, axis=0) / INK - 0.5).tolist()
    # The size, and the middle of the baseline, in tiles from the tile's centre.
    start = (bottom - top) / CAPITAL, (left + right) / 2, bottom
    # The plain font starts two pixels bolder than it is drawn.
    styles = Lettering("poetsen", *start), Lettering("plain", *start, bold=2 / SIZE)
    return tuple(_fit(style, some) for style in styles)


def _fit(style: Lettering, glyphs: dict[str, Array]) -> Lettering:
    """Tune one setting of a style at a time, in ever smaller steps, to draw these glyphs best."""

    @cache
    def misfit(tried: Lettering) -> float:
        """Sum a style's squared errors over the glyphs. One out of range is never chosen."""
        usual = SIZES[0] <= tried.size < SIZES[1] and STRETCHES[0] < tried.stretch < STRETCHES[1]
        if not (usual and 0 <= tried.bold <= THICKEST / SIZE):
            return math.inf
        return sum(float(((softened(drawn(x, tried)) - glyphs[x]) ** 2).sum()) for x in glyphs)

    for share, (name, step), sign in product(ROUNDS, STEPS.items(), (1, -1)):
        change = sign * step * (1 if name == "bold" else share)  # an outline has whole pixels
        while True:
            tried = replace(style, **{name: round(getattr(style, name) + change, 4)})
            if misfit(tried) >= misfit(style):
                break
            style = tried
    return style
