"""Reading a whole board, with its multipliers and values, from text, JSON, a file or a picture."""

import json
import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from wordplan.boggle.notation import cells
from wordplan.boggle.notation.cells import ragged, square
from wordplan.boggle.notation.corrections import with_own_values
from wordplan.boggle.notation.dialect import Dialect, Q, tile_meant
from wordplan.boggle.notation.forms import (
    VALUED_CELL,
    Reading,
    Written,
    read_tiles,
    valued_cells,
    without_comments,
)
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.multipliers import parse_multiplier, split_off_multipliers
from wordplan.boggle.rules.scoring import ScoringSource, as_scoring
from wordplan.boggle.rules.tiles import is_tile
from wordplan.core.errors import InputError, located, quoted, unknown
from wordplan.core.files import (
    MAX_PICTURE_BYTES,
    PICTURE_SUFFIXES,
    label,
    names_a_file,
    read_bytes,
    text_unless_picture,
)
from wordplan.core.languages import spoken
from wordplan.core.letters import DOTTED_L, fold, lower
from wordplan.core.lexicon import WordSource, as_lexicon

SUFFIXES = ".txt", ".csv", ".tsv", ".json", *PICTURE_SUFFIXES
BOARD_KEYS = ("board", "grid", "multipliers", "values")
# An answer has the board beside these, and so can be read back.
ANSWER_KEYS = (
    "score",
    "words",
    "truncated",
    "left_out",
    "by_start",
    "notes",
    "word_set",
    "doubtful",
    "doubtful_edges",
    "doubts",
    "warnings",
)


def parse_board(text: str, q: Q | None = None, scoring: ScoringSource = None) -> Board:
    """Read "abcdefghi", "abc/def", "l,qu/a,y" and the like.

    A game's `scoring` says how its boards are typed, and `q` overrides how Q is read.
    """
    if not isinstance(text, str):
        raise InputError(f"expected a board as text, like abc/def, not {quoted(text)}")
    return _board(Written(text, None, _dialect(q, scoring)))


def load_board(
    path: str | Path, q: Q | None = None, scoring: ScoringSource = None, lexicon: WordSource = None
) -> Board:
    """Read a board from a file, or from standard input for `-`.

    A picture is read in the alphabet of `lexicon`. Look at the board's `doubtful` cells.
    """
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"expected a board's file, not {quoted(path)}")
    dialect, data = _dialect(q, scoring), read_bytes(path, MAX_PICTURE_BYTES)
    with located(label(path)):
        if (text := text_unless_picture(data, path)) is not None:
            return _board(Written(text, Path(path).suffix.lower(), dialect))
        from wordplan.boggle.pictures import pictured_board

        return pictured_board(data, as_lexicon(lexicon), dialect.q or "plain")


def board_argument(
    argument: str, q: Q | None = None, scoring: ScoringSource = None, lexicon: WordSource = None
) -> Board:
    """A command-line argument: a file, `-`, or letters typed in place."""
    if _names_a_board_file(argument, _dialect(q, scoring)):
        return load_board(argument, q, scoring, lexicon)
    try:
        return parse_board(argument, q, scoring)
    except InputError as error:
        if not re.fullmatch(r"\S+", argument):
            raise
        raise InputError(f"{quoted(argument)} is not a file, nor a board: {error}") from None


def with_cell(board: Board, cell: int, written: str) -> Board:
    """The board with one cell as a person corrects it: "e", "qu", "e4", "e:dl" or "e4:dl"."""
    parts = VALUED_CELL.fullmatch(lower(written).strip())
    tile = tile_meant(parts[1], "plain") if parts else ""
    if not parts or (tile and not is_tile(tile)):
        raise InputError(f"a cell is like e, qu, _, e4 or e4:dl, not {quoted(written)}")
    values = [*board.values] or [None] * len(board.tiles)
    values[cell] = int(parts[2]) if parts[2] else values[cell]
    marks = [*map(str, board.multipliers)] or ["."] * len(board.tiles)
    marks[cell] = marks[cell] if parts[3] is None else parts[3]
    fixed = replace(
        board,
        tiles=(*board.tiles[:cell], tile, *board.tiles[cell + 1 :]),
        assumed_qu=tuple(x for x in board.assumed_qu if x != cell),
        doubts=tuple(x for x in board.doubts if x.cell != cell),
    )
    fixed = fixed.with_values(board.in_rows(tuple(values)))
    fixed = fixed if parts[2] else with_own_values(board, fixed)
    return fixed.with_multipliers([[*row] for row in board.in_rows(tuple(marks))])


def _names_a_board_file(argument: str, dialect: Dialect) -> bool:
    """The dots of abcd.efgh.ijkl.mnop and of .ab/cde/f.g are no file's suffix."""
    rows = re.split(r"[/\s]", argument.replace("qu", "q"))
    even = len(rows) > 1 and len(set(map(len, rows))) == 1
    dotted = re.fullmatch(r"([^\W\d]+\.){3,}[^\W\d]+", argument)
    # A digit is the sign of a file, like game2, unless it is a tile among a whole board's letters.
    whole = (even and len(rows) > 2) or (len(argument) >= 16 and square([*argument]))
    name = dialect.without_blanks(argument) if whole else argument
    filelike = name.lower().endswith(SUFFIXES) or re.search(
        r"\d|^\.*/|^[^/]*/[^/]*\w\.\w\w+$", name
    )
    valued = not argument.lower().endswith(SUFFIXES) and valued_cells(lower(argument))
    if re.match(r'[\[{].*"', argument) or valued or ((even or dotted) and not filelike):
        return os.path.exists(argument)  # noqa: PTH110 - this one does not fail on a long name
    return names_a_file(argument, bool(re.fullmatch(r"\S*\d\S*", name)))


def listed_board(line: str, q: Q | None = None, scoring: ScoringSource = None) -> Board | None:
    """A line of a list of boards; None for an empty line or a comment."""
    if not line.lstrip().startswith("#"):
        return parse_board(line, q, scoring) if line.strip() else None
    rows, more_holes = "/" in line, bool(re.search(r"\w[\s/,]*#", line))
    try:
        return parse_board(line, q, scoring) if rows or more_holes else None
    except InputError:
        if rows and more_holes and not re.search(r"# +\w\w", line):
            raise
        return None


def _dialect(q: Q | None, scoring: ScoringSource) -> Dialect:
    if q not in (None, *get_args(Q)):
        raise unknown("reading of Q", str(q), get_args(Q))
    dialect = as_scoring(scoring).dialect
    return dialect._replace(q=q or dialect.q)


def _board(written: Written) -> Board:
    text = written.text.lstrip("\ufeff")
    # Before any change of case, which would spoil JSON's escapes.
    if (data := _as_json(text.strip(), written.suffix)) is not None:
        return _json_board(data, written.dialect)
    text = lower(text)
    if spoken() == "ca" and "·" not in (joined := DOTTED_L.sub("ŀ", text)):
        text = joined  # in any other language, or among other dots, the dot of l·l is a hole
    tiles, multipliers = split_off_multipliers(without_comments(text))
    board = _text_tiles(written._replace(text=tiles))
    if not multipliers:
        return board
    with located("the second grid"):
        if board.multipliers:
            raise InputError("the cells have their multipliers already")
        return board.with_multipliers(multipliers)


def _text_tiles(written: Written) -> Board:
    """Read the tiles, with any values and multipliers that are written on them."""
    text, _, dialect = written
    valued = valued_cells(text)
    if valued and ":" in text:
        return _valued(valued, dialect)
    # A printer's ligature, as in a board copied from a PDF, is one cell only where two do not fit.
    if (apart := re.sub("[\ufb00-\ufb17]", lambda found: fold(found[0]), text)) != text:
        with suppress(InputError):
            return _tiled(read_tiles(written._replace(text=apart)), dialect)
    try:
        return _tiled(read_tiles(written), dialect)  # first, since a game's tile may show a digit
    except InputError:
        if not valued:
            raise
    return _valued(valued, dialect)


def _valued(found: Reading, dialect: Dialect) -> Board:
    """The board whose cells are like c3, s1dl or s1:dl."""
    rows, values, marks = list[tuple[int, list[str]]](), [], []
    for number, row in found.rows:
        rows.append((number, []))
        for column, cell in enumerate(row, 1):
            with located(f"row {number}, column {column}"):
                if not (parts := VALUED_CELL.fullmatch(cell or "_")):
                    raise InputError(f"a cell is like e, qu, _, e4 or e4:dl, not {quoted(cell)}")
                rows[-1][1].append(parts[1])
                values.append(int(parts[2]) if parts[2] else None)
                marks.append(str(parse_multiplier(parts[3])))
    board = _tiled(found._replace(rows=rows), dialect._replace(shapes=()))
    board = board.with_values(board.in_rows(tuple(values)))
    return board.with_multipliers(board.in_rows(tuple(marks)))


def _tiled(found: Reading, dialect: Dialect) -> Board:
    rows, q = (ragged(found.rows) and dialect.shaped(found.rows)) or found.rows, dialect.q
    width = cells.usual_width(rows)
    for number, row in ragged(rows):
        raise InputError(f"ragged board: row {number} has {len(row)} cells, not {width}")
    given = [cell for _, row in rows for cell in row]
    tile_of = {cell: tile_meant(dialect.without_blanks(cell), q or found.q) for cell in set(given)}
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
    """None for text that is not meant as JSON."""
    if not text.startswith(("[", "{", '"')):
        return None
    if text[0] != "{" and suffix != ".json":
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            return None
    from wordplan.core.schema import parse_json

    return (
        parse_json(text) if suffix == ".json" or re.match(r'\{\s*("[^"]+"\s*:|\})', text) else None
    )


def _json_board(data: Any, dialect: Dialect) -> Board:
    """Read the tiles alone, or an object with BOARD_KEYS. Other keys may hold only text."""
    given = {k.lower(): v for k, v in data.items()} if isinstance(data, dict) else {"board": data}
    if "board" in given and "grid" in given:
        raise InputError('give the letters under "board" or under "grid", not both')
    if not isinstance(tiles := given.get("board", given.get("grid")), str | list) or not any(tiles):
        raise InputError(
            'in JSON, a board is a string or an array of rows, alone or under "board" or "grid"'
        )
    unused = [x for x in given if x not in BOARD_KEYS + ANSWER_KEYS * ("score" in given)]
    for key in unused:
        if not isinstance(given[key], str):
            raise unknown("key", key, BOARD_KEYS)
    board = replace(_json_tiles(tiles, dialect), unused_keys=tuple(unused))
    if given.get("multipliers") is not None:
        with located("multipliers"):
            board = board.with_multipliers(given["multipliers"])
    return board if given.get("values") is None else board.with_values(given["values"])


def _json_tiles(data: str | list[Any], dialect: Dialect) -> Board:
    if isinstance(data, str):
        return _board(Written(data, None, dialect))
    if any(isinstance(row, list) for row in data):
        rows = [(n, _json_row(n, row)) for n, row in enumerate(data, 1)]
        valued = any(re.search(r"\D\d|:", cell) for _, row in rows for cell in row)
        return (_valued if valued else _tiled)(Reading(rows, "plain"), dialect)
    flat = [cell or "_" for cell in _json_row(1, data)]
    if any(len(cell) == 1 for cell in flat) and (in_square := square(flat)):
        return _tiled(Reading(in_square), dialect)
    return _board(Written("\n".join(row or "" for row in data), None, dialect))


def _json_row(number: int, row: Any) -> list[str]:
    if isinstance(row, str):
        return cells.one_each(lower(row))
    if not isinstance(row, list) or not all(isinstance(cell, str | None) for cell in row):
        raise InputError(f"row {number}: a row is a string or an array of strings")
    return [lower(cell or "").strip() for cell in row]
