"""What the reader made of a screenshot."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from wordplan.alphabear.rules.notation import format_cell
from wordplan.alphabear.views.drawing import draw
from wordplan.alphabear.views.picture import doubting_picture
from wordplan.core.text import counted, printable

if TYPE_CHECKING:
    from wordplan.alphabear.picture.lesson_file import Lesson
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


def show_lessons(lessons: Sequence[Lesson]) -> None:
    for lesson in lessons:
        print(printable(f"{lesson.id}  {lesson.summary}"))
    print("\nTo undo one: wordplan read --unlearn ID" if lessons else "Nothing has been learned.")


def show_reading(reading: Reading, confidence: bool) -> None:
    position = reading.position
    draw(doubting_picture(position, reading.doubtful))
    if confidence and (width := position.width):
        print("\nConfidence, from 0 to 1:")
        for start in range(0, len(position.cells), width):
            print(*(f"{sure:.2f}" for sure in reading.confidence[start : start + width]))
