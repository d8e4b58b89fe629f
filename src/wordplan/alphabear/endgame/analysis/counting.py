"""How many different sequences of words clear a position."""

from collections import Counter
from functools import cache

from wordplan.alphabear.endgame.analysis.steps import steps_of
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.core.clock import Clock

MOST_EFFORT = 12_000_000  # about twenty seconds
STATE_EFFORT = 20  # charged for each state, beside the steps that leave it
MOST_TURNS = 200  # each is a level of recursion
# These estimate memory, on the safe side: for each state whose count is remembered, and in the
# tables of words, for each candidate and for each kind of tile that a candidate might take.
STATE_BYTES, CANDIDATE_BYTES, KIND_BYTES = 400, 200, 32


def count_clearing(endgame: Endgame, clock: Clock) -> int | None:
    """Count the sequences of words that clear and keep the side constraints.

    Returns None if counting would take too long or too much memory, or if the clock expires.
    """
    if not endgame.turns:
        return int(not endgame.position.tiles and not endgame.constraints.require)
    candidates = len(endgame.candidates.usage)
    room = endgame.memory.free - candidates * (CANDIDATE_BYTES + KIND_BYTES * len(endgame.kinds))
    if endgame.turns > MOST_TURNS or room < 0:
        return None
    steps, constraints, effort = steps_of(endgame), endgame.constraints, 0
    letters = Counter("".join(tile.letters for tile in endgame.tiles))
    # A state costs one more for each thousand candidates, since each is checked against it.
    state_effort = STATE_EFFORT + candidates // 1000

    @cache
    def is_noted(word: str) -> bool:
        """Say whether later turns depend on this word's having been played."""
        twice = constraints.no_repeats and Counter(2 * word) <= letters
        return twice or word in constraints.require

    @cache
    def ways(state: object, turn: int, played: frozenset[str]) -> int:
        """Count the ways to finish from a state, given the noted words that have been played."""
        nonlocal effort, room
        total = int(steps.cleared(state) and played.issuperset(constraints.require))
        effort += state_effort
        room -= STATE_BYTES
        for words, new in steps.after(state, turn) if turn < endgame.turns else ():
            effort += steps.effort
            room -= steps.step_bytes
            if room < 0:
                raise MemoryError
            if effort > MOST_EFFORT or (steps.effort > STATE_EFFORT and clock.expired()):
                raise TimeoutError
            noted = [*filter(is_noted, words)] if constraints.name_words else []
            if len(words) > len(noted):
                total += (len(words) - len(noted)) * ways(new, turn + 1, played)
            for word in noted:
                if not (constraints.no_repeats and word in played):
                    total += ways(new, turn + 1, played | {word})
        clock.check()
        return total

    try:
        return ways(steps.start, 0, frozenset())
    except (TimeoutError, MemoryError):
        return None
    finally:
        ways.cache_clear()
