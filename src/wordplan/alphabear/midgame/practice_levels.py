"""Generate levels for practice from a seed, in a few grades from easy to expert.

Cells are written as in a level's file: @ is cleared, + opens at the start, ~+ does so under ice,
? is hidden, * is a star, ?1 is a skull (it opens at timer 1) and # is a stone.
"""

import random
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from wordplan.alphabear.midgame.levels import Level, level_from_json
from wordplan.alphabear.rules.cells import FIRST_TIMER
from wordplan.alphabear.rules.scoring import TIMER_POINTS, rectangle_score, worth


class LevelKind(NamedTuple):
    """The recipe for one grade of level."""

    about: str
    rows: int
    columns: int
    new_timer: int
    cells: str  # scattered over the board, in a level's notation; ice gets its timer later
    share: float  # the target, as a share of every usual timer and the whole rectangle


KINDS = {
    "easy": LevelKind("A small board, with time to spare", 5, 5, 5, "* *", share=0.55),
    "medium": LevelKind("Stars, suns and moons", 6, 6, 4, "* * ?sun ?sun ?moon ?moon", share=0.65),
    "hard": LevelKind(
        "The game's own pace, with eggs, a die and a key",
        *(7, 7, 3, "* ?sun ?moon ?egg ?egg ?dice ?key ?lock ?lock ?lock", 0.8),
    ),
    "expert": LevelKind(
        "Skulls, ice, a bulb and a megaphone",
        *(7, 8, 3, "?1 ?1 ?1 ~+ ~+ ~+ ?bulb ?megaphone ?moon ?egg # #", 0.73),
    ),
}
ICE_SLACK = 5  # the turns that ice has to spare, beyond two for each ring out from the start


def practice_level(name: str, seed: int) -> Level:
    """Lay out a level of one of the KINDS. It has no target yet: that depends on the bears."""
    kind, rng = KINDS[name], random.Random(f"practice {name} {seed}")
    start = rng.randrange(1, kind.rows - 1), rng.randrange(1, kind.columns - 1)

    ring = {  # how far each cell is from the start
        (row, column): max(abs(row - start[0]), abs(column - start[1]))
        for row, column in product(range(kind.rows), range(kind.columns))
    }
    nearest = {0: "@", 1: f"+{max(FIRST_TIMER, kind.new_timer)}"}
    cells = {at: nearest.get(ring[at], "?") for at in ring}
    scattered = kind.cells.split()
    # The nearest first, as the kinds list them: a key then comes before its locks.
    spots = rng.sample([at for at in ring if ring[at] > 1], len(scattered))
    for at, cell in zip(sorted(spots, key=ring.__getitem__), scattered):
        cells[at] = f"~+{2 * ring[at] + ICE_SLACK}" if cell == "~+" else cell
    rows = [" ".join(cells[at] for at in cells if at[0] == row) for row in range(kind.rows)]
    return level_from_json({"board": rows, "new_timer": kind.new_timer})


def with_usual_target(level: Level, name: str) -> Level:
    """Set the target that suits a level's grade and its bears, to the nearest five points."""
    position, cells = level.position, len(level.position.cells)
    # The target is a share of a game that plays every cell at once, and clears the whole board.
    whole = TIMER_POINTS[position.game] * position.new_timer * cells
    whole += rectangle_score(position, cells)
    target = 5 * round(worth(position, round(KINDS[name].share * whole)) / 5)
    return replace(level, position=replace(position, target=target))
