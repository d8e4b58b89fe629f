"""How a game draws its board: what a look holds, and the look of Alphabear 1."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Annotated

import msgspec
import numpy as np
from msgspec import Meta, field

from wordplan.alphabear.picture.glyphs import Font
from wordplan.alphabear.rules.notation import parse_tile
from wordplan.core.pictures.pixels import Array, Colour, apart, sampled

ALPHABEAR1 = "alphabear1"
PATCH, INK = 12, 64  # the sides, in pixels, of a cell's patch and of a tile's ink
PATCH_SPAN = 0.76  # how much of a pitch a patch shows
SAME_COLOUR = 30  # two tiles' tops that are less far apart count as one colour
SAME_PATCH = 0.04  # two patches that differ by a smaller share show the same thing
PATCHES_PER_CELL, INKS_PER_GLYPH, MOST_INKS = 12, 3, 120  # how much of its lessons a look uses


class TileColour(msgspec.Struct, frozen=True):
    colour: Colour
    ink: Colour
    iced: bool = False
    timers: tuple[int, int] = (1, 99)  # the least and the most that this colour stands for


class Lettering(msgspec.Struct, frozen=True):
    """Text drawn in one of our fonts. Lengths are in pitches, from the centre of a tile's top."""

    font: Font
    size: Annotated[float, Meta(gt=0.01, lt=3)]
    x: float
    y: float  # of the baseline
    stretch: Annotated[float, Meta(gt=0.1, lt=3)] = 1
    slant: float = 0
    bold: Annotated[float, Meta(ge=0)] = 0  # an outline, as a share of the size


class Sample(msgspec.Struct, frozen=True):
    """A cell in our notation, and its bytes: a patch, or for a tile its ink."""

    cell: str
    pixels: bytes

    @property
    def patch(self) -> Array:
        return np.frombuffer(self.pixels, np.uint8).reshape(PATCH, PATCH, 3).astype(np.float32)

    @property
    def ink(self) -> Array:
        return np.frombuffer(self.pixels, np.uint8).reshape(INK, INK) / np.float32(255)


class Look(msgspec.Struct, frozen=True):
    name: str
    tile_colours: tuple[TileColour, ...] = field(name="faces")
    top_size: tuple[float, float] = field(name="face_size")  # across and down, in pitches
    squareness: float  # the pitch down, over the pitch across
    drop: float  # how far a cell's centre is below its tile's top's, in pitches
    page_colours: tuple[Colour, ...] = field(name="backgrounds")
    letters: tuple[Lettering, ...]
    timers: tuple[Lettering, ...]
    cells: tuple[Sample, ...] = ()
    tiles: tuple[Sample, ...] = ()
    bear_colours: tuple[Colour, ...] = ()

    @property
    def built_in(self) -> bool:
        """If so, its font is the game's own, and every usual kind of cell is known."""
        return self.name == ALPHABEAR1

    def emptied(self) -> "Look":
        """Its sizes and lettering alone, to which a lesson adds what it saw."""
        return msgspec.structs.replace(
            self, tile_colours=(), page_colours=(), cells=(), tiles=(), bear_colours=()
        )

    def plus(self, more: "Look") -> "Look":
        return msgspec.structs.replace(
            self if self.built_in else more,
            tile_colours=_distinct((*self.tile_colours, *more.tile_colours)),
            page_colours=tuple(dict.fromkeys((*self.page_colours, *more.page_colours))),
            cells=_latest_patches((*self.cells, *more.cells)),
            tiles=_latest_inks((*self.tiles, *more.tiles)),
            bear_colours=(*self.bear_colours, *more.bear_colours),
        )


def kind_of(cell: str) -> str:
    """A special cell without its number: `?egg5` is an `?egg`."""
    return re.sub(r"(?<=[a-z])[0-9]+", "", cell)


def difference(patches: Array, patch: Array) -> Array:
    """For each of some patches, the share of it that differs from another."""
    shares: Array = np.clip(apart(patches, patch) / 14 - 0.8, 0, 1).mean(axis=(-1, -2))
    return shares


def _distinct(tops: Iterable[TileColour]) -> tuple[TileColour, ...]:
    kept: list[TileColour] = []
    for top in tops:
        if all(apart(np.array(old.colour), top.colour) >= SAME_COLOUR / 2 for old in kept):
            kept.append(top)
    return tuple(kept)


def _latest_patches(samples: Iterable[Sample]) -> tuple[Sample, ...]:
    """Of each cell, its first patch and its latest few."""
    by_cell: dict[str, list[Sample]] = {}
    for sample in dict.fromkeys(samples):
        by_cell.setdefault(sample.cell, []).append(sample)
    return tuple(
        x for first, *rest in by_cell.values() for x in (first, *rest[1 - PATCHES_PER_CELL :])
    )


def _latest_inks(samples: tuple[Sample, ...]) -> tuple[Sample, ...]:
    """The latest few of each letter and of each timer."""
    kept, counts = [], Counter[object]()
    for sample in dict.fromkeys(reversed(samples)):
        tile = parse_tile(sample.cell)
        if min(counts[tile.letters], counts[tile.timer]) < INKS_PER_GLYPH:
            counts.update((tile.letters, tile.timer))
            kept.append(sample)
    return tuple(reversed(kept[:MOST_INKS]))


LAWN, STONE = (229, 237, 137), (231, 218, 189)
FURS = (230, 143, 98), (195, 115, 108), (251, 225, 192), (213, 135, 119)


@cache
def alphabear1() -> Look:
    """Colours and sizes measured on screenshots. The cells are drawn here, from those colours."""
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
    canvas = np.full((100, 100, 3), ground, np.uint8)
    for shape, colour in layers:
        canvas[shape] = colour
    edge = 50 * (1 - PATCH_SPAN)
    patch = sampled(canvas, (edge, edge, 100 - edge, 100 - edge), (PATCH, PATCH))
    return Sample(cell, patch.round().astype(np.uint8).tobytes())


def _star(y: int) -> Array:
    """Five points at a radius of 37, with dents at 21 between them."""
    fifth = 2 * np.pi / 5
    from_point = np.abs((np.arctan2(_X - 50, y - _Y) + fifth / 2) % fifth - fifth / 2)
    edge = np.sin(fifth / 2) / (np.sin(fifth / 2 - from_point) / 37 + np.sin(from_point) / 21)
    inside: Array = np.hypot(_X - 50, y - _Y) <= edge
    return inside


def _cross() -> Array:
    across, down = np.abs(_X - 50), np.abs(_Y - 43)
    inside: Array = (np.abs(across - 0.8 * down) < 6) & (0.8 * across + down < 25)
    return inside
