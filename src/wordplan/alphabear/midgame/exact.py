"""With few hidden cells, nothing is sampled: the kernel goes through every letter that can come.

It compares turns by one number, their *rank*: the chance of winning first, and then the score.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from wordplan.alphabear.endgame.result import Choice, Options
from wordplan.alphabear.midgame.prepared import Prepared
from wordplan.alphabear.midgame.rollouts import KernelRollouts, rollouts_for
from wordplan.alphabear.rules.cells import Hidden
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Turn
from wordplan.core.clock import Clock
from wordplan.core.lexicon.lexicon import Lexicon

if TYPE_CHECKING:
    from wordplan._kernel import _native

# By the number of hidden cells, the most open tiles with which the search has a fair chance.
MOST_TILES = {0: 12, 1: 24, 2: 14, 3: 8}
# In the kernel's units of about ten nanoseconds. These limit the search where no clock does.
WORK_A_ROLLOUT, LEAST_WORK, MOST_WORK = 20_000, 60_000_000, 6_000_000_000
TIE = 1e-4  # ranks closer than this differ only by rounding


class Findings(NamedTuple):
    choices: list[Choice]  # with exact figures, the best first
    proved: bool  # that no turn is better than the first
    familiar: Choice | None = None  # the best common word, if the first is not one


def best_turns(
    position: Position, lexicon: Lexicon, count: int, options: Options, clock: Clock
) -> Findings:
    """The best turn for each of the `count` best words, as far as there is time to find them."""
    if not (rollouts := _searchable(position, lexicon, options, clock)):
        return Findings([], False)
    if not (turns := rollouts.native.legal_turns(clock.expired)):
        return Findings([], False)
    search = _Search(rollouts, turns, clock)
    if not search.settle(1):
        return Findings(search.choices(1), False)
    familiar = None
    if lexicon.is_rare(search.choices(1)[0].turn.word):

        def is_common(word: str) -> bool:
            return bool(word) and not lexicon.is_rare(word)

        search.settle(1, is_common)
        familiar = next(iter(search.choices(1, is_common)), None)
    search.settle(count)
    return Findings(search.choices(count), True, familiar)


def exact_choice(
    position: Position, turn: Turn, lexicon: Lexicon, options: Options, clock: Clock
) -> Choice | None:
    """One turn's exact figures, if they can be had in time."""
    prepared = Prepared(position, turn, lexicon, clock)
    if not (rollouts := _searchable(prepared.position, lexicon, options, clock)):
        return None
    whole, rest = prepared.split(turn)
    earlier = whole.score - rest.score
    worth = rollouts.native.exact_worth([rollouts.step_of(rest)], -math.inf, clock.expired)
    return _choice(position, whole, worth, earlier) if worth else None


def _searchable(
    position: Position, lexicon: Lexicon, options: Options, clock: Clock
) -> KernelRollouts | None:
    hidden = sum(isinstance(cell, Hidden) for cell in position.cells)
    if len(position.tiles) > MOST_TILES.get(hidden, -1) or (hidden and not position.width):
        return None
    if not isinstance(rollouts := rollouts_for(position, lexicon, clock), KernelRollouts):
        return None
    work = options.rollouts * WORK_A_ROLLOUT if options.rollouts else MOST_WORK
    rollouts.native.exact_effort = min(max(work, LEAST_WORK * (hidden <= 1)), MOST_WORK)
    return rollouts


def _choice(position: Position, turn: Turn, worth: _native.Worth, earlier: int = 0) -> Choice:
    """An exact choice is one with an error of 0 from no rollouts."""
    score, clear, win = (round(x, 9) for x in (earlier + worth.score, worth.clear, worth.win))
    return Choice(turn, score, 0.0, clear, 0, None if position.target is None else win)


class _Found(NamedTuple):
    word: str
    steps: Sequence[_native.GameStep]
    worth: _native.Worth


class _Search:
    def __init__(
        self, rollouts: KernelRollouts, turns: Sequence[_native.LegalTurn], clock: Clock
    ) -> None:
        self.rollouts, self.clock = rollouts, clock
        self.turns = [(turn.steps, turn.ceiling) for turn in turns]
        self.found: dict[object, _Found] = {}  # the best turn for each word, or action alone

    def settle(self, count: int, wanted: Callable[[str], bool] = lambda word: True) -> bool:
        """Finds the best `count` of the wanted words. False if the time or the effort ran out."""
        floor = self._floor(count, wanted)
        for number, (steps, ceiling) in enumerate(self.turns):
            if ceiling < floor:
                continue
            use = (last := steps[-1]).use
            word = "" if use else self.rollouts.word(last.variant)
            if not wanted(word) or (use and len(steps) > 1):  # a turn with no word is one action
                continue
            # Of equal turns, the one that keeps more actions is better.
            rival = self.found.get(key := use.action if use else word)
            beats = max(floor, _rank(rival) if rival else -math.inf) + TIE * len(steps) + TIE / 2
            if not (worth := self.rollouts.native.exact_worth(steps, beats, self.clock.expired)):
                return False
            self.turns[number] = steps, worth.rank
            if worth.rank > beats:
                self.found[key] = _Found(word, steps, worth)
                floor = self._floor(count, wanted)
        return bool(self.found)

    def _best(self, count: int, wanted: Callable[[str], bool]) -> list[_Found]:
        among = (found for found in self.found.values() if wanted(found.word))
        return sorted(among, key=lambda found: -_rank(found))[:count]

    def _floor(self, count: int, wanted: Callable[[str], bool]) -> float:
        best = self._best(count, wanted)
        return _rank(best[-1]) if len(best) == count else -math.inf

    def choices(
        self, count: int, wanted: Callable[[str], bool] = lambda word: True
    ) -> list[Choice]:
        position = self.rollouts.position
        return [_choice(position, self._turn(x.steps), x.worth) for x in self._best(count, wanted)]

    def _turn(self, steps: Sequence[_native.GameStep]) -> Turn:
        rollouts, last = self.rollouts, steps[-1]
        bears = Turn("", (), actions=tuple(rollouts.use_of(x.use) for x in steps if x.use))
        prepared = Prepared(rollouts.position, bears, rollouts.lexicon, self.clock)
        if last.use:
            return prepared.bears
        return prepared.with_word(rollouts.turn_of(prepared.position, last.variant, last.cells))


def _rank(found: _Found) -> float:
    return found.worth.rank - TIE * len(found.steps)
