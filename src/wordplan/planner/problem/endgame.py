"""A position as the solvers see it: tiles, roles and moves in arrays. Turns count from 0."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from wordplan.alphabear import Position, Turn
from wordplan.alphabear.spelling import MIN_LETTERS, by_urgency, spell
from wordplan.candidates.usages import Array, bag_candidates, levels_of
from wordplan.lexicon import Lexicon
from wordplan.planner.problem.moves import make_moves

if TYPE_CHECKING:
    from wordplan._kernel._native import Problem

IMPOSSIBLE = -(1 << 39)  # in points; far below any score, yet safe to scale and add up


class Endgame:
    """`opening` fixes the first words, though not which copies of a letter they take."""

    def __init__(self, position: Position, lexicon: Lexicon, opening: Sequence[str] = ()) -> None:
        self.position = position.folded(lexicon.key)
        self.lexicon = lexicon
        self.opening = tuple(map(lexicon.key, opening))
        self.tiles = self.position.tiles

        copies = Counter(tile.letters for tile in self.tiles)
        self.kinds = sorted(copies)
        self.copies = [copies[kind] for kind in self.kinds]
        number = {letters: kind for kind, letters in enumerate(self.kinds)}
        self.kind = np.array([number[tile.letters] for tile in self.tiles], np.int64)
        self.timer = np.array([tile.timer for tile in self.tiles], np.int64)
        self.frozen = np.array([tile.frozen for tile in self.tiles], bool)
        self.deadline = np.where(self.frozen, -IMPOSSIBLE, self.timer)  # it lives for so many turns

        self.candidates = bag_candidates(lexicon, self.kinds, self.copies, MIN_LETTERS)
        bears = self.position.bears
        self.moves = make_moves(self.candidates, self.kinds, bears, lexicon, self.opening)
        self.move_count = len(self.moves.words)
        self.turns = self._most_turns()

        # A move pays for waiting as if its tiles all ticked, except kinds with only frozen copies.
        ticking = np.bincount(self.kind[~self.frozen], minlength=len(self.kinds)) > 0
        self.multiplier = np.repeat([layer.multiplier for layer in self.moves.layers], len(ticking))
        self.decay = self.multiplier * np.tile(ticking, len(self.moves.layers))

    def _most_turns(self) -> int:
        """A ceiling on the length of any plan, so that large timers cost nothing."""
        if not self.move_count:
            return 0
        shortest = int(self.moves.parts.sizes.min())
        turns = np.arange(len(self.tiles) // shortest + 1)
        alive = len(self.tiles) - np.searchsorted(np.sort(self.deadline), turns, side="right")
        most = int((turns + alive // shortest).min())
        return most if self.position.turns_left is None else min(most, self.position.turns_left)

    def tile_values(self, layer: int, tiles: Array | slice = slice(None)) -> Array:
        """By tile and turn: what it earns in a layer, before the decay that the move pays."""
        multiplier, due = self.moves.layers[layer]
        turn = np.arange(self.turns)
        timer, frozen = self.timer[tiles, None], self.frozen[tiles, None]
        now = np.where(frozen, timer, timer - turn)
        decay = self.decay[layer * len(self.kinds) + self.kind[tiles], None]
        return np.where(now == 1 if due else now >= 1, multiplier * now + decay * turn, IMPOSSIBLE)

    def move_value(self, move: int, turn: int) -> int:
        """A move's bonus, less its decay."""
        return int(self.moves.bonus[move] - turn * self.decay[self.moves.parts.row(move)].sum())

    def playable(self, turn: int) -> Array:
        """By move: whether enough tiles last until this turn, and the opening allows it."""
        pin = turn if turn < len(self.opening) else -1
        playable: Array = (self._lasts > turn) & (self.moves.pin == pin)
        return playable

    @cached_property
    def _lasts(self) -> Array:
        """By move. Its n-th copy of a kind can last only as long as the n-th longest-lived one."""
        starts, roles = self.moves.parts
        kinds = roles % len(self.kinds)
        new_kind = np.append(True, kinds[1:] != kinds[:-1])
        new_kind[starts[:-1]] = True
        place = np.arange(len(kinds))
        nth = place - np.maximum.accumulate(place * new_kind)
        deadlines = self.deadline[np.lexsort((-self.deadline, self.kind))]
        first = np.cumsum([0, *self.copies])
        lasts: Array = np.minimum.reduceat(deadlines[first[kinds] + nth], starts[:-1])
        return lasts

    def alike(self, *marks: Iterable[object]) -> list[list[int]]:
        """The tiles, grouped so that those in a group are interchangeable and equally marked."""
        groups: dict[object, list[int]] = {}
        for index, key in enumerate(zip(self.tiles, *marks)):
            groups.setdefault(key, []).append(index)
        return list(groups.values())

    def turn_of(self, move: int, tiles: Iterable[int]) -> Turn:
        """The move's word, on exactly these tiles."""
        word = self.lexicon.keys[self.moves.words[move]]
        trail = spell(word, self.tiles, sorted(tiles))
        assert trail is not None  # the move's usage is these tiles
        return Turn(word, trail)

    def deal(self, moves: Iterable[int], played: Array | None = None) -> list[Turn]:
        """The moves in order, each on the most urgent copies left of the `played` tiles."""
        stacks: list[list[int]] = [[] for _ in self.kinds]
        for tile in reversed(by_urgency(self.tiles)):
            if played is None or played[tile]:
                stacks[self.kind[tile]].append(tile)
        return [self.turn_of(m, [stacks[kind].pop() for kind in self.kinds_of(m)]) for m in moves]

    def kinds_of(self, move: int) -> list[int]:
        return self.candidates.usages.row(self.moves.usage[move])

    def every_pair(self, among: Array | bool = True, turns: int | None = None) -> Array:
        """A row (move, turn) for each way to play the moves `among` in the first `turns` turns."""
        rows = [np.zeros((0, 2), np.int64)]
        for turn in range(self.turns)[:turns]:
            moves = np.flatnonzero(self.playable(turn) & among)
            rows.append(np.column_stack((moves, np.full(len(moves), turn))))
        return np.concatenate(rows)

    @property
    def pair_count(self) -> int:
        return int(np.minimum(self._lasts, self.turns).sum()) if self.turns else 0

    @cached_property
    def untimed(self) -> bool:
        """Whether no timer can run out, so that any order of a plan's words is legal."""
        return bool((self.deadline >= self.turns).all()) and not self.opening

    @cached_property
    def orderless(self) -> bool:
        """Whether a plan is best sought as a bag of words, to be played longest first."""
        plain = self.moves.layers == [(1, False)] and not self.frozen.any()
        sparse = self.move_count <= 30 * len(self.tiles)
        return self.untimed and plain and sparse and self.turns > 6

    def repeats(self, move: int) -> int:
        """How often the tiles allow a move to be played."""
        return min(self.copies[kind] // n for kind, n in Counter(self.kinds_of(move)).items())

    def longest_first(self, moves: Iterable[int]) -> list[int]:
        return sorted(moves, key=lambda move: -len(self.kinds_of(move)))

    @cached_property
    def obscurity(self) -> Array:
        """By move. Squared, so that one unknown word outweighs two middling ones."""
        return levels_of(self.lexicon, self.moves.words) ** 2

    @cached_property
    def ceiling(self) -> int:
        """A crude bound on the words' points, for when there has been no time to price."""
        bonus = self.turns * int(self.moves.bonus.max(initial=0))
        return int(self.timer.sum()) * self.moves.layers[-1].multiplier + bonus

    @cached_property
    def unplayable(self) -> list[int]:
        """The tiles that are in no word at all."""
        used = np.bincount(self.candidates.usages.items, minlength=len(self.kinds)) > 0
        return list(np.flatnonzero(~used[self.kind] | (self.turns == 0)).tolist())

    @cached_property
    def problem(self) -> Problem:
        from wordplan._kernel._native import Problem

        kinds, layers = len(self.kinds), self.moves.layers
        due = np.repeat([layer.due for layer in layers], kinds)
        roles = np.tile(np.arange(kinds), len(layers)), self.multiplier, due, self.decay
        return Problem(
            self.turns,
            np.column_stack((self.kind, self.timer, self.frozen)),
            np.array(by_urgency(self.tiles)),
            np.column_stack(roles),
            *self.moves.parts,
            np.ascontiguousarray(self.moves.bonus),
            self.moves.usage,
            self.obscurity,
            self.moves.pin.astype(np.int32),
        )
