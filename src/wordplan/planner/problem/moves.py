"""From candidate words to moves: for each usage and multiplier, the one word worth playing."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.bears import Bear, shows
from wordplan.candidates.usages import Array, Candidates, Rows, levels_of
from wordplan.lexicon import Lexicon
from wordplan.support.clock import Clock
from wordplan.support.errors import InputError

MAX_MOVES = 12_000_000


class Layer(NamedTuple):
    """Role number = layer number * kinds + kind."""

    multiplier: int
    due: bool  # its tile must be at timer 1


class Moves(NamedTuple):
    words: Array
    usage: Array
    bonus: Array
    pin: Array  # the turn of a fixed opening that the move belongs to, or -1
    parts: Rows  # roles, sorted by kind
    layers: list[Layer]


class Liking(NamedTuple):
    """What one bear makes of each candidate, leaving aside timers."""

    bear: Bear
    likes: Array
    points: Array


def likings(
    bears: Sequence[Bear], lexicon: Lexicon, numbers: Array, clock: Clock | None = None
) -> list[Liking]:
    """`Bear.likes` and `Bear.points` for many words at once."""
    scoring = [bear for bear in bears if bear.scores]
    words = [lexicon.keys[number] for number in numbers.tolist()] if scoring else []
    found = []
    for bear in scoring:
        (clock or Clock()).check()
        likes = np.ones(len(words), bool)
        for holds, value in bear.conditions():
            likes &= np.fromiter(map(holds, words, repeat(value)), bool, len(words))
        points = np.full(len(words), bear.bonus, np.int64)
        for letter, each in bear.points_per_letter.items():
            points += each * np.fromiter(map(str.count, words, repeat(letter)), int, len(words))
        found.append(Liking(bear, likes, points * likes))
    return found


def make_moves(
    found: Candidates,
    kinds: Sequence[str],
    bears: Sequence[Bear],
    lexicon: Lexicon,
    opening: Sequence[str] = (),
    clock: Clock | None = None,
    timer_points: int = 1,
) -> Moves:
    """Raises TimeoutError if the clock expires first."""
    clock = clock or Clock()
    levels = levels_of(lexicon, found.words)
    styles: list[tuple[int, tuple[int, ...]]] = []
    groups: list[Array] = []
    for due, chosen, multipliers, bonus in _variants(found, kinds, bears, lexicon, clock):
        for multiplier in np.flatnonzero(np.bincount(multipliers[chosen])).tolist():
            among = chosen[multipliers[chosen] == multiplier]
            picks = [(-1, _best_of_usage(found, among, bonus * 128 - levels))]
            for turn, word in enumerate(opening):
                picks.append((turn, among[found.words[among] == lexicon.number(word)]))
            for pin, picked in picks:
                columns = np.broadcast_arrays(picked, bonus[picked], pin, len(styles))
                groups.append(np.stack(columns))
            styles.append((multiplier * timer_points, due))
        if sum(group.shape[1] for group in groups) > MAX_MOVES:
            raise InputError(f"these tiles and bears make over {MAX_MOVES:,} different moves")
    candidate, bonus, pins, style = np.hstack(groups) if groups else np.zeros((4, 0), np.int64)
    usage = found.usage[candidate]
    same = np.array_equal(usage, np.arange(len(found.usages.starts) - 1))
    parts, layers = _roles(found.usages if same else found.usages.take(usage), style, styles, kinds)
    return Moves(found.words[candidate], usage, bonus, pins, parts, layers)


def _variants(
    found: Candidates, kinds: Sequence[str], bears: Sequence[Bear], lexicon: Lexicon, clock: Clock
) -> Iterator[tuple[tuple[int, ...], Array, Array, Array]]:
    """(due kinds, candidates, multipliers, bonuses) for each way to please the timer-1 bears."""
    liked = likings(bears, lexicon, found.words, clock)
    options = [
        {kind for kind, letters in enumerate(kinds) if shows(letters, bear.at_timer_one)}
        for bear, _, _ in liked
    ]

    @lru_cache(64)
    def has(kind: int) -> Array:
        having: Array = found.usages.sums(np.arange(len(kinds)) == kind)[found.usage] > 0
        return having

    for due in _due_sets(options):
        if liked:
            clock.check()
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


def _due_sets(options: list[set[int]], due: tuple[int, ...] = ()) -> Iterator[tuple[int, ...]]:
    """The sets of kinds in which each kind pleases a bear that no other does."""
    yield due
    fresh = {kind for pleasing in options if pleasing.isdisjoint(due) for kind in pleasing}
    for kind in sorted(kind for kind in fresh if kind > max(due, default=-1)):
        more = (*due, kind)
        if all(any(pleasing.intersection(more) == {x} for pleasing in options) for x in due):
            yield from _due_sets(options, more)


def _best_of_usage(found: Candidates, among: Array, merit: Array) -> Array:
    """For each usage, in order, its candidate of the highest merit; the first of equals."""
    usage, merit = found.usage[among], merit[among]
    best = np.full(len(found.usages.starts), np.iinfo(np.int64).min)
    np.maximum.at(best, usage, merit)
    winners = among[merit == best[usage]]
    first = np.full(len(best), len(found.words))
    np.minimum.at(first, found.usage[winners], winners)
    return first[first < len(found.words)]


def _roles(
    parts: Rows, style: Array, styles: list[tuple[int, tuple[int, ...]]], kinds: Sequence[str]
) -> tuple[Rows, list[Layer]]:
    layers = sorted({Layer(m, d) for m, due in styles for d in (False, bool(due))})
    if len(layers) <= 1:
        return parts, layers or [Layer(1, False)]
    part_style = np.repeat(style, parts.sizes)
    layer = np.array([layers.index(Layer(m, False)) for m, _ in styles])[part_style]
    if any(due for _, due in styles):
        is_due = np.array([[kind in due for kind in range(len(kinds))] for _, due in styles])
        last_of_kind = np.append(parts.items[1:] != parts.items[:-1], True)
        last_of_kind[parts.starts[1:] - 1] = True
        layer += last_of_kind & is_due[part_style, parts.items]  # a due layer follows its plain one
    return Rows(parts.starts, (layer * len(kinds) + parts.items).astype(np.int32)), layers
