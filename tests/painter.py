"""Boards drawn as screenshots, in skins of our own. Nothing here imports wordplan."""

import io
import math
import random
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).parent


class Skin(NamedTuple):
    font: Path
    page: tuple
    ink: tuple
    tops: dict  # by the least timer
    ice: tuple
    hidden: tuple
    stone: tuple
    top: tuple  # a tile's, across and down, in pitches
    letter: tuple  # size, x and baseline, in pitches from the top's centre
    timer: tuple
    lawn: bool  # hidden cells run together


MEADOW = Skin(
    HERE.parent / "src/wordplan/alphabear/picture/fonts/poetsen-one.woff",
    *((251, 247, 210), (220, 248, 223)),
    {1: (232, 77, 35), 2: (227, 121, 0), 3: (220, 195, 7), 4: (129, 204, 74), 5: (65, 181, 83)},
    *((150, 210, 240), (232, 238, 135), (231, 218, 189)),
    *((0.865, 0.725), (0.46, -0.015, 0.188), (0.29, 0.26, 0.288), True),
)
NIGHT = Skin(
    HERE / "fonts/roboto-slab-700.woff",
    *((24, 20, 52), (40, 24, 60)),
    {1: (255, 120, 160), 2: (250, 170, 220), 3: (205, 170, 255), 5: (245, 240, 255)},
    *((130, 225, 245), (70, 66, 130), (120, 120, 128)),
    *((0.9, 0.9), (0.52, 0.03, 0.27), (0.24, -0.26, -0.2), False),
)
BADGES = {  # a shape's corners, and its colour
    "sun": (8, (255, 200, 40)),
    "moon": (20, (190, 200, 230)),
    "egg": (6, (250, 235, 210)),
    "dice": (4, (240, 90, 90)),
    "megaphone": (3, (255, 140, 30)),
    "bulb": (5, (255, 255, 120)),
    "key": (3, (90, 230, 140)),
    "lock": (4, (20, 20, 20)),
}


SPECIAL = (
    "? ? ? ? * @ @ # ?sun ?moon ?egg1 ?egg5 ?dice7 ?dice13 ?key ?lock ?bulb ?megaphone1 ~E5 ~T10"
)


def screenshot(rows, skin=MEADOW, size=(720, 1280), seed=0, form="PNG"):
    """The bytes of a file."""
    return _saved(painted(rows, skin, size, seed), form)


def painted(rows, skin=MEADOW, size=(720, 1280), seed=0):
    """A picture of a board, given as rows of our notation."""
    cells, rng = [row.split() for row in rows], random.Random(seed)
    picture = Image.new("RGB", (2 * size[0], 2 * size[1]), skin.page)
    pen = ImageDraw.Draw(picture)
    pitch = min(0.96 * picture.width / len(cells[0]), 0.62 * picture.height / len(cells))
    left = (picture.width - pitch * (len(cells[0]) - 1)) / 2
    top = (picture.height - pitch * len(cells)) / 2 + rng.uniform(0, 0.4) * pitch
    pen.rectangle((0, 0.91 * picture.height, *picture.size), (6, 75, 115))
    pen.text(
        (picture.width - 30, 40), "352pts", (110, 80, 80), ImageFont.truetype(skin.font, 70), "ra"
    )
    places = [(r, c) for r, row in enumerate(cells) for c in range(len(row))]
    for r, c in sorted(places, key=lambda at: cells[at[0]][at[1]] == "@"):  # bears overlap the rest
        _cell(_Pen(pen, left + c * pitch, top + r * pitch, pitch, skin), cells[r][c], rng)
    return picture.reduce(2)


class _Pen(NamedTuple):
    pen: ImageDraw.ImageDraw
    x: float
    y: float
    pitch: float
    skin: Skin

    def box(self, width, height, colour, drop=0.0, corner=0.12):
        x, y, dx, dy = (
            self.x,
            self.y + drop * self.pitch,
            width * self.pitch / 2,
            height * self.pitch / 2,
        )
        self.pen.rounded_rectangle((x - dx, y - dy, x + dx, y + dy), corner * self.pitch, colour)

    def shape(self, radii, corners, colour, drop):
        turns = [(radii[n % len(radii)], 2 * math.pi * n / corners) for n in range(corners)]
        points = [(r * math.sin(a), drop - r * math.cos(a)) for r, a in turns]
        self.pen.polygon(
            [(self.x + x * self.pitch, self.y + y * self.pitch) for x, y in points], colour
        )

    def write(self, text, style, colour):
        size, x, y = (n * self.pitch for n in style)
        font = ImageFont.truetype(self.skin.font, round(size))
        self.pen.text((self.x + x, self.y + y), text, colour, font, "ms")


def _cell(pen, token, rng):
    skin = pen.skin
    drop = 0.09 * skin.lawn
    if match := re.fullmatch(r"(~?)([A-Za-z]+)(\d+)", token):
        colour = (
            skin.ice if match[1] else skin.tops[max(t for t in skin.tops if t <= int(match[3]))]
        )
        pen.box(*skin.top, tuple(x // 2 for x in colour), 2 * drop)
        pen.box(*skin.top, colour)
        pen.write(match[2].upper(), skin.letter, skin.ink)
        pen.write(match[3], skin.timer, skin.ink)
    elif token == "#":
        pen.box(*skin.top, (170, 148, 152), 2 * drop)
        pen.box(*skin.top, skin.stone)
        pen.write("X", skin.letter, tuple(x - 12 for x in skin.stone))
    elif token == "@":
        fur = (
            rng.choice([(228, 142, 95), (190, 110, 105), (150, 95, 60)])
            if skin.lawn
            else (150, 95, 60)
        )
        pen.box(0.74, 0.8, fur, drop)
        pen.box(0.74, 0.2, (80, 30, 55), drop + 0.3)
        pen.box(0.25, 0.3, (130, 20, 60), drop - 0.5 + 0.15 * (not skin.lawn), 0.02)
        pen.shape([0.07], 8, (255, 230, 190), drop)
    elif token != ".":
        pen.box(
            *((1.01, 1.01) if skin.lawn else skin.top), skin.hidden, drop, 0.12 * (not skin.lawn)
        )
        if token == "*":
            pen.shape([0.37, 0.2], 10, (245, 200, 108), drop + 0.06)
            pen.shape([0.37, 0.2], 10, (255, 252, 155), drop)
        elif special := re.fullmatch(r"\?([a-z]+)(\d*)", token):
            corners, colour = BADGES[special[1]]
            pen.shape([0.26], corners, colour, drop + 0.1)
            if special[2]:
                pen.box(0.9, 0.36, (245, 240, 255), -0.27)
                pen.write(special[2], skin.timer, skin.ink)


def random_rows(
    seed, rows=7, columns=7, others="? ? ? ? * @ @ #", letters="abcdefghijklmnopqrstuvwxyz"
):
    rng = random.Random(seed)

    def cell():
        if rng.random() < 0.6:
            return rng.choice(others.split())
        letter = rng.choice(letters).replace("q", "qu").upper()
        return f"{letter}{rng.choice([1, 2, 3, 4, 4, 5, 6, 7, 8, 9, 10, 10, 12, 15])}"

    return [" ".join(cell() for _ in range(columns)) for _ in range(rows)]


def _saved(picture, form="PNG", **options):
    picture.save(file := io.BytesIO(), form, compress_level=1, **options)
    return file.getvalue()


def _scaled(picture, factor):
    return picture.resize(
        (round(picture.width * factor), round(picture.height * factor)), Image.BICUBIC
    )


def _cropped(picture, top, bottom, side=0.0):
    width, height = picture.size
    return picture.crop(
        (
            round(side * width),
            round(top * height),
            round(width - side * width),
            round(bottom * height),
        )
    )


def _padded(picture, colour, left, top, right, bottom):
    larger = Image.new("RGB", (picture.width + left + right, picture.height + top + bottom), colour)
    larger.paste(picture, (left, top))
    return larger


# What happens to a screenshot on its way. The crops keep a board that fills a 9:16 screen's width.
JOURNEYS = {
    "as taken": _saved,
    "half size": lambda p: _saved(_scaled(p, 0.5)),
    "a third of the size": lambda p: _saved(_scaled(p, 0.34)),
    "enlarged": lambda p: _saved(_scaled(p, 1.37), "JPEG", quality=90),
    "JPEG 40": lambda p: _saved(p, "JPEG", quality=40),
    "messenger": lambda p: _saved(_scaled(p, 0.6), "JPEG", quality=60),
    "WebP": lambda p: _saved(p, "WEBP", quality=60, method=0),
    "cropped": lambda p: _saved(_cropped(p, 0.16, 0.86)),
    "cropped close": lambda p: _saved(_cropped(p, 0.215, 0.795, 0.008)),
    "black borders": lambda p: _saved(_padded(p, "black", 200, 90, 31, 300)),
    "close, white borders": lambda p: _saved(
        _padded(_cropped(p, 0.215, 0.8), "white", 300, 300, 300, 300)
    ),
    "on a desktop": lambda p: _saved(
        _padded(_scaled(p, 0.5), (90, 110, 160), 900, 60, 480, 60), "JPEG"
    ),
}


def in_display_p3(picture):
    """The same colours as Display P3's numbers, with no profile."""
    to_p3 = [[0.8225, 0.1775, 0], [0.0332, 0.9668, 0], [0.0171, 0.0724, 0.9105]]
    levels = np.arange(256, dtype=np.float32) / 255
    light = np.where(levels < 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    mixed = light[np.asarray(picture)] @ np.array(to_p3, np.float32).T
    encoded = np.where(mixed < 0.0031308, 12.92 * mixed, 1.055 * mixed ** (1 / 2.4) - 0.055)
    return Image.fromarray((255 * encoded).round().astype(np.uint8))


SKIN_TONES = (255, 224, 189), (241, 194, 125), (224, 172, 140), (198, 134, 96), (141, 85, 56)
PANELS = (255, 255, 255), (242, 242, 247), (200, 200, 205), (45, 45, 50), (0, 0, 0)
COVERS = "button", "bubble", "banner", "finger"


def board_box(reading):
    last = reading.position.at(len(reading.confidence) - 1)
    return *reading.grid.box(0.09, 0)[:2], *reading.grid.box(last[0] + 0.09, last[1])[2:]


def covered(picture, kind, board, pitch, rng):
    """With something of the phone's, or a finger, in front. `board` is a box in pixels."""
    pen = ImageDraw.Draw(picture := picture.copy(), "RGBA")
    x, y = rng.uniform(board[0], board[2]), rng.uniform(board[1], board[3])
    if rng.random() < 0.6:  # squarely on a cell, where it leaves the least to see
        x, y = (
            start + (int((at - start) / pitch) + 0.5) * pitch for at, start in zip((x, y), board)
        )
    radius, alpha = pitch * rng.uniform(0.25, 0.85), rng.choice([255, 255, 255, 230, 170])
    box, panel = (x - radius, y - radius, x + radius, y + radius), rng.choice(PANELS)
    writing = (20, 20, 20) if sum(panel) > 400 else (235, 235, 235)
    if kind == "button":
        pen.rounded_rectangle(box, radius / 3, (*panel, alpha))
        pen.circle((x, y), radius / 2, writing)
    elif kind == "bubble":
        pen.ellipse(box, (*(rng.randrange(256) for _ in "rgb"), alpha))
    elif kind == "banner":
        side = picture.width * rng.choice([0, 0.02, 0.02, 0.2])
        box = side, y - 1.2 * radius, picture.width - side, y + 1.2 * radius
        pen.rounded_rectangle(box, pitch / 5, (*panel, alpha))
        font = ImageFont.load_default(pitch / 4)
        pen.text((side + pitch / 3, y), "Messages: the bus is late", writing, font, "lm")
    else:
        length = pitch * rng.choice([0, 0.6, 3, 9])
        pen.rounded_rectangle((*box[:3], box[3] + length), radius, rng.choice(SKIN_TONES))
    return picture


def cut(picture, side, board, depth):
    """Without one side of the picture, and `depth` pixels of the board."""
    box, n = [0, 0, *picture.size], ["left", "top", "right", "bottom"].index(side)
    box[n] = round(board[n] + (depth if n < 2 else -depth))
    return picture.crop(box)
