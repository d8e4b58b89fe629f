"""Letters and timers as ink: drawn from a font, and compared with a tile's."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import msgspec
import numpy as np

from wordplan.alphabear.picture.glyphs import SIZE, THICKEST, glyph
from wordplan.alphabear.picture.looks import INK, Lettering
from wordplan.core.pictures.pixels import Array, Colour

FINE = 2  # glyphs are drawn this much larger, then reduced
ALPHABET = [*"abcdefghijklmnop", "qu", *"rstuvwxyz"]
USUAL_TIMER = 20
UNLIKELY = 1.5  # how many pixels of ink better a timer above USUAL_TIMER must fit
LEAST_GAP = 3  # two glyphs that differ in fewer visible pixels cannot be told apart for sure
TIMERS = [str(timer) for timer in range(1, 100)]


def drawn(text: str, style: Lettering) -> Array:
    """INK x INK pixels from 0 to 1, over one pitch."""
    ink, middle, baseline = glyph(style.font, text, min(round(SIZE * style.bold), THICKEST))
    (height, width), side = ink.shape, INK * FINE
    down = SIZE / (style.size * side)  # the glyph's pixels to one of ours
    # Where our pixels fall in the glyph. Only the rows and columns that meet it are worked out.
    steps = np.arange(side, dtype=np.float32) + 0.5
    below = steps - (0.5 + style.y) * side
    y = baseline - 0.5 + down * below
    rows = np.flatnonzero((y > 0) & (y < height - 1))
    beside = steps - (0.5 + style.x) * side + style.slant * below[rows, None]
    x = middle - 0.5 + down / style.stretch * beside
    columns = np.flatnonzero(((x > 0) & (x < width - 1)).any(axis=0))
    x, y = np.clip(x[:, columns], 0, width - 1.001), y[rows, None]
    left, top = x.astype(np.intp), y[:, 0].astype(np.intp)
    lines = (ink[top] + (ink[top + 1] - ink[top]) * (y % 1)).ravel()
    left += width * np.arange(len(rows))[:, None]
    fine = np.zeros((side, side), np.float32)
    fine[rows[:, None], columns] = lines[left] + (lines[left + 1] - lines[left]) * (x % 1)
    short = fine[::FINE] + fine[1::FINE]
    small: Array = (short[:, ::FINE] + short[:, 1::FINE]) / FINE**2
    return small


def softened(ink: Array) -> Array:
    """Blurred a little, so that a shift of half a pixel or a blurred picture hardly matters."""
    for axis in (-1, -2):
        ink = 0.5 * ink + 0.25 * (np.roll(ink, 1, axis) + np.roll(ink, -1, axis))
    return ink


def ink_of(pixels: Array, top: Array | Colour, ink: Array | Colour) -> Array:
    """How far each pixel is from the top's colour towards the ink's; 0 if it is neither."""
    return ink_and_cover(pixels, top, ink)[0]


def ink_and_cover(pixels: Array, top: Array | Colour, ink: Array | Colour) -> tuple[Array, Array]:
    """With the ink, how surely each pixel is of something else that lies in front of the tile."""
    axis = np.asarray(ink, np.float32) - np.asarray(top, np.float32)
    offsets, length = pixels - np.asarray(top, np.float32), max(float(axis @ axis), 1)
    along = offsets @ axis / length
    astray = np.einsum("...c,...c", offsets, offsets) / length - along**2
    off_line = np.clip(astray / 0.09 - 1, 0, 1)
    beyond = np.clip(np.maximum(-along - 0.3, along - 1.3) * 10, 0, 1)
    return np.clip(along * 1.1 - 0.05, 0, 1) * (1 - off_line), np.maximum(off_line, beyond)


class Stencils(NamedTuple):
    """The inks that a tile's is compared with. A label may have several."""

    labels: list[str]
    inks: Array  # one for each entry of `labels`, softened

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
        """Shifts of half a pixel, which change a 6 by more than it differs from an 8."""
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
    lead: float  # over the next best label: 1 if the ink is this stencil, 0 if half way between


def matches(
    inks: Array, weights: Array, known: Stencils, reach: int, zone: Array | None = None
) -> list[Match]:
    """For each tile, the stencil that differs least under `weights`, shifted by up to `reach`."""
    inside = (known.zone if zone is None else zone) > 0
    if reach > 2:  # a wide search only finds the place, so every other pixel is enough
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
        lead = float((others[second] - least[best]) / max(gap, LEAST_GAP))
    misfit = float(least[best] / max((counted * placed**2).sum(), 1e-3))
    return Match(known.labels[best], placed, shift(best), misfit, lead)
