"""Which words count, and for how much."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from os import PathLike
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar, cast, get_args

from wordplan.boggle.notation.dialect import Dialect
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.tiles import WILDCARD, Face, is_digram
from wordplan.core.errors import InputError, quoted
from wordplan.core.lexicon import Lexicon, WordSource, as_lexicon

if TYPE_CHECKING:
    from wordplan.boggle.rules.tables import ScoreTable

Rules = Literal["standard", "big", "super-big"]
# The name of some rules, a rules file, or None for the standard rules.
ScoringSource: TypeAlias = "Scoring | ScoreTable | str | PathLike[str] | None"
T = TypeVar("T")

_POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)  # by letters
BOGGLE_SECONDS = 180


@dataclass(frozen=True)
class Scoring:
    rules: str | PathLike[str] | ScoreTable = "standard"  # a preset or a file becomes its table
    min_length: int | None = None  # None: the shortest length that scores
    max_length: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "rules", _loaded(self.rules))
        for length in self.min_length, self.max_length:
            if length is not None and not hasattr(length, "__index__"):
                raise InputError(f"a length is a whole number, not {quoted(length)}")
        if self.shortest < 0:
            raise InputError("the minimum length cannot be negative")
        if self.max_length is not None and self.max_length < self.shortest:
            raise InputError(f"the maximum length is below the minimum of {self.shortest}")

    @property
    def table(self) -> ScoreTable | None:
        return None if isinstance(self.rules, str) else cast("ScoreTable", self.rules)

    @property
    def shortest(self) -> int:
        if self.min_length is not None:
            return self.min_length
        if table := self.table:
            return table.min_length or (3 if table.letters else min(table.lengths | table.bonus))
        return 3 if self.rules == "standard" else 4

    @property
    def dialect(self) -> Dialect:
        table = self.table
        return Dialect(table.q, table.blank_tiles, table.shapes) if table else Dialect()

    @property
    def seconds(self) -> float | None:
        """How long a round lasts, if the game has a clock."""
        return self.table.seconds if self.table else BOGGLE_SECONDS

    @property
    def values_tiles(self) -> bool:
        return bool(self.table and self.table.letters)

    @property
    def digram_bonus(self) -> int:
        return self.table.digram_bonus if self.table else 0

    @property
    def by_length_alone(self) -> bool:
        return not (self.values_tiles or self.digram_bonus or (self.table and self.table.cells))

    def lists(self, letters: int) -> bool:
        return self.shortest <= letters <= (self.max_length or letters)

    def length_points(self, letters: int) -> int:
        """What a word has before its tiles' values and any multiplier."""
        if table := self.table:
            further = max(letters - max(table.lengths, default=letters), 0)
            return _by_length(table.lengths, letters, 0) + further * table.each_further_letter
        if letters == 3 and self.rules != "standard":
            return 0
        return (
            2 * letters if letters >= 9 and self.rules == "super-big" else _POINTS[min(letters, 8)]
        )

    def points(self, letters: int, value: int = 0, factor: int = 1, digram: bool = False) -> int:
        """For a path whose tiles have this value in all, and whose cells multiply by `factor`."""
        if not self.lists(letters):
            return 0
        points = (self.length_points(letters) + value) * factor
        if table := self.table:
            # In millionths, since 1.15 x 20 falls short of 23 in floating point.
            points = points * round(_by_length(table.factors, letters, 1) * 10**6) // 10**6
            points += _by_length(table.bonus, letters, 0) + table.digram_bonus * digram
        return points

    def cell_values(self, board: Board, key: Callable[[str], str]) -> Callable[[int, Face], int]:
        """What a face is worth on a cell, with the cell's letter multiplier."""
        if not (table := self.table) or not table.letters:
            return lambda cell, face: 0
        letters = {key(tile): value for tile, value in table.letters.items()}

        def value(cell: int, face: Face) -> int:
            times = board.multipliers[cell].letter if board.multipliers else 1
            if board.values and (own := board.values[cell]) is not None:
                return own * times
            return _listed_value(table, letters, key(board.tiles[cell]), face) * times

        return value

    def laid_out(self, board: Board) -> Board:
        """A board with no multipliers of its own takes those of the rules."""
        cells = self.table.cells if self.table and not board.multipliers else ""
        return board.with_multipliers(cells) if cells else board

    def with_multipliers(self, cells: str) -> Scoring:
        """The same scores on a board with these cells, written like `dl . / . tw`."""
        from wordplan.boggle.rules.tables import ScoreTable

        lengths = {n: self.length_points(n) for n in range(1, 1001)}
        table = self.table or ScoreTable(
            lengths, min_length=Scoring(self.rules).shortest, seconds=self.seconds
        )
        return replace(self, rules=replace(table, cells=cells))


def as_scoring(given: ScoringSource) -> Scoring:
    return given if isinstance(given, Scoring) else Scoring("standard" if given is None else given)


def words_and_scoring(words: WordSource, rules: ScoringSource) -> tuple[Lexicon, Scoring]:
    """Read a public function's word list and rules, and keep the words that those rules take."""
    lexicon, scoring = as_lexicon(words), as_scoring(rules)
    return lexicon.for_game(scoring.table.words if scoring.table else "all"), scoring


def _listed_value(table: ScoreTable, letters: dict[str, int], tile: str, face: Face) -> int:
    """The tile's own entry; or its kind's; or its face's; or the sum of its letters'."""
    if tile in letters or face.letters == WILDCARD:
        return letters.get(tile, 0)
    if "/" in tile and table.either_tile is not None:
        return table.either_tile
    if (face.only_starts or face.only_ends) and table.start_or_end_tile is not None:
        return table.start_or_end_tile
    if face.letters in letters:
        return letters[face.letters]
    if missing := [letter for letter in face.letters if letter not in letters]:
        raise InputError(f"the rules give no value for the letter {quoted(missing[0])}")
    return sum(letters[letter] for letter in face.letters) + table.digram_extra * is_digram(tile)


def _loaded(rules: str | PathLike[str] | ScoreTable) -> str | ScoreTable:
    if isinstance(rules, str) and rules.lower() in get_args(Rules):
        return rules.lower()
    from wordplan.boggle.rules.tables import ScoreTable, load_rules

    return rules if isinstance(rules, ScoreTable) else load_rules(rules)


def _by_length(table: Mapping[int, T], letters: int, default: T) -> T:
    if letters in table:
        return table[letters]
    return table.get(max((n for n in table if n < letters), default=0), default)
