"""From a position: the moves worth trying, and how games that start with each turn out."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple, Protocol

import numpy as np

from wordplan import _kernel
from wordplan.alphabear import Bear, Hidden, Mark, Position, Tile, Turn
from wordplan.alphabear.cells import Cell
from wordplan.alphabear.spelling import MIN_LETTERS, spell
from wordplan.alphabear.turns import advance, opened_by
from wordplan.candidates.usages import Array, Candidates, bag_candidates
from wordplan.game.levels import Level
from wordplan.game.simulator import play_on
from wordplan.game.weights import Weights, fitted_weights, is_vowel
from wordplan.lexicon import Lexicon
from wordplan.planner.engines.greedy import heaviest_turns, urgent
from wordplan.planner.problem.moves import make_moves
from wordplan.support.clock import Clock

if TYPE_CHECKING:
    from wordplan._kernel import _native

KERNEL_KINDS = 64
MOST_COPIES = 7


class Rollouts(Protocol):
    def moves(self, count: int) -> list[tuple[float, Turn]]:
        """The most promising turns, each with a merit in rough points."""

    def run(
        self, turn: Turn, summon: bool, deal: int, count: int, clock: Clock
    ) -> list[tuple[int, bool]]:
        """(points after the turn, cleared) on `count` deals from `deal` on; fewer if time ends.

        With `summon`, the bears' summons are used on the next turn; otherwise never.
        """


def rollouts_for(position: Position, lexicon: Lexicon, clock: Clock) -> Rollouts:
    """`position` must be folded as the lexicon compares letters."""
    kinds = _kinds(position)
    if not _kernel.available() or len(kinds) > KERNEL_KINDS:
        return PythonRollouts(position, lexicon)
    with clock.paused():  # like loading the word list, this is done once for all of a level's games
        book = _book(lexicon, kinds, tuple(bear for bear in position.bears if bear.scores))
    return KernelRollouts(position, lexicon, book, fitted_weights())


def _kinds(position: Position) -> tuple[str, ...]:
    """Rarest first, which prunes the book's walk soonest."""
    summoned = [letters for bear in position.bears for letters in bear.summons or ()]
    kinds = {*position.supply, *summoned, *(tile.letters for tile in position.tiles)}
    return tuple(sorted(kinds, key=lambda kind: (position.supply.get(kind, 0), kind)))


class Book(NamedTuple):
    kinds: tuple[str, ...]
    words: Array  # by variant
    native: "_native.Book"


@lru_cache(2)
def _candidates(lexicon: Lexicon, kinds: tuple[str, ...]) -> Candidates:
    return bag_candidates(lexicon, kinds, [MOST_COPIES] * len(kinds), MIN_LETTERS)


@lru_cache(4)
def _book(lexicon: Lexicon, kinds: tuple[str, ...], bears: tuple[Bear, ...]) -> Book:
    from wordplan._kernel import _native

    found = _candidates(lexicon, kinds)
    moves = make_moves(found, kinds, bears, lexicon)
    layer, kind = np.divmod(moves.parts.items, len(kinds))
    multiplier, due = np.array(moves.layers, np.int32).T
    starts = moves.parts.starts[:-1]
    masks = np.add.reduceat(due[layer].astype(np.uint64) << kind.astype(np.uint64), starts)
    variants = moves.usage, multiplier[layer[starts]], moves.bonus.astype(np.int32), masks
    return Book(kinds, moves.words, _native.Book(*found.usages, *variants))


class KernelRollouts:
    def __init__(self, position: Position, lexicon: Lexicon, book: Book, weights: Weights) -> None:
        from wordplan._kernel import _native

        self.position, self.lexicon, self.book = position, lexicon, book
        odds = position.letter_odds()
        ends = list(accumulate(odds.get(kind, 0) for kind in book.kinds))
        fresh = [position.new_tile(kind, 1) for kind in book.kinds]
        kinds = [
            (end / ends[-1], t.timer - 1, t.frozen, is_vowel(t.letters), weights.awkward(t.letters))
            for end, t in zip(ends, fresh)
        ]
        self.native = _native.Rollouts(
            book.native,
            weights.flat(),
            kinds,
            [self._square(cell) for cell in position.cells],
            position.width or len(position.cells),
            position.area_bonus,
            position.new_timer,
            1 << 30 if position.turns_left is None else position.turns_left,
            [book.kinds.index(kind) for bear in position.bears for kind in bear.summons or ()],
        )

    def _square(self, cell: Cell) -> tuple[int, int, bool]:
        if isinstance(cell, Tile):
            return self.book.kinds.index(cell.letters), cell.timer, cell.frozen
        if isinstance(cell, Hidden):
            return -1, cell.timer or self.position.new_timer, False
        return -2 if cell is Mark.CLEARED else -3, 0, False

    def moves(self, count: int) -> list[tuple[float, Turn]]:
        ranked = self.native.rank(count)
        turns = [(merit, self.turn_of(self.position, variant, at)) for merit, variant, at in ranked]
        return turns or PythonRollouts(self.position, self.lexicon).moves(count)

    def turn_of(self, position: Position, variant: int, cells: list[int]) -> Turn:
        word = self.lexicon.keys[self.book.words[variant]]
        return Turn(word, spell(word, position.tiles, map(position.places.index, cells)) or ())

    def run(
        self, turn: Turn, summon: bool, deal: int, count: int, clock: Clock
    ) -> list[tuple[int, bool]]:
        cells = [self.position.places[tile] for tile in turn.tiles]
        return self.native.run(cells, summon, deal % (1 << 63), count, clock.expired)


@dataclass(frozen=True)
class PythonRollouts:
    """The slow path: the simulator itself, with the urgent-first player, who never summons."""

    position: Position
    lexicon: Lexicon

    def moves(self, count: int) -> list[tuple[float, Turn]]:
        return [(0, turn) for turn in heaviest_turns(self.position, self.lexicon, urgent, count)]

    def run(
        self, turn: Turn, summon: bool, deal: int, count: int, clock: Clock
    ) -> list[tuple[int, bool]]:
        def player(position: Position) -> Turn | None:
            if clock.expired():
                raise TimeoutError
            return next(iter(heaviest_turns(position, self.lexicon, urgent)), None)

        outcomes, opens = [], opened_by(self.position, turn.tiles)
        for seed in range(deal, deal + count):
            letters = Level(self.position).deal(f"rollout {seed}")
            after = advance(self.position, turn.tiles, [(letters[place], None) for place in opens])
            try:
                outcome = play_on(after, player, letters, self.lexicon)
            except TimeoutError:
                break
            whole = after.cells.count(Mark.STONE) == self.position.cells.count(Mark.STONE)
            outcomes.append((outcome.score, outcome.cleared and whole))
        return outcomes
