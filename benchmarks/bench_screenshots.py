"""Reading screenshots. The real ones are not shipped: name their folder with --screenshots."""

import json
import os
import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from measure import ROOT, WORDPLAN, count, header, row, run
from PIL import Image

from wordplan import InputError, parse_position
from wordplan.core.pictures.opening import Picture
from wordplan.vision import learn, read_screenshot

sys.path.append(str(ROOT / "tests"))
import painter

SIDES = "left", "top", "right", "bottom"


def _report(name: str, cases: list[tuple[Picture, list[str]]]) -> int:
    right, seconds, doubts, silent = [], [], 0, 0
    for picture, rows in cases:
        start, truth = time.perf_counter(), parse_position({"board": rows})
        try:
            reading = read_screenshot(picture)
        except InputError:
            right.append(False)
            continue
        seconds.append(time.perf_counter() - start)
        board = reading.position
        right.append((board.cells, board.width) == (truth.cells, truth.width))
        doubts += len(reading.doubtful)
        if (board.width, len(board.cells)) == (truth.width, len(truth.cells)):
            wrong = {at for at, cell in enumerate(truth.cells) if cell != board.cells[at]}
            silent += len(wrong.difference(reading.doubtful))
        else:
            silent += not reading.doubtful_edges
    row(name, count(right), doubts, silent, f"{median(seconds):.2f} s", f"{max(seconds):.2f} s")
    return sum(right)


def _header() -> None:
    header(
        "Pictures", "Exactly right", "Doubtful cells", "Wrong and not doubted", "Median", "Slowest"
    )


def _real(folder: Path) -> tuple[list[dict], list[tuple[Image.Image, list[str]]]]:
    cases = [json.loads(line) for line in (folder / "boards.jsonl").read_text().splitlines()]
    return cases, [(Image.open(folder / x["file"]).convert("RGB"), x["board"]) for x in cases]


def spoiled(folder: Path) -> list[int]:
    """Read the real screenshots in other colours, with something in front of the board, and cut."""
    rng, sets = random.Random(0), {}
    for picture, rows in _real(folder)[1]:
        reading = read_screenshot(np.asarray(picture))
        box, pitch = painter.board_box(reading), reading.grid.across
        changed = [("Display P3, with no profile", painter.in_display_p3(picture))]
        for kind in painter.COVERS * 3:
            changed.append((kind, painter.covered(picture, kind, box, pitch, rng)))
        for side in SIDES * 2:
            depth = rng.choice([1, 2, rng.uniform(0.3, 2.5)]) * pitch
            changed.append(("cut", painter.cut(picture, side, box, depth)))
        for name, other in changed:
            sets.setdefault(name, []).append((np.asarray(other), rows))
    _header()
    return [_report(name, cases) for name, cases in sets.items()]


def screenshots(folder: Path) -> list[int]:
    cases, pictures = _real(folder)
    _header()
    right = [
        _report(name, [(journey(picture), rows) for picture, rows in pictures])
        for name, journey in painter.JOURNEYS.items()
    ]
    run(*WORDPLAN, "alphabear", folder / cases[0]["file"])  # fills the cache
    print()
    header("Whole process", "Median", "Slowest")
    for name, commands in {
        "import CP-SAT": [[sys.executable, "-c", "from ortools.sat.python import cp_model"]] * 5,
        "`read`": [[*WORDPLAN, "read", folder / case["file"]] for case in cases],
        "`alphabear`": [[*WORDPLAN, "alphabear", folder / case["file"]] for case in cases],
    }.items():
        seconds = [run(*command).seconds for command in commands]
        row(name, f"{median(seconds):.2f} s", f"{max(seconds):.2f} s")
    return right


def looks() -> list[int]:
    def drawn(skin: painter.Skin, seeds: range, **more: str) -> list[tuple[bytes, list[str]]]:
        boards = [painter.random_rows(seed, 7, 7 + seed % 3, **more) for seed in seeds]
        return [(painter.screenshot(rows, skin, (1080, 1920)), rows) for rows in boards]

    _header()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDPLAN_CONFIG_DIR"] = folder
        right = [_report("drawn in our own look", drawn(painter.MEADOW, range(100, 130)))]
        unseen = drawn(painter.NIGHT, range(200, 230), others=painter.SPECIAL)
        for taught, (data, rows) in enumerate(
            drawn(painter.NIGHT, range(300, 303), others=painter.SPECIAL), 1
        ):
            learn(data, parse_position({"board": rows}))
            right.append(_report(f"another look, taught {taught}", unseen))
        del os.environ["WORDPLAN_CONFIG_DIR"]
    return right
