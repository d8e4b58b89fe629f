"""Tell long work when it has to stop: at a deadline, or when the user asks."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeVar

ResultT = TypeVar("ResultT")

WATCH_SECONDS = 0.01  # between looks at the clock while a solver runs


class Stop(Protocol):
    """A flag that asks for work to end, such as a `threading.Event`."""

    def is_set(self) -> bool: ...


class Clock:
    """A deadline, and a flag that another thread or a signal handler may set."""

    def __init__(self, seconds: float | None = None, stop: Stop | None = None) -> None:
        self._deadline = time.monotonic() + (math.inf if seconds is None else seconds)
        self._stop = stop
        # The earlier deadlines of the `share` blocks that are open, each with its `unless`.
        self._sooner: list[tuple[float, Callable[[], bool]]] = []

    def remaining(self) -> float:
        """Give the seconds that are left: infinite with no deadline, and 0 after a stop."""
        if self._stop is not None and self._stop.is_set():
            return 0.0
        sooner = [deadline for deadline, unless in self._sooner if not unless()]
        return max(min([self._deadline, *sooner]) - time.monotonic(), 0.0)

    def expired(self) -> bool:
        return not self.remaining()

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
        self._sooner.append((time.monotonic() + min(fraction * self.remaining(), at_most), unless))
        try:
            yield
        finally:
            self._sooner.pop()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Do not count start-up work, such as importing a solver."""
        start = time.monotonic()
        yield
        pause = time.monotonic() - start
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
