"""Which words count on a board, and for how many points."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from typing import TypeVar, cast

from wordplan.boggle.rules.board import Board, BoardCell
from wordplan.boggle.rules.tables import ScoreTable, load_rules
from wordplan.boggle.rules.tiles import Face, is_digram
from wordplan.core.errors import InputError, quoted
from wordplan.core.lexicon import Lexicon, WordSource, as_lexicon
from wordplan.core.rows.notation import WILDCARD

T = TypeVar("T")

USUAL_SHORTEST = 3  # letters, under rules whose tiles have values, so that any length would score


@dataclass(frozen=True)
class Scoring:
    """A game's rules, with the lengths of the words that are wanted."""

    rules: str | PathLike[str] | ScoreTable = "standard"  # a name or a file becomes its table
    min_length: int | None = None  # None: the shortest length that scores
    max_length: int | None = None

    def __post_init__(self) -> None:
        """Load the rules if they were only named, and refuse lengths that make no sense."""
        if not isinstance(self.rules, ScoreTable):
            object.__setattr__(self, "rules", load_rules(self.rules))
        for length in self.min_length, self.max_length:
            if length is not None and not hasattr(length, "__index__"):
                raise InputError(f"a length is a whole number, not {quoted(length)}")
        if self.shortest < 0:
            raise InputError("the minimum length cannot be negative")
        if self.max_length is not None and self.max_length < self.shortest:
            raise InputError(f"the maximum length is below the minimum of {self.shortest}")

    @property
    def table(self) -> ScoreTable:
        return cast(ScoreTable, self.rules)

    @cached_property
    def shortest(self) -> int:
        """Give the fewest letters that a word may have."""
        if self.min_length is not None:
            return self.min_length
        table = self.table
        by_points = USUAL_SHORTEST if table.letters else min(table.lengths | table.bonus)
        return table.min_length or by_points

    @property
    def seconds(self) -> float | None:
        """Give the length of a round, or None if the game has no clock."""
        return self.table.seconds

    @property
    def beyond_length(self) -> str:
        """Name whatever makes words of one length score differently, or give "" if nothing does."""
        table = self.table
        rules = {
            "values for letters": table.letters,
            "multipliers": table.cells,
            "a bonus for tiles of two letters": table.digram_bonus,
        }
        return " and ".join(name for name, used in rules.items() if used)

    def lists(self, letters: int) -> bool:
        """Say whether words of this many letters are wanted."""
        return self.shortest <= letters <= (self.max_length or letters)

    def length_points(self, letters: int) -> int:
        """Give the points that a word has before its tiles' values and any multiplier."""
        further = max(letters - max(self.table.lengths, default=letters), 0)
        return _by_length(self.table.lengths, letters, 0) + further * self.table.each_further_letter

    def points(self, letters: int, value: int = 0, factor: int = 1, digram: bool = False) -> int:
        """Score a word whose tiles have `value` in all, and whose cells multiply it by `factor`."""
        if not self.lists(letters):
            return 0
        points, table = (self.length_points(letters) + value) * factor, self.table
        # In millionths, since 1.15 x 20 falls short of 23 in floating point.
        points = points * round(_by_length(table.factors, letters, 1) * 10**6) // 10**6
        return points + _by_length(table.bonus, letters, 0) + (table.digram_bonus if digram else 0)

    def valuer(self, key: Callable[[str], str]) -> Callable[[BoardCell, Face], int]:
        """Make the function that gives a face's value on a cell, times its letter multiplier.

        `key` puts a tile in the form in which the word list compares letters.
        """
        letters = {key(tile): value for tile, value in self.table.letters.items()}

        def value(cell: BoardCell, face: Face) -> int:
            """Give a face's points on a cell, with the cell's letter multiplier."""
            if not letters:
                return 0
            if (own := cell.value) is None:
                own = _listed_value(self.table, letters, key(cell.tile), face)
            return own * cell.multiplier.letter

        return value

    def laid_out(self, board: Board) -> Board:
        """Give a board the rules' multipliers, if it has none of its own."""
        cells = "" if board.multipliers else self.table.cells
        return board.with_multipliers(cells) if cells else board

    def with_multipliers(self, cells: str) -> "Scoring":
        """Give the same scores on a board with these cells, written like `dl . / . tw`."""
        return replace(self, rules=replace(self.table, cells=cells))

    def counting_words(self) -> "Scoring":
        """Give a point for each word that these rules take, so that a score is a count of words."""
        lengths = ScoreTable({max(self.shortest, 1): 1}, q=self.table.q, words=self.table.words)
        return replace(self, rules=lengths)


# What the public functions take for rules: also a game's name, a file, or None for Boggle's own.
ScoringSource = Scoring | ScoreTable | str | PathLike[str] | None


def as_scoring(given: ScoringSource) -> Scoring:
    """Load rules from any of the forms that the public functions take."""
    return given if isinstance(given, Scoring) else Scoring("standard" if given is None else given)


def words_and_scoring(words: WordSource, rules: ScoringSource) -> tuple[Lexicon, Scoring]:
    """Load a public function's word list and rules, and keep the words that those rules take."""
    lexicon, scoring = as_lexicon(words), as_scoring(rules)
    return lexicon.for_game(scoring.table.words), scoring


def _listed_value(table: ScoreTable, letters: dict[str, int], tile: str, face: Face) -> int:
    """Find a tile's value in the rules: its own entry, its kind's, its face's, or its letters'."""
    if tile in letters or face.letters == WILDCARD:
        return letters.get(tile, 0)
    if "/" in tile and table.either_tile is not None:
        return table.either_tile
    if (face.only_starts or face.only_ends) and table.start_or_end_tile is not None:
        return table.start_or_end_tile
    if face.letters in letters:
        return letters[face.letters]
    if missing := [letter for letter in face.letters if letter not in letters]:
        raise InputError(f"this game has no value for the letter {quoted(missing[0])}")
    extra = table.digram_extra if is_digram(tile) else 0
    return sum(letters[letter] for letter in face.letters) + extra


def _by_length(table: Mapping[int, T], letters: int, default: T) -> T:
    """Look up a length, or failing that the next shorter one that the table has."""
    if letters in table or not table:
        return table.get(letters, default)
    return table.get(max((length for length in table if length < letters), default=0), default)
