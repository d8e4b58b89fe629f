"""List goals under Alphabear 1, where every cleared rectangle scores, and not only the largest.

A *goal* is a set of tiles that must all be played, with the area score that this earns. Here every
tile bears on that score, so any set of tiles may be worth a goal of its own.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, product

import numpy as np

from wordplan.alphabear.endgame.problem.goals import Goal, rectangle_goals
from wordplan.alphabear.rules.ceiling import most_area
from wordplan.alphabear.rules.cells import Mark, Tile
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.rectangles import largest_rectangle
from wordplan.alphabear.rules.scoring import area_ceiling, area_score
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock

ALL_SUBSETS = 10  # tiles; up to here the goals cover every plan
MOST_CELLS = 400  # on a larger board, scoring the area of every subset takes too long
# Otherwise only likely sets are goals, and the bound allows for the rest. Chosen by trial:
MOST_GOALS = 400
MOST_SINGLE_STONES = 100  # goals that leave just one tile
MOST_RECTANGLES = 120  # that are goals, alone and in twos
SMALL_RECTANGLE = 3  # cells: a rectangle must be larger to be one of those


def subset_goals(
    position: Position, unplayable: Sequence[int], clock: Clock
) -> tuple[list[Goal], bool]:
    """List sets of tiles as goals, the highest area score first, and say whether that is all."""
    usable = ~np.isin(np.arange(len(position.tiles)), unplayable)
    complete = usable.sum() <= ALL_SUBSETS and len(position.cells) <= MOST_CELLS
    sets = _all_within(usable) if complete else islice(_likely(position, usable), MOST_GOALS)
    cleared = np.array([cell is Mark.CLEARED for cell in position.cells])
    goals: dict[bytes, Goal] = {}
    for required in sets:
        cleared[list(position.places)] = required
        goals[required.tobytes()] = Goal(required, area_score(position, cleared.tolist()))
        if clock.expired():
            complete = False
            break
    return sorted(goals.values(), key=lambda goal: -goal.area_score), bool(complete)


def _all_within(usable: Array) -> Iterator[Array]:
    """Yield every subset of the usable tiles."""
    return map(np.array, product(*((True, False) if ok else (False,) for ok in usable.tolist())))


def _likely(position: Position, usable: Array) -> Iterator[Array]:
    """Yield the sets of tiles that a good plan is likeliest to play.

    They are all, none, and all but one; then each large rectangle, alone and with each other one.
    """
    yield from (usable, usable & False)
    for tile in np.flatnonzero(usable)[:MOST_SINGLE_STONES]:
        yield usable & (np.arange(len(usable)) != tile)
    lost = np.flatnonzero(~usable).tolist()
    # Only the rectangles' tiles are wanted here, so any scoring that lists them will do.
    bare = replace(position, game="alphabear2", area_bonus=1)
    goals = rectangle_goals(bare, lost, least=SMALL_RECTANGLE)
    rectangles = [goal.required for goal in islice(goals, MOST_RECTANGLES)]
    yield from rectangles
    yield from (a | b for a, b in combinations(rectangles, 2) if not (a & b).any())


def area_with_a_stone(position: Position, clock: Clock) -> int:
    """Bound the area score of the plans that leave some tile unplayed."""
    assert position.width
    free = [cell is Mark.CLEARED or isinstance(cell, Tile) for cell in position.cells]
    most = 0
    for place in position.places:
        if clock.expired():
            return most_area(position)
        rest = [*free[:place], False, *free[place + 1 :]]
        largest = largest_rectangle(rest, position.width).area
        most = max(most, area_ceiling(position, largest, sum(rest)))
    return most
