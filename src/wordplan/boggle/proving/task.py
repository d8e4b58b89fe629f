"""What a proof is about, and the search of one class, which is a worker's job."""

import hashlib
import random
import re
import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, product
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any, NamedTuple

from wordplan import _kernel
from wordplan.boggle.arguments import SizeSource, whole_number
from wordplan.boggle.best_boards import any_letter, best_board
from wordplan.boggle.bulk import MAX_KERNEL_POINTS, BoardScorer
from wordplan.boggle.dice import board_size
from wordplan.boggle.proving.classes import BoardClass, BoardShape
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring, ScoringSource, words_and_scoring
from wordplan.core.clock import Clock, Stop
from wordplan.core.errors import InputError
from wordplan.core.lexicon import Lexicon, WordSource

if TYPE_CHECKING:
    from wordplan._kernel._native import ClassSearch

MAX_CELLS = 16
MAX_BOARDS = 100_000  # that are listed
OVER_ANY_SCORE = 1 << 40
WORKER_BYTES = 1_700_000_000  # for one class; a larger one is split
TILES = {letter: letter for letter in ascii_lowercase} | {"q": "qu"}


class Searched(NamedTuple):
    """The outcome of searching one class."""

    number: int
    boards: dict[str, int]  # the score of each board's letters
    seconds: float  # of the processor's time


@dataclass(eq=False)
class ProofTask:
    """The boards to search, and how they score."""

    shape: BoardShape
    lexicon: Lexicon
    scoring: Scoring
    words: list[str]  # that score and could fit, with q for QU
    at_least: int | None  # the score from which every board is wanted; None for the best alone
    _searches: dict[int, "ClassSearch"] = field(default_factory=dict)  # by thread

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the kernel's searches, so that the task can travel to a worker."""
        return {**vars(self), "_searches": {}}

    @cached_property
    def blanks(self) -> str:
        """List the letters that are in no word."""
        return "".join(sorted(TILES.keys() - set("".join(self.words))))

    @cached_property
    def classes(self) -> list[BoardClass]:
        """List the classes in a fixed but mixed order, so that any run of them is a fair sample."""
        classes = self.shape.classes("".join(x for x in TILES if x not in self.blanks[:-1]))
        return sorted(classes, key=lambda one: hashlib.sha256("/".join(one).encode()).digest())

    @property
    def fingerprint(self) -> str:
        """Digest all that decides a board's score."""
        points = [*map(self.scoring.points, range(2 * self.shape.cells + 1))]
        return hashlib.sha256(f"{points} {' '.join(self.words)}".encode()).hexdigest()

    def board(self, letters: str) -> Board:
        return Board(tuple(TILES[letter] for letter in letters), self.shape.width)

    def agrees(self, scores: dict[str, int]) -> bool:
        """Say whether each of these boards has the score that is given for it."""
        scorer = BoardScorer(self.lexicon, self.scoring, 2 * self.shape.cells)
        return all(scorer.board(self.board(x), None) == score for x, score in scores.items())

    def upright(self, letters: Iterable[str]) -> str:
        """Write a board in the one form that its turns and flips share."""
        return "".join(self.shape.upright([*letters]))

    def with_every_blank(self, letters: str) -> Iterator[str]:
        """Yield the boards that a board stands for: any blank may replace each of its own."""
        choices = (self.blanks if letter in self.blanks else letter for letter in letters)
        return map(self.upright, product(*choices))

    def good_board(self, seed: int | None, clock: Clock, stop: Stop | None) -> dict[str, int]:
        """Find a score to beat by annealing, and give its board. It ends early at `at_least`."""
        board, score = best_board(
            (self.shape.height, self.shape.width),
            self.lexicon,
            self.scoring,
            dice=[any_letter(self.words)],
            seed=seed,
            time_limit=clock.remaining(),
            restarts=max(self.shape.cells - 6, 1),  # a longer proof deserves a surer start
            target=self.at_least,
            stop=stop,
        )
        return {self.upright(tile[0] for tile in board.tiles): score}

    def search(self, job: tuple[int, int]) -> Searched:
        """Find the boards of a numbered class that reach a score, a half at a time if need be."""
        (number, least), started = job, time.thread_time()
        parts, boards = [self.classes[number]], dict[str, int]()
        while parts:
            if (searched := self.search_part(number, part := parts.pop(), least)) is None:
                parts += self.shape.halves(part)
                continue
            boards |= {self.upright(letters): score for score, letters in searched[1]}
        return Searched(number, boards, time.thread_time() - started)

    def time_a_sample(self, job: tuple[int, int]) -> float:
        """Estimate the seconds that `search` takes. One random half is timed in place of both."""
        (number, least), seconds, weight = job, 0.0, 1
        part, rng = self.classes[number], random.Random(number)
        _ = self._search  # which is made once, and so is no part of a class's time
        while True:
            started, searched = time.thread_time(), self.search_part(number, part, least)
            seconds += weight * (time.thread_time() - started)
            if searched:
                return seconds
            part, weight = rng.choice(self.shape.halves(part)), 2 * weight

    def search_part(
        self, number: int, part: BoardClass, least: int
    ) -> tuple[int, list[tuple[int, str]]] | None:
        """Give the bound of a part of a class and its good boards, or None if it is too large."""
        masks = [sum(1 << ascii_lowercase.index(x) for x in letters) for letters in part]
        symmetries = self.shape.symmetries_of(self.classes[number])
        enough = OVER_ANY_SCORE if self.at_least is None else min(self.at_least, OVER_ANY_SCORE)
        try:
            searched = self._search.run(masks, symmetries, least, enough, MAX_BOARDS + 1)
        except OverflowError:
            raise InputError("these rules give this list too many points to prove") from None
        if searched is None and all(len(letters) == 1 for letters in part):
            raise InputError("there is not enough memory for the paths of one board's words")
        return searched

    @property
    def _search(self) -> "ClassSearch":
        """Give this thread's search, making it on first use. A cluster's worker has several."""
        from wordplan._kernel._native import ClassSearch

        if (thread := threading.get_ident()) not in self._searches:
            scorer = BoardScorer(self.lexicon, self.scoring, 2 * self.shape.cells)
            assert scorer.native
            laid_out = self.shape.width, self.shape.order, WORKER_BYTES
            self._searches[thread] = ClassSearch(
                scorer.native, self.words, [*TILES.values()], scorer.points, *laid_out
            )
        return self._searches[thread]


def proof_task(
    size: SizeSource | None, words: WordSource, rules: ScoringSource, at_least: int | None
) -> ProofTask:
    """Gather what a proof needs, and refuse by name whatever it cannot take into account."""
    at_least = None if at_least is None else whole_number("at_least", at_least, 0)
    shape, (lexicon, scoring) = BoardShape(*board_size(size, ())), words_and_scoring(words, rules)
    if shape.cells > MAX_CELLS:
        raise InputError(f"a proof takes boards of up to {MAX_CELLS} cells, not {shape.cells:,}")
    if beyond := scoring.beyond_length:
        raise InputError(f"a proof needs rules that score by length alone, but these have {beyond}")
    if not _kernel.available():
        raise InputError("a proof needs the compiled kernel; install wordplan with a C++ compiler")
    points = [*map(scoring.points, range(2 * shape.cells + 1))]
    if max(points) > MAX_KERNEL_POINTS:
        raise InputError(f"a proof takes up to {MAX_KERNEL_POINTS:,} points for a word")
    spelling = re.compile(f"(?:qu|[a-pr-z]){{1,{shape.cells}}}")
    fitting = filter(spelling.fullmatch, compress(lexicon.keys, lexicon.allowed))
    if not (scored := [word.replace("qu", "q") for word in fitting if points[len(word)]]):
        raise InputError(f"no word of the list scores on {shape.cells} tiles of A to Z")
    return ProofTask(shape, lexicon, scoring, scored, at_least)
