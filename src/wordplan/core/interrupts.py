"""Ctrl-C in work that is of no use half done, inside a command that otherwise stops gracefully."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# A signal handler runs in the main thread, so it sees only that thread's values.
at_once = ContextVar("at_once", default=False)  # the handler must raise, not just note the signal
noted = ContextVar("noted", default=0)  # the exit code for a signal that was only noted


@contextmanager
def interruptible() -> Iterator[None]:
    token = at_once.set(True)
    try:
        if code := noted.get():
            raise SystemExit(code)
        yield
    finally:
        at_once.reset(token)
