"""The remarks that name what a screenshot left in doubt."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wordplan.alphabear.rules.notation import format_cell
from wordplan.core.text import counted

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading

MOST_DOUBTS = 12  # cells that are named, so that the answer is not pushed off the screen


def doubts(reading: Reading) -> Iterator[str]:
    """Word a remark for each cell and edge that the user should check."""
    position = reading.position
    for place in reading.doubtful[:MOST_DOUBTS]:
        row, column = position.at(place)
        guess = format_cell(position.cells[place])
        yield f"doubtful: row {row + 1}, column {column + 1}, read as {guess}"
    if more := len(reading.doubtful[MOST_DOUBTS:]):
        yield f"doubtful: {counted(more, 'more cell')}"
    yield from (f"doubtful: {warning}" for warning in reading.warnings)
