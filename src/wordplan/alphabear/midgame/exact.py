"""Advise without sampling where few cells are hidden, by going through every letter that can come.

The kernel works out what one turn brings (_kernel/rollout/exact.cpp), and this module decides which
turns to ask about. Turns are compared by their *rank*: the chance of winning, and then the score.
A turn is made of *steps*, each a word or one use of a bear's action. It is *settled* once its
figures are known.
"""

from __future__ import annotations

import math
from contextlib import suppress
from typing import NamedTuple

from wordplan.alphabear.endgame.result import Choice, Options
from wordplan.alphabear.midgame.rollouts import KernelRollouts, is_common, rollouts_for
from wordplan.alphabear.midgame.simulator import CheckedTurn, Prepared, check_turn
from wordplan.alphabear.rules import Position, Turn
from wordplan.core.clock import Clock
from wordplan.core.lexicon.lexicon import Lexicon

with suppress(ImportError):  # without a kernel, no search is ever started
    from wordplan._kernel import _native

# For each number of hidden cells, the most open tiles with which the search has a fair chance.
MOST_TILES = {0: 12, 1: 24, 2: 14, 3: 8}
# These limit the search where no clock does, in the kernel's units of about ten nanoseconds. With
# one hidden cell or none an exact answer is in easy reach, so it then gets LEAST_WORK or more.
WORK_A_ROLLOUT, LEAST_WORK, MOST_WORK = 20_000, 60_000_000, 6_000_000_000
TIE = 1e-4  # ranks that are closer differ only by rounding; each step of a turn costs this much


def exact_choice(
    checked: CheckedTurn, lexicon: Lexicon, options: Options, clock: Clock
) -> Choice | None:
    """Work out one turn's exact figures, if they can be had in time."""
    if not (search := start_search(checked.position, lexicon, options, clock)):
        return None
    step = checked.step
    expected = search.native.expected_of([search.rollouts.step_of(step)], -math.inf, clock.poller())
    from_actions = checked.turn.score - step.score
    return _choice(checked.position, checked.turn, expected, from_actions) if expected else None


def start_search(
    position: Position, lexicon: Lexicon, options: Options, clock: Clock
) -> TurnSearch | None:
    """Set up a search, unless the position is too large for one or there is no kernel."""
    hidden = position.hidden_count
    if len(position.tiles) > MOST_TILES.get(hidden, -1) or (hidden and not position.width):
        return None
    if not isinstance(rollouts := rollouts_for(position, lexicon, clock), KernelRollouts):
        return None
    work = options.rollouts * WORK_A_ROLLOUT if options.rollouts else MOST_WORK
    work = max(work, LEAST_WORK) if hidden <= 1 else work
    return TurnSearch(rollouts, min(work, MOST_WORK), clock)


def _choice(position: Position, turn: Turn, expected: _native.Expected, earlier: int = 0) -> Choice:
    """Make an exact choice, which is known by its error of 0 from no rollouts."""
    win = None if position.target is None else round(expected.win, 9)  # drops rounding errors
    return Choice(turn, round(earlier + expected.score, 9), 0.0, round(expected.clear, 9), 0, win)


class _Settled(NamedTuple):
    """A turn whose figures are known."""

    rank: float  # less a TIE for each step, so that of equal turns the thriftier is better
    word: str
    steps: list[_native.GameStep]
    expected: _native.Expected


class TurnSearch:
    """Finds the best turns of one position. What it has found is kept from call to call."""

    def __init__(self, rollouts: KernelRollouts, work: int, clock: Clock) -> None:
        self.rollouts, self._clock = rollouts, clock
        self.native = _native.ExactSearch(rollouts.index.native, rollouts.game, work)
        self._turns: list[tuple[list[_native.GameStep], float]] = []  # each with a rank's ceiling
        self._settled: dict[object, _Settled] = {}  # the best turn of each word or lone action

    def settle(self, count: int, common: bool = False) -> bool:
        """Find the best turns of the `count` best words, or of the best common words.

        It returns False if the time or the effort ran out, or if there is no turn.
        """
        self._turns = self._turns or self.native.legal_turns(self._clock.poller()) or []
        floor = self._floor(count, common)
        for number, (steps, ceiling) in enumerate(self._turns):
            if ceiling < floor:
                continue
            word, use = self.rollouts.word(steps[-1]), steps[-1].use
            if common and not is_common(word, self.rollouts.lexicon):
                continue
            if use and len(steps) > 1:  # a turn with no word may have only one action
                continue
            # The turn matters only if it beats the floor, and the best turn with the same word.
            rival = self._settled.get(key := use.action if use else word)
            beats = max(floor, rival.rank if rival else -math.inf) + TIE * len(steps) + TIE / 2
            if not (expected := self.native.expected_of(steps, beats, self._clock.poller())):
                return False
            self._turns[number] = steps, expected.rank
            if expected.rank > beats:
                rank = expected.rank - TIE * len(steps)
                self._settled[key] = _Settled(rank, word, steps, expected)
                floor = self._floor(count, common)
        return bool(self._settled)

    def choices(self, count: int, common: bool = False) -> list[Choice]:
        """Give the figures of the best turns that have been settled, the best first."""
        best = self._best(count, common)
        return [_choice(self.rollouts.position, self._turn(x.steps), x.expected) for x in best]

    def _best(self, count: int, common: bool) -> list[_Settled]:
        """List the `count` best settled turns, or the best of those with common words."""
        lexicon = self.rollouts.lexicon
        among = (x for x in self._settled.values() if not common or is_common(x.word, lexicon))
        return sorted(among, key=lambda one: -one.rank)[:count]

    def _floor(self, count: int, common: bool) -> float:
        """Give the rank that a turn must beat to be among the best."""
        best = self._best(count, common)
        return best[-1].rank if len(best) == count else -math.inf

    def _turn(self, steps: list[_native.GameStep]) -> Turn:
        """Join the kernel's steps into a turn that the referee has judged."""
        rollouts, position = self.rollouts, self.rollouts.position
        uses = (rollouts.turn_of(position, step).actions[0] for step in steps if step.use)
        bears = Turn("", (), actions=tuple(uses))
        if steps[-1].use:
            return check_turn(position, bears, rollouts.lexicon).turn
        prepared = Prepared(position, bears, rollouts.lexicon)
        return prepared.with_word(rollouts.turn_of(prepared.position, steps[-1]))
