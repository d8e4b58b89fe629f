"""Drawn strips to fit on: tiles, dice, values and badges, and things that spell nothing.

The numbers below are the ranges and shares of random styles. They were set by eye, to be wider than
those of any game that we have seen.
"""

import io
import math
import random
from string import ascii_lowercase, ascii_uppercase

import fonts
import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from wordplan.core.pictures.letter_grid.network import CAPITAL, HEIGHT, WIDTH, inks
from wordplan.core.pictures.letter_grid.texts import ACCENTED, CYRILLIC, GREEK, HEBREW

SIDE, UNIT = 112, 2 * CAPITAL  # the canvas, and a capital on it: it is drawn at twice the size
MIDDLE = SIDE / 2
LEVELS = 100  # inks are kept as whole numbers, in hundredths
BADGES = "DL", "TL", "DW", "TW", "2L", "3L", "2W", "3W"
PAIRS = "Qu", "Qu", "Qu", "Qu", "QU", "QU", "Th", "In", "Er", "He", "An"
NOTHINGS = "blank", "icon", "icon", "edges", "edges", "tile", "part", "words", "covered"
FAMILIES = fonts.COMMON.split() * 3 + fonts.OTHERS.split()
GRAIN = np.random.default_rng(0).normal(size=(256, 256, 1)).astype(np.float32)

Colour = tuple[int, ...]


def samples(count: int, seed: int) -> tuple[np.ndarray, list[str]]:
    """Draw some strips, and give their inks and the text of each."""
    rng, parts, texts = random.Random(seed), [], []
    for _ in range(count // 500):
        strips, reaches, some = zip(*(Sketch(rng).sample() for _ in range(500)))
        parts.append((inks(np.array(strips), np.array(reaches)) * LEVELS).astype(np.int8))
        texts += some
    return np.concatenate(parts), texts


class Sketch:
    """One canvas. Lengths are in capitals, from its middle."""

    def __init__(self, rng: random.Random) -> None:
        self.rng, self.between = rng, rng.uniform
        self.face = self.any_face()
        self.ground = self.colour()
        self.ink = self.colour(unlike=self.ground)
        self.canvas = Image.new("RGB", (SIDE, SIDE), self.colour())
        self.pen = ImageDraw.Draw(self.canvas, "RGBA")
        self.pitch, self.turn, self.tilt = 9.0, 0, 2.0
        self.coarsest = 0.55  # the least share of the strip's resolution that the picture has

    def sample(self) -> tuple[np.ndarray, float, str]:
        kinds = {
            self.letter: 46,
            self.letters: 15,
            self.die: 14,
            self.value: 8,
            self.badge: 7,
            self.nothing: 12,
        }
        text = self.rng.choices(list(kinds), list(kinds.values()))[0]()
        return self.photographed(), self.pitch * CAPITAL / 2, text

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def any_face(self, families: list[str] = FAMILIES) -> fonts.Face:
        family = self.rng.choice(families)
        return family, self.rng.choice(fonts.weights(family))

    def colour(self, unlike: Colour | None = None) -> Colour:
        while True:
            grey = self.rng.choice([10, 40, 225, 250, self.between(0, 255)])
            tint = self.rng.choice([0, 20, 60, 250])
            found = tuple(int(min(max(grey + self.between(-tint, tint), 0), 255)) for _ in "rgb")
            if unlike is None or math.dist(found, unlike) > self.rng.choice([90, 150, 200]):
                return found

    def box(self, x: float, y: float, across: float, down: float) -> list[float]:
        return [
            MIDDLE + UNIT * n for n in (x - across / 2, y - down / 2, x + across / 2, y + down / 2)
        ]

    def line_of(self, text: str, face: fonts.Face) -> tuple[Image.Image, float]:
        """Set a text, and give its ink and how far a capital's middle is below the ink's top."""
        while not all(glyphs := [fonts.glyph(face, character) for character in text]):
            face = self.any_face()
        if len(text) == 1:
            return glyphs[0][0], glyphs[0][1] - fonts.CAPITAL / 2
        gap, top = self.rng.randint(1, 10), max(top for _, top in glyphs)
        height = top + max(ink.height - top for ink, top in glyphs)
        line, x = Image.new("L", (sum(ink.width + gap for ink, _ in glyphs) - gap, height)), 0
        for ink, own_top in glyphs:
            line.paste(ink, (x, top - own_top))
            x += ink.width + gap
        return line, top - fonts.CAPITAL / 2

    def write(self, text, x=0.0, y=0.0, size=1.0, widest=9.0, colour=None, fancy=False) -> None:
        ink, middle = self.line_of(text, self.face)
        scale, stretch = size * UNIT / fonts.CAPITAL, self.between(0.88, 1.1)
        if (excess := ink.width * scale * stretch / (widest * UNIT)) > 1:
            squeeze = min(excess, self.between(1, 1.3))
            scale, stretch = scale * squeeze / excess, stretch / squeeze
        new_size = max(round(ink.width * scale * stretch), 1), max(round(ink.height * scale), 1)
        ink = ink.resize(new_size, Image.BILINEAR)
        left, top = (
            round(MIDDLE + x * UNIT - ink.width / 2),
            round(MIDDLE + y * UNIT - middle * scale),
        )
        if fancy and self.chance(0.2):
            edge, n = self.colour(unlike=self.ink), self.rng.randint(1, 3)
            outline = [(n, 0), (-n, 0), (0, n), (0, -n), (n, n), (-n, -n), (n, -n), (-n, n)]
            for dx, dy in self.rng.choice([outline, [(0, n)], [(n, n)]]):
                self.canvas.paste(edge, (left + dx, top + dy), ink)
        if fancy and self.chance(0.15):  # worn paint, or glare
            wear = Image.frombytes("L", (5, 5), bytes(self.rng.choices(range(70, 256), k=25)))
            ink = Image.composite(
                wear.resize(ink.size, Image.BILINEAR), Image.new("L", ink.size), ink
            )
        self.canvas.paste(colour or self.ink, (left, top), ink)

    def tile(self, least: float = 1.35) -> float:
        """Draws it, with its value and badge, and gives its side."""
        side = least + (3.6 - least) * self.rng.random() ** 1.5
        self.pitch, y = side * self.between(1, 1.25), self.between(-0.09, 0.04) * side
        if self.chance(0.12):
            self.pen.rectangle((0, 0, SIDE, SIDE), self.ground)
            return side
        corner = UNIT * side * self.rng.choice([0, 0.08, 0.15, 0.25, 0.49 if side > 1.7 else 0.1])
        if self.chance(0.3):
            self.pen.rounded_rectangle(self.box(0, y + 0.12, side, side), corner, self.colour())
        edge = self.colour() if self.chance(0.35) else None
        width = self.rng.randint(1, 4)
        self.pen.rounded_rectangle(self.box(0, y, side, side), corner, self.ground, edge, width)
        for dx, dy in self.rng.sample([(-1, -1), (1, -1), (1, 1), (-1, 1)], 2):
            if side > 1.6 and self.chance(0.3):
                out, size = side * self.between(0.3, 0.38), side * self.between(0.11, 0.2)
                self.write(self.number(), dx * out, y + dy * out, size, side / 3.5)
            elif side > 1.6 and self.chance(0.1):
                out, size = side * self.between(0.36, 0.46), side * self.between(0.3, 0.42)
                self.pen.ellipse(self.box(dx * out, y + dy * out, size, size), self.colour())
                self.write(self.rng.choice(BADGES), dx * out, y + dy * out, size / 3, size, "white")
        return side

    def number(self) -> str:
        return str(self.rng.randint(1, self.rng.choice([5, 9, 9, 12, 30, 60])))

    def trace(self, opacity: int) -> None:
        """Draw the line of a word that is being swiped."""
        colour = *self.rng.choice([self.colour(), self.colour(), (255, 255, 255)]), opacity
        width = round(UNIT * self.between(0.12, 0.45))
        x, y = MIDDLE + self.between(-3, 3), MIDDLE + self.between(-5, 3)
        turns = self.rng.sample(range(8), 2)
        ends = [
            (x + 99 * math.cos(n * math.pi / 4), y + 99 * math.sin(n * math.pi / 4)) for n in turns
        ]
        points = [ends[0], (x, y), ends[1]][: self.rng.choice([2, 3, 3])]
        self.pen.line(points, colour, width, "curve")

    def on_tile(self, text: str, size: float = 1, least: float = 1.35, y: float = 0) -> str:
        side = self.tile(least)
        if self.chance(0.05):
            self.trace(self.rng.randint(60, 160))
        self.write(text, 0, y, size, min(side * self.between(0.8, 0.95), 2.6), fancy=True)
        if self.chance(0.25 if text in ascii_uppercase else 0.08):
            self.trace(self.rng.randint(70, 235))
        return text

    def letter(self) -> str:
        foreign = ACCENTED + GREEK * 2 + CYRILLIC * 2 + HEBREW
        groups = ascii_uppercase, ascii_lowercase, foreign, "123456789!?"
        text = self.rng.choice(self.rng.choices(groups, (60, 21, 16, 3))[0])
        if text in ascii_lowercase:  # a lattice runs through the middles of small letters
            return self.on_tile(text, self.between(0.9, 1.3), 1.6, self.between(-0.22, 0.05))
        return self.on_tile(text)

    def letters(self) -> str:
        def some(*lengths: int) -> str:
            pool = ascii_uppercase + "EEAIONRST"
            return "".join(self.rng.choices(pool, k=self.rng.choice(lengths)))

        text = self.rng.choice(
            [
                *(self.rng.choice(PAIRS), self.rng.choice(PAIRS), some(2), some(2), some(2, 3, 4)),
                *(f"{some(2, 2, 3, 4)}-", f"-{some(2, 2, 3, 4)}", f"{some(1)}/{some(1)}"),
                self.rng.choice([some(2).title(), some(2).lower(), "qu"]),
            ]
        )
        text = text.lower() if self.chance(0.08) else text
        smallest = 0.65 if len(text) < 3 else 0.42  # games shrink a long text to fit its tile
        return self.on_tile(text, self.between(smallest, 1.05), 1.5 + 0.12 * len(text))

    def die(self) -> str:
        """Draw a die. One that is not upright spells nothing, so that each turn can be tried."""
        self.face, self.tilt = self.any_face(fonts.COMMON.split() + FAMILIES[::9]), 7
        text = self.rng.choice([*ascii_uppercase, *"MWNZMWNZCU", *PAIRS[2:]])
        self.on_tile(text, 1 if len(text) == 1 else self.between(0.75, 1), 1.6)
        if self.chance(0.4 if text in "MWZ" else 0.1 if text == "N" else 0):
            bar = self.box(
                0, self.between(0.63, 0.75), self.between(0.7, 1.1), self.between(0.05, 0.12)
            )
            self.pen.rectangle(bar, self.ink)
            same = [0]
        else:
            same = [0, 1, 2, 3] if text in "OX" else [0, 2] if text in "HINSZ" else [0]
        self.turn = self.rng.choice([0, 0, 1, 2, 3])
        if self.chance(0.3):  # from aside, the next face shows, squashed
            ink = self.line_of(self.rng.choice(ascii_uppercase), self.face)[0]
            ink = ink.resize((UNIT, round(UNIT * self.between(0.12, 0.3))), Image.BILINEAR)
            top = MIDDLE + UNIT * self.rng.choice([-1, 1]) * self.between(0.85, 1.2)
            layer = Image.new("L", (SIDE, SIDE))
            layer.paste(ink, (round(MIDDLE - UNIT / 2), round(top - ink.height / 2)))
            self.canvas.paste(self.ink, mask=layer.rotate(self.rng.choice([0, 90])))
        return text if self.turn in same else ""

    def value(self) -> str:
        self.coarsest, self.pitch = 0.3, self.between(2.2, 3.2)
        dx, dy = self.rng.choice([-1, 1]), self.rng.choice([-1, 1])
        text = self.number()
        x, y = 4 - 0.35 * len(text) - self.between(0.2, 1.2), 3.5 - self.between(0.2, 1.2)
        edge = self.colour() if self.chance(0.4) else None
        self.pen.rounded_rectangle(
            self.box(dx * x, dy * y, 8, 8), self.between(0, 30), self.ground, edge, 7
        )
        if self.chance(0.5):
            x, y = dx * self.between(1.2, 2.6), dy * self.between(2.2, 2.8)
            self.write(self.rng.choice(ascii_uppercase), x, y, 3)
        self.write(text)
        return text

    def badge(self) -> str:
        self.coarsest, self.pitch = 0.3, 9
        self.pen.rectangle(
            self.box(self.rng.choice([-2, 2]), self.rng.choice([-2, 2]), 5, 5), self.colour()
        )
        across = self.between(2.3, 4)
        down = self.rng.choice([across, self.between(1.4, 2.2)])
        corner, edge = UNIT * min(across, down) * self.rng.choice([0.2, 0.49]), self.colour()
        self.pen.rounded_rectangle(
            self.box(0, 0, across, down), corner, self.ground, edge, self.rng.choice([0, 0, 5])
        )
        other = "".join(self.rng.sample("DTLWMPBX2345", 2))
        self.write(
            text := self.rng.choice([*BADGES, other, other, other]), widest=min(across * 0.85, 2.6)
        )
        return text

    def nothing(self) -> str:
        kind = self.rng.choice(NOTHINGS)
        side = self.tile()
        if kind == "icon":
            icon, size = self.rng.choice(fonts.icons()), round(UNIT * self.between(0.7, 1.6))
            corner = (SIDE - size) // 2
            self.canvas.paste(self.ink, (corner, corner), icon.resize((size, size), Image.BILINEAR))
        elif kind == "edges":
            self.pitch = self.between(1.6, 5)
            for _ in range(self.rng.randint(1, 4)):
                place = (self.between(-2, 2) for _ in "xy")
                box = self.box(*place, self.between(1.6, 4), self.between(1.6, 4))
                fill, edge = self.rng.choice([None, self.colour()]), self.colour()
                self.pen.rounded_rectangle(
                    box, self.between(0, 25), fill, edge, self.rng.randint(0, 7)
                )
        elif kind == "tile":  # a whole tile, at the size of a letter
            self.pitch = self.between(1.05, 1.5)
            self.pen.rounded_rectangle(self.box(0, 0, 1, 1), self.between(0, 12), self.ink)
            if self.chance(0.7):
                self.write(
                    self.rng.choice(ascii_uppercase), 0, 0, self.between(0.3, 0.55), 1, self.ground
                )
        elif kind == "part":
            y = self.rng.choice([-1, 1]) * self.between(0.75, 1.2)
            self.write(self.rng.choice(ascii_uppercase), self.between(-1, 1), y, self.between(1, 2))
        elif kind == "covered":
            self.write(self.rng.choice(ascii_uppercase))
            turn, radius = self.between(0, 2 * math.pi), self.between(0.7, 2)
            x, y = ((radius + self.between(-0.3, 0.1)) * f(turn) for f in (math.cos, math.sin))
            self.pen.ellipse(self.box(x, y, 2 * radius, 2 * radius), self.colour(self.ground))
        elif kind == "words":
            text = "".join(self.rng.choices(ascii_lowercase + "0123SW", k=14))
            self.write(
                text,
                self.between(-0.5, 0.5),
                self.between(-0.7, 0.7),
                side * self.between(0.1, 0.25),
            )
        elif self.chance(0.3):
            self.trace(self.rng.randint(70, 255))
        return ""

    def photographed(self) -> np.ndarray:
        """Cut the strip, a little out of place, and as blurred and noisy as pictures are."""
        gauss = self.rng.gauss
        angle = math.radians(90 * self.turn + gauss(0, self.tilt))
        zoom, slant = math.exp(gauss(0, 0.09)), gauss(0, 0.03) + self.chance(0.02) * 0.2
        cos, sin = math.cos(angle) / zoom, math.sin(angle) / zoom
        a, b, d, e = cos, slant * cos - sin, sin, cos + slant * sin
        x, y = WIDTH + gauss(0, 2.6), HEIGHT + gauss(0, 2.2)
        matrix = a, b, MIDDLE - a * x - b * y, d, e, MIDDLE - d * x - e * y
        strip = self.canvas.transform(
            (2 * WIDTH, 2 * HEIGHT), Image.AFFINE, matrix, fillcolor=self.ground
        )
        share = min(self.between(self.coarsest, self.coarsest * 2.6), 1)
        strip = strip.resize((round(WIDTH * share), round(HEIGHT * share)), Image.HAMMING)
        if self.chance(0.15):
            strip.save(file := io.BytesIO(), "JPEG", quality=self.rng.randint(45, 90))
            strip = Image.open(file)
        strip = strip.resize((WIDTH, HEIGHT), Image.BILINEAR)
        if share == 1 and self.chance(0.15):
            strip = strip.filter(ImageFilter.GaussianBlur(self.between(0.4, 1)))
        pixels = np.asarray(strip, np.float32)
        if self.chance(0.5):
            top, left = self.rng.randrange(200), self.rng.randrange(200)
            grain = GRAIN[top : top + HEIGHT, left : left + self.rng.choice([1, WIDTH, WIDTH])]
            shade = np.linspace(-1, 1, HEIGHT, dtype=np.float32)[:, None, None] * gauss(0, 12)
            pixels = pixels + (grain * self.between(0, 6) + shade)
        return pixels
