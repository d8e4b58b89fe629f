"""What a player should know about how their board was read and scored."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring
from wordplan.core.candidates import Grid
from wordplan.core.errors import quoted
from wordplan.core.lexicon import Lexicon
from wordplan.core.text import counted

MOST_SOLVED_TWICE = 2500  # cells; on a larger board a second solve would be felt
RULES_WITH_VALUES = "wordament, word-blitz or ruzzle"


class BoardNote(NamedTuple):
    """A remark, with the option and its value that the player may have meant."""

    text: str
    option: str = ""
    value: str = ""


_NORTH_AMERICAN = BoardNote(
    "only North American words are used, as this game refuses the rest", "vocabulary", "all"
)


def word_set_notes(lexicon: Lexicon) -> list[BoardNote]:
    """Tell the player when the rules have taken only a part of our list."""
    return [_NORTH_AMERICAN] if lexicon.word_set == "north-american" else []


def word_set_json(notes: tuple[BoardNote, ...]) -> dict[str, str]:
    """Give the JSON that says that only North American words were used, if a note says so."""
    return {"word_set": "north-american"} if _NORTH_AMERICAN in notes else {}


def with_plain_q(board: Board) -> Board | None:
    """Give the other reading of a board whose typed Q lies beside a U. Other boards have none."""
    grid, typed = Grid(board.tiles, board.width), set(board.assumed_qu)
    if not any(board.tiles[cell].startswith("u") for q in typed for cell in grid.after("", (q,))):
        return None
    tiles = tuple("q" if cell in typed else tile for cell, tile in enumerate(board.tiles))
    return replace(board, tiles=tiles, assumed_qu=())


def notes_on(
    board: Board, scoring: Scoring, words: set[str], words_on: Callable[[Board], set[str]]
) -> Iterator[BoardNote]:
    """Remark on whatever of a board went unused, or may have been misread.

    `words` are the board's own, and `words_on` finds another board's.
    """
    if keys := ", ".join(map(quoted, board.unused_keys)):
        yield BoardNote(f"the board's text under {keys} was not used")
    if plain := with_plain_q(board):
        small = len(board.tiles) <= MOST_SOLVED_TWICE
        if change := _change(words, words_on(plain)) if small else "may give other words":
            yield BoardNote(f"the Q beside a U was read as Qu; a plain Q {change}", "q", "plain")
    unused = ["the tiles' values"] if board.values else []
    unused += ["letter multipliers"] if any(cell.letter > 1 for cell in board.multipliers) else []
    if unused and not scoring.table.letters:
        text = f"these rules score a word by its length, and so ignore {' and '.join(unused)}"
        yield BoardNote(text, "rules", RULES_WITH_VALUES)


def _change(before: set[str], after: set[str]) -> str:
    """Say how two sets of words differ, like "gains 2 words and loses 1 word"."""
    changes = ("gains", after - before), ("loses", before - after)
    return " and ".join(f"{verb} {counted(len(words), 'word')}" for verb, words in changes if words)
