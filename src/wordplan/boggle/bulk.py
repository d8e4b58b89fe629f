"""Scores alone, for people who go through millions of boards."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from io import BufferedIOBase
from itertools import chain, islice, pairwise
from string import ascii_lowercase, ascii_uppercase

from wordplan import _kernel
from wordplan.boggle.notation.arguments import BoardSource, as_board, whole_number
from wordplan.boggle.notation.boards import listed_board
from wordplan.boggle.notation.dialect import Q
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring, ScoringSource, words_and_scoring
from wordplan.boggle.solving.words import find_words
from wordplan.core.errors import InputError, OptionError, located, quoted
from wordplan.core.files import MAX_INPUT_BYTES, decode, streaming
from wordplan.core.languages import speaking
from wordplan.core.lexicon import Lexicon, WordSource
from wordplan.core.lexicon.compiled import MAX_WORD_LETTERS

CHUNK_BYTES = 1 << 19
CHUNK_BOARDS = 20_000
MAX_THREADS = 256
MAX_KERNEL_POINTS = 65_535
UNREAD = -1  # in place of a score: the kernel left this line for Python to read


class BoardScorer:
    """Scores one board after another; each thread needs its own."""

    def __init__(self, lexicon: Lexicon, scoring: Scoring) -> None:
        self.lexicon, self.scoring = lexicon, scoring
        self._native = None
        points = [scoring.points(letters) for letters in range(MAX_WORD_LETTERS + 1)]
        if _kernel.available() and scoring.by_length_alone and max(points) <= MAX_KERNEL_POINTS:
            from wordplan._kernel import _native

            # Tests and benchmarks may ask for older instructions than the processor has.
            instructions = os.environ.get("WORDPLAN_SCORER", "")
            self._native = _native.Scorer(lexicon.flat, points, instructions)

    def board(self, board: Board) -> int:
        if not (self._native and board.is_plain) or board.multipliers:
            return find_words(board, self.lexicon, self.scoring).score
        return self.keys([self.lexicon.key(tile) for tile in board.tiles], board.width)

    def keys(self, tiles: Sequence[str], width: int) -> int:
        """The score of plain tiles that are already keys of the lexicon."""
        if self._native:
            return self._native.score(tiles, width)
        return find_words(Board(tuple(tiles), width), self.lexicon, self.scoring).score

    def lines(self, text: bytes, q: Q | None, stop: threading.Event) -> list[int]:
        """A score for each line that is a plain square of letters, and UNREAD for any other."""
        if not self._native or q == "either":
            return [UNREAD] * (text.count(b"\n") + 1)
        keys = map(self.lexicon.key, ascii_uppercase + ascii_lowercase)
        letters = ["qu" if key == "q" and q != "plain" else key for key in keys]
        return self._native.score_lines(text, letters, stop.is_set)


def score_boards(
    boards: Iterable[BoardSource] | str | os.PathLike[str],
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    q: Q | None = None,
    threads: int | None = None,
) -> Iterator[int]:
    """The score of each board, in order, on all cores by default. Reads ahead in batches.

    In place of the boards, give a file that has one a line.
    """
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    if isinstance(boards, str | os.PathLike):
        with streaming(os.fspath(boards)) as stream, located(boards):
            yield from chain.from_iterable(score_stream(stream, lexicon, scoring, q, threads))
        return
    if not isinstance(boards, Iterable):
        raise InputError(f"expected boards, or a file of them, not {quoted(boards)}")
    remaining, done = iter(boards), 0
    with _ScorerPool(lexicon, scoring, q, threads) as scorers:
        while batch := list(islice(remaining, CHUNK_BOARDS)):
            plain = (b if isinstance(b, str) and b.isalpha() else "" for b in batch)
            scores = scorers.lines("\n".join(plain).encode())
            for at in [at for at, score in enumerate(scores) if score == UNREAD]:
                with located(f"board {done + at + 1}"):
                    scores[at] = scorers.one(batch[at])
            yield from scores
            done += len(batch)


def score_stream(
    stream: BufferedIOBase, lexicon: Lexicon, scoring: Scoring, q: Q | None, threads: int | None
) -> Iterator[list[int]]:
    """The scores of a file's boards, a batch whenever input has come. Skips empty lines."""
    done = 0
    with _ScorerPool(lexicon, scoring, q, threads) as scorers:
        for text in _whole_lines(stream):
            scores, start = scorers.lines(text), 0
            for at, line in enumerate(text.split(b"\n") if UNREAD in scores else ()):
                if scores[at] == UNREAD:
                    yield scores[start:at]
                    start = at + 1
                    with located(f"line {done + start}"):
                        with speaking(lexicon.language):
                            board = listed_board(decode(line).rstrip("\r"), q, scoring)
                        if board:
                            yield [scorers.one(board)]
            yield scores[start:]
            done += len(scores)


def _whole_lines(stream: BufferedIOBase) -> Iterator[bytes]:
    rest = b""
    while data := stream.read1(CHUNK_BYTES):
        text, newline, rest = (rest + data).rpartition(b"\n")
        if newline:
            yield text
        if len(rest) > MAX_INPUT_BYTES:
            raise InputError(f"a line is longer than the limit of {MAX_INPUT_BYTES >> 20} MB")
    yield rest.replace(b"\r", b"\n")


class _ScorerPool:
    """A scorer for each thread. The kernel runs without the GIL."""

    def __init__(
        self, lexicon: Lexicon, scoring: Scoring, q: Q | None, threads: int | None
    ) -> None:
        if threads is not None and whole_number("threads", threads, 1) > MAX_THREADS:
            raise OptionError(f"`threads` must be from 1 to {MAX_THREADS}")
        self._scoring, self._language = scoring, lexicon.language
        self._q = q or scoring.dialect.q
        self._scorers = [
            BoardScorer(lexicon, scoring) for _ in range(threads or os.cpu_count() or 1)
        ]
        self._pool = ThreadPoolExecutor(len(self._scorers))
        self._stop = threading.Event()

    def __enter__(self) -> _ScorerPool:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._pool.shutdown()

    def one(self, board: BoardSource) -> int:
        with speaking(self._language):
            return self._scorers[0].board(as_board(board, self._scoring, self._q))

    def lines(self, text: bytes) -> list[int]:
        shares = range(1, len(self._scorers))
        cuts = {
            -1,
            len(text),
            *(text.find(b"\n", len(text) * n // len(self._scorers)) for n in shares),
        }
        jobs = [
            self._pool.submit(scorer.lines, text[start + 1 : end], self._q, self._stop)
            for scorer, (start, end) in zip(self._scorers, pairwise(sorted(cuts)))
        ]
        return [score for job in jobs for score in job.result()]
