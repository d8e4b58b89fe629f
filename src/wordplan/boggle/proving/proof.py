"""Prove which boards score the most: anneal for a score to beat, and then search every class."""

import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from wordplan.boggle.arguments import SizeSource
from wordplan.boggle.proving.ledger import Ledger, open_ledger, too_many
from wordplan.boggle.proving.task import MAX_BOARDS, ProofTask, proof_task
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import ScoringSource
from wordplan.core.clock import Clock
from wordplan.core.lexicon import WordSource
from wordplan.core.workers import Workers

SAVE_SECONDS = 1  # the file is written no more often than this, and at the end


@dataclass(frozen=True)
class BestBoards:
    """The best board of a size, and those that were asked for, each once up to turns and flips.

    Only with the status "optimal" has every board been accounted for.
    """

    status: Literal["optimal", "feasible"]
    board: Board
    score: int
    boards: tuple[tuple[Board, int], ...]  # with their scores, the highest first
    more_boards: bool  # whether more tie for the best score than can be listed
    done: float  # the share of the classes that have been searched
    lost: str | None  # why the work ended, if that was the loss of a worker
    ledger: Ledger = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "score": self.score,
            "board": self.board.rows,
            "status": self.status,
            "done": self.done,
            "boards": [{"board": board.rows, "score": score} for board, score in self.boards],
            "more_boards": self.more_boards,
            "cpu_seconds": round(self.ledger.seconds, 2),
        }


def prove_best_board(
    size: SizeSource | None,
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    at_least: int | None = None,
    resume: str | PathLike[str] | None = None,
    seed: int | None = None,
    time_limit: float | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
    stop: threading.Event | None = None,
) -> BestBoards:
    """Search every board of A to Z, with Q as Qu, for the best ones or all of `at_least` points.

    The file `resume` keeps the work as it is done, and a later call goes on from it. `progress` is
    told how many classes of boards have been searched, and how many there are.
    """
    task, lost = proof_task(size, lexicon, scoring, at_least), list[str]()
    path, clock = None if resume is None else Path(resume), Clock(time_limit, stop)
    pool, ledger = Workers(workers, scheduler, stop, lost.append), open_ledger(task, path)
    if left := [number for number in range(len(task.classes)) if number not in ledger.done]:
        ledger = ledger.with_boards(task.good_board(seed, clock, stop))
    unsaved = Clock(0)
    try:
        with pool.started(task.search, order="any", seconds=clock.remaining()) as run:
            # The jobs are drawn as they are needed, so the later ones get the best score so far.
            for searched in run((number, ledger.least) for number in left):
                ledger = ledger.after(searched)
                if path and unsaved.expired():
                    ledger.save(path)
                    unsaved = Clock(SAVE_SECONDS)
                if progress:
                    progress(len(ledger.done), len(task.classes))
    finally:
        if path and left:
            ledger.save(path)
    return _answer(task, ledger, next(iter(lost), None))


def _answer(task: ProofTask, ledger: Ledger, lost: str | None) -> BestBoards:
    """Write out the boards that a ledger stands for, and claim only what it shows."""
    boards = [*islice(_wanted_boards(task, ledger), MAX_BOARDS + 1)]
    if (more := len(boards) > MAX_BOARDS) and ledger.at_least is not None:
        raise too_many(ledger.at_least)
    (letters, score), done = next(iter(ledger.boards.items())), len(ledger.done) / len(task.classes)
    status: Literal["optimal", "feasible"] = "optimal" if done == 1 else "feasible"
    listed = tuple(boards[:MAX_BOARDS])
    return BestBoards(status, task.board(letters), score, listed, more, done, lost, ledger)


def _wanted_boards(task: ProofTask, ledger: Ledger) -> Iterator[tuple[Board, int]]:
    """Yield each different board that was asked for, with its score."""
    met = set[str]()
    for found, score in ledger.boards.items():
        for letters in task.with_every_blank(found) if score >= (ledger.at_least or 0) else ():
            if letters not in met:
                met.add(letters)
                yield task.board(letters), score
