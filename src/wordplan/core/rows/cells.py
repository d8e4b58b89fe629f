"""Cutting letters into cells where no comma does it.

A *mark* is a dot, a dash, a # or a space. It is a separator if it comes between all the letters of
every row, and otherwise it holds the place of a missing cell. notation.py says what a *tile*, a
*blocker* and a *wildcard* are.
"""

import re
import unicodedata
from collections import Counter
from itertools import pairwise
from math import isqrt

from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import is_letters
from wordplan.core.rows.notation import HOLES, WILDCARDS, is_tile
from wordplan.core.text import counted

# Each line, or row of cells, comes with its number in the text, for the sake of error messages.
NumberedLines = list[tuple[int, str]]
NumberedRows = list[tuple[int, list[str]]]

LONGEST_TILE = 4  # the most letters in a tile that only spaces set apart from the next
USUAL_TILES = {"qu", "th", "in", "er", "he", "an", "ch", "ll", "rr", "ij", "ing"}  # on real dice

_MARK = f"[{re.escape(HOLES)}]"
# What may be drawn around cells: brackets, quotes, commas and the lines of a table.
_FRAME = r"""[][(){}<>"'`“”‘’,;:|\u2500-\u257f]"""


def runs(line: str, also: str = "") -> list[str]:
    """List the stretches of letters, blockers, wildcards and `also` that other characters part."""
    kept = {char for char in set(line) if char in ("_", *WILDCARDS, *also) or is_letters(char)}
    return re.findall(f"[{re.escape(''.join(kept))}]+", line) if kept else []


def one_each(text: str, join_qu: bool = False) -> list[str]:
    """Cut a text into a cell for each character, with its accents.

    Catalan's ŀl is one cell, and with `join_qu` so is qu.
    """
    cells: list[str] = []
    for char in re.findall("qu|ŀl|." if join_qu else "ŀl|.", text):
        if cells and not char.isascii() and unicodedata.category(char[0]).startswith("M"):
            cells[-1] += char
        else:
            cells.append(char)
    return cells


def is_cell(token: str) -> bool:
    """Say whether a token between spaces is more likely one cell than several."""
    return len(one_each(token)) == 1 or token in USUAL_TILES


def usual_width(rows: NumberedRows) -> int:
    """Give the number of cells that most of the rows have."""
    return Counter(len(row) for _, row in rows).most_common(1)[0][0]


def ragged(rows: NumberedRows, width: int | None = None) -> NumberedRows:
    """List the rows that are not of this width, or by default of the usual one."""
    width = usual_width(rows) if width is None else width
    return [(number, row) for number, row in rows if len(row) != width]


def check_even(rows: NumberedRows, width: int | None = None) -> int:
    """Refuse rows that make no rectangle, and otherwise give their width."""
    width = usual_width(rows) if width is None else width
    for number, row in ragged(rows, width):
        size = counted(len(row), "cell")
        fault = f"the board is ragged: row {number} has {size}, not {width}"
        raise InputError(f"{fault}. Make every row the same length")
    return width


def shaped(rows: NumberedRows, shapes: tuple[str, ...]) -> NumberedRows | None:
    """Add the holes of the shape, like "_x_/xxx", that has rows of these lengths.

    A single row fits any shape that has as many cells. Give None if no shape fits.
    """
    lengths = [len(row) for _, row in rows]
    for shape in shapes:
        if lengths in ([row.count("x") for row in shape.split("/")], [shape.count("x")]):
            cells = (cell for _, row in rows for cell in row)
            filled = ([next(cells) if x == "x" else "_" for x in row] for row in shape.split("/"))
            return [*enumerate(filled, 1)]
    return None


def cut(cells: list[str], width: int) -> NumberedRows:
    """Cut a run of cells into rows of this width."""
    return list(enumerate((cells[at : at + width] for at in range(0, len(cells), width)), 1))


def square(cells: list[str]) -> NumberedRows | None:
    """Cut a run of cells into a square, or give None if their number is not a square's."""
    side = isqrt(len(cells))
    return cut(cells, side) if cells and side * side == len(cells) else None


def two_readings(cause: str, *readings: NumberedRows) -> InputError:
    """Make the error for a text that can be read in two ways, which shows both."""

    def shown(rows: NumberedRows) -> str:
        comma = "," if any(len(one_each(cell)) > 1 for _, row in rows for cell in row) else ""
        text = "/".join(comma.join(c.strip(HOLES + " ") or "_" for c in row) for _, row in rows)
        return f"{quoted(text)} ({len(rows)}x{usual_width(rows)})"

    return InputError(
        f"{cause}, so this is {' or '.join(map(shown, readings))}; "
        "write the one that you mean, with _ for a missing cell"
    )


def in_rows(lines: NumberedLines) -> NumberedRows:
    """Cut a board that has a line for each row, whether its letters are spaced or run together."""
    lines = _without_separators(_without_frame(lines))
    rows = _spaced(lines) or _run_together(lines)
    # A line of marks alone is a row of holes if it has the width of one, and otherwise a ruling.
    width = usual_width([(n, row) for n, row in rows if runs("".join(row))])
    return [(n, row) for n, row in rows if len(row) == width or runs("".join(row))]


def _without_frame(lines: NumberedLines) -> NumberedLines:
    """Take off brackets, quotes, a table's borders, bullets, a full stop and the common indent."""
    # An empty pair of quotes is a blocker.
    lines = [(n, re.sub("''|\"\"", "_", line).replace("│", "|")) for n, line in lines]
    longest = max(len(line) for _, line in lines)
    # A line with no letter is kept only if it is all marks, or all spaces and of full length.
    only_holes = re.compile(rf"( *{_MARK})+ *| {{{longest}}}")
    lines = [(n, line) for n, line in lines if runs(line) or only_holes.fullmatch(line)]
    texts = [line for _, line in lines if runs(line)]
    if all(re.match(r" *\|.*\|.*\| *$", line) for line in texts):  # a table's empty cells
        lines = [(n, re.sub(r"(?<=\|) +(?=\|)", "_", line)) for n, line in lines]
    if all(re.match(r" *(- |\* (?=\S{3,} *$))", line) for line in texts):  # bullets
        lines = [(n, line.lstrip()[2:]) for n, line in lines]
    # Each run of framing becomes one space, and the framing at a line's ends goes.
    if any(re.search(_FRAME, line) for line in texts):
        lines = [(n, re.sub(rf"(\s*{_FRAME})+\s*", " ", f"|{line}|")[1:-1]) for n, line in lines]
    # Any white space becomes a plain space, and a stop after spaced letters goes.
    lines = [(n, re.sub(r"(?<=\w \w)[.!]$", "", re.sub(r"\s", " ", line))) for n, line in lines]
    indent = min(_indent(line) for _, line in lines if line.strip())
    return [(n, line[indent:]) for n, line in lines]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _without_separators(lines: NumberedLines) -> NumberedLines:
    """Put spaces for the marks, where the same ones come between all the letters of every row."""
    lettered = [(n, found) for n, line in lines if (found := runs(line))]
    # Both c-a and t - s have the pattern a-a.
    patterns = {re.sub(r"[\w*?]+", "a", _bare(x)).replace(" ", "") for _, x in lines if runs(x)}
    # Every row has two or more runs of letters, with something between them.
    between = all(re.fullmatch(r"[^a]*a([^a]+a)+[^a]*", pattern) for pattern in patterns)
    tiles = [run for _, found in lettered for run in found]
    apart = 2 * sum(map(is_cell, tiles)) > len(tiles) and max(map(len, tiles)) <= LONGEST_TILE
    if len(patterns) == 1 and between and apart:
        return [(n, " ".join(found)) for n, found in lettered]
    return lines


def _bare(line: str) -> str:
    """Drop a line's combining accents, so that each cell is one character wide."""
    return "".join(cell[0] for cell in one_each(line))


def _spaced(lines: NumberedLines) -> NumberedRows | None:
    """Read cells that have spaces between them. Give None if any spaces stand for missing cells."""
    # A line with no letter is kept only if it is single marks with spaces between them.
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
    # Some tokens are longer: either tiles like ou, or letters that run together between holes.
    lined_up = _same_length(lines)
    mostly_single = 2 * sizes.count(1) > len(sizes)
    if ragged(rows):
        return rows if mostly_single and not lined_up and min(map(len, starts)) > 2 else None
    if 1 not in sizes or (lined_up and any(row != starts[0] for row in starts)):
        return None
    return rows


def _in_columns(
    rows: NumberedRows, starts: list[list[int]], lines: NumberedLines
) -> NumberedRows | None:
    """Read spaced cells that stand under one another, so that a wider gap is a missing cell.

    `starts` has the place in its line at which each cell begins.
    """
    columns = sorted({start for row in starts for start in row})
    pitches = {right - left for left, right in pairwise(columns)}
    longest = max(len(one_each(cell)) for _, row in rows for cell in row)
    # The columns are not evenly spaced, or are too close for the cells: no gap can be a hole.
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


def _same_length(lines: NumberedLines) -> bool:
    """Say whether all the lines have as many characters."""
    return len({len(one_each(line)) for _, line in lines}) == 1


def _indented(packed: NumberedRows, placed: NumberedRows, lines: NumberedLines) -> NumberedRows:
    """Choose between rows `packed` to the left, and rows `placed` with a hole for each space."""
    inner = any(" " in "".join(row).strip() for _, row in placed)
    if ragged(packed) or inner or _same_length(lines):
        return placed
    indents = Counter(_indent(line) for _, line in lines)
    if len(lines) > 2 and max(indents.values()) == len(lines) - 1:  # one stray indent
        return packed
    raise two_readings("the rows are indented unevenly", packed, placed)


def _run_together(lines: NumberedLines) -> NumberedRows:
    """Read a cell for each character. QU is one cell only where that evens the rows."""

    def reading(cut_line: NumberedLines) -> NumberedRows:
        """Cut lines into cells, joining qu only if that leaves fewer uneven rows."""
        both = [[(n, one_each(line, join)) for n, line in cut_line] for join in (False, True)]
        return min(both, key=lambda rows: len(ragged(rows)))

    packed = reading([(n, line.replace(" ", "")) for n, line in lines if line.strip()])
    trimmed = [(n, line.rstrip()) for n, line in lines]
    if not any(" " in line for _, line in trimmed):
        bare = reading([(n, "".join(runs(line))) for n, line in lines if runs(line)])
        only_trailing = all(line.startswith("".join(runs(line))) for _, line in trimmed)
        readings = packed, reading(lines), bare if only_trailing else packed
        return next((rows for rows in readings if not ragged(rows)), packed)
    if ragged(placed := reading(lines)):  # editors trim the spaces that end a line
        width = max(len(row) for _, row in reading(trimmed))
        placed = [(n, row + [" "] * (width - len(row))) for n, row in reading(trimmed)]
    while all(row[-1] == " " for _, row in placed):
        placed = [(n, row[:-1]) for n, row in placed]
    if any(set(column) == {" "} for column in zip(*(row for _, row in placed))):
        raise two_readings("spaces split every row at one place", packed, placed)
    return _indented(packed, placed, lines)


def on_one_line(line: str, any_line: bool) -> NumberedRows:
    """Read one line as a square, or failing that as a row for each group of letters.

    A line that makes no rectangle is refused, unless `any_line`.
    """
    # Its marks are either `kept` as holes or `dropped` as separators.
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
    if not rows and any_line:
        uneven = [*map(one_each, groups)]
        return [*enumerate(uneven, 1)] if max(map(len, uneven)) > 1 else [(1, groups)]
    if not rows:
        count = len(one_each("".join(bare)))
        raise InputError(
            f"{count} letters do not make a square; split the rows with /, like abc/def"
        )
    return rows


def _marks_separate(line: str) -> bool:
    """Say whether each mark follows a run of letters, and those runs are alike."""
    sizes = [{len(one_each(run, join)) for run in runs(line)} for join in (False, True)]
    alike = min(map(len, sizes)) == 1 or all(map(is_cell, runs(line)))
    # A mark is a hole if it comes first, follows another across a space, or leads into a word.
    return alike and not re.search(rf"^\W*{_MARK}|{_MARK}\s+{_MARK}|\s{_MARK}+\w", line)


def _square_of(groups: list[str]) -> NumberedRows | None:
    """Make a square with a cell for each group, or else for each letter, if either fits."""
    sizes = [len(one_each(group.strip("-") or group)) for group in groups]
    tiles = all(size == 1 or is_tile(group) for group, size in zip(groups, sizes))
    apart = len(groups) > 1 and min(sizes) == 1 and max(sizes) <= LONGEST_TILE and tiles
    readings = [[c for group in groups for c in one_each(group, join)] for join in (False, True)]
    return next(filter(None, map(square, [groups, *readings] if apart else readings)), None)


def _rows_of(groups: list[str]) -> NumberedRows | None:
    """Make a row of each group, or give None if that is no rectangle of at least 2x2."""
    for join_qu in False, True:
        rows = [(n, one_each(group, join_qu)) for n, group in enumerate(groups, 1)]
        if len(rows) > 1 and not ragged(rows) and usual_width(rows) > 1:
            return rows
    return None
