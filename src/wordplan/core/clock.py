"""Tell long work when it has to stop: at a deadline, or when the user asks.

A deadline is in real time or, under a `Meter`, in work done, which is the same on every processor.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, repeat
from typing import Protocol, TypeVar

ResultT = TypeVar("ResultT")

WATCH_SECONDS = 0.01  # between looks at the clock while a solver runs
# What a meter counts, in seconds on a usual computer: for the work between two of the kernel's
# polls (_kernel/poll.hpp), and for a step in Python between two looks at the clock.
POLL_WORK, STEP_WORK = 1 / 1024, 1 / 4096


class Stop(Protocol):
    """A flag that asks for work to end, such as a `threading.Event`."""

    def is_set(self) -> bool: ...


class Meter:
    """A stop flag that also counts work. Every clock that is given it tells the time by that."""

    def __init__(self, stop: Stop | None = None) -> None:
        self._stop, self.work = stop, 0.0

    def is_set(self) -> bool:
        return self._stop is not None and self._stop.is_set()


class Clock:
    """A deadline, and a flag that another thread or a signal handler may set."""

    def __init__(self, seconds: float | None = None, stop: Stop | None = None) -> None:
        self._stop, self._meter = stop, stop if isinstance(stop, Meter) else None
        self._deadline = self._now() + (math.inf if seconds is None else seconds)
        # The earlier deadlines of the `share` blocks that are open, each with its `unless`.
        self._sooner: list[tuple[float, Callable[[], bool]]] = []

    def _now(self) -> float:
        return self._meter.work if self._meter else time.monotonic()

    def spend(self, work: float) -> None:
        """Count work that would take a usual computer so many seconds, if there is a meter."""
        if self._meter:
            self._meter.work += work

    def remaining(self) -> float:
        """Give the seconds that are left: infinite with no deadline, and 0 after a stop."""
        if self._stop is not None and self._stop.is_set():
            return 0.0
        sooner = [deadline for deadline, unless in self._sooner if not unless()]
        return max(min([self._deadline, *sooner]) - self._now(), 0.0)

    def expired(self) -> bool:
        self.spend(STEP_WORK)
        return not self.remaining()

    def poller(self, weight: float = 1) -> Callable[[], bool]:
        """Make the `should_stop` for one call of the kernel, which first asks as it starts.

        The call's work counts `weight` times what the kernel takes it for.
        """
        amounts = chain([STEP_WORK], repeat(POLL_WORK))

        def should_stop() -> bool:
            self.spend(weight * next(amounts))
            return not self.remaining()

        return should_stop

    def check(self) -> None:
        """Raise TimeoutError if the time is up, to abandon work that is of no use half done."""
        if self.expired():
            raise TimeoutError

    @contextmanager
    def share(
        self, fraction: float, at_most: float = math.inf, unless: Callable[[], bool] = bool
    ) -> Iterator[None]:
        """Allow a block only a part of the time that remains, while `unless()` is false.

        The default, `bool`, gives False when it is called, so the limit always holds.
        """
        self._sooner.append((self._now() + min(fraction * self.remaining(), at_most), unless))
        try:
            yield
        finally:
            self._sooner.pop()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Do not count start-up work, such as importing a solver."""
        start = self._now()
        yield
        pause = self._now() - start
        self._deadline += pause
        self._sooner = [(deadline + pause, unless) for deadline, unless in self._sooner]

    def watch(self, work: Callable[[], ResultT], halt: Callable[[], object]) -> ResultT:
        """Run a solver in a thread, so that this one can `halt` it on time or on Ctrl-C."""
        from concurrent.futures import ThreadPoolExecutor, wait

        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(work)
            try:
                while not self.expired() and not running.done():
                    wait([running], WATCH_SECONDS)
            finally:
                while not running.done():  # a halt that comes before the solver starts is lost
                    halt()
                    wait([running], WATCH_SECONDS)
        return running.result()
