"""Boggle and Squaredle boards that hold given words."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Literal, get_args

from wordplan.boggle.notation.arguments import SizeSource
from wordplan.boggle.puzzles.filling import Filler, Others
from wordplan.boggle.puzzles.placing import PlacingModel, conflict, is_within
from wordplan.boggle.puzzles.shapes import Shape, as_shape
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring, ScoringSource, as_scoring
from wordplan.boggle.solving.solution import Word
from wordplan.boggle.solving.words import find_words
from wordplan.core.clock import Clock, Stop
from wordplan.core.errors import InputError, quoted, unknown
from wordplan.core.letters import is_letters
from wordplan.core.lexicon import Lexicon, WordSource, as_lexicon
from wordplan.core.lexicon.lexicon import offensive_words
from wordplan.core.lexicon.typed import TypedWords, listed_entries

MOST_LETTERS = 1000  # in all the words
PLACINGS = 4  # that are compared, where few or many other words are wanted
ANY_LENGTH = Scoring(min_length=1)


@dataclass(frozen=True)
class GridPuzzle:
    """`impossible` is proved. `unknown` means that the time ran out."""

    status: Literal["found", "impossible", "unknown"]
    seed: int
    board: Board | None = None
    words: tuple[Word, ...] = ()  # the maker's own, each with a path
    others: tuple[Word, ...] = ()  # the list's other words on the board
    # Offensive words that lie within the maker's own, so that every board has them.
    unavoidable: tuple[str, ...] = ()
    conflict: tuple[str, ...] = ()  # words that no board of this shape holds together
    minimal: bool = False  # proved: without any one of those, the others fit
    only_offensive: bool = False  # boards hold them all, but each has an offensive word

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"status": self.status, "seed": self.seed, "board": None}
        if self.board:
            data["board"] = [[tile or "_" for tile in row] for row in self.board.rows]
            data["words"] = [{"word": x.word, "path": x.paths[0]} for x in self.words]
            data["others"] = [one.word for one in self.others]
        elif self.conflict:
            data |= {"conflict": self.conflict, "minimal": self.minimal}
        flagged = {"unavoidable": self.unavoidable, "only_offensive": self.only_offensive}
        return data | {key: value for key, value in flagged.items() if value}


def make_grid(
    shape: SizeSource,
    words: TypedWords,
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    others: Others = "any",
    seed: int | None = None,
    time_limit: float | None = 60,
    stop: Stop | None = None,
) -> GridPuzzle:
    """A board of a size, or of a shape like "_xx_/xxxx/_xx_", on which every word can be traced.

    The words need not be in the list. Each cell has one letter, so Q is a plain Q.
    """
    if others not in get_args(Others):
        raise unknown("others", others, get_args(Others))
    cells, lexicon, scoring = as_shape(shape), as_lexicon(lexicon), as_scoring(scoring)
    own = _own_words(words, lexicon)
    puzzle = GridPuzzle("unknown", random.randrange(10**6) if seed is None else seed)
    clock, rng = Clock(time_limit, stop), random.Random(puzzle.seed)
    english = lexicon.language in ("", "en") and not lexicon.offensive
    offensive = sorted(offensive_words()) if english else []
    inside = {word for word in offensive if is_within(word, own.keys)}
    unwanted = Lexicon.from_words(word for word in offensive if word not in inside)
    maker = _Maker(cells, own, unwanted, Filler(cells, own, unwanted, lexicon, scoring, others))
    if found := [*islice(maker.boards(rng, clock), 1 if others == "any" else PLACINGS)]:
        board = Board(tuple(min(found)[1]), cells.width)
        traced = find_words(board, own, ANY_LENGTH).words
        assert len(traced) == len(own), "the board lacks one of its words"
        listed = find_words(board, lexicon.without([*own.keys, *inside]), scoring).words
        details: dict[str, Any] = {"board": board, "words": traced, "others": listed}
        unavoidable = tuple(sorted(inside.difference(own.keys)))
        return replace(puzzle, status="found", unavoidable=unavoidable, **details)
    if not maker.exhausted:
        return puzzle
    if maker.placed:
        return replace(puzzle, status="impossible", conflict=tuple(own), only_offensive=True)
    core, minimal = conflict(cells, [*own.keys], clock)
    named = tuple(own.spellings(key)[0] for key in core)
    return replace(puzzle, status="impossible", conflict=named, minimal=minimal)


def _own_words(given: TypedWords, lexicon: Lexicon) -> Lexicon:
    """The maker's words as a word list. An entry that a board cannot spell is an error."""
    if not (entries := listed_entries(given, for_puzzle=True)):
        raise InputError("give the words that the board should hold")
    for word, _, place in entries:
        if not is_letters(word):
            advice = f"write it as {quoted(''.join(filter(is_letters, word)))}"
            advice += ", or put a comma between words, and a colon before a clue" * (" " in word)
            raise InputError(f"{place and place + ': '}{quoted(word)} is not all letters; {advice}")
    words = [entry.word for entry in entries]
    if sum(map(len, set(words))) > MOST_LETTERS:
        raise InputError(f"the words have more than the limit of {MOST_LETTERS:,} letters in all")
    return Lexicon.from_words(words, lexicon.compiled.fold_accents, lexicon.language or None)


@dataclass
class _Maker:
    shape: Shape
    own: Lexicon
    unwanted: Lexicon
    filler: Filler
    placed: bool = False  # the words have been fitted at least once
    exhausted: bool = False  # proved: no placing is left

    def boards(self, rng: random.Random, clock: Clock) -> Iterator[tuple[int, list[str]]]:
        """Boards with no unwanted word, each with its cost, until none is left or time is up."""
        model, (height, width, _) = PlacingModel(self.shape, self.own.keys, rng), self.shape
        try:
            while (placing := model.solve(clock)) is not None:
                self.placed = True
                bare = tuple(placing.get(divmod(n, width), "") for n in range(height * width))
                for word in (forced := self._unwanted_on(bare)):
                    model.forbid({at: placing[at] for at in word.paths[0]})
                if not forced:
                    cost, tiles = self.filler.filled(placing, rng, clock)
                    yield from [] if self._unwanted_on(tuple(tiles)) else [(cost, tiles)]
        except TimeoutError:
            return
        self.exhausted = True

    def _unwanted_on(self, tiles: tuple[str, ...]) -> tuple[Word, ...]:
        return find_words(Board(tiles, self.shape.width), self.unwanted, ANY_LENGTH).words
