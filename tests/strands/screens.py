"""Screenshots of Strands with made-up boards. Nothing here imports wordplan.

Lengths are in CSS pixels. A phone's layout was measured on real screenshots. The discs, bars and
rings, the light theme and the desktop's layout follow what is known of the game's page.
"""

import math
import random
from itertools import pairwise, product
from typing import NamedTuple

from grid_painter import FONT, _font
from PIL import Image, ImageDraw

BLUE, YELLOW, BEIGE, MINT, INK = "#aedfee", "#f8cd05", "#dbd8c5", "#49a8c6", "#121212"
ACROSS, DOWN = 55.67, 54  # from one letter to the next
PHONES = (390, 844, 3), (375, 667, 2), (412, 915, 2.625), (360, 780, 3), (430, 932, 3)
TABLETS_AND_DESKTOPS = (
    (1440, 800, 2),
    (1920, 950, 1),
    (1366, 660, 1),
    (2560, 1300, 1),
    (820, 1180, 2),
)
CELLS = [*product(range(8), range(6))]
WORDS = """kiwi fjord quilt moss wren oboe plum zinc jade yarn lynx maple otter cocoa viola waltz
    badge igloo hazel walnut quiver jigsaw meadow violin pickle oyster bamboo lantern giraffe
    mustard whisker juniper compass umbrella squirrel daffodil hedgehog""".split()  # noqa: SIM905
SPANGRAMS = "oddsandends", "junkdrawer", "mixedbag", "lostandfound", "miscellany", "whatnots"


class Puzzle(NamedTuple):
    board: tuple
    paths: dict  # by word, with the spangram first


class Shot(NamedTuple):
    picture: Image.Image
    box: tuple  # of the board, in pixels
    board: tuple
    count: int
    found: list  # in alphabetical order
    spangram: str | None


def puzzle(seed, count=None):
    """Cut a random tour of the board into words."""
    rng, words = random.Random(seed), []
    count = count or rng.choice([6, 7, 7, 8, 8, 9, 10])
    while sum(map(len, words)) != len(CELLS):
        pool = [x for x in WORDS if abs(len(x) - 39 / (count - 1)) < 1.7]
        words = [rng.choice(SPANGRAMS), *rng.sample(pool, count - 1)]
    tour = [(r, c if r % 2 else 5 - c) for r, c in CELLS]
    while True:
        tour = _stirred(tour, rng)
        cells = iter(tour)
        paths = {word: [next(cells) for _ in word] for word in words}
        rows, columns = map(set, zip(*paths[words[0]]))
        if {0, 7} <= rows or {0, 5} <= columns:
            letters = dict(zip(tour, "".join(words)))
            return Puzzle(tuple("".join(letters[r, c] for c in range(6)) for r in range(8)), paths)


def _stirred(tour, rng):
    """Join an end of the tour to another neighbour, many times, without making it cross itself."""
    for _ in range(300):
        tour = tour[:: rng.choice((1, -1))]
        n = rng.choice([n for n, at in enumerate(tour) if 0 < math.dist(at, tour[0]) < 1.5])
        (a, b), (c, d) = tour[0], tour[n]
        if a == c or b == d or abs(tour.index((a, d)) - tour.index((c, b))) > 1:
            tour = tour[:n][::-1] + tour[n:]
    return tour


class Pen:
    """Draws in CSS pixels."""

    def __init__(self, picture, scale, fonts=(FONT, FONT)):
        self.draw, self.scale, self.fonts = ImageDraw.Draw(picture), scale, fonts

    def box(self, *sides):
        return [x * self.scale for x in sides]

    def rounded(self, sides, radius, fill=None, outline=None, width=1):
        self.draw.rounded_rectangle(
            self.box(*sides), radius * self.scale, fill, outline, round(width * self.scale)
        )

    def write(self, x, y, capital, colour, *pieces, anchor=0.5):
        """Write pieces of text that are plain and bold by turns, around a height."""
        fonts = [_font(self.fonts[n % 2], capital * self.scale) for n in range(len(pieces))]
        widths = [font.getlength(text) for font, text in zip(fonts, pieces)]
        x, y = x * self.scale - anchor * sum(widths), (y + capital / 2) * self.scale
        for text, font, width in zip(pieces, fonts, widths):
            self.draw.text((x, y), text, colour, font, "ls")
            x += width

    def strand(self, points, colour, radius=21):
        for one, other in pairwise(points):
            self.draw.line(self.box(*one, *other), colour, round(12 * self.scale))
        for point in points:
            self.draw.circle(self.box(*point), radius * self.scale, colour)

    def ring(self, x, y, radius, colour, dashes):
        box = self.box(x - radius, y - radius, x + radius, y + radius)
        for n in range(dashes):
            arc = (n * 360 / dashes, (n + (0.62 if dashes > 1 else 1)) * 360 / dashes)
            self.draw.arc(box, *arc, colour, round(3 * self.scale))


def screenshot(
    seed, dark, found=0, hint=False, tracing=False, device=None, fonts=(FONT, FONT), game=None
):
    """Draw the game with so many of its words found. `fonts` are a plain one and a bold one."""
    rng, (board, paths) = random.Random(seed), game or puzzle(seed)
    width, height, scale = device or rng.choice(PHONES + TABLETS_AND_DESKTOPS)
    words, spangram = rng.sample([*paths], len(paths)), next(iter(paths))
    done, rest = words[:found], words[found:]
    page, ink = (INK, "#f8f8f8") if dark else ("white", INK)
    finer = 2 if scale < 2.5 else 1  # Pillow draws shapes with hard edges
    picture = Image.new("RGB", [round(x * scale * finer) for x in (width, height)], page)
    pen = Pen(picture, scale * finer, fonts)
    left, top = _furnish(pen, width, height, ink, len(done), len(paths))

    def points(path, down=0):
        return [(left + c * ACROSS, top + r * DOWN + down) for r, c in path]

    radius, sunk = rng.uniform(20, 22), rng.uniform(-2, 2)  # a letter may be off its disc's middle
    on_discs = [at for word in done for at in paths[word]]
    for word in done:
        pen.strand(points(paths[word]), YELLOW if word == spangram else BLUE, radius)
    for x, y in points(paths[rest[0]]) if hint else ():
        pen.ring(x, y, radius + 3 * (seed % 2), BLUE if dark else MINT, 14)
    said = "SPANGRAM!" if done[-1:] == [spangram] else "".join(done[-1:]).upper()
    if tracing:
        traced = paths[rest[-1]][: rng.randint(1, len(rest[-1]))]
        pen.strand(points(traced), BEIGE, radius)
        pen.ring(*points(traced)[-1], radius + 6, BEIGE, 1)
        on_discs, said = on_discs + traced, rest[-1][: len(traced)].upper()
    pen.write(left + 2.5 * ACROSS, top - rng.uniform(46, 62), 19, ink if tracing else MINT, said)
    for (r, c), (x, y) in zip(CELLS, points(CELLS, sunk)):
        pen.write(x, y, 18.5, INK if (r, c) in on_discs else ink, board[r][c].upper())
    box = [x * scale for x in (left - 28, top - 27, left + 5.5 * ACROSS, top + 7.5 * DOWN)]
    themed = sorted(set(done) - {spangram})
    yellow = spangram if spangram in done else None
    return Shot(picture.reduce(finer), tuple(box), board, len(paths), themed, yellow)


def _furnish(pen, width, height, ink, found, count):
    """Draw all that is around the board, and return where its first letter goes."""
    pen.write(30, 25, 12, ink, "", "9:41", anchor=0)
    pen.write(width - 20, 55, 17, ink, "O    H    ?    O", anchor=1)
    pen.draw.line(pen.box(0, 75, width, 75), "grey", round(pen.scale))
    progress = "", str(found), " of ", str(count), " theme words found."
    if width < 768:
        left, top = width / 2 - 2.5 * ACROSS, height - 500 - (height - 667) / 10
        card, y, half, button = width / 2, 80 + (height - 667) / 3, 157, (20, top + 430)
        pen.write(width - 16, top + 452, 10.5, ink, *progress, anchor=1)
    else:
        left, top = width / 2 + 50, 200
        card, y, half, button = width / 2 - 200, 260, 140, (width / 2 - 240, 460)
        pen.write(card, 400, 16, ink, *progress)
    pen.rounded((card - half, y, card + half, y + 45), 8, outline="grey")
    pen.rounded((card - half, y, card + half, y + 16), 6, BLUE)
    pen.write(card, y + 8, 8.5, INK, "", "TODAY’S THEME")
    pen.write(card, y + 31, 13, ink, "", "2 of a kind, or 3 of 4")
    pen.rounded((*button, button[0] + 70, button[1] + 44), 21, outline="grey", width=2)
    pen.write(button[0] + 35, button[1] + 22, 11, "grey", "Hint")
    return left, top
