"""Making one of our fonts stand in for a game's: its size, place, width, slant and weight."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import islice, product

import msgspec
import numpy as np

from wordplan.alphabear.picture.glyphs import SIZE, THICKEST
from wordplan.alphabear.picture.lettering import drawn, softened
from wordplan.alphabear.picture.looks import INK, Lettering, Sample
from wordplan.alphabear.rules.cells import Tile
from wordplan.alphabear.rules.notation import parse_tile
from wordplan.core.errors import InputError
from wordplan.core.letters import upper
from wordplan.core.pictures.blobs import Blob, blobs
from wordplan.core.pictures.pixels import Array

FITTED = 14  # so many different glyphs are enough to fit a font to
STEPS = {"size": 0.03, "x": 0.015, "y": 0.015, "stretch": 0.08, "slant": 0.08, "bold": 1 / SIZE}

Glyphs = dict[str, Array]


def fitted_lettering(
    tiles: Sequence[Sample],
) -> tuple[tuple[Lettering, ...], tuple[Lettering, ...]]:
    """For the letters and for the timers, each in every font that we have."""
    letters: Glyphs = {}
    timers: Glyphs = {}
    for sample in tiles:
        tile = parse_tile(sample.cell)
        if parts := _parted(sample.ink, tile):
            letters[upper(tile.letters)], timers[str(tile.timer)] = parts
    letters = {text: ink for text, ink in letters.items() if text.isascii() and len(text) == 1}
    timers = {text: ink for text, ink in timers.items() if len(text) <= 2}
    if not (letters and timers):
        raise InputError(
            "no tile in the picture shows its letter and its timer apart from each other"
        )
    return _in_each_font(letters), _in_each_font(timers)


def _parted(ink: Array, tile: Tile) -> tuple[Array, Array] | None:
    """A tile's ink as (letters, timer), if nothing touches. The letters are tall and central."""

    def prominence(blob: Blob) -> float:
        return blob.height - 0.15 * math.dist(
            (blob.left + blob.right, blob.top + blob.bottom), (INK, INK)
        )

    marks = sorted(
        (b for b in blobs((ink > 0.5).astype(np.int8)) if b.height >= INK // 10), key=prominence
    )
    digits = len(str(tile.timer))
    if not len(tile.letters) < len(marks) <= len(tile.letters) + digits:
        return None
    timer = np.zeros((INK, INK), bool)
    for mark in marks[: len(marks) - len(tile.letters)]:
        timer[max(mark.top - 1, 0) : mark.bottom + 1, max(mark.left - 1, 0) : mark.right + 1] = True
    return ink * ~timer, ink * timer


def _in_each_font(glyphs: Glyphs) -> tuple[Lettering, ...]:
    some = {text: softened(ink) for text, ink in islice(glyphs.items(), FITTED)}
    boxes = np.array(
        [
            np.quantile(np.argwhere(ink > 0.4), (0, 1), axis=0)
            for ink in some.values()
            if ink.max() > 0.4
        ]
    )
    (top, left), (bottom, right) = (np.median(boxes, axis=0) + np.array([[0], [1]])) / INK - 0.5
    start = (bottom - top) / 0.72, (left + right) / 2, bottom
    return _fit(Lettering("poetsen", *start), some), _fit(
        Lettering("plain", *start, bold=2 / SIZE), some
    )


def _fit(style: Lettering, glyphs: Glyphs) -> Lettering:
    """The style that draws these glyphs best: tune one setting at a time, in smaller steps."""

    @cache
    def misfit(tried: Lettering) -> float:
        usual = 0.05 <= tried.size < 2 and 0.5 < tried.stretch < 1.8
        if not (usual and 0 <= tried.bold <= THICKEST / SIZE):
            return math.inf
        return sum(
            float(((softened(drawn(x, tried)) - ink) ** 2).sum()) for x, ink in glyphs.items()
        )

    for scale, (name, step), sign in product((1, 1, 0.5, 0.25), STEPS.items(), (1, -1)):
        change = sign * step * (1 if name == "bold" else scale)
        while misfit(
            tried := msgspec.structs.replace(
                style, **{name: round(float(getattr(style, name) + change), 4)}
            )
        ) < misfit(style):
            style = tried
    return msgspec.structs.replace(style, **{name: float(getattr(style, name)) for name in STEPS})
