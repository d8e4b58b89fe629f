"""Making a Boggle or Squaredle board that holds given words.

placing.py finds a *placing*: cells for the letters that the maker's words need. filling.py then
chooses the other letters. A board with an *unwanted* word, which is an offensive one, is dropped.
"""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

from wordplan.boggle.arguments import DrawSeed, SizeSource
from wordplan.boggle.puzzles.filling import Filler, OtherWords
from wordplan.boggle.puzzles.shapes import GridShape, as_shape
from wordplan.boggle.rules.board import Board, without_empty
from wordplan.boggle.rules.scoring import Scoring, ScoringSource, as_scoring
from wordplan.boggle.solving.solution import Word
from wordplan.boggle.solving.words import find_words, unwanted_words
from wordplan.core.clock import Clock, Stop
from wordplan.core.errors import InputError, quoted, unknown
from wordplan.core.letters import is_letters
from wordplan.core.lexicon import Lexicon, WordSource, as_lexicon
from wordplan.core.lexicon.typed import TypedWords, listed_entries
from wordplan.core.questions import Setting

if TYPE_CHECKING:
    from wordplan.boggle.puzzles.placing import PlacingModel

MOST_LETTERS = 1000  # in all the maker's words together
PLACINGS = 4  # so many are filled and compared, where few or many other words are wanted
ANY_LENGTH = Scoring(min_length=1)


@dataclass(frozen=True)
class GridPuzzle:
    """A board that holds the maker's words, or why there is none."""

    # "impossible" is proved, and "unknown" ran out of time.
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
        """Give the grid and its words as JSON or, with no grid, the words that conflict."""
        data: dict[str, Any] = {"status": self.status, "seed": self.seed, "board": None}
        if self.board:
            data |= self.board.to_json()
            data["words"] = [{"word": x.word, "path": x.paths[0]} for x in self.words]
            data["others"] = [one.word for one in self.others]
        elif self.conflict:
            data |= {"conflict": self.conflict, "minimal": self.minimal}
        flagged = {"unavoidable": self.unavoidable, "only_offensive": self.only_offensive}
        return data | without_empty(flagged)


def make_grid(
    shape: SizeSource,
    words: TypedWords,
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    others: Annotated[OtherWords, Setting("How many other words to aim at.")] = "any",
    seed: DrawSeed = None,
    time_limit: Annotated[float | None, Setting("Give up after this long.", "SECONDS")] = 60,
    stop: Stop | None = None,
) -> GridPuzzle:
    """Make a board of a size, or of a shape like "_xx_/xxxx/_xx_", that has a path for every word.

    The words need not be in the list. Each cell has one letter, so Q is a plain Q.
    """
    # Imported here because it loads OR-Tools, which `--help` should not wait for.
    from wordplan.boggle.puzzles.placing import PlacingModel, conflict, is_within

    if others not in get_args(OtherWords):
        raise unknown("others", others, get_args(OtherWords))
    grid, lexicon, scoring = as_shape(shape), as_lexicon(lexicon), as_scoring(scoring)
    own, seed = _own_words(words, lexicon), random.randrange(10**6) if seed is None else seed
    clock, rng = Clock(time_limit, stop), random.Random(seed)
    # An offensive word that lies within one of the maker's own cannot be kept off the board.
    inside = {word for word in unwanted_words(lexicon) if is_within(word, own.keys)}
    unwanted = Lexicon.from_words(sorted(unwanted_words(lexicon) - inside))
    filler = Filler(grid, own, unwanted, lexicon, scoring, others)
    maker = _GridMaker(grid, PlacingModel(grid, own.keys, rng), unwanted, filler)
    if found := [*islice(maker.boards(rng, clock), 1 if others == "any" else PLACINGS)]:
        board = Board(tuple(min(found)[1]), grid.width)
        traced = find_words(board, own, ANY_LENGTH).words
        assert len(traced) == len(own), "the board lacks one of its words"
        listed = find_words(board, lexicon.without([*own.keys, *inside]), scoring).words
        return GridPuzzle("found", seed, board, traced, listed, tuple(sorted(inside - {*own.keys})))
    if not maker.exhausted:
        return GridPuzzle("unknown", seed)
    if maker.placed:
        return GridPuzzle("impossible", seed, conflict=tuple(own), only_offensive=True)
    core, minimal = conflict(grid, [*own.keys], clock)
    named = tuple(own.spellings(key)[0] for key in core)
    return GridPuzzle("impossible", seed, conflict=named, minimal=minimal)


def _own_words(given: TypedWords, lexicon: Lexicon) -> Lexicon:
    """Make a word list of the maker's words, and refuse an entry that a board cannot spell."""
    if not (entries := listed_entries(given, for_puzzle=True)):
        raise InputError("give the words that the board should hold")
    for word, _, place in entries:
        if not is_letters(word):
            advice = f"write it as {quoted(''.join(filter(is_letters, word)))}"
            if " " in word:
                advice += ", or put a comma between words, and a colon before a clue"
            raise InputError(f"{place and place + ': '}{quoted(word)} is not all letters; {advice}")
    words = [entry.word for entry in entries]
    if sum(map(len, set(words))) > MOST_LETTERS:
        raise InputError(f"the words have more than the limit of {MOST_LETTERS:,} letters in all")
    return Lexicon.from_words(words, lexicon.compiled.fold_accents, lexicon.language or None)


@dataclass
class _GridMaker:
    """Goes from placing to placing, and remembers how far it got."""

    shape: GridShape
    model: "PlacingModel"
    unwanted: Lexicon
    filler: Filler
    placed: bool = False  # the words have been fitted at least once
    exhausted: bool = False  # proved: no placing is left

    def boards(self, rng: random.Random, clock: Clock) -> Iterator[tuple[int, list[str]]]:
        """Yield boards with no unwanted word, and their costs, while placings and time last."""
        height, width, _ = self.shape
        with suppress(TimeoutError):
            while (placing := self.model.solve(clock)) is not None:
                self.placed = True
                bare = [placing.get(divmod(cell, width), "") for cell in range(height * width)]
                for word in (forced := self._unwanted_on(bare)):
                    self.model.forbid({at: placing[at] for at in word.paths[0]})
                if not forced:
                    cost, tiles = self.filler.filled(bare, rng, clock)
                    yield from [] if self._unwanted_on(tiles) else [(cost, tiles)]
            self.exhausted = True

    def _unwanted_on(self, tiles: list[str]) -> tuple[Word, ...]:
        return find_words(Board(tuple(tiles), self.shape.width), self.unwanted, ANY_LENGTH).words
