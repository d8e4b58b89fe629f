"""Boards' total scores without their words, for people who go through millions of boards.

The kernel reads and scores whole batches of lines that are plain squares of letters, on several
threads. It leaves any other line to Python. A *key* is a tile as the word list compares it.
"""

import os
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from io import BufferedReader
from itertools import chain, islice, pairwise
from string import ascii_lowercase, ascii_uppercase
from typing import Annotated

from wordplan import _kernel
from wordplan.boggle.arguments import QChoice, whole_number
from wordplan.boggle.notation.boards import BoardSource, as_board, listed_board
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring, ScoringSource, words_and_scoring
from wordplan.boggle.solving.words import find_words
from wordplan.core.errors import InputError, OptionError, located, quoted
from wordplan.core.files import MAX_INPUT_BYTES, by_lines, file_text, streaming
from wordplan.core.languages import speaking
from wordplan.core.lexicon import Lexicon, WordSource
from wordplan.core.lexicon.compiled import MAX_WORD_LETTERS
from wordplan.core.questions import Setting
from wordplan.core.rows.notation import Q

# A batch is large enough to keep the threads busy, and small enough for answers to come steadily.
CHUNK_BYTES, CHUNK_BOARDS = 1 << 19, 20_000
MAX_THREADS = 256  # more are refused
MAX_KERNEL_POINTS = 65_535  # the kernel keeps a word's points in 16 bits
UNREAD = -1  # in place of a score: the kernel left this line for Python to read


class BoardScorer:
    """Scores one board after another, in the kernel where it can. Each thread needs its own.

    `longest` is the most letters that any of the boards has.
    """

    def __init__(self, lexicon: Lexicon, scoring: Scoring, longest: int = MAX_WORD_LETTERS) -> None:
        self.lexicon, self.scoring = lexicon, scoring
        self.native = None
        self.points = [scoring.points(min(n, longest)) for n in range(MAX_WORD_LETTERS + 1)]
        suited = not scoring.beyond_length and max(self.points) <= MAX_KERNEL_POINTS
        if suited and _kernel.available():
            from wordplan._kernel._native import Scorer

            # Tests and benchmarks may ask for older instructions than the processor has.
            self.native = Scorer(lexicon.flat, self.points, os.environ.get("WORDPLAN_SCORER", ""))

    def board(self, given: BoardSource, q: Q | None) -> int:
        """Score a board of any kind."""
        with speaking(self.lexicon.language):
            board = as_board(given, self.scoring, q)
        if board.multipliers or not board.is_plain or not self.native:
            return find_words(board, self.lexicon, self.scoring).score
        return self.keys([self.lexicon.key(tile) for tile in board.tiles], board.width)

    def keys(self, tiles: Sequence[str], width: int) -> int:
        """Score plain tiles that are already keys of the lexicon."""
        if self.native:
            return self.native.score(tiles, width)
        return find_words(Board(tuple(tiles), width), self.lexicon, self.scoring).score

    def lines(self, text: bytes, q: Q | None, stop: threading.Event) -> list[int]:
        """Score each line that is a plain square of letters, and give UNREAD for any other."""
        if not self.native or (q := q or self.scoring.table.q) == "either":
            return [UNREAD] * (text.count(b"\n") + 1)
        keys = map(self.lexicon.key, ascii_uppercase + ascii_lowercase)
        letters = ["qu" if key == "q" and q != "plain" else key for key in keys]
        return self.native.score_lines(text, letters, stop.is_set)


def score_boards(
    boards: Iterable[BoardSource] | str | os.PathLike[str],
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    q: QChoice = None,
    threads: Annotated[int | None, Setting("By default, one a core.")] = None,
) -> Iterator[int]:
    """Yield the score of each board, in order, using all cores by default.

    It reads ahead in batches. In place of the boards, give a file that has one a line.
    """
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    if isinstance(boards, str | os.PathLike):
        with streaming(os.fspath(boards)) as stream, located(boards):
            yield from chain.from_iterable(score_stream(stream, lexicon, scoring, q, threads))
        return
    if not isinstance(boards, Iterable):
        raise InputError(f"expected boards, or a file of them, not {quoted(boards)}")
    remaining, done = iter(boards), 0
    with _scorers(lexicon, scoring, q, threads) as (scorer, score_lines):
        while batch := list(islice(remaining, CHUNK_BOARDS)):
            plain = (one if isinstance(one, str) and one.isalpha() else "" for one in batch)
            scores = score_lines("\n".join(plain).encode())
            for at in [at for at, score in enumerate(scores) if score == UNREAD]:
                with located(f"board {done + at + 1}"):
                    scores[at] = scorer.board(batch[at], q)
            yield from scores
            done += len(batch)


def score_stream(
    stream: BufferedReader, lexicon: Lexicon, scoring: Scoring, q: Q | None, threads: int | None
) -> Iterator[list[int]]:
    """Yield the scores of a file's boards, a batch whenever input has come. Comments have none."""
    done = 0
    with _scorers(lexicon, scoring, q, threads) as (scorer, score_lines):
        for text in _whole_lines(by_lines(stream)):
            scores, start = score_lines(text), 0
            for at, line in enumerate(text.split(b"\n") if UNREAD in scores else ()):
                if scores[at] == UNREAD:
                    yield scores[start:at]  # first, since this line may be a bad one
                    start = at + 1
                    with located(f"line {done + start}"), speaking(lexicon.language):
                        board = listed_board(file_text(line).rstrip("\r"), q, scoring)
                        own = [scorer.board(board, q)] if board else []
                    yield own
            yield scores[start:]
            done += len(scores)


def _whole_lines(stream: BufferedReader) -> Iterator[bytes]:
    """Yield whatever input has come, up to the end of its last whole line."""
    rest = b""
    while data := stream.read1(CHUNK_BYTES):
        text, newline, rest = (rest + data).rpartition(b"\n")
        if newline:
            yield text
        if len(rest) > MAX_INPUT_BYTES:
            raise InputError(f"a line is longer than the limit of {MAX_INPUT_BYTES >> 20} MB")
    yield rest.replace(b"\r", b"\n")  # some files end their lines with \r alone


@contextmanager
def _scorers(
    lexicon: Lexicon, scoring: Scoring, q: Q | None, threads: int | None
) -> Iterator[tuple[BoardScorer, Callable[[bytes], list[int]]]]:
    """Start a scorer for each thread. Give one, and a function that shares lines among them all."""
    from concurrent.futures import ThreadPoolExecutor

    if threads is not None and whole_number("threads", threads, 1) > MAX_THREADS:
        raise OptionError(f"`threads` must be from 1 to {MAX_THREADS}")
    count, stop = threads or os.cpu_count() or 1, threading.Event()
    scorers = [BoardScorer(lexicon, scoring) for _ in range(count)]

    def score_lines(text: bytes) -> list[int]:
        """Cut a text at line ends into a part for each thread, and score the parts."""
        cuts = {-1, len(text), *(text.find(b"\n", len(text) * n // count) for n in range(1, count))}
        parts = (text[start + 1 : end] for start, end in pairwise(sorted(cuts)))
        jobs = [pool.submit(one.lines, part, q, stop) for one, part in zip(scorers, parts)]
        return [score for job in jobs for score in job.result()]

    with ThreadPoolExecutor(count) as pool:  # the kernel runs without the GIL
        try:
            yield scorers[0], score_lines
        finally:
            stop.set()
