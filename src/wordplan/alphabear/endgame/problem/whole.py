"""What goes into a position's whole model, in which nothing is left out for being hopeless."""

from itertools import islice

from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.goals import Goal, clearing_goal, free_goal, rectangle_goals
from wordplan.alphabear.rules import Position
from wordplan.alphabear.rules.rulebook import BASICS, BY_COPY, ICE, UNEVEN_TIMERS, require, rules_of
from wordplan.core.arrays import Array
from wordplan.core.errors import InputError

MAX_PAIRS, MAX_GOALS = 500_000, 5000  # so that a model stays small enough to build and to write


def require_settled(position: Position) -> None:
    """Raise InputError unless one model can hold the position: no chance, summons or actions."""
    if position.has_hidden or position.has_summons:
        raise InputError("a model needs every tile open, with no hidden cell or unused summons")
    require(rules_of(position), BASICS | BY_COPY | {UNEVEN_TIMERS, ICE}, "a single model")


def every_pair(endgame: Endgame) -> Array:
    """List every pair, or raise InputError if a model of them all would be too large."""
    if endgame.pair_count > MAX_PAIRS:
        raise InputError(
            f"the whole model would have {endgame.pair_count:,} (word, turn) pairs, "
            f"over the limit of {MAX_PAIRS:,}; try fewer tiles or a smaller vocabulary"
        )
    if not endgame.moves.complete:
        raise InputError("these bears give the whole model too many moves; try fewer tiles")
    return endgame.every_pair()


def every_goal(endgame: Endgame, allow_stones: bool) -> list[Goal]:
    """List the goals that a whole model chooses among, or raise InputError if they are too many."""
    if not allow_stones:
        return [clearing_goal(endgame.position)]
    rectangles = [*islice(rectangle_goals(endgame.position, endgame.unplayable), MAX_GOALS)]
    if len(rectangles) == MAX_GOALS:
        raise InputError(f"the board has too many rectangles; the limit is {MAX_GOALS:,}")
    return [free_goal(endgame.position), *rectangles]
