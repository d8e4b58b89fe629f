"""What the Boggle commands share: the board, its scoring and the word list."""

import re
import sys
from collections.abc import Callable, Iterable
from functools import reduce, wraps
from inspect import signature
from typing import Annotated, Any, NamedTuple

import typer

from wordplan.boggle.board import Board
from wordplan.boggle.dialect import Q
from wordplan.boggle.drawing import doubt_lines
from wordplan.boggle.notation import board_argument, load_board, parse_board, with_cell
from wordplan.boggle.scoring import Rules, Scoring
from wordplan.boggle.solution import Note
from wordplan.cli.lists import open_lexicon
from wordplan.cli.options import (
    Dictionary,
    Encoding,
    Exclude,
    FoldAccents,
    Language,
    Offensive,
    QOption,
    SkipCapitalised,
)
from wordplan.cli.terminal import joined, remark
from wordplan.lexicon import Lexicon, Vocabulary
from wordplan.lexicon.personal import Game, game_named
from wordplan.support.errors import InputError, located, quoted

RULES_HELP = (
    "standard, big, super-big, word-hunt, squaredle, wordament, word-blitz, ruzzle, "
    "or a rules file."
)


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

    def game(self, usual: str = "standard") -> Game | None:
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
    from wordplan.session.sources import picture_named

    picture = picture_named(line := sys.stdin.readline())
    return load_board(picture, q, scoring, lexicon) if picture else parse_board(line, q, scoring)


def _fixed(board: Board, fix: str) -> Board:
    if not (parts := re.fullmatch(r"\s*([0-9]{1,7})\s*,\s*([0-9]{1,7})\s*=(.*)", fix)):
        raise InputError(f"cannot read {quoted(fix)}; give a cell like 2,3=e")
    row, column = int(parts[1]), int(parts[2])
    if not (1 <= row <= board.height and 1 <= column <= board.width):
        raise InputError(f"a {board.height}x{board.width} board has no row {row}, column {column}")
    return with_cell(board, (row - 1) * board.width + column - 1, parts[3])


class WordOptions(NamedTuple):
    dictionary: Dictionary = None
    vocabulary: Annotated[
        Vocabulary | None,
        typer.Option(
            case_sensitive=False,
            help="Only words this familiar. With all, even those that the game refuses.",
        ),
    ] = None
    exclude: Exclude = None
    fold_accents: FoldAccents = False
    language: Language = None
    skip_capitalised: SkipCapitalised = False
    encoding: Encoding = None
    offensive: Offensive = False

    def lexicon(
        self, usual: Vocabulary | None = None, personal: bool = True, game: Game | None = None
    ) -> Lexicon:
        """Our own list is limited to the `usual` vocabulary, unless another is asked for."""
        vocabulary = self.vocabulary or (None if self.dictionary else usual)
        options = self._replace(vocabulary=vocabulary or "all")._asdict()
        return open_lexicon(**options, personal=personal, game=game).within(vocabulary)


def with_option_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer each field of a parameter that is one of these groups as an option."""
    own = signature(command).parameters.values()
    kinds = BoardOptions, ScoringOptions, WordOptions
    groups = {x.name: x.annotation for x in own if x.annotation in kinds}
    shared = [x for group in groups.values() for x in signature(group).parameters.values()]
    parameters = [x for x in own if x.name not in groups] + shared

    @wraps(command)
    def grouped(**given: Any) -> None:
        gathered = {name: kind(*map(given.pop, kind._fields)) for name, kind in groups.items()}
        command(**gathered, **given)

    grouped.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
    grouped.__annotations__ = {x.name: x.annotation for x in parameters}
    return grouped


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
