"""Reading screenshots. The real ones are not shipped: name their folder with --screenshots."""

import json
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from measure import ROOT, WORDPLAN, count, header, row, run
from PIL import Image

from wordplan import parse_position
from wordplan.vision import learn, read_screenshot

sys.path.append(str(ROOT / "tests"))
import painter

SPECIAL = (
    "? ? ? ? * @ @ # ?sun ?moon ?egg1 ?egg5 ?dice7 ?dice13 ?key ?lock ?bulb ?megaphone1 ~E5 ~T10"
)


def _report(name: str, cases: list[tuple[bytes, list[str]]]) -> int:
    right, seconds, doubts, silent = [], [], 0, 0
    for data, rows in cases:
        start, truth = time.perf_counter(), parse_position({"board": rows})
        reading = read_screenshot(data)
        seconds.append(time.perf_counter() - start)
        right.append(reading.position == truth)
        doubts += len(reading.doubtful)
        cells = enumerate(zip(reading.position.cells, truth.cells))
        silent += sum(ours != theirs and at not in reading.doubtful for at, (ours, theirs) in cells)
    row(name, count(right), doubts, silent, f"{median(seconds):.2f} s", f"{max(seconds):.2f} s")
    return sum(right)


def _header() -> None:
    header(
        "Pictures", "Exactly right", "Doubtful cells", "Wrong and not doubted", "Median", "Slowest"
    )


def screenshots(folder: Path) -> list[int]:
    cases = [json.loads(line) for line in (folder / "boards.jsonl").read_text().splitlines()]
    pictures = [(Image.open(folder / case["file"]).convert("RGB"), case["board"]) for case in cases]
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
        unseen = drawn(painter.NIGHT, range(200, 230), others=SPECIAL)
        for taught, (data, rows) in enumerate(
            drawn(painter.NIGHT, range(300, 303), others=SPECIAL), 1
        ):
            learn(data, parse_position({"board": rows}))
            right.append(_report(f"another look, taught {taught}", unseen))
        del os.environ["WORDPLAN_CONFIG_DIR"]
    return right
