"""Cutting letters into cells where no comma does it.

A *mark* is a dot, a dash, a # or a space. It is a separator if it comes between all the letters of
every row, and otherwise it holds the place of a missing cell.
"""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from math import isqrt

from wordplan.boggle.rules.tiles import WILDCARDS, is_tile
from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import is_letters

Lines = list[tuple[int, str]]  # each with its number
Rows = list[tuple[int, list[str]]]

HOLES = ".-#·•–—■□"
LONGEST_TILE = 4  # of those that only spaces set apart
USUAL_TILES = {"qu", "th", "in", "er", "he", "an", "ch", "ll", "rr", "ij", "ing"}  # on real dice

_MARK = f"[{re.escape(HOLES)}]"
_FRAME = r"""[][(){}<>"'`“”‘’,;:|\u2500-\u257f]"""


def runs(line: str, also: str = "") -> list[str]:
    """The stretches of letters, blockers, wildcards and `also`, between any other characters."""
    kept = {char for char in set(line) if char in f"_{WILDCARDS}{also}" or is_letters(char)}
    return re.findall(f"[{re.escape(''.join(kept))}]+", line) if kept else []


def one_each(text: str, join_qu: bool = False) -> list[str]:
    """Cut a text into a cell for each character, with its combining marks. Catalan's ŀl is one."""
    cells: list[str] = []
    for char in re.findall("qu|ŀl|." if join_qu else "ŀl|.", text):
        if cells and not char.isascii() and unicodedata.category(char[0]).startswith("M"):
            cells[-1] += char
        else:
            cells.append(char)
    return cells


def is_cell(token: str) -> bool:
    """Whether a token between spaces is more likely one cell than several."""
    return len(one_each(token)) == 1 or token in USUAL_TILES


def usual_width(rows: Rows) -> int:
    return Counter(len(row) for _, row in rows).most_common(1)[0][0]


def ragged(rows: Rows) -> Rows:
    width = usual_width(rows)
    return [(number, row) for number, row in rows if len(row) != width]


def cut(cells: list[str], width: int) -> Rows:
    return list(enumerate((cells[at : at + width] for at in range(0, len(cells), width)), 1))


def square(cells: list[str]) -> Rows | None:
    side = isqrt(len(cells))
    return cut(cells, side) if cells and side * side == len(cells) else None


def two_readings(cause: str, *readings: Rows) -> InputError:
    def shown(rows: Rows) -> str:
        comma = "," if any(len(one_each(cell)) > 1 for _, row in rows for cell in row) else ""
        text = "/".join(comma.join(c.strip(HOLES + " ") or "_" for c in row) for _, row in rows)
        return f"{quoted(text)} ({len(rows)}x{usual_width(rows)})"

    return InputError(
        f"{cause}, so this is {' or '.join(map(shown, readings))}; "
        "write the one that you mean, with _ for a missing cell"
    )


def in_rows(lines: Lines) -> Rows:
    """Several rows, a line each."""
    lines = _without_separators(_without_frame(lines))
    rows = _spaced(lines) or _run_together(lines)
    # A line of marks alone is a row of holes if it has the width of one, and otherwise a ruling.
    width = usual_width([(n, row) for n, row in rows if runs("".join(row))])
    return [(n, row) for n, row in rows if len(row) == width or runs("".join(row))]


def _without_frame(lines: Lines) -> Lines:
    """Less brackets, quotes, a table's borders, bullets, a full stop, and the common indent."""
    lines = [(n, re.sub("''|\"\"", "_", line).replace("│", "|")) for n, line in lines]
    longest = max(len(line) for _, line in lines)
    lines = [
        (n, line)
        for n, line in lines
        if runs(line) or re.fullmatch(rf"( *{_MARK})+ *| {{{longest}}}", line)
    ]
    texts = [line for _, line in lines if runs(line)]
    if all(re.match(r" *\|.*\|.*\| *$", line) for line in texts):
        lines = [(n, re.sub(r"(?<=\|) +(?=\|)", "_", line)) for n, line in lines]
    if all(re.match(r" *(- |\* (?=\S{3,} *$))", line) for line in texts):
        lines = [(n, line.lstrip()[2:]) for n, line in lines]
    if any(re.search(_FRAME, line) for line in texts):
        lines = [(n, re.sub(rf"(\s*{_FRAME})+\s*", " ", f"|{line}|")[1:-1]) for n, line in lines]
    lines = [(n, re.sub(r"(?<=\w \w)[.!]$", "", re.sub(r"\s", " ", line))) for n, line in lines]
    indent = min(_indent(line) for _, line in lines if line.strip())
    return [(n, line[indent:]) for n, line in lines]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _without_separators(lines: Lines) -> Lines:
    """Where the same marks come between all the letters of every row, spaces take their place."""
    lettered = [(n, found) for n, line in lines if (found := runs(line))]
    shapes = {
        re.sub(r"[\w*?]+", "a", _bare(line)).replace(" ", "") for _, line in lines if runs(line)
    }
    between = all(re.fullmatch(r"[^a]*a([^a]+a)+[^a]*", shape) for shape in shapes)
    tiles = [run for _, found in lettered for run in found]
    apart = 2 * sum(map(is_cell, tiles)) > len(tiles) and max(map(len, tiles)) <= LONGEST_TILE
    if len(shapes) == 1 and between and apart:
        return [(n, " ".join(found)) for n, found in lettered]
    return lines


def _bare(line: str) -> str:
    return "".join(cell[0] for cell in one_each(line))


def _spaced(lines: Lines) -> Rows | None:
    """Cells with spaces between them. None if the spaces, if any, stand for cells."""
    lines = [(n, line) for n, line in lines if runs(line) or re.fullmatch(r" *\S( +\S)+ *", line)]
    rows = [(n, line.split()) for n, line in lines]
    tokens = [token for _, row in rows for token in row]
    sizes = [len(one_each(token.strip("-") or token)) for token in tokens]
    if len(tokens) == len(rows) or not all(
        token in (*HOLES, "_") or size == 1 or (is_tile(token) and size <= LONGEST_TILE)
        for token, size in zip(tokens, sizes)
    ):
        return None
    starts = [[m.start() for m in re.finditer(r"\S+", _bare(line))] for _, line in lines]
    if all(is_cell(token) or not is_letters(token) for token in tokens):
        return _in_columns(rows, starts, lines)
    lined_up = _same_length(lines)
    mostly_single = 2 * sizes.count(1) > len(sizes)
    if ragged(rows):
        return rows if mostly_single and not lined_up and min(map(len, starts)) > 2 else None
    if 1 not in sizes or (lined_up and any(row != starts[0] for row in starts)):
        return None
    return rows


def _in_columns(rows: Rows, starts: list[list[int]], lines: Lines) -> Rows | None:
    """Spaced cells that stand under one another, so that a wider gap is a missing cell."""
    columns = sorted({start for row in starts for start in row})
    pitches = {b - a for a, b in pairwise(columns)}
    longest = max(len(one_each(cell)) for _, row in rows for cell in row)
    if len(pitches) > 1 or min(pitches) <= longest:
        unspaced = _same_length(lines) or (longest == 1 and 1 in pitches)
        return None if ragged(rows) and unspaced else rows
    placed = [
        (n, [*map(dict(zip(at, row)).get, columns, " " * len(columns))])
        for (n, row), at in zip(rows, starts)
    ]
    if all(row == columns[: len(row)] for row in starts):
        return placed if _same_length(lines) else rows  # a short row may be a slip
    return _indented(rows, placed, lines)


def _same_length(lines: Lines) -> bool:
    return len({len(one_each(line)) for _, line in lines}) == 1


def _indented(packed: Rows, placed: Rows, lines: Lines) -> Rows:
    """Chooses between rows packed to the left and rows in which spaces hold places."""
    inner = any(" " in "".join(row).strip() for _, row in placed)
    if ragged(packed) or inner or _same_length(lines):
        return placed
    indents = Counter(_indent(line) for _, line in lines)
    if len(lines) > 2 and max(indents.values()) == len(lines) - 1:  # one stray indent
        return packed
    raise two_readings("the rows are indented unevenly", packed, placed)


def _run_together(lines: Lines) -> Rows:
    """A cell a character. QU is one cell only where that evens the rows."""

    def reading(cut_line: Lines) -> Rows:
        both = [[(n, one_each(line, join)) for n, line in cut_line] for join in (False, True)]
        return min(both, key=lambda rows: len(ragged(rows)))

    packed = reading([(n, line.replace(" ", "")) for n, line in lines if line.strip()])
    trimmed = [(n, line.rstrip()) for n, line in lines]
    if not any(" " in line for _, line in trimmed):
        bare = reading([(n, "".join(runs(line))) for n, line in lines if runs(line)])
        only_trailing = all(line.startswith("".join(runs(line))) for _, line in trimmed)
        readings = [packed, reading(lines), *[bare] * only_trailing]
        return next((rows for rows in readings if not ragged(rows)), packed)
    if ragged(placed := reading(lines)):  # editors trim the spaces that end a line
        width = max(len(row) for _, row in reading(trimmed))
        placed = [(n, row + [" "] * (width - len(row))) for n, row in reading(trimmed)]
    while all(row[-1] == " " for _, row in placed):
        placed = [(n, row[:-1]) for n, row in placed]
    if any(set(column) == {" "} for column in zip(*(row for _, row in placed))):
        raise two_readings("spaces split every row at one place", packed, placed)
    return _indented(packed, placed, lines)


def on_one_line(line: str) -> Rows:
    """A square; failing that, a row for each group of letters."""
    groups, bare = runs(line, HOLES), runs(line)
    dropped = _square_of(bare)
    if groups == bare or (dropped and _marks_separate(line)):
        rows = dropped or _rows_of(bare)
    elif _rows_of(groups):
        return _square_of(groups) or in_rows([*enumerate(groups, 1)])
    else:
        kept = _square_of(groups)
        dropped = dropped or (_rows_of(bare) if _marks_separate(line) else None)
        if kept and dropped:
            raise two_readings("the marks may be separators or missing cells", dropped, kept)
        rows = kept or dropped
    if not rows:
        count = len(one_each("".join(bare)))
        raise InputError(
            f"{count} letters do not make a square; split the rows with /, like abc/def"
        )
    return rows


def _marks_separate(line: str) -> bool:
    """Whether each mark follows a run of letters, and those runs are alike."""
    sizes = [{len(one_each(run, join)) for run in runs(line)} for join in (False, True)]
    alike = min(map(len, sizes)) == 1 or all(map(is_cell, runs(line)))
    return alike and not re.search(rf"^\W*{_MARK}|{_MARK}\s+{_MARK}|\s{_MARK}+\w", line)


def _square_of(groups: list[str]) -> Rows | None:
    sizes = [len(one_each(group.strip("-") or group)) for group in groups]
    tiles = all(size == 1 or is_tile(group) for group, size in zip(groups, sizes))
    apart = len(groups) > 1 and min(sizes) == 1 and max(sizes) <= LONGEST_TILE and tiles
    readings = [[c for group in groups for c in one_each(group, join)] for join in (False, True)]
    return next(filter(None, map(square, [groups] * apart + readings)), None)


def _rows_of(groups: list[str]) -> Rows | None:
    for join_qu in False, True:
        rows = [(n, one_each(group, join_qu)) for n, group in enumerate(groups, 1)]
        if len(rows) > 1 and not ragged(rows) and usual_width(rows) > 1:
            return rows
    return None
