"""What only Boggle and its like write on a board: the tiles' values, and the cells' multipliers.

Both may follow a tile, as in `e4:dl`, which makes it a *valued* cell. The multipliers may also be a
second grid below the letters. core/rows reads the letters themselves.
"""

import re
from itertools import pairwise

from wordplan.boggle.rules import multipliers
from wordplan.boggle.rules.board import BoardCell
from wordplan.core.errors import InputError, quoted
from wordplan.core.rows import cells
from wordplan.core.rows.cells import square
from wordplan.core.rows.forms import WrittenCells, filled_lines, split_cells, without_title
from wordplan.core.rows.notation import is_special

# A tile, its value and its multiplier. With no value between, only a colon sets the last apart.
_VALUED_CELL = re.compile(r"([^\d:]+)([0-9]{1,6})?(?:(?::|(?<=\d)(?=[dt][lw]$))(\w*|\.))?")


def valued_cells(text: str) -> WrittenCells | None:
    """Read a board like `c3 a1/s1dl e1` or `c3,a1;s1:dl,e1`. Give None for any other form."""
    if not re.search(r"[^\s\d,;]\d|:[dt2-9][lw]", text):
        return None
    lines = [(n, x) for n, x in enumerate(text.splitlines(), 1) if x.strip(" \t,;")]
    if len(lines) == 1:
        spaced_rows = all(" " in row.strip() for row in text.split(";") if row.strip())
        ends_rows = ";" in text and ("," in text or spaced_rows)
        lines = [*enumerate(filter(str.strip, lines[0][1].split(";" if ends_rows else "/")), 1)]
    separator = next((x for x in ",;\t" if all(x in line for _, line in lines)), " ")
    rows = without_title([(n, split_cells(line, separator)) for n, line in lines] or [(1, [""])])
    parts = [found for _, row in rows for cell in row if (found := _VALUED_CELL.fullmatch(cell))]
    # Among runs of letters, as in "ab1 cde" or "data/b1", a digit is a slip or part of a name.
    apart = 2 * sum(map(_is_one_tile, parts)) > len(parts) and cells.usual_width(rows) > 1
    if not apart or not any(found[2] or found[3] for found in parts):
        return None
    in_square = square(rows[0][1]) if len(rows) == 1 else None
    if in_square and (separator == " " or len(in_square) > 2):
        return WrittenCells(in_square)
    return WrittenCells(rows, "qu" if separator == " " else "plain")


def _is_one_tile(cell: re.Match[str]) -> bool:
    """Say whether a valued cell's letters are one tile. Any two letters with a value may be."""
    tile, value, _ = cell.groups()
    valued_pair = bool(value) and len(tile) == 2 and tile.isalpha()
    return cells.is_cell(tile) or is_special(tile) or valued_pair


def parse_cell(written: str, old: BoardCell | None = None) -> BoardCell:
    """Read a cell like e, e4, e:dl or e4dl. What it leaves out stays as in the `old` cell."""
    if not (parts := _VALUED_CELL.fullmatch(written)):
        raise InputError(f"{quoted(written)} cannot be read. Write a cell like e, qu, e4 or e4:dl")
    (tile, value, mark), old = parts.groups(), old or BoardCell("")
    multiplier = old.multiplier if mark is None else multipliers.parse_multiplier(mark)
    return BoardCell(tile, int(value) if value else old.value, multiplier)


def split_off_multipliers(text: str) -> tuple[str, list[str]]:
    """Part a board's own text from the rows of multipliers that may follow an empty line."""
    lines = text.splitlines()
    for last, following in pairwise(filled := filled_lines(lines)):
        if following > last + 1 and _mostly_multipliers(lines[following]):
            rows = [line for line in lines[last + 2 :] if line.strip(" ")]
            # A board may have an empty line after every row, and its last may read like `tl`.
            one_more_row = len(rows) == 1 and rows[0].isalpha() and len(rows[0]) == len(lines[last])
            dots = all(_mostly_multipliers(row) and not re.search(r"[^\W_]", row) for row in rows)
            as_high = len(rows) == filled.index(last) + 1 > 1
            if (are_multipliers(rows) and not one_more_row) or (dots and as_high):
                return "\n".join(lines[: last + 1]), "/".join(rows).split("/")
    return text, []


def are_multipliers(lines: list[str]) -> bool:
    """Say whether lines are a grid of multipliers in which at least one cell is not plain."""
    named = re.search(rf"\b({multipliers.MULTIPLIER_NAME})+\b", " ".join(lines))
    return bool(named) and all(map(_mostly_multipliers, lines))


def _mostly_multipliers(line: str) -> bool:
    """Say whether a line is mostly multipliers and dots, so that any slip in it is reported."""
    tokens = [token for row in line.split("/") for token in multipliers.split_multipliers(row)]
    name = re.compile(multipliers.MULTIPLIER_NAME)
    known = sum(token in multipliers.PLAIN_NAMES or bool(name.fullmatch(token)) for token in tokens)
    return known == len(tokens) or (2 * known >= len(tokens) and bool(re.search(r"\S[\s,;]", line)))
