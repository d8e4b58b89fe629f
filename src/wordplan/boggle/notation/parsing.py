"""From a board's text or JSON to a Board: the tiles that core/rows reads, and what Boggle adds.

A `Written` is the text with all that bears on its reading: its file's suffix, and the game's
notation, in which `q` says whether a Q stands for Q, QU or either.
"""

import re
from dataclasses import replace
from typing import Any

from wordplan.boggle.notation import marked
from wordplan.boggle.rules.board import Board
from wordplan.core.errors import InputError, located, quoted
from wordplan.core.letters import lower
from wordplan.core.rows import Notation, cells, json_forms
from wordplan.core.rows.forms import Written, WrittenCells, tidied
from wordplan.core.rows.reading import TypedGrid, grid_of, text_grid

BOARD_KEYS = ("board", "grid", "multipliers", "values")
# The JSON of `wordplan boggle` has these beside the board, and can be read back as a board.
ANSWER_KEYS = ("score", "words", "truncated", "left_out", "by_start", "notes", "word_set")
DOUBT_KEYS = ("doubtful", "doubtful_edges", "doubts", "warnings")

FOR_ALPHABEAR = "this seems to be a position of Alphabear, which `wordplan alphabear` takes"


def parse_written(written: Written) -> Board:
    """Read a board's whole text, which may be JSON."""
    written = written._replace(text=(text := written.text.lstrip("\ufeff")))
    try:
        data = json_forms.as_json(text.strip(), written.suffix)
        board = _text_board(written) if data is None else _json_board(data, written.notation)
    except InputError as error:
        if _like_alphabear(text):
            raise InputError(f"{error}; {FOR_ALPHABEAR}") from None
        raise
    doubtful = not board.multipliers and _like_alphabear(text)
    return replace(board, like_alphabear=True) if doubtful else board


def _like_alphabear(text: str) -> bool:
    """Say whether a text is written as Alphabear's positions are. Some grids' texts are too."""
    if re.search(r'(?<!\w)@(?!\w)|"(tiles|bears|area_bonus|new_timer)"\s*:', text):
        return True  # a cleared cell, or a key of a position file
    if re.fullmatch(r"\w*(;\w*)+", line := lower(text).strip()) and not re.search(r"[\d_]", line):
        # Letters grouped by their timers, like ab;cde;;f. A grid has cells there, or even rows.
        groups = line.rstrip(";").split(";")
        single = [cells.is_cell(group) for group in groups if group]
        return len(set(map(len, groups))) > 1 and 2 * sum(single) <= len(single)
    # Most tiles have a timer, and nothing but a bonus or a mark of ice after it, like e3 or e3!+5.
    tiles = re.findall(r"([^\W\d_]+)(\w*)", line) if re.search(r"\d", line) else []
    timed = sum(cells.is_cell(letters) and after.isdigit() for letters, after in tiles)
    return 2 * timed > len(tiles) and not re.search(r"[\d:][dt][lw]", line)


def _text_board(written: Written) -> Board:
    """Read a text that is not JSON: the tiles, and any second grid of multipliers."""
    tiles, multipliers = marked.split_off_multipliers(tidied(written.text))
    board = _text_tiles(written._replace(text=tiles))
    if not multipliers:
        return board
    with located("the second grid"):
        if board.multipliers:
            raise InputError("the cells have their multipliers already")
        return board.with_multipliers(multipliers)


def _text_tiles(written: Written) -> Board:
    """Read the tiles, with any values and multipliers that are written on them."""
    valued = marked.valued_cells(written.text)
    # A multiplier shows that digits are values. Without one they may be tiles, as in Squaredle.
    if valued and re.search(r":|\d[dt][lw]\b", written.text):
        return _valued_board(valued, written.notation)
    try:
        return _plain_board(text_grid(written), written.notation)
    except InputError:
        if not valued:
            raise
    return _valued_board(valued, written.notation)


def _valued_board(found: WrittenCells, notation: Notation) -> Board:
    """Make the board whose cells are written like c3, s1dl or s1:dl."""
    rows, parsed = list[tuple[int, list[str]]](), []
    for number, row in found.rows:
        with located(f"row {number}"):
            parsed += [marked.parse_cell(cell or "_") for cell in row]
        rows.append((number, [cell.tile for cell in parsed[len(parsed) - len(row) :]]))
    cells.check_even(rows)
    board = _plain_board(grid_of(found._replace(rows=rows), notation), notation)
    return board.with_cells(cell._replace(tile=tile) for cell, tile in zip(parsed, board.tiles))


def _plain_board(grid: TypedGrid, notation: Notation) -> Board:
    """Make the board whose cells hold only tiles."""
    return Board(grid.tiles, grid.width, notation.q == "either", assumed_qu=grid.assumed_qu)


def _json_board(data: Any, notation: Notation) -> Board:
    """Read the tiles alone, or an object with BOARD_KEYS. Other keys may hold only plain text."""
    parts = json_forms.by_key(data)
    if "score" in parts:
        parts = {key: part for key, part in parts.items() if key not in ANSWER_KEYS + DOUBT_KEYS}
    for key, part in parts.items():
        is_stray_text = key not in BOARD_KEYS and isinstance(part, str)
        if is_stray_text and marked.are_multipliers(lower(part).splitlines()):
            raise InputError(f"unknown key {quoted(key)}; did you mean 'multipliers'?")
    unused = json_forms.unused_keys(parts, BOARD_KEYS)
    board = replace(_json_tiles(parts, notation), unused_keys=unused)
    if parts.get("multipliers") is not None:
        with located("multipliers"):
            board = board.with_multipliers(parts["multipliers"])
    return board if parts.get("values") is None else board.with_values(parts["values"])


def _json_tiles(parts: dict[str, Any], notation: Notation) -> Board:
    """Read a JSON board's tiles, with any values and multipliers that are written on them."""
    if isinstance(found := json_forms.json_cells(parts), str):
        return _text_board(Written(found, None, notation))
    if any(re.search(r"\D\d|:", cell) for _, row in found.rows for cell in row):
        return _valued_board(found, notation)
    return _plain_board(grid_of(found, notation), notation)
