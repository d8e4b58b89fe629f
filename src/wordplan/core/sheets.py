"""A puzzle's sheet and its answer sheet, as text and as SVG."""

import textwrap
from typing import NamedTuple

from wordplan.core import svg
from wordplan.core.letters import upper

LINE = 62  # the characters that fit across a sheet


class SheetCell(NamedTuple):
    """One square of a puzzle's board."""

    letters: str  # empty for a hole
    note: str = ""  # in small print, such as a timer
    answer_note: str = ""  # what the answer sheet adds to that


class Sheets(NamedTuple):
    """All that is printed of one puzzle."""

    board: list[str]  # as lines of text
    cells: list[SheetCell]
    width: int
    task: str
    blanks: list[str]  # lines to write the answers on
    answers: list[str]

    def text(self, answers: bool) -> str:
        """Give the puzzle as lines of text, followed by its answers if they are wanted."""
        return "\n".join([*self.board, "", *wrapped(self.task), *["", *self.answers] * answers])

    def svg(self, answers: bool) -> str:
        """Draw the solver's sheet, or the answer sheet."""
        shapes: list[str] = []
        for place, (letters, note, answer_note) in enumerate(self.cells):
            if letters:
                at = divmod(place, self.width)
                shapes.append(svg.square(*at, "white"))
                # In pixels: the drop from the cell's top, and the size. A note lifts the letters.
                shapes.append(svg.text(*at, 33 if note else 41, 26, upper(letters)))
                shapes += [svg.text(*at, 53, 16, note + answer_note * answers)] if note else []
        captions = self.answers if answers else [*wrapped(self.task), "", *self.blanks]
        # The rows are rounded up, since the last may be short.
        return svg.page(self.width, -(-len(self.cells) // self.width), shapes, ["", *captions])


def wrapped(text: str) -> list[str]:
    """Break a sentence into lines that fit a sheet."""
    return textwrap.wrap(text, LINE)
