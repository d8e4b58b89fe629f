"""Pictures of grid games that do not exist, each in a random style. Nothing here imports wordplan,
or the drawing that the network is fitted on."""

import colorsys
import io
import math
import random
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

FONT = Path(__file__).parent / "fonts/roboto-slab-700.woff"
LETTERS = "aaabccddeeeefgghhiiijkllmmnnoooppqrrsssttuuvwwxyyz"
SPECIAL = "qu", "qu", "th", "in", "er", "re-", "un-", "-ing", "-ed", "u/m", "a/s"
VALUES = dict(zip("abcdefghijklmnopqrstuvwxyz", [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3] * 2)) | {
    "q": 10
}
CHATTER = "Score 1250", "Words found: 7 of 112", "0:47", "Shuffle", "NEW GAME", "Daily puzzle 311"
PLAIN = dict.fromkeys(("values", "badges", "hints", "trace", "desktop", "small"), False)


class Drawn(NamedTuple):
    picture: Image.Image
    cells: tuple
    multipliers: tuple
    values: tuple
    box: tuple  # of the board, in pixels


def random_cells(rng, letters=LETTERS):
    height, width = rng.choice(
        [(4, 4)] * 6 + [(5, 5)] * 3 + [(3, 3), (6, 6), (4, 5), (8, 6), (9, 9)]
    )
    cells = [[rng.choice(letters) for _ in range(width)] for _ in range(height)]
    if letters == LETTERS and rng.random() < 0.3:
        rng.choice(cells)[rng.randrange(width)] = rng.choice(SPECIAL)
    if height == width == 5 and rng.random() < 0.5:
        corners = [*product((0, 4), repeat=2)]
        for row, column in rng.choice(
            [[*corners, (2, 2)], [(0, 2), (2, 0), (4, 2), (2, 4)], [(0, 4)]]
        ):
            cells[row][column] = "_"
    return tuple(map(tuple, cells))


def _colour(rng, light):
    shade = rng.uniform(0.75, 1) if light else rng.uniform(0.03, 0.33)
    return tuple(round(255 * x) for x in colorsys.hls_to_rgb(rng.random(), shade, rng.random()))


def _font(file, capital):
    tall = -ImageFont.truetype(file, 100).getbbox("H", anchor="ls")[1]
    return ImageFont.truetype(file, max(100 * capital / tall, 2))


def _write(pen, text, x, y, file, capital, colour, widest=9999):
    capital *= min(1, widest / _font(file, capital).getlength(text))
    pen.text((x, y + capital / 2), text, colour, _font(file, capital), "ms")


def screen(seed, font=FONT, cells=None, **chosen):
    """A game's screen. `chosen` sets any of the features that are otherwise left to chance."""
    rng = random.Random(seed)
    cells = cells or random_cells(rng)
    odds = {
        "values": 0.35,
        "badges": 0.3,
        "hints": 0.15,
        "trace": 0.25,
        "desktop": 0.2,
        "small": 0.1,
    }
    has = {name: rng.random() < share for name, share in odds.items()} | chosen
    height, width, light = len(cells), len(cells[0]), rng.random() < 0.65
    face, ink, page = _colour(rng, light), _colour(rng, not light), _colour(rng, rng.random() < 0.4)
    shape = rng.choice(["square"] * 5 + ["outline", "round", "none"])
    if has["values"] or has["badges"] or has["hints"]:
        shape = "square"
    page = face if shape in ("none", "outline") else page
    size = (1600, 1000) if has["desktop"] else (720, rng.choice([1280, 1560]))
    pitch = (rng.uniform(380, 560) if has["desktop"] else rng.uniform(560, 700)) / max(
        width, height
    )
    left, top = (size[0] - pitch * width) * rng.uniform(0.3, 0.7), rng.uniform(260, 380)
    pen = ImageDraw.Draw(picture := Image.new("RGB", size, page), "RGBA")
    _furnish(pen, rng, size, (left, top, left + pitch * width, top + pitch * height), font, page)

    side, corner = pitch * rng.uniform(0.82, 0.96), pitch * rng.uniform(0, 0.2)
    capital = side * rng.uniform(0.3, 0.48 if shape == "square" else 0.55)
    places = [(r, c) for r, c in product(range(height), range(width)) if cells[r][c] != "_"]
    middle = {(r, c): (left + (c + 0.5) * pitch, top + (r + 0.5) * pitch) for r, c in places}
    path = _path(rng, places) if has["trace"] else []
    lit = rng.choice([(face, ink), (_colour(rng, light), ink), (_colour(rng, not light), face)])
    badges = dict(zip(rng.sample(places, 4), ["dl", "tl", "dw", "tw"])) if has["badges"] else {}
    corners, numbered = rng.sample([*product((-1, 1), repeat=2)], 2), rng.random() < 0.5
    small, edge = side * rng.uniform(0.11, 0.15), _colour(rng, not light)
    for at, (x, y) in middle.items():
        box = x - side / 2, y - side / 2, x + side / 2, y + side / 2
        ground, colour = lit if at in path else (face, ink)
        if shape != "none" or at in path:
            rounding = side / 2 - 1 if shape == "round" else corner
            pen.rounded_rectangle(box, rounding, ground, edge if shape == "outline" else None, 2)
        text = cells[at[0]][at[1]]
        shown = text if has["small"] else text.title() if text == "qu" else text.upper()
        _write(pen, shown, x, y, font, capital, colour, 0.86 * side)
        if has["values"] or has["hints"]:
            number = VALUES.get(text, 12) if has["values"] else rng.randint(1, 14)
            dx, dy = (n * 0.35 * side for n in corners[0])
            _write(pen, str(number), x + dx, y + dy, font, small, colour)
    for at, badge in badges.items():
        x, y = (n + 0.4 * side * way for n, way in zip(middle[at], corners[1]))
        pen.circle((x, y), 0.18 * side, _colour(rng, False))
        text = {"d": "2", "t": "3"}[badge[0]] + badge[1] if numbered else badge
        _write(pen, text.upper(), x, y, font, small, "white", 0.31 * side)
    if path:
        colour = *_colour(rng, rng.random() < 0.5), rng.randint(80, 160)
        pen.line(
            [middle[at] for at in path], colour, round(pitch * rng.uniform(0.06, 0.14)), "curve"
        )
    return Drawn(
        picture,
        cells,
        tuple(tuple(badges.get((r, c), "") for c in range(width)) for r in range(height)),
        tuple(
            tuple(VALUES.get(x, 12) if has["values"] and x != "_" else None for x in row)
            for row in cells
        ),
        (left, top, left + pitch * width, top + pitch * height),
    )


def _path(rng, places):
    path = [rng.choice(places)]
    for _ in range(rng.randint(2, 5)):
        if near := [at for at in places if at not in path and math.dist(at, path[-1]) < 1.5]:
            path.append(rng.choice(near))
    return path


def _furnish(pen, rng, size, board, font, page):
    """A heading, buttons and, on a desktop, a column of words."""
    left, top, right, bottom = board
    ink, middle = _colour(rng, sum(page) < 400), (left + right) / 2
    pen.rectangle((0, 0, size[0], 90), _colour(rng, False))
    for y in 45, top - rng.uniform(130, 160), top - rng.uniform(35, 80):
        _write(pen, rng.choice(CHATTER), middle, y, font, rng.uniform(14, 36), ink)
    y = bottom + rng.uniform(50, 120)
    for x in np.linspace(left + 60, right - 60, rng.randint(2, 4)).tolist():
        pen.rounded_rectangle((x - 55, y - 35, x + 55, y + 35), 20, _colour(rng, sum(page) > 400))
        _write(pen, rng.choice(["Hint", "OK", "?", "+", "Undo"]), x, y, font, 24, ink)
    for y in range(130, size[1], 30) if size[0] > size[1] else ():
        for x in 110, size[0] - 110:
            word = "".join(rng.choices(LETTERS, k=rng.randint(4, 12)))
            _write(pen, word.upper(), x, y, font, 13, ink)


def dice(seed, font=FONT, side=4):
    """A tray of dice, which lie any way up and a little askew."""
    rng, pitch = random.Random(seed), 150
    faces = [x.replace("q", "qu") for x in LETTERS]
    cells = tuple(tuple(rng.choices(faces, k=side)) for _ in range(side))
    picture = Image.new("RGB", (pitch * (side + 2),) * 2, _colour(rng, True))
    box = pitch, pitch, pitch * (side + 1), pitch * (side + 1)
    ImageDraw.Draw(picture).rounded_rectangle(
        [x + d for x, d in zip(box, (-20, -20, 20, 20))], 30, _colour(rng, False)
    )
    ink, capital = _colour(rng, False), rng.uniform(55, 72)
    for row, column in product(range(side), repeat=2):
        pen = ImageDraw.Draw(die := Image.new("RGBA", (pitch, pitch)))
        pen.rounded_rectangle((11, 11, 139, 139), 24, (205, 198, 180))
        pen.circle((75, 75), 62, (236, 230, 212))
        _write(pen, (text := cells[row][column]).title(), 75, 75, font, capital, ink, 105)
        if text in "mwz":
            pen.line((50, 84 + capital / 2, 100, 84 + capital / 2), ink, 5)
        die = die.rotate(90 * rng.randrange(4) + rng.gauss(0, 4), Image.BILINEAR)
        picture.paste(die, [pitch * (n + 1) + rng.randint(-7, 7) for n in (column, row)], die)
    return Drawn(picture, cells, (("",) * side,) * side, ((None,) * side,) * side, box)


def photographed(drawn, seed):
    """From a little aside, unevenly lit, blurred and grainy."""
    rng, (left, top, right, bottom) = random.Random(seed), drawn.box
    reach, turn = max(right - left, bottom - top), rng.uniform(-0.2, 0.2)
    cos, sin = math.cos(turn) * 1.6 * reach / 900, math.sin(turn) * 1.6 * reach / 900
    lean = [[1, 0, 0], [0, 1, 0], [rng.uniform(-2e-4, 2e-4), rng.uniform(-3e-4, 3e-4), 1]]
    laid = np.array([[cos, -sin, (left + right) / 2], [sin, cos, (top + bottom) / 2], [0, 0, 1]])
    matrix = laid @ lean @ np.array([[1, 0, -450], [0, 1, -450], [0, 0, 1]])
    numbers = (matrix / matrix[2, 2]).ravel()[:8].tolist()
    photo = drawn.picture.transform((900, 900), Image.PERSPECTIVE, numbers, Image.BILINEAR)
    pixels = np.asarray(photo.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 1.3))), np.float32)
    light = np.linspace(rng.uniform(0.6, 1), rng.uniform(0.6, 1), 900, dtype=np.float32)[:, None]
    grain = np.random.default_rng(seed).normal(12, 4, (900, 900, 1))
    return drawn._replace(
        picture=Image.fromarray((pixels * light + grain).clip(0, 255).astype(np.uint8))
    )


def sent(drawn, scale, quality=75):
    """As a messenger passes it on."""
    small = drawn.picture.resize(
        [round(scale * side) for side in drawn.picture.size], Image.BICUBIC
    )
    small.save(file := io.BytesIO(), "JPEG", quality=quality)
    return drawn._replace(picture=Image.open(file))


def is_honest(drawn, reading):
    """Whether every fault of a reading is covered by a doubt."""
    if any("values" in warning for warning in reading.warnings):
        drawn = drawn._replace(values=reading.values)
    wrong = faults(drawn, reading)
    return bool(reading.doubtful_edges) if wrong is None else wrong <= {*reading.doubtful}


def faults(drawn, reading):
    """The cells that are wrong in any way; None if the board has the wrong size."""
    truth, read = ((x.cells, x.multipliers, x.values) for x in (drawn, reading))
    if np.shape(drawn.cells) != np.shape(reading.cells):
        return None
    wrong = (np.array(truth, object) != np.array(read, object)).any(axis=0)
    return {(row, column) for row, column in np.argwhere(wrong).tolist()}
