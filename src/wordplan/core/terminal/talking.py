"""Talking to the terminal: remarks, questions, progress and Ctrl-C."""

from __future__ import annotations

import json
import math
import re
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from wordplan.core import interrupts
from wordplan.core.errors import InputError, OptionError, quoted
from wordplan.core.terminal.text import console
from wordplan.core.text import printable

if TYPE_CHECKING:
    from wordplan.core.workers import Workers

LOG_SECONDS = 2  # work that ends sooner shows no progress in a log


class HasJson(Protocol):
    """What the answer to every question can do."""

    def to_json(self) -> dict[str, Any]: ...


Answered = TypeVar("Answered", bound=HasJson)


def remark(text: str) -> None:
    """Print a line on standard error, with any control characters made harmless."""
    print(printable(text), file=sys.stderr, flush=True)


def explained(error: InputError) -> str:
    """Word an error for the terminal, with any option named by its flag."""
    if isinstance(error, OptionError):
        return error.worded(lambda keyword: "--" + keyword.replace("_", "-"))
    return str(error)


def joined(arguments: list[str]) -> str:
    """Join letters or tiles that were typed without quotes. A file cannot be among them."""
    if len(arguments) > 1 and (files := [a for a in arguments if re.search(r"^-$|\w\.\w", a)]):
        raise InputError(f"give one file or typed letters, not {quoted(files[0])} and more")
    return " ".join(arguments)


def print_json(data: object) -> None:
    """Print one line of JSON, at once, since another program may be waiting for it."""
    print(json.dumps(data, ensure_ascii=False), flush=True)


def print_answer(answer: Answered, as_json: bool, show: Callable[[Answered], object]) -> None:
    """Print a question's answer, as its `to_json()` if that was asked for or else by `show`."""
    if as_json:
        print_json(answer.to_json())
    else:
        show(answer)


@contextmanager
def ticker() -> Iterator[Callable[[str], None]]:
    """Yield a function that shows news: on one line in a terminal, and now and then in a log."""
    if sys.stderr.isatty():
        from rich.text import Text

        with console(stderr=True).status("") as status:
            yield lambda news: status.update(Text(printable(news)))
        return
    # A log gets only the latest news, which is all that a queue of length 1 keeps.
    latest, over = deque([""], 1), threading.Event()

    def report() -> None:
        shown = ""
        while not over.wait(LOG_SECONDS):
            if latest[0] != shown:
                remark(shown := latest[0])

    threading.Thread(target=report, daemon=True).start()
    try:
        yield latest.append
    finally:
        over.set()


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Show a bar in a terminal, and yield the function of (done, total) that moves it."""
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    # No refresh thread: worker processes may be forked while the bar is up.
    shown = sys.stderr.isatty()
    with Progress(
        *columns,
        console=console(stderr=True),
        transient=True,
        auto_refresh=False,
        speed_estimate_period=math.inf,  # one job can take minutes, and the next a moment
        disable=not shown,
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


class Interruption(threading.Event):
    """An event that asks for the work to end with what it has. `code` is then the exit code."""

    code = 0

    def end(self, code: int) -> None:
        """Ask for the work to end, and for the command to exit with this code."""
        self.code = code
        self.set()

    def workers(self, count: int | None, scheduler: str | None) -> Workers:
        """Make a pool of workers that stops with this event, and sets it if a worker is lost."""
        from wordplan.core.workers import Workers

        def lost(message: str) -> None:
            remark(f"error: {message}")
            self.end(1)

        return Workers(count, scheduler, self, lost)


@contextmanager
def stoppable() -> Iterator[Interruption]:
    """Yield an event that Ctrl-C or SIGTERM sets, and afterwards exit with its code.

    A second signal stops at once. So does the first, in work that has no partial answer, such as
    compiling a word list.
    """
    stop = Interruption()
    before = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

    def restore() -> None:
        for number, handler in before.items():
            signal.signal(number, handler)

    def on_signal(number: int, _: object) -> None:
        """Exit, or ask the work to stop. A shell reports a signal as 128 plus its number."""
        restore()
        if interrupts.at_once.get():
            raise SystemExit(128 + number)
        interrupts.noted.set(128 + number)
        stop.end(128 + number)

    for number in before:
        signal.signal(number, on_signal)
    try:
        yield stop
    finally:
        restore()
        interrupts.noted.set(0)
    if stop.is_set():
        from typer import Exit

        raise Exit(stop.code)


def ask(prompt: str) -> str | None:
    """Ask the user for a line. Return None at the end of the input."""
    try:
        return input(prompt).strip().lstrip("\ufeff")
    except EOFError:
        print()
        return None
