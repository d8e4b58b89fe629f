"""Lines and tables, for a terminal, a pipe or a string."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from io import StringIO
from typing import TYPE_CHECKING

from wordplan.core.text import printable

if TYPE_CHECKING:
    from rich.console import Console

PIPED_WIDTH = 200  # a pipe has no width of its own, and its reader wants a row on one line

_collecting: ContextVar[StringIO | None] = ContextVar("collecting", default=None)


def say(*parts: object, end: str = "\n") -> None:
    """Print, unless `as_text` is collecting what is said."""
    print(*parts, end=end, file=_collecting.get())


def as_text(show: Callable[[], None]) -> str:
    """Run a view, and return what it would have printed. Other threads print as before."""
    token = _collecting.set(text := StringIO())
    try:
        show()
    finally:
        _collecting.reset(token)
    return text.getvalue().strip("\n")


def console(stderr: bool = False) -> Console:
    """Make a rich console with markup off, so that users' text stays text."""
    from rich.console import Console

    if text := _collecting.get():
        return Console(
            file=text, force_terminal=False, force_jupyter=False, markup=False, emoji=False
        )
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table. A column whose name starts with > is aligned right.

    A column with nothing in it is left out.
    """
    from rich.table import Table

    cells = [[printable(str(cell)) for cell in row] for row in rows]
    kept = [
        at for at in range(len(columns)) if not cells or any(any(row[at : at + 1]) for row in cells)
    ]
    table = Table(box=None, pad_edge=False)
    for name in map(columns.__getitem__, kept):
        table.add_column(
            name.lstrip(">"), justify="right" if name[0] == ">" else "left", overflow="fold"
        )
    for row in cells:
        table.add_row(*(row[at] for at in kept if at < len(row)))
    if (out := console()).is_terminal:
        out.print(table)
        return
    out.width = PIPED_WIDTH
    with out.capture() as captured:
        out.print(table)
    say("\n".join(line.rstrip() for line in captured.get().splitlines()))
