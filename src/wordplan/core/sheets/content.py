"""What a puzzle's sheet says, and its form as plain text."""

import re
import textwrap
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon

Paper = Literal["a4", "letter"]

TEXT_WIDTH = 79  # characters
# Control characters, the invisible marks that pasted text brings along, and what XML cannot hold.
_UNPRINTED = re.compile("[\0-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\ufeff\ud800-\udfff\ufffe\uffff]")


class SheetGrid(NamedTuple):
    """Squares of letters, in rows. The last row may be short."""

    letters: Sequence[str]  # empty for a hole
    width: int
    numbers: Sequence[int] = ()  # for the squares' corners, such as timers
    label: str = ""  # stands before each number, where there is room

    @property
    def height(self) -> int:
        return -(-len(self.letters) // self.width)


class SheetAnswer(NamedTuple):
    """One word of the answers, with the squares that show how it is made."""

    word: str
    grid: SheetGrid
    path: Sequence[tuple[int, int]] = ()  # by row and column
    directions: str = ""  # the path as text


class SheetExample(NamedTuple):
    """A small puzzle that is worked, to show the rules."""

    text: str
    grid: SheetGrid
    path: Sequence[tuple[int, int]] = ()


class Sheet(NamedTuple):
    """All that is printed of one puzzle."""

    title: str
    rules: str
    board: list[str]  # the grid as lines of text
    grid: SheetGrid
    prompts: list[str]  # one for each word that is to be found
    blanks: bool  # whether a prompt is numbered and has a line to write on, or a box to tick
    note: str
    answers: list[SheetAnswer]
    answer_note: str = ""
    also: Sequence[str] = ()  # other words that a solver may find
    example: SheetExample | None = None  # is printed if the page has room

    def text(self, answers: bool) -> str:
        """Give the puzzle as lines of text, followed by its answers if they are wanted."""
        numbered = [f"{n}. {prompt}" for n, prompt in enumerate(self.prompts, 1) if prompt]
        parts = ["", self.rules, *(numbered if self.blanks else [", ".join(self.prompts)])]
        parts += filter(None, [self.note])
        if answers:
            parts.append("")
            for n, (word, _, _, directions) in enumerate(self.answers, 1):
                parts.append(
                    f"{upper(word)}: {directions}" if directions else f"{n}. {upper(word)}"
                )
            also = ", ".join(map(upper, self.also))
            parts += filter(None, [self.answer_note, also and f"Also: {also}"])
        return "\n".join([*self.board, *(textwrap.fill(tidied(x), TEXT_WIDTH) for x in parts)])


def kind_of_words(lexicon: Lexicon) -> str:
    """Name what a list holds, as in "common English word", since a sheet may be in Spanish."""
    vocabulary = "listed" if lexicon.vocabulary == "all" else lexicon.vocabulary
    return f"{vocabulary} {'English ' * lexicon.is_ours}word"


def tidied(text: str) -> str:
    """Put a user's text on one line, with its accents composed and nothing in it that is unseen."""
    return unicodedata.normalize("NFC", _UNPRINTED.sub("", " ".join(text.split())))
