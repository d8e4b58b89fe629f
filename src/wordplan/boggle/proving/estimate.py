"""Estimate how long a proof would take, by timing the search of a sample of its classes."""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from wordplan.boggle.arguments import SizeSource
from wordplan.boggle.proving.ledger import open_ledger
from wordplan.boggle.proving.task import proof_task
from wordplan.boggle.rules.scoring import ScoringSource
from wordplan.core.clock import Clock
from wordplan.core.errors import InputError
from wordplan.core.estimates import margin
from wordplan.core.lexicon import WordSource
from wordplan.core.workers import Workers

FEWEST_SAMPLES = 12  # that are timed, however long it takes
HOUR = 3600


@dataclass(frozen=True)
class ProofCost:
    """The hours of one processor that a proof would take, with a 95% interval for them."""

    cpu_hours: float
    interval: tuple[float, float]
    at_least: int  # the score from which the sample's boards were sought
    sampled: int
    classes: int

    def to_json(self) -> dict[str, Any]:
        return dict(vars(self))


def estimate_proof(
    size: SizeSource | None,
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    at_least: int | None = None,
    seed: int | None = None,
    time_limit: float = 30,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
    stop: threading.Event | None = None,
) -> ProofCost:
    """Estimate the cost of `prove_best_board` with the same arguments.

    It samples for `time_limit` seconds, and then until it has a dozen classes, since to leave out
    the slow ones would make the estimate too low.
    """
    task, lost = proof_task(size, lexicon, scoring, at_least), list[str]()
    pool, start = Workers(workers, scheduler, stop, lost.append), open_ledger(task, None)
    least = start.with_boards(task.good_board(seed, Clock(), stop)).least
    clock, classes, seconds = Clock(time_limit), len(task.classes), list[float]()
    with pool.started(task.time_a_sample) as run:
        for sample in run((number, least) for number in range(classes)):
            seconds.append(sample)
            if progress:
                progress(len(seconds), classes)
            if clock.expired() and len(seconds) >= FEWEST_SAMPLES:
                break
    if lost or len(seconds) < min(classes, 2):
        raise InputError(next(iter(lost), "stopped before two classes were timed"))
    hours, error = (classes * x / HOUR for x in (fmean(seconds), margin(seconds) or 0))
    error *= math.sqrt(1 - len(seconds) / classes)  # the classes that were timed are known
    interval = max(hours - error, 0), hours + error
    return ProofCost(hours, interval, least, len(seconds), classes)
