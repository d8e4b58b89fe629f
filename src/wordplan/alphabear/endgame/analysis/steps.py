"""The words that can be played next without losing a tile, and the states that they lead to.

A *kind* is the letters on a tile, and a *usage* is the kinds that a word takes, in no order.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, combinations, permutations, product
from typing import Any, Protocol

import numpy as np

from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.rules.actions import act, aimed
from wordplan.alphabear.rules.cells import Ice, Mark
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Use
from wordplan.alphabear.rules.turns import advance, summon, summoners
from wordplan.core.arrays import Array
from wordplan.core.candidates.usages import keys_of
from wordplan.core.errors import InputError

MOST_TILES_IN_A_MASK = 64  # a bit each, in one machine word
POSITION_BYTES, CELL_BYTES, TILE_BYTES = 1000, 8, 100  # about what a position takes, by its parts

Successor = tuple[Sequence[str], Any]  # some words, each of which leads to this state


class Steps(Protocol):
    """A way to walk a game's states, which may be anything hashable, from `start`.

    `effort` is about how many microseconds one step takes. `step_bytes` is about how much memory
    it may keep hold of, where that is more than a state of a few bytes.
    """

    start: Any
    effort: int
    step_bytes: int

    def cleared(self, state: Any) -> bool:
        """Say whether every tile has been played."""

    def after(self, state: Any, turn: int) -> Iterable[Successor]:
        """Yield the words that lose no tile on this turn, with the state that they lead to."""


def steps_of(endgame: Endgame) -> Steps:
    """Choose steps in which a word leads to one state only, so that sequences can be counted."""
    if endgame.ice or endgame.scheduled or len(endgame.tiles) > MOST_TILES_IN_A_MASK:
        return _Merged(_PositionSteps(endgame))
    words = endgame.candidates.words
    steps = TileSteps(endgame)
    return steps if len(np.unique(words)) == len(words) else _Merged(steps)


def _usage_tables(endgame: Endgame) -> tuple[list[list[str]], Array]:
    """List, by usage, its words and how many tiles of each kind it takes."""
    found = endgame.candidates
    words: list[list[str]] = [[] for _ in found.usages.sizes]
    for word, usage in zip(keys_of(endgame.lexicon, found.words), found.usage.tolist()):
        words[usage].append(word)
    return words, found.usages.counts(len(endgame.kinds))


class TileSteps:
    """Steps for plain tiles. A state counts the tiles left of each kind: the longest-lived ones."""

    effort, step_bytes = 1, 0

    def __init__(self, endgame: Endgame) -> None:
        self.start, self._kind = bytes(endgame.copies), endgame.kind
        self._words, needs = _usage_tables(endgame)
        self._needs = needs.astype(np.uint8)
        self._first_bit = (np.cumsum(endgame.copies) - endgame.copies).astype(np.uint64)
        self._masks = self._mask(self._needs)
        self.retime(endgame.deadline)

    def retime(self, deadlines: Array) -> None:
        """Give the tiles other timers."""
        turns, kinds = range(1, len(deadlines) + 2), len(self.start)
        # By turn and kind: how many copies can still be played on the turn after.
        self._lasting = [np.bincount(self._kind[deadlines > n], minlength=kinds) for n in turns]

    def _mask(self, counts: Array) -> Array:
        """Turn counts by kind into a mask, with a bit for each copy that is counted."""
        bits = (np.uint64(1) << counts.astype(np.uint64)) - np.uint64(1)
        mask: Array = (bits << self._first_bit).sum(axis=-1, dtype=np.uint64)
        return mask

    def cleared(self, state: bytes) -> bool:
        """Say whether every tile has been played."""
        return not any(state)

    def after(self, state: bytes, turn: int) -> Iterable[Successor]:
        """Yield the words that fit and take every tile that is due, with the state after them."""
        left = np.frombuffer(state, np.uint8)
        have, due = self._mask(np.array([left, np.maximum(left - self._lasting[turn], 0)]))
        # `due` are the copies that will not outlast this turn. A word must have each of those bits,
        # and none that `have` lacks.
        usages = np.flatnonzero(self._masks & (~have | due) == due)
        return zip(map(self._words.__getitem__, usages), map(bytes, left - self._needs[usages]))


class _PositionSteps:
    """Steps for any rules, which try every use of the bears and every choice of copies."""

    effort = 150

    def __init__(self, endgame: Endgame) -> None:
        self.start, self._kinds = endgame.position, endgame.kinds
        self._words, self._needs = _usage_tables(endgame)
        cells, tiles = len(endgame.position.cells), len(endgame.tiles)
        self.step_bytes = POSITION_BYTES + CELL_BYTES * cells + TILE_BYTES * tiles

    def cleared(self, state: Position) -> bool:
        return not state.tiles

    def after(self, state: Position, turn: int) -> Iterator[Successor]:
        """Yield every way to play a turn. One that makes a stone comes with no words."""
        for ready in _reached(_reached([state], _summoned), _acted):
            yield (), None  # so that each way to use the bears counts towards the limits
            copies: dict[str, list[int]] = {kind: [] for kind in self._kinds}
            for index, tile in enumerate(ready.tiles):
                copies[tile.letters] += [] if isinstance(tile, Ice) else [index]
            fitting = (self._needs <= [*map(len, copies.values())]).all(axis=1)
            for usage in np.flatnonzero(fitting).tolist():
                for tiles in product(*map(combinations, copies.values(), self._needs[usage])):
                    new = advance(ready, [*chain(*tiles)])
                    no_loss = new.cells.count(Mark.STONE) == ready.cells.count(Mark.STONE)
                    yield self._words[usage] if no_loss else (), replace(new, points=0)


def _reached(
    starts: Iterable[Position], following: Callable[[Position], Iterator[Position]]
) -> Iterator[Position]:
    """Yield every position that any number of `following` steps lead to, the starts included."""
    found, stack = set[Position](), [iter(starts)]
    while stack:
        if (position := next(stack[-1], None)) is None:
            stack.pop()
        elif position not in found:
            found.add(position)
            yield position
            stack.append(following(position))


def _summoned(position: Position) -> Iterator[Position]:
    """Yield the position after each summons that can be used now."""
    return (summon(position, bear) for bear in summoners(position))


def _acted(position: Position) -> Iterator[Position]:
    """Yield the position after each use of an action on tiles. Breaking helps no plan to clear."""
    for bear, action in position.actions.items():
        for places in permutations(position.places, action.aims):
            use = Use(bear, tuple(map(position.at, places)))
            try:
                aimed(position, use)
            except InputError:
                continue
            yield replace(act(position, use)[0], points=0)


class _Merged:
    """Steps whose state is a set of other steps' states: all that one word may lead to."""

    def __init__(self, steps: Steps) -> None:
        self._steps, self.start, self.effort = steps, frozenset([steps.start]), 2 * steps.effort
        self.step_bytes = steps.step_bytes

    def cleared(self, state: frozenset[Any]) -> bool:
        return any(map(self._steps.cleared, state))

    def after(self, state: frozenset[Any], turn: int) -> Iterator[Successor]:
        """Yield each word with all its states, after a wordless step for each try, to count it."""
        reached: dict[str, set[Any]] = defaultdict(set)
        for words, new in chain.from_iterable(self._steps.after(one, turn) for one in state):
            for word in words:
                reached[word].add(new)
            yield (), None
        yield from (([word], frozenset(states)) for word, states in reached.items())
