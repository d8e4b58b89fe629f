"""From a board's text, JSON or Python data to its tiles. notation.py says what those may be."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from wordplan.core import files
from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import fold
from wordplan.core.rows import cells, json_forms
from wordplan.core.rows.forms import Written, WrittenCells, read_cells, read_free_rows, tidied
from wordplan.core.rows.notation import Notation, tile_meant

# Text in any of the forms, or rows that are each a string or a list of cells.
TypedRows = str | Sequence[str | Sequence[str]]


class TypedGrid(NamedTuple):
    """A rectangle of tiles, as it was read."""

    tiles: tuple[str, ...]  # in reading order and in lower case; "" is a blocker
    width: int
    assumed_qu: tuple[int, ...]  # the cells where Q was read as Qu, with no `q` to say so


def read_grid(given: TypedRows, notation: Notation, suffix: str | None = None) -> TypedGrid:
    """Read a rectangle of tiles, written in any form. Give the `suffix` if it is a file's text."""
    text = _text_of(given)
    if (data := json_forms.as_json(text.strip(), suffix)) is None:
        return text_grid(Written(tidied(text), suffix, notation))
    json_forms.unused_keys(parts := json_forms.by_key(data))
    if isinstance(found := json_forms.json_cells(parts), str):
        return text_grid(Written(tidied(found), None, notation))
    return grid_of(found, notation)


def typed_rows(given: TypedRows, *own_keys: str) -> list[list[str]]:
    """Read rows that need not make a rectangle, and give their cells as written, in lower case.

    Empty rows are left out. Letters that do not say where their rows end come back as one row.
    JSON may also have the rows under one of the game's `own_keys`; its other keys are passed over.
    """
    text = "" if isinstance(given, list) and not given else _text_of(given)
    found: WrittenCells | str = text
    if (data := json_forms.as_json(text.strip(), None)) is not None:
        keys = *json_forms.LETTERS_KEYS, *own_keys
        found = json_forms.json_cells(json_forms.by_key(data), keys, may_square=False)
    if not isinstance(found, str):
        return [row for _, row in found.rows if any(row)]
    rows = read_free_rows(text) if (text := tidied(found)).strip() else []
    return [row for _, row in rows if any(row)]


def _text_of(given: TypedRows) -> str:
    """Give a text without its byte-order mark, or anything else as JSON."""
    return given.lstrip("\ufeff") if isinstance(given, str) else json_forms.to_text(given)


def text_grid(written: Written) -> TypedGrid:
    """Read the tiles of a text that is not JSON, and that `tidied` has prepared."""
    # A printer's ligature, as in a board copied from a PDF, is one cell only where two do not fit.
    apart = re.sub("[\ufb00-\ufb17]", lambda found: fold(found[0]), written.text)
    if apart != written.text:
        with suppress(InputError):
            return grid_of(read_cells(written._replace(text=apart)), written.notation)
    return grid_of(read_cells(written), written.notation)


def grid_of(found: WrittenCells, notation: Notation) -> TypedGrid:
    """Take written cells for the game's tiles. Uneven rows may be one of the game's shapes."""
    rows = (cells.ragged(found.rows) and cells.shaped(found.rows, notation.shapes)) or found.rows
    width, given = cells.check_even(rows), [cell for _, row in rows for cell in row]
    q = notation.q or found.q
    tile_of = {cell: tile_meant(notation.without_blanks(cell), q) for cell in set(given)}
    if bad := {cell for cell, tile in tile_of.items() if tile and not notation.takes(tile)}:
        row_index, column = divmod(at := min(map(given.index, bad)), width)
        wildcard = "* for any letter, " if notation.special_tiles else ""
        raise InputError(
            f"row {rows[row_index][0]}, column {column + 1}: a cell holds letters, "
            f"{wildcard}or _ for a missing cell, not {quoted(given[at])}"
        )
    assumed = (at for at, cell in enumerate(given) if cell == "q" and not notation.q and q == "qu")
    return TypedGrid(tuple(map(tile_of.__getitem__, given)), width, tuple(assumed))


def names_a_grid_file(argument: str, notation: Notation, has_values: bool = False) -> bool:
    """Say whether a command's argument is meant as a file, so that a mistyped name is never solved.

    The dots of abcd.efgh.ijkl.mnop and of .ab/cde/f.g are no file's suffix. A game whose tiles
    may be typed with numbers passes `has_values` where it has found such tiles in the argument.
    """
    rows = re.split(r"[/\s]", argument.replace("qu", "q"))
    even_rows = len(rows) > 1 and len(set(map(len, rows))) == 1
    # Four or more rows with dots between them, like abcd.efgh.ijkl.mnop.
    dotted_rows = re.fullmatch(r"([^\W\d]+\.){3,}[^\W\d]+", argument)
    # A digit is the sign of a file, like game2, unless it is a tile among a whole board's letters.
    # Those are three even rows or more, or a square from 4x4 up.
    whole_board = (even_rows and len(rows) > 2) or (
        len(argument) >= 16 and cells.square([*argument])
    )
    name = notation.without_blanks(argument) if whole_board else argument
    has_suffix = files.is_path(argument)
    # Besides a digit, a file may have a start like ./ or /, or be like folder/name.ext.
    like_a_file = has_suffix or re.search(r"\d|^\.*/|^[^/]*/[^/]*\w\.\w\w+$", name)
    is_json = re.match(r'[\[{].*"', argument)
    is_rows = (even_rows or dotted_rows) and not like_a_file
    if is_json or is_rows or (has_values and not has_suffix):
        return os.path.exists(argument)  # noqa: PTH110 - this one does not fail on a long name
    return files.names_a_file(argument, bool(re.fullmatch(r"\S*\d\S*", name)))
