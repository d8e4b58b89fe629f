"""A board in JSON: a string, an array of rows or of a square's cells, alone or under a key."""

import json
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from wordplan.core.errors import InputError, quoted, unknown
from wordplan.core.letters import lower
from wordplan.core.rows import cells
from wordplan.core.rows.forms import WrittenCells

LETTERS_KEYS = "board", "grid"  # the letters may be under either
# How like one of ours a key must be, by difflib's ratio, to be taken for a slip. At this figure
# "gird" and "vals" are slips, while "id" and "rules" are not.
NEAR_MISS = 0.75


def to_text(given: Any) -> str:
    """Write rows or a mapping from a Python caller as JSON, so that they are read as a file is."""
    rows = given.tolist() if hasattr(given, "tolist") else given  # a numpy array
    try:
        return json.dumps(dict(given) if isinstance(given, Mapping) else {"board": rows})
    except (TypeError, ValueError):
        raise InputError(f"a board is letters, rows or a file, not {quoted(given)}") from None


def as_json(text: str, suffix: str | None) -> Any:
    """Parse a text as JSON, or give None if it is not meant as that. [a b] is just a framed row."""
    if not text.startswith(("[", "{", '"')):
        return None
    if suffix == ".json" or re.match(r'\{\s*("[^"]+"\s*:|\})', text):
        from wordplan.core.schema import parse_json

        return parse_json(text)
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None


def by_key(data: Any) -> dict[str, Any]:
    """Give a JSON board's parts, with keys in lower case. Bare letters go under "board"."""
    return {k.lower(): v for k, v in data.items()} if isinstance(data, dict) else {"board": data}


def json_cells(
    parts: dict[str, Any], keys: Collection[str] = LETTERS_KEYS, may_square: bool = True
) -> WrittenCells | str:
    """Find the letters under one of `keys`, and give their cells, or a text still to be read.

    An array of strings is rows. With `may_square`, it may also be the cells of a square.
    """
    if len(used := [key for key in keys if key in parts]) > 1:
        raise InputError(f'give the letters under "{used[0]}" or under "{used[1]}", not both')
    letters = parts[used[0]] if used else None
    if not isinstance(letters, str | list) or not any(letters):
        names = " or ".join(f'"{key}"' for key in keys)
        raise InputError(
            "this may be meant for another game: "
            f"a board is its letters or a list of its rows, alone or under {names}"
        )
    if isinstance(letters, str):
        return letters
    if any(isinstance(row, list) for row in letters):
        return WrittenCells([(n, _json_row(n, row)) for n, row in enumerate(letters, 1)], "plain")
    flat = [cell or "_" for cell in _json_row(1, letters)]
    if may_square and any(len(cell) == 1 for cell in flat) and (in_square := cells.square(flat)):
        return WrittenCells(in_square)
    if not may_square and all(len(cell) == 1 for cell in flat):
        return "".join(flat)  # single letters, which do not say where their rows end
    return "\n".join(row or "" for row in letters)


def _json_row(number: int, row: Any) -> list[str]:
    """List the cells of a row, which is a string of letters or an array of cells."""
    if isinstance(row, str):
        return cells.one_each(lower(row))
    if not isinstance(row, list) or not all(isinstance(cell, str | None) for cell in row):
        raise InputError(f"row {number}: a row is letters in quotation marks, or a list of them")
    return [lower(cell or "").strip() for cell in row]


def unused_keys(parts: dict[str, Any], known: Collection[str] = LETTERS_KEYS) -> tuple[str, ...]:
    """List the keys that are not `known`, which may hold only plain text, such as a title.

    A key that holds anything else, or that looks like a slip for a known one, is refused.
    """
    from difflib import get_close_matches

    unused = tuple(key for key in parts if key not in known)
    for key in unused:
        longer_name = re.match(r"(board|grid)\w*[\W_]\w|(board|grid)\w\w", key)  # like "board_id"
        # Only a key's first 50 characters are compared, so that a huge one takes no time.
        if not longer_name and (meant := get_close_matches(key[:50], known, 1, NEAR_MISS)):
            raise InputError(f"unknown key {quoted(key)}; did you mean '{meant[0]}'?")
    has_letters = any(key in parts for key in LETTERS_KEYS)  # if not, that is the fault to report
    if has_letters and (strangers := [key for key in unused if not isinstance(parts[key], str)]):
        raise unknown("key", strangers[0], known)
    return unused
