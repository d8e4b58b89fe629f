"""The forms in which the public functions take a board and a size."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from operator import index
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeGuard

from wordplan.boggle.notation.boards import SUFFIXES, board_argument, load_board, parse_board
from wordplan.boggle.notation.dialect import Q
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring
from wordplan.core.errors import InputError, OptionError, quoted
from wordplan.core.files import is_picture
from wordplan.core.lexicon import WordSource, as_lexicon
from wordplan.core.lexicon.typed import TypedWords
from wordplan.core.questions import Setting
from wordplan.core.sizes import parse_size

if TYPE_CHECKING:
    from wordplan.core.pictures.opening import Picture

# Typed letters, a file, rows that are each a string or a list of cells, a JSON board's keys, or a
# picture: its file, the file's bytes, or its pixels.
BoardSource: TypeAlias = (
    "Board | str | PathLike[str] | Sequence[str | Sequence[str | None]] | Mapping[str, Any]"
    " | Picture"
)
Have = Annotated[
    TypedWords,
    Setting("Words that you have, or a file of them. Repeatable.", "WORDS", form=list[str]),
]
SizeSource = tuple[int, int] | str | int  # (4, 5), "4x5", or 4 for a square


def as_board(
    given: BoardSource, scoring: Scoring, q: Q | None = None, lexicon: WordSource = None
) -> Board:
    if isinstance(given, Board):
        return given
    if isinstance(given, PathLike):
        return load_board(Path(given), q, scoring, lexicon)
    if isinstance(given, str):
        is_file = given.lower().endswith(SUFFIXES)
        return (
            board_argument(given, q, scoring, lexicon)
            if is_file
            else parse_board(given, q, scoring)
        )
    if _is_picture(given):
        from wordplan.boggle.pictures import pictured_board

        return pictured_board(given, as_lexicon(lexicon), q or scoring.dialect.q or "plain")
    rows = given.tolist() if hasattr(given, "tolist") else given
    try:
        text = json.dumps(dict(given) if isinstance(given, Mapping) else {"board": rows})
    except (TypeError, ValueError):
        raise InputError(f"a board is letters, rows or a file, not {quoted(given)}") from None
    return parse_board(text, q, scoring)


def _is_picture(given: object) -> TypeGuard[Picture]:
    """Pixels are an array of three dimensions, or one of Pillow's images."""
    if isinstance(given, bytes):
        return is_picture(given)
    return getattr(given, "ndim", 0) == 3 or hasattr(given, "getpixel")


def as_size(given: SizeSource) -> tuple[int, int]:
    return parse_size("x".join(map(str, given)) if isinstance(given, tuple | list) else str(given))


def whole_number(name: str, given: Any, least: int) -> int:
    if not hasattr(given, "__index__") or index(given) < least:
        raise OptionError(f"`{name}` must be a whole number, {least} or more")
    return index(given)
