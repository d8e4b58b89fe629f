"""What the reader knows of how a game draws its board: our own look, and those it was taught."""

import math
import os
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import msgspec
import numpy as np
from msgspec import Meta
from PIL import Image, ImageDraw

from wordplan.support.errors import InputError
from wordplan.support.files import config_file, keep, reading
from wordplan.support.schema import check_version, parse_json
from wordplan.vision.pictures import Colour, sampled

FORMAT, VERSION = "wordplan looks", 1
MAX_LOOKS = 8
PATCH, INK = 12, 64  # the sides, in samples, of a cell's picture and of a tile's ink
PATCH_SPAN = 0.76  # of a pitch


class Face(msgspec.Struct, frozen=True):
    colour: Colour
    ink: Colour
    iced: bool = False
    timers: tuple[int, int] = (1, 99)  # the least and the most that this colour stands for


class Lettering(msgspec.Struct, frozen=True):
    """Text drawn in one of our fonts. Lengths are in pitches, from the centre of the face."""

    font: Literal["poetsen", "plain"]
    size: float
    x: float
    y: float  # of the baseline
    stretch: float = 1
    slant: float = 0
    bold: float = 0  # an outline, in parts of the size


class Sample(msgspec.Struct, frozen=True):
    """A cell in our notation, and its bytes: PATCH x PATCH colours, or for a tile INK x INK."""

    cell: str
    pixels: Annotated[bytes, Meta(min_length=PATCH * PATCH * 3, max_length=INK * INK)]


class Look(msgspec.Struct, frozen=True):
    name: str
    faces: tuple[Face, ...]
    face_size: tuple[float, float]  # across and down, in pitches
    squareness: float  # the pitch down, over the pitch across
    drop: float  # how far a cell's centre is below its face's
    backgrounds: tuple[Colour, ...]
    letters: tuple[Lettering, ...]
    timers: tuple[Lettering, ...]
    cells: tuple[Sample, ...] = ()
    tiles: tuple[Sample, ...] = ()
    exact_font: bool = False  # the lettering is the game's own, not a stand-in


class _Kept(msgspec.Struct):
    format: str
    version: int
    looks: list[Look]


@cache
def alphabear1() -> Look:
    """Colours and sizes measured on screenshots. The cells are drawn here, from those colours."""
    ink, lawn = (220, 248, 223), (229, 237, 137)
    return Look(
        name="alphabear1",
        faces=(
            Face((232, 77, 35), ink, timers=(1, 1)),
            Face((227, 121, 0), ink, timers=(2, 2)),
            Face((220, 195, 7), ink, timers=(3, 3)),
            Face((127, 202, 74), ink, timers=(4, 4)),
            Face((62, 179, 82), ink, timers=(5, 99)),
        ),
        face_size=(0.865, 0.725),
        squareness=1,
        drop=0.09,
        backgrounds=((251, 247, 210), (6, 75, 115)),
        letters=(Lettering("poetsen", 0.46, -0.015, 0.188, 1.02),),
        timers=(Lettering("poetsen", 0.29, 0.26, 0.288, 0.98),),
        cells=(_drawn("?", lawn), _drawn("*", lawn, _star), _drawn("#", (231, 218, 189), _stone)),
        exact_font=True,
    )


def _drawn(
    cell: str, colour: Colour, detail: Callable[[ImageDraw.ImageDraw], None] | None = None
) -> Sample:
    """On a canvas of 100 x 100 to the pitch."""
    canvas = Image.new("RGB", (100, 100), colour)
    if detail:
        detail(ImageDraw.Draw(canvas))
    edge = 50 * (1 - PATCH_SPAN)
    pixels = sampled(canvas, (edge, edge, 100 - edge, 100 - edge), (PATCH, PATCH))
    return Sample(cell, pixels.astype(np.uint8).tobytes())


def _star(draw: ImageDraw.ImageDraw) -> None:
    corners = [((37, 21)[n % 2], n * math.pi / 5) for n in range(10)]
    for y, colour in (57, (245, 200, 108)), (49, (255, 251, 150)):  # its side, then its top
        draw.polygon([(50 + r * math.sin(a), y - r * math.cos(a)) for r, a in corners], colour)


def _stone(draw: ImageDraw.ImageDraw) -> None:
    draw.rectangle((0, 76, 100, 100), (175, 152, 156))
    draw.line((38, 28, 62, 58), (220, 196, 186), 9)
    draw.line((62, 28, 38, 58), (220, 196, 186), 9)


def looks_file() -> Path:
    return config_file("looks.json")


def taught_looks() -> list[Look]:
    if not os.access(path := looks_file(), os.F_OK):
        return []
    with reading(path) as text:
        data = parse_json(text)
        check_version(
            "file of looks", data.get("version") if isinstance(data, dict) else None, VERSION
        )
        try:
            return msgspec.convert(data, _Kept).looks
        except msgspec.ValidationError as error:
            raise InputError(f"damaged ({error}); delete it to start again") from None


def known_looks() -> list[Look]:
    """A taught look takes the place of ours if it has its name."""
    return list({look.name: look for look in (alphabear1(), *taught_looks())}.values())


def keep_looks(looks: Sequence[Look]) -> None:
    keep(looks_file(), msgspec.json.encode(_Kept(FORMAT, VERSION, list(looks)[-MAX_LOOKS:])))
