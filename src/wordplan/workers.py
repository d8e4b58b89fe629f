"""Running many seeded jobs: on this machine's cores, or on a Dask cluster."""

import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from wordplan.errors import InputError

Shared = TypeVar("Shared")
Job = TypeVar("Job")
Answer = TypeVar("Answer")

MAX_WORKERS = 256


@dataclass(frozen=True)
class Workers:
    """`count` local processes (by default one a core), or the cluster at `scheduler`."""

    count: int | None = None
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= MAX_WORKERS:
            raise InputError(f"--workers must be from 1 to {MAX_WORKERS}")

    def map(
        self, work: Callable[[Shared, Job], Answer], shared: Shared, jobs: Iterable[Job]
    ) -> Iterator[Answer]:
        """`work(shared, job)` for each job, in order. `shared` is sent to each worker once."""
        if self.scheduler:
            yield from _on_cluster(self.scheduler, work, shared, list(jobs))
        elif (count := self.count or os.cpu_count() or 1) == 1:
            yield from (work(shared, job) for job in jobs)
        else:
            pool = ProcessPoolExecutor(count, initializer=_adopt, initargs=(partial(work, shared),))
            try:
                yield from pool.map(_call, jobs)
            finally:
                pool.shutdown(cancel_futures=True)


_adopted: Callable[[Any], Any]  # set in each worker process


def _adopt(work: Callable[[Any], Any]) -> None:
    global _adopted
    _adopted = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means


def _call(job: object) -> Any:
    return _adopted(job)


def _on_cluster(
    address: str, work: Callable[..., Any], shared: object, jobs: list[Any]
) -> Iterator[Any]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "--scheduler needs the 'cluster' extra: in the wordplan folder, "
            'run pip install ".[cluster]"'
        ) from None
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"--scheduler: no Dask scheduler answers at {address} ({error})") from None
    with client:
        (sent,) = client.scatter([partial(work, shared)], broadcast=True, hash=False)
        futures = [client.submit(_apply, sent, job, pure=False) for job in jobs]
        yield from (future.result() for future in futures)


def _apply(work: Callable[[Any], Any], job: object) -> Any:
    return work(job)
