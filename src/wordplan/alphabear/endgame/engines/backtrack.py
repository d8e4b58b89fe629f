"""Jeremy Kong's method, kept as a baseline: find a few plans that clear, and then improve each.

A *move* is a word, known by how many tiles of each *kind*, such as E, it takes. A *line* is a
plan's moves in order. The lines are found by backtracking. Each then *climbs*: letters go from a
later word to an earlier one, where their timers are higher, for as long as that gains points.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

import numpy as np

from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.playing import deal
from wordplan.alphabear.endgame.proof.leaderboard import Leaderboard
from wordplan.alphabear.rules import IllegalPlan
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock

NEED_BYTES, STATE_BYTES = 24, 400  # for a count of one kind in one move; for a state that was met
PLANS_CLIMBED = 8  # the clearing plans that it tries to improve
STATES_AFTER_FIRST_PLAN = 2000  # a count, not a time, so that the answer repeats


def backtrack(leaderboard: Leaderboard, clock: Clock) -> bool:
    """Offer clearing plans, and say whether it has proved that there is none."""
    endgame = leaderboard.endgame
    room = endgame.memory.free - NEED_BYTES * endgame.move_count * len(endgame.kinds)
    if room <= 0:
        return False
    try:
        lines = list(_clearing_lines(endgame, room // STATE_BYTES, clock))
    except MemoryError:
        return False
    for line in lines:
        _climb(leaderboard, line, clock)
    return not lines and not clock.expired()


def _clearing_lines(endgame: Endgame, most_states: int, clock: Clock) -> Iterator[list[int]]:
    """Yield the moves of clearing plans, at most one for each first word, found depth first.

    Raises MemoryError if it meets over `most_states` states before the first plan.
    """
    needs = endgame.candidates.usages.take(endgame.moves.usage).counts(len(endgame.kinds))
    promise = needs.sum(axis=1) + endgame.moves.bonus  # long and well-paid words go first

    def choices(turn: int, left: Array, moves: Array) -> tuple[Array, Array, Iterator[int]]:
        """Return a state's tiles, the moves that still fit, and those that take every tile due."""
        moves = moves[(needs[moves] <= left).all(axis=1) & (turn < endgame.turns)]
        lasting = np.bincount(endgame.kind[endgame.deadline > turn + 1], minlength=len(left))
        forced = left - lasting  # by kind: the copies that turn to stone unless played now
        return left, moves, iter(moves[(needs[moves] >= forced).all(axis=1)].tolist())

    stack = [choices(0, np.array(endgame.copies), np.argsort(-promise, kind="stable"))]
    line: list[int] = []
    seen: set[tuple[int, bytes]] = set()
    found, give_up = 0, np.inf
    while stack and found < PLANS_CLIMBED and len(seen) < give_up and not clock.expired():
        left, moves, untried = stack[-1]
        del line[len(stack) - 1 :]
        if (move := next(untried, None)) is None:
            stack.pop()
            continue
        line.append(move)
        if not (left := left - needs[move]).any():
            yield line.copy()
            found, give_up = found + 1, min(give_up, len(seen) + STATES_AFTER_FIRST_PLAN)
            del stack[1:]  # go on with another first word
        elif (state := (len(line), left.tobytes())) not in seen:
            if len(seen) > most_states and not found:
                raise MemoryError
            seen.add(state)
            stack.append(choices(len(line), left, moves))


def _climb(leaderboard: Leaderboard, line: list[int], clock: Clock) -> None:
    """Offer a plan, and move on to a better neighbour for as long as there is one."""
    endgame = leaderboard.endgame
    score = leaderboard.offer(deal(endgame, line)).score
    neighbours = _neighbours(endgame, line, clock)
    while (other := next(neighbours, None)) is not None:
        try:
            higher = leaderboard.offer(deal(endgame, other)).score
        except IllegalPlan:  # a word moved back past one of its timers
            continue
        if higher > score:
            score, neighbours = higher, _neighbours(endgame, other, clock)


def _neighbours(endgame: Endgame, line: list[int], clock: Clock) -> Iterator[list[int]]:
    """Yield the plans in which two words share their letters anew, the earlier taking more."""
    usages, usage = endgame.candidates.usages, endgame.moves.usage
    sizes = usages.sizes[usage]
    for early, late in combinations(range(len(line)), 2):
        if clock.expired():
            return
        both = Counter(endgame.kinds_of(line[early]) + endgame.kinds_of(line[late]))
        # Find the moves that take no kind which these two lack, and look them up by their tiles.
        foreign = ~np.isin(np.arange(len(endgame.kinds)), list(both))
        near = np.flatnonzero(usages.sums(foreign)[usage] == 0).tolist()
        spelled = {tuple(endgame.kinds_of(move)): move for move in near}
        for kinds, move in spelled.items():
            if sizes[move] > sizes[line[early]] and (taken := Counter(kinds)) <= both:
                rest = tuple(sorted((both - taken).elements()))
                if not rest or rest in spelled:
                    between, after = line[early + 1 : late], line[late + 1 :]
                    last = [spelled[rest]] if rest else []
                    yield [*line[:early], move, *between, *last, *after]
