"""Reading pictures of grid games.

The real ones are not shipped: name their folder with --grids. The drawn ones are in fonts that the
network was not fitted on, which `npm install --prefix tools/grid_reader` fetches.
"""

import json
import random
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median

import numpy as np
from measure import ROOT, count, header, row
from PIL import Image

from wordplan import InputError, parse_position
from wordplan.boggle import solve_boggle
from wordplan.core.pictures.lattice import Lattice
from wordplan.core.pictures.letter_grid.spelling import ShapeLetters
from wordplan.core.pictures.letter_grid.strips import Sampler
from wordplan.core.pictures.letter_grid.texts import best
from wordplan.core.pictures.opening import Picture, open_picture
from wordplan.vision import GridReading, read_grid, read_picture, read_screenshot

sys.path += [str(ROOT / "tests"), str(ROOT / "tools" / "grid_reader")]
import fonts
import grid_painter
import painter
from grid_painter import Drawn

ENGLISH = "abcdefghijklmnopqrstuvwxyz"
RUSSIAN = "абвгдежзийклмнопрстуфхцчшщъыьэюя"
FIRST_SEED = 5000  # the rules for doubt were tuned on these, and the rest on lower ones

Case = tuple[Picture, Drawn]


def _report(name: str, cases: Iterable[Case], alphabet: str = ENGLISH) -> int:
    right, seconds, needless, silent = [], [], 0, 0
    for picture, truth in cases:
        start = time.perf_counter()
        try:
            reading = read_grid(picture, alphabet)
        except InputError:
            right.append(False)
            continue
        seconds.append(time.perf_counter() - start)
        labelled = truth._replace(values=truth.values or reading.values)
        right.append(grid_painter.faults(labelled, reading) == set())
        needless += right[-1] and reading.in_doubt
        silent += not grid_painter.is_honest(labelled, reading)
    row(name, count(right), needless, silent, f"{median(seconds):.2f} s", f"{max(seconds):.2f} s")
    return sum(right)


def _header() -> None:
    header(
        "Pictures",
        "Exactly right",
        "Right, with a doubt",
        "A fault not doubted",
        "Median",
        "Slowest",
    )


def _cases(folder: Path) -> list[dict]:
    return [json.loads(line) for line in (folder / "boards.jsonl").read_text().splitlines()]


def _truth(case: dict) -> Drawn:
    """Turn a real picture's labels into the form of a drawn one's. They have no values."""
    plain = "/".join(" ".join("." * len(line)) for line in case["board"])
    lines = case.get("multipliers", plain).split("/")
    return Drawn(
        None, case["board"], [[x.strip(".") for x in line.split()] for line in lines], (), ()
    )


def grids(folder: Path) -> list[int]:
    cases = _cases(folder)
    shots, photos = ([x for x in cases if x["photo"] == photo] for photo in (False, True))

    def changed(journey: str) -> Iterator[Case]:
        for case in shots:
            picture = Image.open(folder / case["file"]).convert("RGB")
            yield painter.JOURNEYS[journey](picture), _truth(case)

    _header()
    right = [
        _report(name, ((folder / x["file"], _truth(x)) for x in some))
        for name, some in (("screenshots", shots), ("photographs", photos))
    ]
    right += [
        _report(f"screenshots, {x}", changed(x)) for x in ("JPEG 40", "messenger", "black borders")
    ]
    scores = [
        solve_boggle(folder / case["file"], [word], "wordament").score == points
        for case in cases
        for word, points in case.get("scores", {}).items()
    ]
    kinds = [isinstance(read_picture(folder / case["file"]), GridReading) for case in cases]
    print(f"\nScores as the game shows them: {count(scores)}. Known for a grid: {count(kinds)}.")
    return right


def drawn_grids() -> list[int]:
    def font(seed: int, subset: str = "latin") -> Path:
        faces = [(x, weight) for x in fonts.HELD_OUT for weight in fonts.weights(x)]
        files = {x: fonts.font_file(x, subset) for x in faces}
        rng, usable = random.Random(seed), [x for x in faces if files[x].exists()]
        family = rng.choice(sorted({family for family, _ in usable}))
        return files[rng.choice([x for x in usable if x[0] == family])]

    def screen(seed: int) -> Drawn:
        return grid_painter.screen(seed, font(seed))

    def russian(seed: int) -> Drawn:
        cells = grid_painter.random_cells(random.Random(seed), RUSSIAN)
        plain = dict.fromkeys(("small", "values", "badges", "hints"), False)
        return grid_painter.screen(seed, font(seed, "cyrillic"), cells, **plain)

    sets = (
        ("screenshots", 100, screen),
        ("at 0.6 of the size, as JPEG", 40, lambda n: grid_painter.sent(screen(n), 0.6)),
        ("at 0.2 of the size, as JPEG", 40, lambda n: grid_painter.sent(screen(n), 0.2, 90)),
        ("photographs of screens", 40, lambda n: grid_painter.photographed(screen(n), n)),
        (
            "photographs of dice",
            40,
            lambda n: grid_painter.photographed(grid_painter.dice(n, font(n)), n),
        ),
        ("screenshots in Russian", 20, russian),
    )
    _header()
    return [
        _report(
            name,
            ((np.asarray(x.picture), x) for x in map(draw, range(FIRST_SEED, FIRST_SEED + number))),
            RUSSIAN if draw is russian else ENGLISH,
        )
        for name, number, draw in sets
    ]


def lettering(folder: Path) -> list[int]:
    """Read Alphabear 1's tiles by templates, and by the network when it is told where to look."""
    header("Pictures", "Network: letters", "Network: timers", "Templates: both")
    totals, spelling = [], ShapeLetters(ENGLISH)
    for journey in "as taken", "a third of the size", "messenger":
        letters, timers, templates = [], [], []
        for case in _cases(folder):
            pixels = open_picture(
                painter.JOURNEYS[journey](Image.open(folder / case["file"]).convert("RGB"))
            )
            reading, truth = read_screenshot(pixels), parse_position({"board": case["board"]})
            x, y, across, down = reading.grid
            lattice = Lattice(np.array([(across, 0, x), (0, down, y), (0, 0, 1)]), {})
            sampler, sites = Sampler(pixels), np.array([*map(truth.at, truth.places)])
            spelled = sampler.read(lattice, np.add(sites, (0.025, -0.015)), 0.33, 0.42)
            numbers = sampler.read(lattice, np.add(sites, (0.185, 0.26)), 0.21, 0.19)
            for place, tile, letter, number in zip(truth.places, truth.tiles, spelled, numbers):
                letters.append(best(spelling.cells(letter))[0] == tile.letters)
                timers.append(
                    best(number)[0].replace("O", "0").replace("I", "1") == str(tile.timer)
                )
                templates.append(reading.position.cells[place] == tile)
        row(journey, count(letters), count(timers), count(templates))
        totals += sum(letters), sum(timers), sum(templates)
    return totals
