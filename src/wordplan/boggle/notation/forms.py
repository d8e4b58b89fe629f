"""The forms in which people type or save a board's tiles as text. FORMS lists them."""

import csv
import re
from collections.abc import Callable
from typing import NamedTuple

from wordplan.boggle.notation import cells
from wordplan.boggle.notation.cells import HOLES, Lines, Rows, ragged, runs, square
from wordplan.boggle.notation.dialect import Dialect, Q
from wordplan.boggle.rules.board import check_size
from wordplan.boggle.rules.tiles import is_special, is_tile
from wordplan.core.errors import InputError, quoted

_HEADER = re.compile(r"\s*([0-9]{1,9})[ \t,;x]+([0-9]{1,9})[ \t,;]*(?:[\r\n]|$)")
# A tile, its value and its multiplier. With no value between, only a colon sets the last apart.
VALUED_CELL = re.compile(r"([^\d:]+)([0-9]{1,6})?(?:(?::|(?<=\d)(?=[dt][lw]$))(\w*|\.))?")


class Written(NamedTuple):
    text: str
    suffix: str | None  # of its file; None if it was typed
    dialect: Dialect = Dialect()


class Reading(NamedTuple):
    rows: Rows
    q: Q = "qu"  # what Q stands for in this form


def read_tiles(written: Written) -> Reading:
    """The text is in lower case, and has no comments."""
    start = header.end() if (header := _HEADER.match(written.text)) else 0
    text = written.text[:start] + written.dialect.without_blanks(written.text[start:])
    return next(filter(None, (form(written._replace(text=text)) for form in FORMS)))


def without_comments(text: str) -> str:
    """A line that starts with # is a row if it is written like the other rows."""
    if "#" not in text:
        return text
    lines = text.splitlines()
    doubtful = [bool(re.match(r"\s*#([ #]|$)", line)) for line in lines]
    others = [line.strip() for line, d in zip(lines, doubtful) if not d and runs(line)]
    sizes, separated = set(map(len, others)), any(re.search(r"[\s,;]", line) for line in others)

    whole_board = len(others) == 1 and "/" in others[0] and "," not in others[0]

    def is_row(line: str) -> bool:
        tokens = re.findall(r"[^\s,;/]+", line)
        if whole_board or re.search(r"\d", line):
            return False
        if re.search(r"[\s,;]", line):
            spaced = all(cells.is_cell(token) or is_special(token) for token in tokens)
            grouped = not others and len({len(token) for token in tokens}) == 1
            return grouped or (spaced and (separated or not others))
        slack = (-1, 0, 1) if runs(line) else (0,)  # so that a slip in a row is reported
        return not separated and (not others or any(len(line) + by in sizes for by in slack))

    return "\n".join(
        "" if doubt and not is_row(line.strip()) else line for line, doubt in zip(lines, doubtful)
    )


def _headed(written: Written) -> Reading | None:
    """ROWS COLS, and then the letters in any layout."""
    if not (header := _HEADER.match(written.text)):
        return None
    height, width, body = int(header[1]), int(header[2]), written.text[header.end() :]
    check_size(height * width)
    lines = _spelled(list(enumerate(body.splitlines(), 1)))
    # On a single line, marks that give the wrong count can only be separators.
    for holes in (HOLES, "") if len([line for _, line in lines if runs(line)]) == 1 else (HOLES,):
        tokens = [(n, found) for n, line in lines if (found := runs(line, holes))]
        letters = (
            [(n, [c for token in row for c in cells.one_each(token, join)]) for n, row in tokens]
            for join in (False, True)
        )
        for rows in tokens, *letters:
            if len(flat := [cell for _, row in rows for cell in row]) == height * width:
                as_lined = len(rows) == height and ragged(rows)
                return Reading(rows if as_lined else cells.cut(flat, width))
    rows, _ = _csv(Written(body, "")) or Reading(cells.in_rows(lines))
    for number, row in rows:
        if len(row) != width:
            raise InputError(f"ragged board: row {number} has {len(row)} cells, not {width}")
    if len(rows) != height:
        raise InputError(f"the first line says {height} rows, but there are {len(rows)}")
    return Reading(rows)


def _known_shape(written: Written) -> Reading | None:
    """The letters alone of a board whose holes the game's rules know."""
    if not written.dialect.shapes or re.search(r"\w\w[,;\t]|[,;\t]\w\w", written.text):
        return None
    rows = written.dialect.shaped_lines(_lines(written))
    return Reading(rows) if rows else None


def _csv(written: Written) -> Reading | None:
    """Cells as written, between commas, semicolons or tabs."""
    lines, is_csv = _lines(written), written.suffix == ".csv"
    body = "\n".join(line for _, line in lines[len(lines) > 1 :])
    separator = max(",;\t", key=body.count)
    if guessed := (separator not in body and is_csv):
        separator = "|" if "|" in body else " " if re.search(r"\S +\S", body) else ","
    if re.match(r"[\s\"']*[(\[{]", lines[0][1]) or not (is_csv or separator in body):
        return None
    check_size(body.count(separator))
    rows = [(n, split_cells(line, separator)) for n, line in lines]
    if separator in body:  # in a single column, an empty line is a blocker
        rows = without_title([(n, row) for (n, row), (_, line) in zip(rows, lines) if line.strip()])
    filled = [cell for _, row in rows for cell in row if cell]
    if (len(rows) == 1 or separator not in body) and all(len(cell) >= 3 for cell in filled):
        return None
    if guessed and (ragged(rows) or not all(len(c) == 1 or is_tile(c) for c in filled)):
        return None
    if written.suffix is None and len(rows) == 1 and len(rows[0][1]) >= 9:
        return Reading(found) if (found := square(rows[0][1])) else Reading(rows, "plain")
    return Reading(rows, "plain")


def valued_cells(text: str) -> Reading | None:
    """The cells of a board like `c3 a1/s1dl e1` or `c3,a1;s1:dl,e1`; None for any other text."""
    if not re.search(r"[^\s\d,;]\d|:[dt2-9][lw]", text):
        return None
    lines = [(n, x) for n, x in enumerate(text.splitlines(), 1) if x.strip(" \t,;")]
    if len(lines) == 1:
        ends_rows = ";" in text and re.search(r",|^[^/]*\w \w[^/]*$", text)
        lines = [*enumerate(filter(str.strip, lines[0][1].split(";" if ends_rows else "/")), 1)]
    separator = next((x for x in ",;\t" if all(x in line for _, line in lines)), " ")
    rows = without_title([(n, split_cells(line, separator)) for n, line in lines] or [(1, [""])])
    parts = [VALUED_CELL.fullmatch(cell) for _, row in rows for cell in row if cell]
    tiles = [found[1] for found in parts if found]
    # Among runs of letters, as in "ab1 cde" or "data/b1", a digit is a slip or part of a name.
    apart = 2 * sum(map(cells.is_cell, tiles)) > len(tiles) and cells.usual_width(rows) > 1
    if not apart or not any(found and (found[2] or found[3]) for found in parts):
        return None
    in_square = square(rows[0][1]) if len(rows) == 1 else None
    if in_square and (separator == " " or len(in_square) > 2):
        return Reading(in_square)
    return Reading(rows, "qu" if separator == " " else "plain")


def _rows(written: Written) -> Reading | None:
    """A row a line, or rows split by /."""
    lines = _spelled(_lines(written))
    return (
        Reading(cells.in_rows(lines)) if len([x for _, x in lines if runs(x, HOLES)]) > 1 else None
    )


def _one_line(written: Written) -> Reading:
    """The letters of a square, or groups of letters that are its rows."""
    return Reading(cells.on_one_line(" ".join(line for _, line in _lines(written))))


Form = Callable[[Written], Reading | None]
# The first of these that knows the text reads it.
FORMS: tuple[Form, ...] = (_headed, _known_shape, _csv, _rows, _one_line)


def _lines(written: Written) -> Lines:
    lines = written.text.splitlines()
    filled = [at for at, line in enumerate(lines) if re.search(r"[^\s,;\"']", line)]
    if len(filled) > 1:
        return [(at + 1, lines[at]) for at in range(filled[0], filled[-1] + 1)]
    rows = _typed_rows(lines[filled[0]], written.suffix == ".csv") if filled else []
    if not (found := [(n, row) for n, row in enumerate(rows, 1) if row.strip()]):
        raise InputError("the board is empty")
    return found


def _typed_rows(line: str, is_csv: bool) -> list[str]:
    if re.match(r"[\s\"']*[(\[{]\s*[(\[{]", line):
        return re.split(r"[)\]}][\s,;/]*(?=[(\[{])", line)
    if ";" in line and "," in line and not is_csv:
        return line.split(";")
    rows = line.split("/")
    if len({row.count(",") for row in rows if row.strip()}) > 1:
        return _around_either_tiles(line) or ([line] if is_csv else rows)
    padded = line.count("/") == line.count("/ ")  # abc / def, or abc/ def
    if padded and (line.count("/") == line.count(" / ") or len(set(map(len, rows))) > 1):
        return [row.strip() for row in rows]
    return rows


def _around_either_tiles(line: str) -> list[str] | None:
    """The rows of `b/c,a/t,s`, if only one choice of slashes makes a rectangle."""
    fields, readings = line.split(","), []
    for step in (
        step for step in range(1, min(len(fields) - 1, 1000)) if (len(fields) - 1) % step == 0
    ):
        ends = range(step, len(fields) - 1, step)
        if all(fields[at].count("/") == 1 for at in ends):
            broken = (f.replace("/", "\n") if at in ends else f for at, f in enumerate(fields))
            readings.append(",".join(broken).split("\n"))
    if len(readings) > 1 or (not readings and any(f.count("/") > 1 for f in fields)):
        raise InputError(
            "a / may end a row or join two letters; end the rows with ; like b/c,a;t,s"
        )
    return readings[0] if readings else None


def _spelled(lines: Lines) -> Lines:
    """The same lines, once it is sure that they hold letters and no numbers."""
    check_size(sum(len(line) for _, line in lines) // 8)
    for number, line in lines:
        if digit := re.search(r"\d+", line):
            raise InputError(f"row {number}: {quoted(digit[0])} is not a letter")
    if not any(runs(line) for _, line in lines):
        raise InputError("the board has no letters")
    return lines


def split_cells(line: str, separator: str) -> list[str]:
    line = line.strip() if separator == " " else line
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error as error:
        raise InputError(f"not readable as CSV: {error}") from None
    return [cell.strip().strip("'") for cell in cells] or [""]


def without_title(rows: Rows) -> Rows:
    title, *rest = rows[0][1]
    if len(rows) == 1 or any(rest) or len(title) <= 3 or is_special(title):
        return rows
    return rows[next(at for at in range(1, len(rows)) if any(rows[at][1])) :]
