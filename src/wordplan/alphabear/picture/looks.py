"""How a game draws its board: what a look holds, and the look of Alphabear 1.

A *look* has all that the reader knows of one game's drawing. A tile's *top* is its flat face of one
colour. Its *ink* is a picture of its letters and timer alone. A *patch* is a small picture of any
other cell. The *page* is what lies behind the board. A *pitch* is the distance from one cell to the
next. A *lesson* is what a player's correction added to a look. Colours are compared in levels out
of 255.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from wordplan.alphabear.picture.glyphs import Font
from wordplan.alphabear.rules.notation import parse_tile
from wordplan.core.arrays import Array
from wordplan.core.pictures.pixels import Colour, apart, sampled, usual_colour

ALPHABEAR1 = "alphabear1"
PATCH, INK = 12, 64  # the sides, in pixels, of a cell's patch and of a tile's ink
PATCH_SPAN = 0.76  # how much of a pitch a patch shows
SAME_COLOUR = 30  # two tiles' tops that are less far apart count as one colour
ONE_TOP = SAME_COLOUR / 2  # and a look keeps only the first of two that are this near
# A pixel begins to count as different at NOISE levels, and does so fully FADE levels later.
NOISE, FADE = 11.2, 14
# Of all that its lessons hold, a look uses so many patches of each cell, so many inks of each
# letter or timer, and so many inks in all.
PATCHES_PER_CELL, INKS_PER_GLYPH, MOST_INKS = 12, 3, 120


class TileColour(Struct, frozen=True):
    """One colour that a tile's top may have, and that of the writing on it."""

    colour: Colour
    ink: Colour
    iced: bool = False
    timers: tuple[int, int] = (1, 99)  # the least and the most that this colour stands for


class Lettering(Struct, frozen=True):
    """Text drawn in one of our fonts. Lengths are in pitches, from the centre of a tile's top."""

    font: Font
    size: Annotated[float, Meta(gt=0.01, lt=3)]
    x: float
    y: float  # of the baseline
    stretch: Annotated[float, Meta(gt=0.1, lt=3)] = 1
    slant: float = 0
    bold: Annotated[float, Meta(ge=0)] = 0  # an outline, as a share of the size


class Sample(Struct, frozen=True):
    """A cell in our notation, and its bytes: a patch, or for a tile its ink."""

    cell: str
    pixels: bytes

    @property
    def patch(self) -> Array:
        """Give its pixels as a patch, in red, green and blue."""
        return np.frombuffer(self.pixels, np.uint8).reshape(PATCH, PATCH, 3).astype(np.float32)

    @property
    def ink(self) -> Array:
        """Give its pixels as a tile's ink, from 0 to 1."""
        return np.frombuffer(self.pixels, np.uint8).reshape(INK, INK) / np.float32(255)


class Look(Struct, frozen=True):
    """How a game draws its board. A field's `name` is its key in the file of lessons."""

    name: str
    tile_colours: tuple[TileColour, ...] = field(name="faces")
    top_size: tuple[float, float] = field(name="face_size")  # across and down, in pitches
    squareness: float  # the pitch down, over the pitch across
    drop: float  # how far a cell's centre is below its tile's top's, in pitches
    page_colours: tuple[Colour, ...] = field(name="backgrounds")
    letters: tuple[Lettering, ...]
    timers: tuple[Lettering, ...]
    cells: tuple[Sample, ...] = ()  # the patches of cells that are not tiles
    tiles: tuple[Sample, ...] = ()  # the inks of tiles that it was taught
    bear_colours: tuple[Colour, ...] = ()

    @property
    def built_in(self) -> bool:
        """Say whether this is Alphabear 1, whose font and usual kinds of cell are all known."""
        return self.name == ALPHABEAR1

    @property
    def hidden_colours(self) -> list[Array]:
        """List the colour of each patch of a hidden cell."""
        return [usual_colour(sample.patch) for sample in self.cells if sample.cell == "?"]

    def nearest_top(self, colour: Array | Colour) -> tuple[TileColour, float]:
        """Find the tile colour that is nearest to a colour, and how far it is."""
        gaps = apart(np.array([top.colour for top in self.tile_colours], np.float32), colour)
        return self.tile_colours[gaps.argmin()], float(gaps.min())

    def emptied(self) -> "Look":
        """Give its sizes and lettering alone, to which a lesson adds what it saw."""
        return replace(self, tile_colours=(), page_colours=(), cells=(), tiles=(), bear_colours=())

    def plus(self, more: "Look") -> "Look":
        """Add what a lesson saw. A taught look also takes that lesson's sizes and lettering."""
        return replace(
            self if self.built_in else more,
            tile_colours=_distinct((*self.tile_colours, *more.tile_colours)),
            page_colours=tuple(dict.fromkeys((*self.page_colours, *more.page_colours))),
            cells=_latest_patches((*self.cells, *more.cells)),
            tiles=_latest_inks((*self.tiles, *more.tiles)),
            bear_colours=(*self.bear_colours, *more.bear_colours),
        )


def kind_of(cell: str) -> str:
    """Give a special cell without its number: `?egg5` is an `?egg`."""
    return re.sub(r"(?<=[a-z])[0-9]+", "", cell)


def difference(patches: Array, patch: Array) -> Array:
    """Measure the share of each of some patches that differs from another patch."""
    return np.asarray(np.clip((apart(patches, patch) - NOISE) / FADE, 0, 1).mean(axis=(-1, -2)))


def _distinct(tops: Iterable[TileColour]) -> tuple[TileColour, ...]:
    """Keep the first of each group of tile colours that are nearly the same."""
    kept: list[TileColour] = []
    for top in tops:
        if all(apart(np.array(old.colour), top.colour) >= ONE_TOP for old in kept):
            kept.append(top)
    return tuple(kept)


def _latest_patches(samples: Iterable[Sample]) -> tuple[Sample, ...]:
    """Keep each cell's first patch, and its latest few."""
    by_cell: dict[str, list[Sample]] = {}
    for sample in dict.fromkeys(samples):
        by_cell.setdefault(sample.cell, []).append(sample)
    kept = ([first, *later[1 - PATCHES_PER_CELL :]] for first, *later in by_cell.values())
    return tuple(sample for own in kept for sample in own)


def _latest_inks(samples: tuple[Sample, ...]) -> tuple[Sample, ...]:
    """Keep the latest few inks of each letter and of each timer."""
    kept, counts = [], Counter[object]()
    for sample in dict.fromkeys(reversed(samples)):
        tile = parse_tile(sample.cell)
        if min(counts[tile.letters], counts[tile.timer]) < INKS_PER_GLYPH:
            counts.update((tile.letters, tile.timer))
            kept.append(sample)
    return tuple(reversed(kept[:MOST_INKS]))


# Every number from here on was measured on screenshots of Alphabear 1.
LAWN, STONE = (229, 237, 137), (231, 218, 189)  # a hidden cell is drawn as lawn
FURS = (230, 143, 98), (195, 115, 108), (251, 225, 192), (213, 135, 119)
TILE_SIDES = (55, 84, 48), (27, 77, 55), (89, 95, 18), (108, 51, 18)  # dark, beside the tops


@cache
def alphabear1() -> Look:
    """Make the look of Alphabear 1. Its patches are drawn here, so no pixels of the game ship."""
    ink = 220, 248, 223
    return Look(
        name=ALPHABEAR1,
        tile_colours=(
            TileColour((232, 77, 35), ink, timers=(1, 1)),
            TileColour((227, 121, 0), ink, timers=(2, 2)),
            TileColour((220, 195, 7), ink, timers=(3, 3)),
            TileColour((127, 202, 74), ink, timers=(4, 4)),
            TileColour((62, 179, 82), ink, timers=(5, 99)),
        ),
        top_size=(0.865, 0.725),
        squareness=1,
        drop=0.09,
        page_colours=((251, 247, 210), (6, 75, 115)),
        letters=(Lettering("poetsen", 0.46, -0.015, 0.188, 1.02),),
        timers=(Lettering("poetsen", 0.29, 0.26, 0.288, 0.98),),
        cells=(
            _drawn("?", LAWN),
            _drawn("*", LAWN, (_star(57), (245, 200, 108)), (_star(49), (255, 251, 150))),
            _drawn("#", STONE, (_Y > 76, (175, 152, 156)), (_cross(), (220, 196, 186))),
        ),
        bear_colours=FURS,
    )


_Y, _X = np.mgrid[:100, :100]  # a canvas of one pitch each way


def _drawn(cell: str, ground: Colour, *layers: tuple[Array, Colour]) -> Sample:
    """Draw a cell's patch, as shapes of one colour each on a plain ground."""
    canvas = np.full((100, 100, 3), ground, np.uint8)
    for shape, colour in layers:
        canvas[shape] = colour
    edge = 50 * (1 - PATCH_SPAN)
    patch = sampled(canvas, (edge, edge, 100 - edge, 100 - edge), (PATCH, PATCH))
    return Sample(cell, patch.round().astype(np.uint8).tobytes())


def _star(y: int) -> Array:
    """Draw a star at a height: five points at a radius of 37, with dents at 21 between them."""
    fifth = 2 * np.pi / 5
    from_point = np.abs((np.arctan2(_X - 50, y - _Y) + fifth / 2) % fifth - fifth / 2)
    edge = np.sin(fifth / 2) / (np.sin(fifth / 2 - from_point) / 37 + np.sin(from_point) / 21)
    return np.asarray(np.hypot(_X - 50, y - _Y) <= edge)


def _cross() -> Array:
    """Draw the X that is carved on a stone."""
    across, down = np.abs(_X - 50), np.abs(_Y - 43)
    return np.asarray((np.abs(across - 0.8 * down) < 6) & (0.8 * across + down < 25))
