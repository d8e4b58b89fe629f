"""Levels for practice, generated from a seed: a few kinds, from easy to hard."""

import random
from dataclasses import replace
from typing import NamedTuple

from wordplan.alphabear.midgame.levels import Level, level_from_json
from wordplan.alphabear.rules.cells import FIRST_TIMER
from wordplan.alphabear.rules.scoring import TIMER_POINTS, rectangle_score, worth


class LevelKind(NamedTuple):
    about: str
    rows: int
    columns: int
    new_timer: int
    cells: str  # scattered over the board. A letter's timer is added to ice by its distance
    share: float  # the target, as a share of every usual timer and the whole rectangle


KINDS = {
    "easy": LevelKind("A small board, with time to spare", 5, 5, 5, "* *", 0.55),
    "medium": LevelKind("Stars, suns and moons", 6, 6, 4, "* * ?sun ?sun ?moon ?moon", 0.65),
    "hard": LevelKind(
        "The game's own pace, with eggs, a die and a key",
        *(7, 7, 3, "* ?sun ?moon ?egg ?egg ?dice ?key ?lock ?lock ?lock", 0.8),
    ),
    "expert": LevelKind(
        "Skulls, ice, a bulb and a megaphone",
        *(7, 8, 3, "?1 ?1 ?1 ~+ ~+ ~+ ?bulb ?megaphone ?moon ?egg # #", 0.9),
    ),
}
ICE_SLACK = 5  # turns to spare, beyond one for each step to the ice


def practice_level(name: str, seed: int) -> Level:
    """With no target yet, since that depends on the bears."""
    kind, rng = KINDS[name], random.Random(f"practice {name} {seed}")
    start = rng.randrange(1, kind.rows - 1), rng.randrange(1, kind.columns - 1)

    def steps(at: tuple[int, int]) -> int:
        return max(abs(at[0] - start[0]), abs(at[1] - start[1]))

    places = [(row, column) for row in range(kind.rows) for column in range(kind.columns)]
    cells = {
        at: {0: "@", 1: f"+{max(FIRST_TIMER, kind.new_timer)}"}.get(steps(at), "?") for at in places
    }
    scattered = kind.cells.split()
    # The nearest first, as the kinds list them: a key then comes before its locks.
    spots = rng.sample([at for at in places if steps(at) > 1], len(scattered))
    for at, cell in zip(sorted(spots, key=steps), scattered):
        cells[at] = f"~+{2 * steps(at) + ICE_SLACK}" if cell == "~+" else cell
    rows = [
        " ".join(cells[row, column] for column in range(kind.columns)) for row in range(kind.rows)
    ]
    return level_from_json({"board": rows, "new_timer": kind.new_timer})


def with_usual_target(level: Level, name: str) -> Level:
    position = level.position
    cells = len(position.cells)
    whole = TIMER_POINTS[position.game] * position.new_timer * cells
    whole += rectangle_score(position, cells)
    target = 5 * round(worth(position, round(KINDS[name].share * whole)) / 5)
    return replace(level, position=replace(position, target=target))
