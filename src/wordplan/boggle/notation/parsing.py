"""From a board's text or JSON to a Board, with its values and multipliers.

A `Written` is the text with all that bears on its reading: its file's suffix, the game's score
table, and `q`, which says whether a Q stands for Q, QU or either.
"""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordplan.boggle.notation import cells, forms
from wordplan.boggle.notation.forms import Written, WrittenCells
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.tiles import is_tile, tile_meant
from wordplan.core.errors import InputError, located, quoted, unknown
from wordplan.core.languages import spoken
from wordplan.core.letters import DOTTED_L, fold, lower

BOARD_KEYS = ("board", "grid", "multipliers", "values")
# The JSON of `wordplan boggle` has these beside the board, and can be read back as a board.
ANSWER_KEYS = ("score", "words", "truncated", "left_out", "by_start", "notes", "word_set")
DOUBT_KEYS = ("doubtful", "doubtful_edges", "doubts", "warnings")
# How like one of ours a key must be, by difflib's ratio, to be taken for a slip. At this figure
# "gird" and "vals" are slips, while "id" and "rules" are not.
NEAR_MISS = 0.75

FOR_ALPHABEAR = "this seems to be a position of Alphabear, which `wordplan alphabear` takes"


def parse_written(written: Written) -> Board:
    """Read a board's whole text, which may be JSON."""
    text = written.text.lstrip("\ufeff")
    try:
        data = _as_json(text.strip(), written.suffix)
        board = _text_board(text, written) if data is None else _json_board(data, written)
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


def _text_board(text: str, written: Written) -> Board:
    """Read a text that is not JSON: the tiles, and any second grid of multipliers."""
    text = lower(text)
    if spoken() == "ca" and "·" not in (joined := DOTTED_L.sub("ŀ", text)):  # Catalan
        text = joined  # in any other language, or among other dots, the dot of l·l is a hole
    tiles, multipliers = forms.split_off_multipliers(forms.without_comments(text))
    board = _text_tiles(written._replace(text=tiles))
    if not multipliers:
        return board
    with located("the second grid"):
        if board.multipliers:
            raise InputError("the cells have their multipliers already")
        return board.with_multipliers(multipliers)


def _text_tiles(written: Written) -> Board:
    """Read the tiles, with any values and multipliers that are written on them."""
    valued = forms.valued_cells(text := written.text)
    if valued and re.search(r":|\d[dt][lw]\b", text):  # a multiplier shows that digits are values
        return _valued_board(valued, written)
    # A printer's ligature, as in a board copied from a PDF, is one cell only where two do not fit.
    if (apart := re.sub("[\ufb00-\ufb17]", lambda found: fold(found[0]), text)) != text:
        with suppress(InputError):
            return _plain_board(forms.read_cells(written._replace(text=apart)), written)
    try:
        # This comes first, since in some games a tile may show a digit.
        return _plain_board(forms.read_cells(written), written)
    except InputError:
        if not valued:
            raise
    return _valued_board(valued, written)


def _valued_board(found: WrittenCells, written: Written) -> Board:
    """Make the board whose cells are written like c3, s1dl or s1:dl."""
    rows, marked = list[tuple[int, list[str]]](), []
    for number, row in found.rows:
        for column, cell in enumerate(row, 1):
            with located(f"row {number}, column {column}"):
                marked.append(forms.parse_cell(cell or "_"))
        rows.append((number, [cell.tile for cell in marked[len(marked) - len(row) :]]))
    cells.check_even(rows)
    board = _plain_board(found._replace(rows=rows), written)
    return board.with_cells(cell._replace(tile=tile) for cell, tile in zip(marked, board.tiles))


def _plain_board(found: WrittenCells, written: Written) -> Board:
    """Make the board whose cells hold only tiles. Uneven rows may be one of the game's shapes."""
    table, q = written.table, written.q
    rows = (cells.ragged(found.rows) and cells.shaped(found.rows, table.shapes)) or found.rows
    width, given = cells.check_even(rows), [cell for _, row in rows for cell in row]
    tile_of = {cell: tile_meant(table.without_blanks(cell), q or found.q) for cell in set(given)}
    if bad := {cell for cell, tile in tile_of.items() if tile and not is_tile(tile)}:
        row_index, column = divmod(at := min(map(given.index, bad)), width)
        raise InputError(
            f"row {rows[row_index][0]}, column {column + 1}: a cell holds letters, "
            f"* for any letter, or _ for a blocker, not {quoted(given[at])}"
        )
    assumed = [at for at, cell in enumerate(given) if cell == "q" and not q and found.q == "qu"]
    tiles = tuple(map(tile_of.__getitem__, given))
    return Board(tiles, width, q == "either", assumed_qu=tuple(assumed))


def _as_json(text: str, suffix: str | None) -> Any:
    """Parse a text as JSON, or give None if it is not meant as that. [a b] is just a framed row."""
    if not text.startswith(("[", "{", '"')):
        return None
    if suffix == ".json" or re.match(r'\{\s*("[^"]+"\s*:|\})', text):
        from wordplan.core.schema import parse_json

        return parse_json(text)
    with suppress(ValueError, RecursionError):
        return json.loads(text)
    return None


def _json_board(data: Any, written: Written) -> Board:
    """Read the tiles alone, or an object with BOARD_KEYS. Other keys may hold only plain text."""
    given = {k.lower(): v for k, v in data.items()} if isinstance(data, dict) else {"board": data}
    known = BOARD_KEYS + ANSWER_KEYS + DOUBT_KEYS if "score" in given else BOARD_KEYS
    unused = {key: value for key, value in given.items() if key not in known}
    for key, value in unused.items():
        if meant := _key_meant(key, value):
            raise InputError(f"unknown key {quoted(key)}; did you mean '{meant}'?")
    if "board" in given and "grid" in given:
        raise InputError('give the letters under "board" or under "grid", not both')
    if not isinstance(tiles := given.get("board", given.get("grid")), str | list) or not any(tiles):
        raise InputError(
            'in JSON, a board is a string or an array of rows, alone or under "board" or "grid"'
        )
    if strangers := [key for key, value in unused.items() if not isinstance(value, str)]:
        raise unknown("key", strangers[0], BOARD_KEYS)
    board = replace(_json_tiles(tiles, written._replace(suffix=None)), unused_keys=tuple(unused))
    if given.get("multipliers") is not None:
        with located("multipliers"):
            board = board.with_multipliers(given["multipliers"])
    return board if given.get("values") is None else board.with_values(given["values"])


def _key_meant(key: str, value: Any) -> str | None:
    """Name the key that an unknown one is a slip for, judging by its spelling and by its value."""
    from difflib import get_close_matches

    if isinstance(value, str) and forms.are_multipliers(lower(value).splitlines()):
        return "multipliers"
    if re.match(r"(board|grid)\w*[\W_]\w|(board|grid)\w\w", key):  # such as "board_id"
        return None
    # Only a key's first 50 characters are compared, so that a huge one takes no time.
    return next(iter(get_close_matches(key[:50], BOARD_KEYS, 1, NEAR_MISS)), None)


def _json_tiles(data: str | list[Any], written: Written) -> Board:
    """Read a string, an array of rows, or an array of a square's cells."""
    if isinstance(data, str):
        return _text_board(data, written)
    if any(isinstance(row, list) for row in data):
        rows = [(number, _json_row(number, row)) for number, row in enumerate(data, 1)]
        valued = any(re.search(r"\D\d|:", cell) for _, row in rows for cell in row)
        return (_valued_board if valued else _plain_board)(WrittenCells(rows, "plain"), written)
    flat = [cell or "_" for cell in _json_row(1, data)]
    if any(len(cell) == 1 for cell in flat) and (in_square := cells.square(flat)):
        return _plain_board(WrittenCells(in_square), written)
    return _text_board("\n".join(row or "" for row in data), written)


def _json_row(number: int, row: Any) -> list[str]:
    """List the cells of a row, which is a string of letters or an array of cells."""
    if isinstance(row, str):
        return cells.one_each(lower(row))
    if not isinstance(row, list) or not all(isinstance(cell, str | None) for cell in row):
        raise InputError(f"row {number}: a row is a string or an array of strings")
    return [lower(cell or "").strip() for cell in row]
