"""What the reader made of a screenshot."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wordplan.alphabear.rules.notation import format_cell
from wordplan.core.text import counted

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading

MOST_DOUBTS = 12


def doubts(reading: Reading) -> Iterator[str]:
    """A remark for each thing that the user should check."""
    position = reading.position
    for place in reading.doubtful[:MOST_DOUBTS]:
        row, column = position.at(place)
        guess = format_cell(position.cells[place])
        yield f"doubtful: row {row + 1}, column {column + 1}, read as {guess}"
    if more := len(reading.doubtful[MOST_DOUBTS:]):
        yield f"doubtful: {counted(more, 'more cell')}"
    yield from (f"doubtful: {warning}" for warning in reading.warnings)
