"""Letters and timers as ink: drawn from a font, and compared with a tile's."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordplan.candidates.usages import Array
from wordplan.vision.looks import INK, Lettering
from wordplan.vision.pictures import Colour

FINE = 2  # glyphs are drawn this much larger, then reduced
ALPHABET = [*"abcdefghijklmnop", "qu", *"rstuvwxyz"]
USUAL_TIMER = 20  # a higher one must fit better, by so much ink:
UNLIKELY = 1.5
TIMERS = [str(timer) for timer in range(1, 100)]


@cache
def _glyph(font: str, text: str, bold: int) -> Image.Image:
    """At size 60, with the middle of its baseline at (90, 75)."""
    canvas = Image.new("L", (180, 105))
    ImageDraw.Draw(canvas).text((90, 75), text, 255, _font(font), "ms", stroke_width=bold)
    return canvas


@cache
def _font(name: str) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    if name == "plain":
        return ImageFont.load_default(60)
    return ImageFont.truetype(Path(__file__).with_name("fonts") / "poetsen-one.woff", 60)


def drawn(text: str, style: Lettering) -> Array:
    """INK x INK samples from 0 to 1, over one pitch."""
    side = INK * FINE
    down, x, y = 60 / (style.size * side), (0.5 + style.x) * side, (0.5 + style.y) * side
    across = down / style.stretch
    lean = across * style.slant
    matrix = across, lean, 90 - across * x - lean * y, 0, down, 75 - down * y
    glyph = _glyph(style.font, text, round(60 * style.bold))
    laid = glyph.transform((side, side), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
    return np.asarray(laid.reduce(FINE), np.float32) / 255


def softened(ink: Array) -> Array:
    """So that half a sample's shift, or a blurred picture, matters little."""
    for axis in (-1, -2):
        ink = 0.5 * ink + 0.25 * (np.roll(ink, 1, axis) + np.roll(ink, -1, axis))
    return ink


def ink_of(pixels: Array, face: Array | Colour, ink: Array | Colour) -> Array:
    """How far each pixel is from the face's colour towards the ink's; 0 if it is neither."""
    axis = np.asarray(ink, np.float32) - np.asarray(face, np.float32)
    offsets, length = pixels - np.asarray(face, np.float32), max(float(axis @ axis), 1)
    along = offsets @ axis / length
    astray = (offsets**2).sum(axis=-1) / length - along**2
    share: Array = np.clip(along * 1.1 - 0.05, 0, 1) * np.clip(2 - astray / 0.09, 0, 1)
    return share.astype(np.float32)


class Stencils(NamedTuple):
    labels: list[str]
    inks: Array  # by label, softened

    @staticmethod
    def of(pairs: Iterable[tuple[str, Array]]) -> "Stencils":
        listed = list(pairs)
        inks = np.array([ink for _, ink in listed], np.float32).reshape(-1, INK, INK)
        return Stencils([label for label, _ in listed], softened(inks))

    @property
    def zone(self) -> Array:
        """The rectangle that they all lie in."""
        used = self.inks.max(axis=0, initial=0) > 0.15
        rows, columns = (
            np.maximum.accumulate(x) & np.maximum.accumulate(x[::-1])[::-1]
            for x in (used.any(1), used.any(0))
        )
        return np.outer(rows, columns).astype(np.float32)


@lru_cache(16)
def stencils(styles: tuple[Lettering, ...], timers: bool, exact: bool) -> Stencils:
    """A stand-in font comes in three widths, and QU, which a game may squeeze, in more."""

    def variants(label: str) -> Iterator[tuple[str, float]]:
        if label == "qu":
            return product(("QU", "Qu")[: 2 - exact], (0.7, 0.8, 0.9, 1))
        if timers:
            return product([label], (1, 0.85)[: len(label) if not exact else 1])
        return product([label.upper()], [1] if exact else [0.86, 1, 1.14])

    def nudges(label: str) -> Iterable[tuple[float, ...]]:
        """A 6 and an 8 differ by less than half a sample's shift does."""
        usual = timers and exact and int(label) <= USUAL_TIMER
        return product((0, 0.5 / INK)[: 1 + usual], repeat=2)

    change = msgspec.structs.replace
    return Stencils.of(
        (
            label,
            drawn(text, change(style, stretch=style.stretch * width, x=style.x + x, y=style.y + y)),
        )
        for label in (TIMERS if timers else ALPHABET)
        for style in styles
        for (text, width), (x, y) in product(variants(label), nudges(label))
    )


class Match(NamedTuple):
    label: str
    ink: Array  # the stencil, where it fits best
    shift: tuple[int, int]
    misfit: float  # the ink that differs, as a share of the stencil's
    lead: float  # over the next label: 1 for the very stencil, 0 half way to the other


def matches(
    inks: Array, weights: Array, known: Stencils, reach: int, zone: Array | None = None
) -> list[Match]:
    """For each tile, the stencil that differs least where `weights` count, within `reach`."""
    inside = (known.zone if zone is None else zone) > 0
    if reach > 2:  # a wide search is for the place more than for the glyph
        inside[1::2] = inside[:, 1::2] = False
    flat, side = known.inks[:, inside], 2 * reach + 1
    rows, columns = np.nonzero(inside)
    shifts = np.arange(side)[:, None] * (INK + side - 1) + np.arange(side)
    samples = shifts.reshape(-1, 1) + rows * (INK + side - 1) + columns

    def windows(maps: Array) -> Array:
        padded = np.pad(maps, ((0, 0), (reach, reach), (reach, reach))).reshape(len(maps), -1)
        return np.take(padded, samples.ravel(), axis=1).reshape(-1, len(rows))

    weight, wanted = (
        windows(weights.astype(np.float32)),
        windows((weights * inks).astype(np.float32)),
    )
    costs = (
        (wanted * windows(inks)).sum(-1)[:, None] - 2 * wanted @ flat.T + weight @ (flat * flat).T
    )
    costs += np.array([UNLIKELY * (x.isdigit() and int(x) > USUAL_TIMER) for x in known.labels])
    tables = costs.reshape(len(inks), side * side, -1)
    return [_best(table, counts, known, inside, reach) for table, counts in zip(tables, weights)]


def _best(costs: Array, weights: Array, known: Stencils, inside: Array, reach: int) -> Match:
    """`costs` is by shift and stencil."""

    def laid(stencil: int, ink: Array) -> Array:
        return np.roll(ink, shift(stencil), (0, 1))

    def shift(stencil: int) -> tuple[int, int]:
        down, across = divmod(int(costs[:, stencil].argmin()), 2 * reach + 1)
        return down - reach, across - reach

    least = costs.min(axis=0)
    best = int(least.argmin())
    placed, counted = laid(best, known.inks[best]), weights * laid(best, inside)
    lead, others = 1.0, np.where(np.array(known.labels) == known.labels[best], np.inf, least)
    if np.isfinite(others[second := int(others.argmin())]):
        gap = (counted * (placed - laid(second, known.inks[second])) ** 2).sum()
        lead = float((others[second] - least[best]) / max(gap, 1e-3))
    misfit = float(least[best] / max((counted * placed**2).sum(), 1e-3))
    return Match(known.labels[best], placed, shift(best), misfit, lead)
