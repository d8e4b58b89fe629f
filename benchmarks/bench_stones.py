"""Whole boards with three bears and stones allowed, as `play` and the page plan them."""

import json
import random
from pathlib import Path
from statistics import median

from measure import batch, count, header, known, row

from wordplan.alphabear.rules.bear_lists import parse_bears

# Scrabble's letters, with J, Q, X and Z doubled.
LETTERS = (
    "eeeeeeeeeeeeaaaaaaaaaiiiiiiiiioooooooonnnnnnrrrrrrttttttllllssssuuuuddddgggbbccmmppffhhvvwwyyk"
)
LETTERS += "jqxz" * 2
TIMERS = 1, 2, 3, 3, 4, 4, 4, 9, 10
QUICK, CAP = 0.3, 10


def drawn(seed: int, bears: list[dict]) -> dict:
    rng = random.Random(seed)
    tiles = rng.choice([28, 35, 45])
    faces = (x.replace("q", "qu").upper() for x in rng.choices(LETTERS, k=tiles))
    cells = [*(f"{face}{rng.choice(TIMERS)}" for face in faces), "#", *"@" * (48 - tiles)]
    rng.shuffle(cells)
    rows = [" ".join(cells[at : at + 7]) for at in range(0, 49, 7)]
    return {"board": rows, "bears": rng.sample(bears, 3)}


def real_bears(folder: Path) -> tuple[list[dict], list[dict]]:
    """Alphabear 2's bears that score words, and all of them."""
    bears = [*map(json.loads, (folder / "bears.jsonl").read_text("utf-8").splitlines())]
    return [x for x, bear in zip(bears, parse_bears(bears)) if bear.scores], bears


def stones(campaign: Path | None) -> list[int]:
    sets = {"known": [case["position"] for case in known("three-bears")]}
    if campaign:
        scoring, every = real_bears(campaign)
        sets["fresh, bears that score words"] = [drawn(7000 + n, scoring) for n in range(100)]
        sets["fresh, any bears"] = [drawn(8000 + n, every) for n in range(30)]
    header(
        "Boards",
        f"Within 3% at {QUICK} s",
        "Worst",
        "Proved in 2 s",
        f"In {CAP} s",
        "Median",
        "Slowest",
    )
    scores = []
    for name, positions in sets.items():
        quick, long = (batch(positions, "--allow-stones", "--time-limit", x) for x in (QUICK, CAP))
        gaps = [1 - a["score"] / b["score"] for a, b in zip(quick.answers, long.answers)]
        proved = [answer["status"] == "optimal" for answer in long.answers]
        row(
            name,
            count([gap <= 0.03 for gap in gaps]),
            f"{max(gaps):.1%}",
            sum(done and seconds <= 2 for done, seconds in zip(proved, long.seconds)),
            sum(proved),
            f"{median(long.seconds):.2f} s",
            f"{max(long.seconds):.2f} s",
        )
        scores += [answer["score"] for answer in long.answers] if name == "known" else []
    return scores
