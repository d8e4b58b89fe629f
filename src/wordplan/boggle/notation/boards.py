"""Getting a board from wherever it is: typed text, a file, a picture or Python data."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, get_args

from wordplan.boggle.notation.marked import valued_cells
from wordplan.boggle.notation.parsing import parse_written
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring, ScoringSource, as_scoring
from wordplan.core import files
from wordplan.core.errors import InputError, located, quoted, unknown
from wordplan.core.letters import lower
from wordplan.core.lexicon import WordSource, as_lexicon
from wordplan.core.rows import Notation, json_forms
from wordplan.core.rows.forms import Written
from wordplan.core.rows.notation import Q
from wordplan.core.rows.reading import names_a_grid_file

if TYPE_CHECKING:
    from wordplan.core.pictures.opening import Picture

# Typed letters, a file, rows that are each a string or a list of cells, a JSON board's keys, or a
# picture: its file, the file's bytes, or its pixels.
BoardSource: TypeAlias = (
    "Board | str | os.PathLike[str] | Sequence[str | Sequence[str | None]] | Mapping[str, Any]"
    " | Picture"
)


def parse_board(text: str, q: Q | None = None, scoring: ScoringSource = None) -> Board:
    """Read "abcdefghi", "abc/def", "l,qu/a,y" and the like.

    A game's `scoring` says how its boards are typed, and `q` overrides how Q is read.
    """
    if not isinstance(text, str):
        raise InputError(f"expected a board as text, like abc/def, not {quoted(text)}")
    return parse_written(Written(text, None, _notation(q, scoring)))


def load_board(
    path: str | Path, q: Q | None = None, scoring: ScoringSource = None, lexicon: WordSource = None
) -> Board:
    """Read a board from a file, or from standard input for `-`.

    A picture is read in the alphabet of `lexicon`. Look at the board's `doubtful` cells.
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"expected a board's file, not {quoted(path)}")
    notation, data = _notation(q, scoring), files.read_bytes(path, files.MAX_PICTURE_BYTES)
    with located(files.label(path)):
        if (text := files.text_unless_picture(data, path)) is None:
            return _pictured(data, lexicon, notation.q)
        return parse_written(Written(text, Path(path).suffix.lower(), notation))


def board_argument(
    argument: str, q: Q | None = None, scoring: ScoringSource = None, lexicon: WordSource = None
) -> Board:
    """Read a command's argument, which is a file, `-`, or letters typed in place."""
    if names_a_grid_file(argument, _notation(q, scoring), bool(valued_cells(lower(argument)))):
        return load_board(argument, q, scoring, lexicon)
    try:
        return parse_board(argument, q, scoring)
    except InputError as error:
        if not re.fullmatch(r"\S+", argument):
            raise
        raise InputError(f"{quoted(argument)} is not a file, nor a board: {error}") from None


def as_board(given: Any, scoring: Scoring, q: Q | None = None, lexicon: WordSource = None) -> Board:
    """Read a board in any of the forms of `BoardSource`."""
    if isinstance(given, Board):
        return given
    if isinstance(given, os.PathLike):
        return load_board(Path(given), q, scoring, lexicon)
    if isinstance(given, str) and files.is_path(given):
        return board_argument(given, q, scoring, lexicon)
    if isinstance(given, str):
        return parse_board(given, q, scoring)
    pixels = getattr(given, "ndim", 0) == 3 or hasattr(given, "getpixel")  # numpy's or Pillow's
    if pixels or (isinstance(given, bytes) and files.is_picture(given)):
        return _pictured(given, lexicon, q or scoring.table.q)
    return parse_board(json_forms.to_text(given), q, scoring)


def listed_board(line: str, q: Q | None = None, scoring: ScoringSource = None) -> Board | None:
    """Read one line of a list of boards. Give None if it is empty or a comment.

    A # at the start may also be a hole, as in `#ab/cde`, if the line has rows or further holes.
    """
    if not line.lstrip().startswith("#"):
        return parse_board(line, q, scoring) if line.strip() else None
    has_rows, more_holes = "/" in line, bool(re.search(r"\w[\s/,]*#", line))
    try:
        return parse_board(line, q, scoring) if has_rows or more_holes else None
    except InputError:
        # A # with a space and a word after it is prose, and so a comment.
        if has_rows and more_holes and not re.search(r"# +\w\w", line):
            raise  # this is too like a board to be passed over
        return None


def _notation(q: Q | None, scoring: ScoringSource) -> Notation:
    """Gather what the caller and the game's rules say about how a board is written."""
    if q not in (None, *get_args(Q)):
        raise unknown("reading of Q", str(q), get_args(Q))
    table = as_scoring(scoring).table
    return Notation(
        q or table.q, special_tiles=True, blank_tiles=table.blank_tiles, shapes=table.shapes
    )


def _pictured(picture: Picture, lexicon: WordSource, q: Q | None) -> Board:
    """Read a picture. Its reader is loaded only now, since that takes longer than a solve."""
    from wordplan.boggle.pictures import pictured_board

    return pictured_board(picture, as_lexicon(lexicon), q or "plain")
