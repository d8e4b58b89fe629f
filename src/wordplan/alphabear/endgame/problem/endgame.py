"""A position as the solvers see it: tiles, roles and moves in arrays. Turns count from 0.

This folder's __init__.py defines the terms, from *kind* to *schedule*.
"""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from wordplan import _kernel
from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.constraints import UNCONSTRAINED, Constraints
from wordplan.alphabear.endgame.memory import RESERVE, Memory
from wordplan.alphabear.endgame.problem import kernel_input
from wordplan.alphabear.endgame.problem.allowed import allowed_candidates
from wordplan.alphabear.endgame.problem.moves import Moves, make_moves
from wordplan.alphabear.endgame.problem.schedules import every_tile, powers
from wordplan.alphabear.endgame.problem.tickets import (
    Tickets,
    TileTables,
    make_tickets,
    ticket_kinds,
    with_tickets,
)
from wordplan.alphabear.rules import Position
from wordplan.alphabear.rules.ceiling import most_points, words_ceiling
from wordplan.alphabear.rules.cells import Tile
from wordplan.alphabear.rules.rulebook import BASICS, UNEVEN_TIMERS, rules_of
from wordplan.alphabear.rules.scoring import TIMER_POINTS
from wordplan.alphabear.rules.spelling import MIN_LETTERS, by_urgency
from wordplan.alphabear.rules.timers import Thaw, first_turns, lifetime, thaws, ticks, timers_of
from wordplan.core.arrays import Array
from wordplan.core.candidates.usages import Candidates, bag_candidates, levels_of
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon

if TYPE_CHECKING:
    from wordplan._kernel._native import KernelProblem, Memo, Stock

MOVES_MEMORY, MEMO_MEMORY = 0.5, 0.16  # the most that these take, as fractions of the total
IMPOSSIBLE = -(1 << 39)  # in points; far below any score, yet safe to scale and add up


class Endgame:
    """A position, its word list and its side constraints, as the tables that every engine reads.

    A plan must start with `first_words`, on whichever copies of their letters suit it best. Of
    anagrams only the best is a move, unless `every_word` or a side constraint tells them apart.
    """

    def __init__(
        self,
        position: Position,
        lexicon: Lexicon,
        first_words: Sequence[str] = (),
        clock: Clock | None = None,
        memory: Memory | None = None,
        constraints: Constraints = UNCONSTRAINED,
        every_word: bool = False,
    ) -> None:
        self.position = position.folded(lexicon.key)
        self.rules = rules_of(self.position)
        self.lexicon = lexicon
        self.first_words = tuple(map(lexicon.key, first_words))
        self.least_turns = len(first_words)
        self.constraints = constraints.folded(lexicon.key)
        self.every_word = every_word or constraints.name_words
        # With actions or summons, `tiles` has all that any schedule could bring.
        self.scheduled = bool(powers(self.position))  # if so, `under` gives one schedule's tiles
        self.tiles = tuple(every_tile(self.position)) if self.scheduled else self.position.tiles
        self.ice = {} if self.scheduled else thaws(self.position)
        # By tile: what playing it adds to a word's score, with no multiplier. That is its bonus,
        # less, under a schedule, what `score` would otherwise make of it.
        self.extra = np.array([tile.bonus for tile in self.tiles], np.int64)
        self.clock, self.memory = clock, memory or Memory()

        copies = Counter(tile.letters for tile in self.tiles)
        self.real_kinds = sorted(copies)  # by kind: its letters
        # The kinds of ticket follow. They have roles in `moves`, but no usage and no real tile.
        self.kinds = self.real_kinds + ticket_kinds(self.constraints.require)
        self.copies = [copies[kind] for kind in self.kinds]  # by kind: how many tiles
        number = {letters: kind for kind, letters in enumerate(self.kinds)}
        self.kind = np.array([number[tile.letters] for tile in self.tiles], np.int64)  # by tile
        lifetimes = {tile: lifetime(tile, len(self.tiles) + 1) for tile in set(self.tiles)}
        self.deadline = np.array([lifetimes[tile] for tile in self.tiles], np.int64)  # in turns
        found = self._spelled_from(lexicon)
        self.candidates = allowed_candidates(
            found, self.kinds, self.copies, lexicon, self.constraints
        )
        self.turns = self._most_turns()

    @cached_property
    def moves(self) -> Moves:
        """List the moves, or raise TimeoutError or MemoryError for want of time or room."""
        moves = make_moves(
            self.candidates,
            self.kinds,
            self.position.bears,
            self.lexicon,
            self.first_words,
            self.clock or Clock(),
            TIMER_POINTS[self.position.game],
            self.memory.spare(1 - MOVES_MEMORY),
            self.every_word,
        )
        required = [*map(self.lexicon.number, self.constraints.require)]
        moves = with_tickets(moves, required, len(self.real_kinds))
        self.memory.hold(moves.words, moves.nbytes)
        return moves

    @cached_property
    def tickets(self) -> Tickets:
        """Make the made-up tiles that stand for the required words."""
        words, multiplier = self.constraints.require, self.moves.layers[0].multiplier
        return make_tickets(words, self.tiles, len(self.real_kinds), self.turns, multiplier)

    @property
    def tables(self) -> TileTables:
        """Return the arrays that describe the real tiles."""
        return TileTables(self.kind, self.shown, self.extra)

    def with_required_tickets(self, required: Array) -> list[bool]:
        """Say, for each tile and then each ticket, whether a plan must play it."""
        return [*required.tolist(), *self.tickets.required.tolist()]

    @cached_property
    def can_be_priced(self) -> bool:
        """Say whether there is room for the tables by turn, which pricing copies a few times."""
        roles = len(self.kinds) * len(self.moves.layers)
        bytes_a_turn = 64 * len(self.tiles) + 160 * roles + 3000  # estimates, on the safe side
        return self.turns * bytes_a_turn <= self.memory.spare(RESERVE)

    @property
    def pricing_effort(self) -> int:
        """Estimate the effort of pricing one goal: a fixed part, and a part for each pair."""
        return 100_000 + 2 * self.move_count * self.turns

    @property
    def floor(self) -> int:
        """Return the fewest points that a plan's words can make: 0, unless tiles cost points."""
        return int(np.minimum(self.extra, 0).sum())

    @property
    def move_count(self) -> int:
        return len(self.moves.words)

    @cached_property
    def decay(self) -> Array:
        """Return, by role, what a move pays for each turn of waiting. `values_of` gives it back.

        Any amount would do. This one makes most tiles' values the same on every turn.
        """
        ticking = np.bincount(self.kind, list(map(ticks, self.tiles)), len(self.kinds)) > 0
        return np.outer([layer.multiplier for layer in self.moves.layers], ticking).ravel()

    @cached_property
    def shown(self) -> Array:
        """Tabulate each tile's timer on each turn, with 0 where it cannot be played."""
        rows = {tile: np.array(timers_of(tile, self.turns), np.int64) for tile in set(self.tiles)}
        shown = np.array([rows[tile] for tile in self.tiles]).reshape(len(self.tiles), self.turns)
        for tile, first in first_turns(self.ice).items():
            shown[tile, :first] = 0
        return shown

    def under(
        self,
        tiles: Sequence[Tile],
        shown: Array,
        extra: Array,
        ice: dict[int, Thaw],
        least_turns: int,
    ) -> Endgame:
        """Make a copy with the same moves and roles, but with the tiles of one schedule.

        The arguments replace the attributes of the same names.
        """
        _ = self.decay, self.obscurity, self._usage_lasts, self.tickets  # so that copies share them
        other = copy.copy(self)
        other.scheduled, other.tiles, other.shown, other.ice = False, tuple(tiles), shown, ice
        other.least_turns = max(self.least_turns, least_turns)
        other.extra = extra
        other.kind = np.searchsorted(self.kinds, [tile.letters for tile in tiles])
        other.copies = np.bincount(other.kind, minlength=len(self.kinds)).tolist()
        other.deadline = kernel_input.end_turns(shown)
        other.orderless = False
        if _kernel.available():
            other.problem = self.problem.restocked(other.stock)
            other.memo = self.memo
        return other

    def narrowed(self) -> Endgame:
        """Make a copy of one schedule's endgame, without the pairs that only others could play."""
        other = copy.copy(self)
        del other._usage_lasts  # so that it is worked out again, from this schedule's tiles
        # An estimate of the copy's bytes: so many a move, so many a tile and turn, and the rest.
        self.memory.hold(other, 24 * self.move_count + 40 * self.shown.size + 10_000)
        if _kernel.available():
            other.problem = self.problem.narrowed()
        return other

    def opening_with(self, moves: Array) -> Endgame:
        """Make a copy with only these moves, numbered afresh, whose plans start with the first."""
        other = copy.copy(self)
        other.moves, other.obscurity = self.moves.opening_with(moves), self.obscurity[moves]
        other.first_words = (self.lexicon.keys[self.moves.words[moves[0]]],)
        other.least_turns = max(self.least_turns, 1)
        vars(other).pop("problem", None)
        return other

    def spells_held_back_word(self) -> bool:
        """Say whether the tiles spell one of the offensive words, which no plan plays."""
        if (held_back := self.lexicon.held_back) is None:
            return False
        return len(self._spelled_from(held_back).words) > 0

    def _spelled_from(self, lexicon: Lexicon) -> Candidates:
        """Find every way for the tiles to spell a word of a list."""
        copies = self.copies[: len(self.real_kinds)]
        return bag_candidates(lexicon, self.real_kinds, copies, MIN_LETTERS)

    def _most_turns(self) -> int:
        """Bound the length of any plan, so that large timers cost nothing."""
        if not len(self.candidates.words):
            return 0
        shortest = int(self.candidates.usages.sizes.min())
        turns = np.arange(len(self.tiles) // shortest + 1)
        alive = len(self.tiles) - np.searchsorted(np.sort(self.deadline), turns, side="right")
        summoned = sum(len(bear.summons or ()) for bear in self.position.bears)
        # After any number of turns, only the tiles still alive can make more words.
        most = int((turns + alive // shortest).min())
        most = min(most, (len(self.position.tiles) + summoned) // shortest)
        most = min(most, self.constraints.max_turns or most)
        return most if self.position.turns_left is None else min(most, self.position.turns_left)

    def earnings(self, layer: int, shown: Array, extra: Array) -> Array:
        """Tabulate, by tile and turn, what tiles with these timers and bonuses score in a layer."""
        multiplier, due = self.moves.layers[layer]
        points = multiplier * shown + extra[:, None]
        return np.where(shown == 1 if due else shown >= 1, points, IMPOSSIBLE)

    def values_of(self, layer: int, kind: Array, shown: Array, extra: Array) -> Array:
        """Tabulate, by tile and turn, the earnings in a layer plus the decay that the move pays."""
        earned = self.earnings(layer, shown, extra)
        decay = self.decay[layer * len(self.kinds) + kind, None]
        return np.where(earned > IMPOSSIBLE, earned + decay * np.arange(self.turns), IMPOSSIBLE)

    def move_value(self, move: int, turn: int) -> int:
        """Return a move's bonus, less the decay that it pays on this turn."""
        return int(self.moves.bonus[move] - turn * self.decay[self.moves.parts.row(move)].sum())

    def playable(self, turn: int) -> Array:
        """Say, by move, whether enough tiles last until this turn, and the first words allow it."""
        fixed = turn if turn < len(self.first_words) else -1  # -1 marks a move of no fixed turn
        playable: Array = (self._usage_lasts > turn)[self.moves.usage]
        return playable & np.equal(self.moves.fixed_turn, fixed)

    @cached_property
    def _usage_lasts(self) -> Array:
        """Count, by usage, the turns on which there are still enough tiles for it.

        Its n-th copy of a kind is there for as long as the n-th longest-lived tile of that kind.
        """
        starts, kinds = self.candidates.usages
        nth = self.candidates.usages.repeats()
        deadlines = self.deadline[np.lexsort((-self.deadline, self.kind))]
        first = np.cumsum([0, *self.copies])
        has = nth < np.diff(first)[kinds]  # a copy that is not there lasts for 0 turns
        lasts: Array = np.minimum.reduceat(deadlines[(first[kinds] + nth) * has] * has, starts[:-1])
        return lasts

    def alike(self, *marks: Iterable[object]) -> list[list[int]]:
        """Group the tiles that are interchangeable, and equal in each of the lists `marks`."""
        groups: dict[object, list[int]] = {}
        touching = {x for tile, thaw in self.ice.items() for x in (tile, *thaw.beside)}
        if "shown" in vars(self):  # a schedule's table says more than its tiles do
            marks = *marks, map(bytes, self.shown)
        for index, key in enumerate(zip(self.tiles, self.extra.tolist(), *marks)):
            groups.setdefault(index if index in touching else key, []).append(index)
        return list(groups.values())

    def kinds_of(self, move: int) -> list[int]:
        """List the kind of each tile that a move takes."""
        return self.candidates.usages.row(self.moves.usage[move])

    def every_pair(self) -> Array:
        """List a row (move, turn) for each turn on which each move can be played."""
        rows = [np.zeros((0, 2), np.int64)]
        for turn in range(self.turns):
            moves = np.flatnonzero(self.playable(turn))
            rows.append(np.column_stack((moves, np.full(len(moves), turn))))
        return np.concatenate(rows)

    @property
    def pair_count(self) -> int:
        """Count the pairs without listing them. With first words, the count may be too high."""
        lasts = np.minimum(self._usage_lasts, self.turns)[self.moves.usage] if self.turns else 0
        return int(np.sum(lasts))

    @cached_property
    def untimed(self) -> bool:
        """Say whether no timer can run out, so that any order of a plan's words is legal."""
        return bool((self.deadline >= self.turns).all()) and not self.first_words

    @cached_property
    def orderless(self) -> bool:
        """Say whether a plan is best sought as a bag of words, to be played longest first."""
        plain = self.rules <= BASICS and all(map(ticks, self.tiles)) and not self.every_word
        sparse = self.move_count <= thresholds.BAG_MOVES_A_TILE * len(self.tiles)
        return self.untimed and plain and sparse and self.turns > thresholds.BAG_TURNS

    @cached_property
    def obscurity(self) -> Array:
        """Rate how rare each move's word is.

        Squaring its level lets one unknown word outweigh two middling ones.
        """
        return levels_of(self.lexicon, self.moves.words) ** 2

    @cached_property
    def ceiling(self) -> int:
        """Return a crude bound on the words' points, for when there has been no time to price."""
        if powers(self.position):
            return words_ceiling(self.position)
        peaks = self.shown.max(1, initial=0) if UNEVEN_TIMERS in self.rules else None
        timers = sum(tile.timer for tile in self.tiles) if peaks is None else int(peaks.sum())
        if "moves" not in vars(self) or not self.moves.complete:
            letters = sum(len(tile.letters) for tile in self.tiles)
            return most_points(self.position, timers, letters)
        bonus = self.turns * int(self.moves.bonus.max(initial=0))
        return timers * self.moves.layers[-1].multiplier + bonus + int(self.extra.sum())

    @cached_property
    def unplayable(self) -> list[int]:
        """List the position's tiles that are in no word at all, or that never thaw in time."""
        used = np.bincount(self.candidates.usages.items, minlength=len(self.kinds)) > 0
        used |= any(action.do in ("copy", "score") for action in self.position.actions.values())
        lost = ~used[self.kind] | (self.turns == 0)
        for tile, first in first_turns(self.ice).items():
            lost[tile] |= first >= self.deadline[tile]
        return list(np.flatnonzero(lost[: len(self.position.tiles)]).tolist())

    @cached_property
    def problem(self) -> KernelProblem:
        """Return the kernel's copy of the tiles and the moves."""
        words = self.candidates.words
        return kernel_input.kernel_problem(
            self.stock,
            self.turns,
            self.moves,
            self.obscurity,
            self.decay,
            self.constraints,
            one_spelling=self.constraints.no_repeats and bool(np.bincount(words).max() == 1),
        )

    @property
    def stock(self) -> Stock:
        """Make the kernel's copy of the tiles alone, with the tickets after them."""
        tables = self.tables.followed_by(self.tickets.tables)
        order = [*by_urgency(self.tiles), *range(len(self.tiles), len(tables.kind))]
        return kernel_input.kernel_stock(
            len(self.kinds), *tables, order, self.ice, self.least_turns
        )

    @cached_property
    def memo(self) -> Memo:
        """Return the kernel's table of states, which all the searches of a solve share."""
        self.memory.hold(self, size := int(MEMO_MEMORY * self.memory.total))
        return kernel_input.kernel_memo(size)
