"""Talking to the terminal: remarks, tables, progress and Ctrl-C."""

from __future__ import annotations

import json
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from rich.console import Console

LOG_SECONDS = 2  # work that ends sooner shows no progress in a log


def printable(text: str) -> str:
    """A user's text without the control characters that would steer a terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def remark(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def print_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=False), flush=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def console(stderr: bool = False) -> Console:
    """With markup off, so that users' text stays text."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A column whose name starts with > is aligned right."""
    from rich.table import Table

    table = Table(box=None, pad_edge=False)
    for name in columns:
        table.add_column(
            name.lstrip(">"), justify="right" if name[0] == ">" else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*(printable(str(cell)) for cell in row))
    if (out := console()).is_terminal:
        out.print(table)
        return
    out.width = 200
    with out.capture() as captured:
        out.print(table)
    print("\n".join(line.rstrip() for line in captured.get().splitlines()))


@contextmanager
def ticker() -> Iterator[Callable[[str], None]]:
    """A line of news on standard error: rewritten in a terminal, now and then in a log."""
    if sys.stderr.isatty():
        from rich.text import Text

        with console(stderr=True).status("") as status:
            yield lambda news: status.update(Text(printable(news)))
        return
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
    """Yields a function of (done, total)."""
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    # No refresh thread: worker processes may be forked while the bar is up.
    shown = sys.stderr.isatty()
    with Progress(
        *columns,
        console=console(stderr=True),
        transient=True,
        auto_refresh=False,
        disable=not shown,
    ) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


@contextmanager
def stoppable() -> Iterator[threading.Event]:
    """Ctrl-C sets the event, and the exit code becomes 130. A second Ctrl-C stops at once."""
    stop = threading.Event()

    def on_interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        stop.set()

    before = signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, before)
    if stop.is_set():
        raise typer.Exit(130)


def ask(prompt: str) -> str | None:
    """A line from the user; None at the end of input."""
    try:
        return input(prompt).strip().lstrip("\ufeff")
    except EOFError:
        print()
        return None
