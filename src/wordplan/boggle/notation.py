"""Reading a board in each of the forms that people type or save."""

import csv
import re
import unicodedata
from collections import Counter
from itertools import groupby
from math import isqrt
from pathlib import Path
from typing import Literal, get_args

from wordplan.boggle.board import Board, check_size
from wordplan.support.errors import InputError, quoted, unknown
from wordplan.support.files import names_a_file, reading
from wordplan.support.letters import fold, is_letters

Q = Literal["qu", "plain", "either"]
Rows = list[tuple[int, list[str]]]  # each with its line number

_HEADER = re.compile(r"\s*([0-9]{1,9})[ \t,;x]+([0-9]{1,9})[ \t,;]*(?:[\r\n]|$)")


def board_argument(argument: str, q: Q | None = None) -> Board:
    """A command-line argument: a file, `-`, or letters typed in place."""
    numbered = bool(re.fullmatch(r"\S*\d\S*", argument))  # like game2
    dotted = bool(re.fullmatch(r"([^\W\d]+\.){3,}[^\W\d]+", argument))  # like abcd.efgh.ijkl.mnop
    if names_a_file(argument.replace(".", "-") if dotted else argument, numbered):
        return load_board(argument, q)
    try:
        return parse_board(argument, q)
    except InputError as error:
        if not re.fullmatch(r"\S+", argument):
            raise
        raise InputError(f"{quoted(argument)} is not a file, nor a board: {error}") from None


def load_board(path: str | Path, q: Q | None = None) -> Board:
    """Read a board from a file, or from standard input for `-`."""
    with reading(path) as text:
        return _parse(text, q, typed=False, is_csv=str(path).lower().endswith(".csv"))


def parse_board(text: str, q: Q | None = None) -> Board:
    """Read "abcdefghi", "abc/def", "l,qu/a,y" and the like. `q` overrides how Q is read."""
    return _parse(text, q, typed=True, is_csv=False)


def _parse(text: str, q: Q | None, typed: bool, is_csv: bool) -> Board:
    if q not in (None, *get_args(Q)):
        raise unknown("reading of Q", str(q), get_args(Q))
    text = fold(re.sub(r"(?m)^[ \t]*#[ #].*", "", text))
    if header := _HEADER.match(text):
        return _board(_headed(int(header[1]), int(header[2]), text[header.end() :]), q or "qu")
    lines = _lines(text, is_csv)
    if not lines:
        raise InputError("the board is empty")
    if (rows := _as_written(lines, is_csv)) is None:
        return _board(_spelled(lines), q or "qu")
    if typed and len(rows) == 1 and len(rows[0][1]) >= 9 and (square := _square(rows[0][1])):
        return _board(square, q or "qu")
    return _board(rows, q or "plain")


def _lines(text: str, is_csv: bool) -> list[tuple[int, str]]:
    lines = text.splitlines()
    filled = [at for at, line in enumerate(lines) if re.search(r"[^\s,;\"']", line)]
    if len(filled) != 1:
        return [(at + 1, lines[at]) for at in range(filled[0], filled[-1] + 1)] if filled else []
    line = lines[filled[0]]
    breaks = "/" if "/" in line else ";" if ";" in line and "," in line and not is_csv else "\n"
    return [(n, row) for n, row in enumerate(line.split(breaks), 1) if row.strip()]


def _as_written(lines: list[tuple[int, str]], is_csv: bool) -> Rows | None:
    """The cells of a CSV; None if the text is letters with some punctuation."""
    body = "\n".join(line for _, line in lines[len(lines) > 1 :])
    separator = max(",;\t", key=body.count)
    if separator not in body and is_csv:
        separator = "|" if "|" in body else " " if re.search(r"\S +\S", body) else ","
    if re.match(r"[\s\"']*[(\[{]", lines[0][1]) or not (is_csv or separator in body):
        return None
    check_size(body.count(separator))
    rows = [(n, split_cells(line, separator)) for n, line in lines]
    if separator in body:  # in a single column, an empty line is a blocker
        rows = without_title([(n, row) for (n, row), (_, line) in zip(rows, lines) if line.strip()])
    runs = [cell for _, row in rows for cell in row if cell]
    if (len(rows) == 1 or separator not in body) and all(len(run) >= 3 for run in runs):
        return None
    return rows


def split_cells(line: str, separator: str) -> list[str]:
    line = line.strip() if separator == " " else line
    try:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    except csv.Error as error:
        raise InputError(f"not readable as CSV: {error}") from None
    return [cell.strip().strip("'") for cell in cells] or [""]


def without_title(rows: Rows) -> Rows:
    title, *rest = rows[0][1]
    if len(rows) == 1 or any(rest) or len(title) <= 3:
        return rows
    return rows[next(at for at in range(1, len(rows)) if any(rows[at][1])) :]


def _runs(number: int, line: str) -> list[str]:
    """The stretches of letters and blockers between any punctuation."""
    if digit := re.search(r"\d+", line):
        raise InputError(f"row {number}: {quoted(digit[0])} is not a letter")
    if line.isascii():
        return re.findall(r"[a-z_]+", line)
    stretches = groupby(line, lambda char: char == "_" or is_letters(char))
    return ["".join(chars) for wanted, chars in stretches if wanted]


def _letters(runs: list[str], join_qu: bool) -> list[str]:
    cells: list[str] = []
    for run in runs:
        for char in re.findall("qu|." if join_qu else ".", run):
            if cells and not char.isascii() and unicodedata.category(char).startswith("M"):
                cells[-1] += char
            else:
                cells.append(char)
    return cells


def _readings(lines: list[tuple[int, str]]) -> list[Rows]:
    """The ways to cut the lines into cells, the preferred first."""
    check_size(sum(len(line) for _, line in lines) // 8)
    rows = [(number, runs) for number, line in lines if (runs := _runs(number, line))]
    if not rows:
        raise InputError("the board has no letters")
    lengths = [len(run) for _, runs in rows for run in runs]
    spaced = all(len(runs) > 1 for _, runs in rows) or 2 * lengths.count(1) > len(lengths)
    apart = spaced and len(lengths) > len(rows) and min(lengths) == 1 and max(lengths) <= 4
    joined = [[(n, _letters(runs, join_qu)) for n, runs in rows] for join_qu in (False, True)]
    if apart:
        return [rows] if len(rows) > 1 else [rows, *joined]
    return joined


def _spelled(lines: list[tuple[int, str]]) -> Rows:
    readings = _readings(lines)
    if len(readings[0]) > 1:
        return min(readings, key=lambda rows: len(_ragged(rows)))
    for ((_, cells),) in readings:
        if square := _square(cells):
            return square
    count = max(len(rows[0][1]) for rows in readings)
    raise InputError(f"{count} letters do not make a square; split the rows with /, like abc/def")


def _square(cells: list[str]) -> Rows | None:
    side = isqrt(len(cells))
    return _cut(cells, side) if side * side == len(cells) else None


def _cut(cells: list[str], width: int) -> Rows:
    return list(enumerate((cells[at : at + width] for at in range(0, len(cells), width)), 1))


def _headed(height: int, width: int, text: str) -> Rows:
    check_size(height * width)
    lines = list(enumerate(text.splitlines(), 1))
    readings = [[(n, runs) for n, line in lines if (runs := _runs(n, line))], *_readings(lines)]
    for rows in readings:
        if len(cells := [cell for _, row in rows for cell in row]) == height * width:
            return rows if len(rows) == height and _ragged(rows) else _cut(cells, width)
    for number, row in (rows := readings[1]):
        if len(row) != width:
            raise InputError(f"ragged board: row {number} has {len(row)} cells, not {width}")
    raise InputError(f"the first line says {height} rows, but there are {len(rows)}")


def _usual_width(rows: Rows) -> int:
    return Counter(len(row) for _, row in rows).most_common(1)[0][0]


def _ragged(rows: Rows) -> Rows:
    width = _usual_width(rows)
    return [(number, row) for number, row in rows if len(row) != width]


def _board(rows: Rows, q: Q) -> Board:
    width = _usual_width(rows)
    for number, row in _ragged(rows):
        raise InputError(f"ragged board: row {number} has {len(row)} cells, not {width}")
    reading_of = {"_": "", **{"qu": {"q": "qu"}, "plain": {}, "either": {"qu": "q"}}[q]}
    tiles = tuple(reading_of.get(cell, cell) for _, row in rows for cell in row)
    if bad := {tile for tile in set(tiles) if tile and not is_letters(tile)}:
        row_index, column = divmod(at := min(map(tiles.index, bad)), width)
        place = f"row {rows[row_index][0]}, column {column + 1}"
        raise InputError(
            f"{place}: a cell holds letters, or _ for a blocker, not {quoted(tiles[at])}"
        )
    return Board(tiles, width, q == "either")
