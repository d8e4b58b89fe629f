"""Endgames with ice and actions. Each section returns the answers for its checksum."""

import random
from statistics import fmean, median

from measure import batch, count, header, known, row

from wordplan.alphabear.rules.position import STANDARD_SUPPLY

# Like the game's own, but with waits that an endgame lasts for.
ACTIONS = [
    *("add 2 tile", "add 10 tile", "add 2 row, wait 1", "add 3 column, wait 2", "add 5 cross"),
    *(
        "add 1 all, 2 uses",
        "add 4 due",
        "double tile",
        "double row, wait 1",
        "double cross, wait 2",
    ),
    *("stop tile", "stop row", "stop cross", "score column, wait 1", "score cross"),
    *("swap", "copy", "break", "break, 2 uses"),
]


def iced_board(seed: int) -> dict:
    """25 tiles on 6x6 cells, five of them iced, with a stone and two bears' actions."""
    rng = random.Random(f"powers {seed}")
    letters = rng.choices(*zip(*sorted(STANDARD_SUPPLY.items())), k=25)
    cells = [f"~{x}{rng.choice([4, 6, 10])}" for x in letters[:5]]
    cells += [f"{x}{rng.choice([1, 2, 3, 3, 4, 4, 6, 10])}" for x in letters[5:]] + [*"#@@@@@@@@@@"]
    rng.shuffle(cells)
    board = [" ".join(cells[at : at + 6]) for at in range(0, 36, 6)]
    return {"board": board, "bears": rng.sample(ACTIONS, 2)}


def powers() -> list[int]:
    header("Positions", "Proved", "Median", "Slowest", "Memory", "Points over no actions")
    small, large = known("powers-small"), [iced_board(seed) for seed in range(40)]
    scores = []
    for name, given, options in (
        ("7 or 8 tiles, known", [case["position"] for case in small], ["--allow-stones"]),
        ("25 tiles, ice, two actions", large, []),
        ("the same, `--allow-stones`", large, ["--allow-stones"]),
    ):
        options = "--optimal", "--time-limit", 20, *options
        ours, bare = batch(given, *options), batch([x | {"bears": []} for x in given], *options)
        scores += [answer["score"] for answer in ours.answers if answer["status"] == "optimal"]
        gain = fmean(a["score"] - b["score"] for a, b in zip(ours.answers, bare.answers))
        proved = count([answer["status"] == "optimal" for answer in ours.answers])
        times = f"{median(ours.seconds):.2f} s", f"{max(ours.seconds):.2f} s"
        row(name, proved, *times, f"{ours.megabytes} MB", f"{gain:+.1f}")
    assert scores[: len(small)] == [case["score_with_stones"] for case in small]
    return scores
