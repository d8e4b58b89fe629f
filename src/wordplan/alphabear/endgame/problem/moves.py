"""From candidate words to moves: for each usage and multiplier, the one word that scores best.

A *candidate* is one way to spell a word from the tiles, and its *usage* is the kinds of tile that
it takes, in no order. A word *pleases* a bear if the bear scores on it. Some bears want a certain
letter at timer 1, which is called *due*. This folder's __init__.py defines *layer* and *role*.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.endgame.problem.liking import ManyWords, liking
from wordplan.alphabear.rules.bears import Bear, shows
from wordplan.core.arrays import Array
from wordplan.core.candidates.usages import Candidates, Rows, levels_of
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon

OVER_ANY_LEVEL = 128  # with points scaled by this, the familiarity of a word only breaks ties
MOVE_BYTES, ROLE_BYTES = 130, 9  # about what each takes, here and in the kernel together


class Layer(NamedTuple):
    """A way for a tile to score. A role's number is its layer's, times the kinds, plus its kind."""

    multiplier: int
    due: bool  # its tile must be at timer 1


class Moves(NamedTuple):
    """Every move of an endgame, in arrays that are indexed by move."""

    words: Array  # the number of its word in the lexicon
    usage: Array
    bonus: Array  # the points that the bears add for its word
    fixed_turn: Array  # for one of the plan's given first words, its turn; for the others, -1
    parts: Rows  # roles, sorted by kind
    layers: list[Layer]
    complete: bool  # if not, every word is there, but not every way for it to please the bears

    @property
    def nbytes(self) -> int:
        """Estimate the memory that the moves take."""
        return _bytes(len(self.words), len(self.parts.items))

    def opening_with(self, moves: Array) -> "Moves":
        """Keep only these moves, and fix the first of them on the first turn."""
        fixed = np.where(np.arange(len(moves)), -1, 0).astype(np.int32)
        by_move = self.words[moves], self.usage[moves], self.bonus[moves], fixed
        return Moves(*by_move, self.parts.take(moves), self.layers, self.complete)


class _Group(NamedTuple):
    """Moves that share a multiplier, the kinds that must be at timer 1, and a fixed turn."""

    multiplier: int
    due: tuple[int, ...]
    fixed_turn: int
    candidates: Array
    bonus: Array


def make_moves(
    found: Candidates,
    kinds: Sequence[str],
    bears: Sequence[Bear],
    lexicon: Lexicon,
    first_words: Sequence[str],
    clock: Clock,
    timer_points: int,
    room: int,
    every_word: bool,
) -> Moves:
    """Choose the best word for each usage and each way to please the bears, or keep `every_word`.

    The moves for timer-1 bears are left out once they fill `room` bytes. Raises MemoryError if
    there is no room for the others either, and TimeoutError if the clock expires first.
    """
    levels, sizes = levels_of(lexicon, found.words), found.usages.sizes[found.usage]
    groups: list[_Group] = []
    complete = True
    for due, chosen, multipliers, bonus in _variants(found, kinds, bears, lexicon, clock):
        new, merit = [], bonus * OVER_ANY_LEVEL - levels
        for multiplier in np.flatnonzero(np.bincount(multipliers[chosen])).tolist():
            among = chosen[multipliers[chosen] == multiplier]
            best = among if every_word else _best_of_usage(found, among, merit)
            # The best words may go on any turn (-1), and each given first word on its own turn.
            picks = [(-1, best)]
            for turn, word in enumerate(first_words):
                picks.append((turn, among[found.words[among] == lexicon.number(word)]))
            new += [_Group(multiplier * timer_points, due, turn, x, bonus[x]) for turn, x in picks]
        room -= sum(_bytes(len(x.candidates), int(sizes[x.candidates].sum())) for x in new)
        if room < 0 and not due:
            raise MemoryError
        if not (complete := room >= 0):
            break
        groups += new
    layers = sorted({Layer(x.multiplier, due) for x in groups for due in (False, bool(x.due))})

    def joined(arrays: Iterable[Array], dtype: type = np.int32) -> Array:
        """Put arrays end to end, even if there are none."""
        return np.concatenate([np.zeros(0, dtype), *arrays], dtype=dtype)

    candidates = joined(x.candidates for x in groups)
    starts = joined([np.zeros(1, np.int32), sizes[candidates].cumsum()])
    return Moves(
        words=found.words[candidates],
        usage=found.usage[candidates],
        bonus=joined((x.bonus for x in groups), np.int64),
        fixed_turn=joined(np.full(len(x.candidates), x.fixed_turn) for x in groups),
        parts=Rows(starts, joined(_roles(found, x, layers, len(kinds)) for x in groups)),
        layers=layers or [Layer(1, False)],
        complete=complete,
    )


def _bytes(moves: int, parts: int) -> int:
    """Estimate what so many moves, with so many roles in all, take here and in the kernel."""
    return MOVE_BYTES * moves + ROLE_BYTES * parts


def _variants(
    found: Candidates, kinds: Sequence[str], bears: Sequence[Bear], lexicon: Lexicon, clock: Clock
) -> Iterator[tuple[tuple[int, ...], Array, Array, Array]]:
    """Yield each way to please the bears that want a tile at timer 1.

    A way is the kinds that must be at timer 1, the candidates that gain by that, and each
    candidate's multiplier and bonus.
    """
    scoring, liked = [bear for bear in bears if bear.scores], []
    if scoring:
        words = ManyWords(lexicon, found.words)
        liked = [liking(bear, words) for bear in scoring]
    # By bear: the kinds that please it if they are at timer 1.
    options = [
        {kind for kind, letters in enumerate(kinds) if shows(letters, bear.at_timer_one)}
        for bear, _, _ in liked
    ]

    @lru_cache(64)
    def has(kind: int) -> Array:
        """Say, by candidate, whether it takes a tile of this kind."""
        having: Array = found.usages.sums(np.arange(len(kinds)) == kind)[found.usage] > 0
        return having

    for due in _due_sets(options):
        if liked:
            clock.check()
        # A word gains by a due kind only if it takes one, and suits a bear that needs just that.
        possible = np.ones(len(found.words), bool)
        for kind in due:
            others = set(due) - {kind}
            own = [x.likes for x, o in zip(liked, options) if kind in o and others.isdisjoint(o)]
            possible &= has(kind) & np.any(own, axis=0)
        multipliers = np.ones(len(found.words), np.int64)
        bonus = np.zeros(len(found.words), np.int64)
        for (bear, likes, points), pleasing in zip(liked, options):
            if bear.at_timer_one is None or pleasing.intersection(due):
                multipliers = np.maximum(multipliers, bear.multiplier * likes)
                bonus += points
        yield due, np.flatnonzero(possible), multipliers, bonus


def _due_sets(options: list[set[int]]) -> Iterator[tuple[int, ...]]:
    """Yield the sets of kinds in which each pleases a bear that no other does, smallest first."""
    for size in range(sum(map(bool, options)) + 1):
        for due in combinations(sorted(set().union(*options)), size):
            if all(any(pleasing.intersection(due) == {x} for pleasing in options) for x in due):
                yield due


def _best_of_usage(found: Candidates, among: Array, merit: Array) -> Array:
    """Pick, for each usage in order, its candidate of the highest merit, or the first of equals."""
    usage, merit = found.usage[among], merit[among]
    best = np.full(len(found.usages.starts), np.iinfo(np.int64).min)
    np.maximum.at(best, usage, merit)
    winners = among[merit == best[usage]]
    first = np.full(len(best), len(found.words))
    np.minimum.at(first, found.usage[winners], winners)
    return first[first < len(found.words)]


def _roles(found: Candidates, group: _Group, layers: list[Layer], kinds: int) -> Array:
    """List the roles of a group's moves, end to end. A due kind's last copy is the due one."""
    usage = found.usage[group.candidates]
    every_usage = np.array_equal(usage, np.arange(len(found.usages.starts) - 1))
    starts, items = found.usages if every_usage else found.usages.take(usage)
    roles: Array = items + np.int32(kinds * layers.index(Layer(group.multiplier, False)))
    if group.due and len(items):
        last_of_kind = np.append(items[1:] != items[:-1], True)
        last_of_kind[starts[1:] - 1] = True
        roles[last_of_kind & np.isin(items, group.due)] += kinds  # the next layer is the due one
    return roles
