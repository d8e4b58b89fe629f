"""Let Ctrl-C end work that is of no use half done, such as compiling a word list.

A command usually only notes Ctrl-C, so that it can still print its best answer so far. Its signal
handler, in terminal/talking.py, shares the two variables here with `interruptible`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# A signal handler runs in the main thread, so it sees only that thread's values.
at_once = ContextVar("at_once", default=False)  # the handler must raise, not just note the signal
noted = ContextVar("noted", default=0)  # the exit code for a signal that was only noted


@contextmanager
def interruptible() -> Iterator[None]:
    """Exit at once on a signal that comes inside this block, or that was noted before it."""
    token = at_once.set(True)
    try:
        if code := noted.get():
            raise SystemExit(code)
        yield
    finally:
        at_once.reset(token)
