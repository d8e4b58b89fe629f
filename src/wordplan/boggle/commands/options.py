"""The options that the commands share: the board, its game's rules and the word list."""

import re
import sys
from collections.abc import Callable
from functools import reduce
from typing import Annotated, NamedTuple, get_args

import typer

from wordplan.boggle.arguments import QChoice
from wordplan.boggle.entry import GridGame
from wordplan.boggle.notation.boards import board_argument, load_board, parse_board
from wordplan.boggle.notation.corrections import with_cell
from wordplan.boggle.notation.parsing import FOR_ALPHABEAR
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring, words_and_scoring
from wordplan.boggle.solving.notes import RULES_WITH_VALUES
from wordplan.core.errors import InputError, located, quoted
from wordplan.core.files import picture_named
from wordplan.core.lexicon import Lexicon
from wordplan.core.lexicon.personal import game_named
from wordplan.core.questions import Setting, default_of
from wordplan.core.rows.notation import Q
from wordplan.core.terminal.options import WordOptions
from wordplan.core.terminal.talking import joined, remark

RULES_HELP = f"{', '.join(get_args(GridGame))}, or a rules file."
_BOARD_HELP = "Letters, a file, a picture, or - for standard input. Asks if left out."
# `parser` lets a file's name through, though it is not one of the type's choices.
_RULES = typer.Option("--rules", parser=str, metavar="RULES", help=RULES_HELP)
_MULTIPLIERS = Setting('Cells that multiply a letter or a word: "dl . / . tw".', "ROWS")
_MIN_LENGTH = Setting("Shortest word. Default: the rules'.", flags=("-m", "--min-length"))
_FIX = Setting("Correct a cell, like 2,3=e. Repeatable.", "ROW,COLUMN=CELL")

Verbose = Annotated[bool, typer.Option("-v", "--verbose", help="Draw each word on the board.")]


class GameOptions(NamedTuple):
    """The options that choose a game's rules and its word list."""

    rules: Annotated[GridGame | None, _RULES] = None
    min_length: Annotated[int | None, _MIN_LENGTH] = None
    max_length: Annotated[int | None, Setting("Longest word.", least=1)] = None
    multipliers: Annotated[str | None, _MULTIPLIERS] = None
    words: WordOptions = WordOptions()

    def load(self, question: Callable[..., object]) -> tuple[Lexicon, Scoring]:
        """Load the word list and the rules. Those that were not chosen are the question's own."""
        rules = self.rules or default_of(question, "scoring") or "standard"
        scoring = Scoring(rules, self.min_length, self.max_length)
        with located("--multipliers"):
            scoring = scoring.with_multipliers(self.multipliers) if self.multipliers else scoring
        lexicon = self.words.lexicon(default_of(question, "lexicon"), game=game_named(rules))
        return words_and_scoring(lexicon, scoring)


class BoardOptions(NamedTuple):
    """The options that give a board, with the game that it is from."""

    board: Annotated[list[str] | None, typer.Argument(help=_BOARD_HELP)] = None
    q: QChoice = None
    fix: Annotated[list[str] | None, _FIX] = None
    game: GameOptions = GameOptions()

    def load(self, question: Callable[..., object]) -> tuple[Board, Lexicon, Scoring]:
        """Read the board, and load its word list and rules."""
        lexicon, scoring = self.game.load(question)
        how = self.q, scoring, lexicon
        board = board_argument(joined(self.board), *how) if self.board else _asked(*how)
        with located("--multipliers"):
            board = board.with_multipliers(cells) if (cells := self.game.multipliers) else board
        with located("--fix"):
            return reduce(_fixed, self.fix or (), board), lexicon, scoring

    def load_for_round(self, question: Callable[..., object]) -> tuple[Board, Lexicon, Scoring]:
        """Do as `load` does, for a command whose name does not say which game it is for.

        Numbers on the tiles are Alphabear's timers, unless the rules give a grid's tiles values.
        """
        board, lexicon, scoring = self.load(question)
        if board.like_alphabear and (board.height == 1 or not scoring.table.letters):
            advice = f"A grid with values needs rows, and --rules {RULES_WITH_VALUES}"
            raise InputError(f"{FOR_ALPHABEAR}. {advice}")
        return board, lexicon, scoring


def _asked(q: Q | None, scoring: Scoring, lexicon: Lexicon) -> Board:
    """Ask for a board. The answer may be a picture that was dropped on the terminal."""
    print("Letters (like abcd efgh ijkl mnop): ", end="", file=sys.stderr, flush=True)
    if not sys.stdin.isatty():
        remark("")
        return load_board("-", q, scoring, lexicon)
    picture = picture_named(line := sys.stdin.readline())
    return load_board(picture, q, scoring, lexicon) if picture else parse_board(line, q, scoring)


def _fixed(board: Board, fix: str) -> Board:
    """Apply one --fix, whose row and column count from 1."""
    if not (parts := re.fullmatch(r"\s*([0-9]{1,7})\s*,\s*([0-9]{1,7})\s*=(.*)", fix)):
        raise InputError(f"cannot read {quoted(fix)}; give a cell like 2,3=e")
    row, column = int(parts[1]), int(parts[2])
    if not (1 <= row <= board.height and 1 <= column <= board.width):
        raise InputError(f"a {board.height}x{board.width} board has no row {row}, column {column}")
    return with_cell(board, (row - 1) * board.width + column - 1, parts[3])
