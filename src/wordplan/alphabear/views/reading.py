"""The remarks that name what a screenshot left in doubt."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wordplan.alphabear.rules.notation import format_cell
from wordplan.core.text import first_doubts

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading


def doubts(reading: Reading) -> Iterator[str]:
    """Word a remark for each cell and edge that the user should check."""
    position, cells = reading.position, []
    for place in reading.doubtful:
        row, column = position.at(place)
        guess = format_cell(position.cells[place])
        cells.append(f"row {row + 1}, column {column + 1}, read as {guess}")
    yield from (f"doubtful: {line}" for line in (*first_doubts(cells), *reading.warnings))
