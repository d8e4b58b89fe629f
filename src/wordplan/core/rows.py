"""Rows of letters as people type them, for games whose tiles need no notation of their own."""

import re
import unicodedata
from collections.abc import Iterable

from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import lower

TypedRows = str | Iterable[str | Iterable[str]]

_BETWEEN = r"""[\s,;|"'()\[\]-]+"""  # what may stand between letters, or between rows on one line
_LETTER = r"(?s).[\u0300-\u036f]*"  # with any accents that have no combined form


def typed_rows(given: TypedRows) -> list[list[str]]:
    """Split text such as "abc/def", "abc def" or a JSON array into rows of lower-case cells.

    A cell is one character, unless the row has them set apart, as in "l,qu/a,y". Letters that do
    not say where their rows end come back as one row.
    """
    if isinstance(given, str) and re.match(r'\s*(\{|\[\s*[\["])', given):
        from wordplan.core.schema import parse_json  # which would slow the start of every command

        data = parse_json(given)
        keys = [key for key in ("board", "sides") if isinstance(data, dict) and key in data]
        if isinstance(data, dict) and not keys:
            raise InputError('this JSON has no "board" or "sides"; is it for another command?')
        given = data[keys[0]] if keys else data
    if isinstance(given, str):
        return [*map(_cells, _lines(given))]
    if isinstance(given, dict) or not isinstance(given, Iterable):
        raise InputError(f"expected rows of letters, not {quoted(given)}")
    return [_cells(row) if isinstance(row, str) else _listed(row) for row in given]


def _lines(text: str) -> list[str]:
    """Split a text into the rows that were typed, leaving out comments and empty rows."""
    kept = (
        line for line in text.lstrip("\ufeff").splitlines() if not line.lstrip().startswith("#")
    )
    lines = [line for line in re.split(r"/|\n|\)\s*,", "\n".join(kept)) if _pieces(line)]
    if len(lines) != 1:
        return lines
    # On one line, the rows are the parts between the widest gaps that leave several letters.
    for gap in ";", r"\s", _BETWEEN:
        parts = [part for part in re.split(gap, lines[0]) if _pieces(part)]
        if len(parts) > 1 and any(len("".join(_pieces(part))) > 1 for part in parts):
            return parts
    return lines


def _pieces(text: str) -> list[str]:
    """Split a text at whatever may stand between letters."""
    return [piece for piece in re.split(_BETWEEN, unicodedata.normalize("NFC", text)) if piece]


def _cells(row: str) -> list[str]:
    """Cut a typed row into cells: at its gaps if it has any, or else into characters."""
    pieces = _pieces(lower(row))
    return pieces if len(pieces) > 1 else re.findall(_LETTER, "".join(pieces))


def _listed(row: object) -> list[str]:
    """Check a row that is given as a list of cells, and put them in lower case."""
    cells = list(row) if isinstance(row, Iterable) else [row]
    if not all(isinstance(cell, str) for cell in cells):
        raise InputError(f"a row is text, or a list of cells that are text, not {quoted(row)}")
    return [lower(str(cell).strip()) for cell in cells]
