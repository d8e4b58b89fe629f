"""Run many independent jobs, on this machine's cores or on a Dask cluster."""

import operator
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice, takewhile
from types import ModuleType
from typing import Any, Literal, NamedTuple, TypeVar

from wordplan.core.clock import Clock
from wordplan.core.errors import InputError, OptionError

SharedT = TypeVar("SharedT")  # what every job needs, such as a word list
JobT = TypeVar("JobT")  # one job
AnswerT = TypeVar("AnswerT")  # its answer

# How answers come. In order, an early end drops those behind an unfinished job, unless "gaps" are
# allowed. In "any" order, none has to wait for another.
AnswerOrder = Literal["strict", "gaps", "any"]

MAX_WORKERS = 256
MAX_WINDOWS_WORKERS = 61  # the most that a process pool can wait on there
AHEAD = 512  # jobs handed out at a time, so that a million need not all be queued
AHEAD_A_PROCESS = 4  # is enough on this machine, where no answer has to wait for another
POLL_SECONDS = 0.05  # between looks at the clock while a job runs
CLUSTER_SECONDS = 10.0  # to wait for a scheduler, or for it to have a worker
KILLED = "a worker was killed, perhaps for lack of memory"


class WorkerLost(RuntimeError):
    """A worker died, or the cluster has none."""


@dataclass(frozen=True)
class Workers:
    """`count` local processes (by default one a core), or the cluster at `scheduler`.

    Setting `stop` ends the work at once, with the answers so far. So does the loss of a worker, if
    there is an `on_loss` to tell; otherwise that raises WorkerLost.
    """

    count: int | None = None
    scheduler: str | None = None
    stop: threading.Event | None = None
    on_loss: Callable[[str], None] | None = None

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= MAX_WORKERS:
            raise OptionError(f"`workers` must be from 1 to {MAX_WORKERS}")

    @property
    def processes(self) -> int:
        """Say how many local processes there will be."""
        most = MAX_WINDOWS_WORKERS if sys.platform == "win32" else MAX_WORKERS
        return min(self.count or os.cpu_count() or 1, most)

    def map(
        self,
        work: Callable[[SharedT, JobT], AnswerT],
        shared: SharedT,
        jobs: Iterable[JobT],
        order: AnswerOrder = "strict",
    ) -> Iterator[AnswerT]:
        """Yield `work(shared, job)` for each job. `shared` is sent to each worker once."""
        with self.started(partial(work, shared), order) as run:
            yield from run(jobs)

    @contextmanager
    def started(
        self,
        work: Callable[[JobT], AnswerT],
        order: AnswerOrder = "strict",
        seconds: float | None = None,
    ) -> Iterator[Callable[[Iterable[JobT]], Iterator[AnswerT]]]:
        """Keep the workers for several lists of jobs in turn, for at most `seconds` in all."""
        clock = Clock(seconds, self.stop)
        # One process can do the work itself, unless a job may have to be stopped half done.
        if not self.scheduler and self.processes == 1 and not self.stop:
            yield lambda jobs: map(work, takewhile(lambda _: not clock.expired(), jobs))
            return
        pool = _cluster(self.scheduler, work) if self.scheduler else _local(self.processes, work)
        with pool as crew:
            yield partial(self._answers, crew, clock, order)

    def _answers(
        self, crew: "_Crew", clock: Clock, order: AnswerOrder, jobs: Iterable[Any]
    ) -> Iterator[Any]:
        """Hand out jobs and yield their answers, until the time ends or a worker dies."""
        waiting, pending = iter(jobs), deque[Any]()
        few = order == "any" and not self.scheduler
        ahead = AHEAD_A_PROCESS * self.processes if few else AHEAD
        try:
            while not clock.expired():
                pending.extend(map(crew.submit, islice(waiting, ahead - len(pending))))
                if not pending:
                    return
                try:
                    yield pending[0].result(POLL_SECONDS)
                    pending.popleft()
                except TimeoutError:
                    crew.check()
                    for job in [*filter(crew.succeeded, pending)] if order == "any" else ():
                        pending.remove(job)
                        yield job.result()
        except crew.deaths as error:
            cause = str(error) if isinstance(error, WorkerLost) else KILLED
            if not self.on_loss:
                raise WorkerLost(cause) from None
            self.on_loss(cause)
        yield from (job.result() for job in pending if order != "strict" and crew.succeeded(job))


class _Crew(NamedTuple):
    """Running workers. A pool's futures and a cluster's differ in how they fail."""

    submit: Callable[[Any], Any]  # starts a job, and returns its future
    deaths: tuple[type[Exception], ...]  # what a future, or `check`, raises when workers are lost
    succeeded: Callable[[Any], bool] = lambda job: job.done() and not job.exception()
    check: Callable[[], None] = lambda: None  # raises WorkerLost if waiting longer is useless


@contextmanager
def _local(count: int, work: Callable[[Any], Any]) -> Iterator[_Crew]:
    """Start a pool of processes, and end them all afterwards, even in the middle of a job."""
    import multiprocessing  # here, because a browser has none

    leash, pull = multiprocessing.Pipe(duplex=False)  # a word down this pipe ends every worker
    pool = futures.ProcessPoolExecutor(count, initializer=_adopt, initargs=(work, leash))

    def submit(job: object) -> futures.Future[Any]:
        """Hand a job to the pool of processes."""
        # This may start a worker. Unless it is forked, it would first run the main script again,
        # which is fatal if the script has no `__main__` guard. So it is shown an empty one.
        script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            return pool.submit(_call, job)
        finally:
            sys.modules["__main__"] = script

    with leash, pull, pool:
        try:
            yield _Crew(submit, (futures.BrokenExecutor,))
        finally:
            pull.send(None)


_adopted: Callable[[Any], Any]  # set in each worker process


def _adopt(work: Callable[[Any], Any], leash: Any) -> None:
    """Set up a worker process, which keeps `work` so that it is not sent with every job."""
    global _adopted
    _adopted = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, args=(leash,), daemon=True).start()


def _end_with_parent(leash: Any) -> None:
    """End this worker when the parent says so or dies. A pool sees to neither by itself."""
    from multiprocessing import parent_process
    from multiprocessing.connection import wait

    parent = parent_process()
    assert parent
    wait([leash, parent.sentinel])
    os._exit(0)


def _call(job: object) -> Any:
    return _adopted(job)


@contextmanager
def _cluster(address: str, work: Callable[[Any], Any]) -> Iterator[_Crew]:
    """Connect to a Dask scheduler, and send `work` to each of its workers."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise OptionError(
            "`scheduler` needs the 'cluster' extra: in the wordplan folder, "
            'run pip install ".[cluster]"'
        ) from None
    try:
        client = Client(address, timeout=CLUSTER_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {address} ({error})") from None
    idle, staffed = f"the Dask scheduler at {address} has no workers", Clock(CLUSTER_SECONDS)

    def check() -> None:
        """Raise WorkerLost if the cluster has been without a worker for too long."""
        nonlocal staffed
        if client.nthreads():
            staffed = Clock(CLUSTER_SECONDS)
        elif staffed.expired():
            raise WorkerLost(idle)

    with client:
        try:
            client.wait_for_workers(1, timeout=CLUSTER_SECONDS)
        except TimeoutError:
            raise InputError(f"{idle}; start one with: dask worker {address}") from None
        (sent,) = client.scatter([work], broadcast=True, hash=False)
        submit = partial(client.submit, operator.call, sent, pure=False)
        deaths = WorkerLost, KilledWorker, futures.CancelledError
        yield _Crew(submit, deaths, lambda job: job.status == "finished", check)
