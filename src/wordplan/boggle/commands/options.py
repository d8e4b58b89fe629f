"""What the Boggle commands share: the board, its scoring and the word list."""

import re
import sys
from collections.abc import Iterable
from functools import reduce
from typing import Annotated, Literal, NamedTuple

import typer

from wordplan.boggle.drawing import doubt_lines
from wordplan.boggle.notation.boards import board_argument, load_board, parse_board, with_cell
from wordplan.boggle.notation.dialect import Q
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Rules, Scoring
from wordplan.boggle.solving.solution import Note
from wordplan.core.errors import InputError, located, quoted
from wordplan.core.lexicon import Lexicon
from wordplan.core.lexicon.personal import game_named
from wordplan.core.terminal.talking import joined, remark

RULES_HELP = (
    "standard, big, super-big, word-hunt, squaredle, wordament, word-blitz, ruzzle, "
    "or a rules file."
)


QOption = Annotated[
    Literal["qu", "plain", "either"] | None,
    typer.Option(
        "--q", case_sensitive=False, help="What Q stands for. Default: Qu, but plain in a CSV."
    ),
]


class ScoringOptions(NamedTuple):
    rules: Annotated[
        Rules | None,  # `parser` lets any other name through
        typer.Option("--rules", parser=str, metavar="RULES", help=RULES_HELP),
    ] = None
    min_length: Annotated[
        int | None, typer.Option("-m", "--min-length", help="Shortest word. Default: the rules'.")
    ] = None
    max_length: Annotated[int | None, typer.Option(min=1, help="Longest word.")] = None
    multipliers: Annotated[
        str | None,
        typer.Option(metavar="ROWS", help='Cells that multiply a letter or a word: "dl . / . tw".'),
    ] = None

    def scoring(self, usual: str = "standard") -> Scoring:
        scoring = Scoring(self.rules or usual, self.min_length, self.max_length)
        with located("--multipliers"):
            return scoring.with_multipliers(self.multipliers) if self.multipliers else scoring

    def game(self, usual: str = "standard") -> str | None:
        """Name the game whose rejected words are left out."""
        return game_named(self.rules or usual)


class BoardOptions(NamedTuple):
    board: Annotated[
        list[str] | None,
        typer.Argument(
            help="Letters, a file, a picture, or - for standard input. Asks if left out."
        ),
    ] = None
    q: QOption = None
    fix: Annotated[
        list[str] | None,
        typer.Option(metavar="ROW,COLUMN=CELL", help="Correct a cell, like 2,3=e. Repeatable."),
    ] = None

    def read(self, rules: ScoringOptions, scoring: Scoring, lexicon: Lexicon) -> Board:
        how = self.q, scoring, lexicon
        board = board_argument(joined(self.board), *how) if self.board else _asked(*how)
        with located("--multipliers"):
            board = board.with_multipliers(rules.multipliers) if rules.multipliers else board
        with located("--fix"):
            return reduce(_fixed, self.fix or (), board)


def _asked(q: Q | None, scoring: Scoring, lexicon: Lexicon) -> Board:
    print("Letters (like abcd efgh ijkl mnop): ", end="", file=sys.stderr, flush=True)
    if not sys.stdin.isatty():
        remark("")
        return load_board("-", q, scoring, lexicon)
    from wordplan.core.files import picture_named

    picture = picture_named(line := sys.stdin.readline())
    return load_board(picture, q, scoring, lexicon) if picture else parse_board(line, q, scoring)


def _fixed(board: Board, fix: str) -> Board:
    if not (parts := re.fullmatch(r"\s*([0-9]{1,7})\s*,\s*([0-9]{1,7})\s*=(.*)", fix)):
        raise InputError(f"cannot read {quoted(fix)}; give a cell like 2,3=e")
    row, column = int(parts[1]), int(parts[2])
    if not (1 <= row <= board.height and 1 <= column <= board.width):
        raise InputError(f"a {board.height}x{board.width} board has no row {row}, column {column}")
    return with_cell(board, (row - 1) * board.width + column - 1, parts[3])


def remark_notes(notes: Iterable[Note]) -> None:
    for note in notes:
        remark(f"note: {note.text}" + f"; see --{note.option} {note.value}" * bool(note.option))


def remark_on(board: Board, notes: Iterable[Note]) -> None:
    """Print the notes and doubts. They follow the answer, which would push them out of sight."""
    remark_notes(notes)
    for line in doubt_lines(board):
        remark(line)
    if board.doubts:
        cell, _, about = board.doubts[0]
        row, column = divmod(cell, board.width)
        tile = board.tiles[cell]
        like = {"multiplier": f"{tile}:dw", "value": f"{tile}4"}.get(about, "e")
        remark(f"note: to correct a cell, add the like of --fix {row + 1},{column + 1}={like}")
