"""Reading screenshots of Strands.

    python benchmarks/bench_strands_pictures.py [FOLDER]

The drawn ones are in fonts that nothing was fitted or tuned on, which `npm install --prefix
tools/grid_reader` fetches. FOLDER has real screenshots, named by date, and their puzzles.jsonl.
"""

import json
import random
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from measure import ROOT, count, header, row
from PIL import Image

from wordplan import InputError
from wordplan.core.pictures.opening import Picture
from wordplan.core.pictures.readers import read_board
from wordplan.strands.picture import StrandsPicture
from wordplan.strands.picture.direction import directed

sys.path += [str(ROOT / "tests"), str(ROOT / "tools" / "grid_reader")]
import fonts
import painter
from strands.screens import Shot, screenshot

SEEDS = range(6000, 6040)  # the reader was tuned on lower ones
FAMILIES = "carlito", "catamaran", "chivo", "figtree", "golos-text", "manrope", "public-sans"
JOURNEYS = "as taken", "JPEG 40", "messenger"


def report(name: str, cases: Iterable[tuple[Picture, Shot]]) -> None:
    """Print how often pictures are known for Strands and read right, and how long that takes."""
    right, doubted, silent, seconds = [], 0, 0, []
    for picture, shot in cases:
        start = time.perf_counter()
        try:
            read = read_board(picture)[-1]
        except InputError:
            read = None
        seconds.append(time.perf_counter() - start)
        known = isinstance(read, StrandsPicture)
        right.append(
            known and (tuple(read.board), read.count, read.found, read.spangram) == shot[2:]
        )
        noted = known and len(read.notes) > (shot.count is None)
        doubted += right[-1] and noted
        silent += known and not right[-1] and not noted
    row(name, count(right), doubted, silent, f"{median(seconds):.2f} s", f"{max(seconds):.2f} s")


def drawn(seed: int, **state: int) -> Shot:
    """Draw a screenshot, dark for an odd seed, with a random device and font."""
    family = random.Random(seed).choice(FAMILIES)
    files = [fonts.font_file((family, weight)) for weight in (400, 700)]
    return screenshot(seed, seed % 2, fonts=files, **state)


def drawn_screenshots() -> None:
    """Report on each state of the game, and then on half-solved pictures that were passed on."""
    states = {
        "fresh": {},
        "with a hint": {"found": 2, "hint": True},
        "being traced": {"found": 2, "tracing": True},
    }
    for name, state in states.items():
        report(f"drawn, {name}", ((x.picture, x) for x in (drawn(n, **state) for n in SEEDS)))
    shots = [drawn(seed, found=1 + seed // 2 % 6) for seed in SEEDS]
    journeys = {x: painter.JOURNEYS[x] for x in JOURNEYS} | {
        "P3, no profile": painter.in_display_p3
    }
    for name, journey in journeys.items():
        report(f"drawn, words found, {name}", ((journey(x.picture), x) for x in shots))
    crops = ((x.picture.crop(x.box), x._replace(count=None)) for x in shots)
    report("drawn, words found, the board alone", crops)


def real_screenshots(folder: Path) -> None:
    """Report on real screenshots, and on which way the words of real puzzles are taken to run."""
    days = [json.loads(x) for x in (folder / "puzzles.jsonl").read_text("utf-8").splitlines()]
    shots = [
        Shot(Image.open(file), (), tuple(day["board"]), day["count"], [], None)
        for day in days
        if (file := folder / f"{day['date']}.png").exists()
    ]
    for name in JOURNEYS:
        report(f"real, {name}", ((painter.JOURNEYS[name](x.picture), x) for x in shots))
    days = days[1::3]  # the choice of direction was tuned on days[0::3]
    theme_words = [word for day in days for word in day["words"]]
    for name, words in ("theme words", theme_words), ("spangrams", [x["spangram"] for x in days]):
        read = [*zip(words, directed([word[::-1] for word in words]))]
        right, noted = [word == x.word for word, x in read], sum(bool(x.note) for _, x in read)
        silent = sum(word != x.word and not x.note for word, x in read)
        print(f"\n{name}: {count(right)} the right way, {noted} noted, {silent} wrong with no note")


if __name__ == "__main__":
    header("Pictures", "Exactly right", "Right, with a note", "Wrong, no note", "Median", "Slowest")
    drawn_screenshots()
    for folder in sys.argv[1:]:
        real_screenshots(Path(folder))
