"""The forms in which people type or save a board as text, each read into rows of written cells.

`read_cells` tries the forms in turn. docs/reference/boggle.md has an example of each, and
notation.py says what a *tile* and a *blocker* are.
"""

import re
from typing import NamedTuple

from wordplan.core.errors import InputError, quoted
from wordplan.core.files import csv_cells
from wordplan.core.languages import spoken
from wordplan.core.letters import DOTTED_L, lower
from wordplan.core.rows import cells
from wordplan.core.rows.cells import NumberedLines, NumberedRows, ragged, runs, square
from wordplan.core.rows.notation import HOLES, Notation, Q, is_special, is_tile
from wordplan.core.sizes import check_size

SHORTEST_ROW = 3  # a cell with fewer letters is taken for a tile, and never for a whole row
SHORTEST_TITLE = 4  # letters; anything shorter may be a tile, like ing
# Two generous bounds, which keep a huge text from being searched at length before it is refused.
MOST_CHARACTERS_A_CELL, WIDEST_GUESSED_ROW = 8, 1000

_HEADER = re.compile(r"\s*([0-9]{1,9})[ \t,;x]+([0-9]{1,9})[ \t,;]*(?:[\r\n]|$)")  # like "2 3"


class Written(NamedTuple):
    """A board's text, with all that bears on how it is read."""

    text: str
    suffix: str | None  # of its file; None if it was typed
    notation: Notation


class WrittenCells(NamedTuple):
    """A board's cells as they are written, before they are taken for tiles."""

    rows: NumberedRows
    q: Q = "qu"  # what Q usually stands for in the form that they came from


def read_cells(written: Written) -> WrittenCells:
    """Cut a text that `tidied` has prepared into cells, by the first form that fits."""
    if header := _HEADER.match(written.text):
        body = written.notation.without_blanks(written.text[header.end() :])
        return WrittenCells(_headed(int(header[1]), int(header[2]), body))
    text = written.notation.without_blanks(written.text)
    lines = _lines(text, written.suffix)
    if (shapes := written.notation.shapes) and (rows := _known_shape(text, lines, shapes)):
        return WrittenCells(rows)
    if found := _csv(lines, written.suffix):
        return found
    _check_letters(lines)
    if sum(bool(runs(line, HOLES)) for _, line in lines) > 1:
        return WrittenCells(cells.in_rows(lines))
    line = " ".join(line for _, line in lines)
    return WrittenCells(cells.on_one_line(line, written.notation.any_line))


def read_free_rows(text: str) -> NumberedRows:
    """Cut a text that `tidied` has prepared into rows that need not make a rectangle.

    Such rows have no holes, so spaces and marks only separate, and a # always begins a comment.
    They end only where the text says so: letters are never rearranged into a square.
    """
    if _HEADER.match(text):
        return read_cells(Written(text, None, Notation())).rows
    lines = _lines(re.sub(r"(?m)^[ \t]*#.*", "", text), None)
    if len(lines) > 1 and (found := _csv(lines, None)):
        return found.rows
    _check_letters(lines)
    rows = [line for _, line in lines if runs(line)]
    parts = rows if len(rows) > 1 else _parts_of_line(rows[0])
    return [*enumerate(map(_letters_in, parts), 1)]


def _parts_of_line(line: str) -> list[str]:
    """Cut a line at the kind of gap that leaves several letters in each part, as in `a,b c,d`."""
    for pieces in runs(line), line.split(";"), line.split(","), line.split():
        parts = [*filter(runs, pieces)]
        if len(parts) > 1 and all(len(_letters_in(part)) > 1 for part in parts):
            return parts
    all_single = all(len(_letters_in(run)) == 1 for run in runs(line))
    return [line] if all_single else runs(line)


def _letters_in(text: str) -> list[str]:
    """List a text's letters as cells, without whatever stands between them."""
    return cells.one_each("".join(runs(text)))


def _headed(height: int, width: int, body: str) -> NumberedRows:
    """Read the letters that follow a first line of ROWS COLS. They may be in any layout."""
    check_size(height * width)
    _check_letters(lines := list(enumerate(body.splitlines(), 1)))
    # On a single line, marks that give the wrong count can only be separators.
    for holes in (HOLES, "") if len([line for _, line in lines if runs(line)]) == 1 else (HOLES,):
        tokens = [(n, found) for n, line in lines if (found := runs(line, holes))]
        letters = (
            [(n, [c for token in row for c in cells.one_each(token, join)]) for n, row in tokens]
            for join in (False, True)
        )
        for rows in tokens, *letters:
            if len(flat := [cell for _, row in rows for cell in row]) == height * width:
                # Uneven lines, one for each row, are kept so that the slip is reported.
                return rows if len(rows) == height and ragged(rows) else cells.cut(flat, width)
    rows, _ = _csv(_lines(body, ""), "") or WrittenCells(cells.in_rows(lines))
    cells.check_even(rows, width)
    if len(rows) != height:
        raise InputError(f"the first line says {height} rows, but there are {len(rows)}")
    return rows


def _known_shape(text: str, lines: NumberedLines, shapes: tuple[str, ...]) -> NumberedRows | None:
    """Read the letters alone, however they are spaced, of a board whose holes the rules know."""
    if re.search(rf"\w\w[,;\t]|[,;\t]\w\w|[\d_{re.escape(HOLES)}]", text):
        return None  # it has longer cells, or it marks its own holes
    letters = [(n, "".join(runs(line))) for n, line in lines if runs(line)]
    readings = ([(n, cells.one_each(row, join)) for n, row in letters] for join in (False, True))
    return next(filter(None, (cells.shaped(rows, shapes) for rows in readings)), None)


def _csv(lines: NumberedLines, suffix: str | None) -> WrittenCells | None:
    """Read cells as written between commas, semicolons or tabs. Give None for any other form."""
    body = "\n".join(line for _, line in lines[1:] or lines)  # the first line may be a title
    separator, is_csv = max(",;\t", key=body.count), suffix == ".csv"
    if guessed := (separator not in body and is_csv):
        separator = "|" if "|" in body else " " if re.search(r"\S +\S", body) else ","
    if re.match(r"[\s\"']*[(\[{]", lines[0][1]) or not (is_csv or separator in body):
        return None
    check_size(body.count(separator))
    rows = [(n, split_cells(line, separator)) for n, line in lines]
    if separator in body:  # in a single column, an empty line is a blocker
        rows = without_title([row for row, (_, line) in zip(rows, lines) if line.strip()])
    filled = [cell for _, row in rows for cell in row if cell]
    if (len(rows) == 1 or separator not in body) and all(
        len(cell) >= SHORTEST_ROW for cell in filled
    ):
        return None  # these are whole rows, like abc,def,ghi
    if guessed and (ragged(rows) or not all(len(cell) == 1 or is_tile(cell) for cell in filled)):
        return None
    # Nine cells or more, typed on one line, may be a whole square of 3x3 or larger.
    typed_in_a_line = suffix is None and len(rows) == 1 and len(rows[0][1]) >= 9
    in_square = square(rows[0][1]) if typed_in_a_line else None
    return WrittenCells(in_square) if in_square else WrittenCells(rows, "plain")


def tidied(text: str) -> str:
    """Put a board's text in lower case, and take out its comments and Markdown's fences."""
    text = re.sub(r"(?m)^```\w*\r?$", "", lower(text))
    if spoken() == "ca" and "·" not in (joined := DOTTED_L.sub("ŀ", text)):  # Catalan
        text = joined  # in any other language, or among other dots, the dot of l·l is a hole
    return _without_comments(text)


def _without_comments(text: str) -> str:
    """Blank each line that starts with #, unless it is written like the board's other rows."""
    if "#" not in text:
        return text
    lines = text.splitlines()
    doubtful = {line for line in lines if re.match(r"\s*#([ #]|$)", line)}
    others = [line.strip() for line in lines if line not in doubtful and runs(line)]
    sizes, separated = set(map(len, others)), any(re.search(r"[\s,;]", line) for line in others)
    whole_board = len(others) == 1 and "/" in others[0] and "," not in others[0]

    def is_row(line: str) -> bool:
        """Say whether a line is spaced as the other rows are, or else is as long."""
        tokens = re.findall(r"[^\s,;/]+", line)
        if whole_board or re.search(r"\d", line):
            return False
        if re.search(r"[\s,;]", line):
            spaced = all(cells.is_cell(token) or is_special(token) for token in tokens)
            grouped = not others and len({len(token) for token in tokens}) == 1
            return grouped or (spaced and (separated or not others))
        slack = (-1, 0, 1) if runs(line) else (0,)  # so that a slip in a row is reported
        return not separated and (not others or any(len(line) + by in sizes for by in slack))

    return "\n".join("" if x in doubtful and not is_row(x.strip()) else x for x in lines)


def filled_lines(lines: list[str]) -> list[int]:
    """Give the index of each line that has more than spaces, separators and quotes."""
    return [at for at, line in enumerate(lines) if re.search(r"[^\s,;\"']", line)]


def _lines(text: str, suffix: str | None) -> NumberedLines:
    """List the lines from the first filled one to the last. A lone line is cut into its rows."""
    filled = filled_lines(lines := text.splitlines())
    if len(filled) > 1:
        return [(at + 1, lines[at]) for at in range(filled[0], filled[-1] + 1)]
    rows = _typed_rows(lines[filled[0]], suffix == ".csv") if filled else []
    if not (found := [(n, row) for n, row in enumerate(rows, 1) if row.strip()]):
        raise InputError("the board is empty")
    return found


def _typed_rows(line: str, is_csv: bool) -> list[str]:
    """Cut one line into rows, which end with brackets, semicolons or slashes."""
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
    """Find the rows of `b/c,a/t,s`, if only one choice among its slashes makes a rectangle."""
    fields, readings = line.split(","), []
    commas = len(fields) - 1
    for commas_a_row in range(1, min(commas, WIDEST_GUESSED_ROW)):
        ends = range(commas_a_row, commas, commas_a_row)
        if commas % commas_a_row == 0 and all(fields[at].count("/") == 1 for at in ends):
            broken = (f.replace("/", "\n") if at in ends else f for at, f in enumerate(fields))
            readings.append(",".join(broken).split("\n"))
    if len(readings) > 1 or (not readings and any(f.count("/") > 1 for f in fields)):
        raise InputError(
            "a / may end a row or join two letters; end the rows with ; like b/c,a;t,s"
        )
    return readings[0] if readings else None


def _check_letters(lines: NumberedLines) -> None:
    """Refuse lines that have a number or no letters, or are far too long for any board."""
    check_size(sum(len(line) for _, line in lines) // MOST_CHARACTERS_A_CELL)
    for number, line in lines:
        if digit := re.search(r"\d+", line):
            row = f"row {number}: " if len(lines) > 1 else ""  # a lone line may be many rows
            raise InputError(f"{row}{quoted(digit[0])} is not a letter")
    if not any(runs(line) for _, line in lines):
        raise InputError("the board has no letters")


def split_cells(line: str, separator: str) -> list[str]:
    """Cut a line of CSV into its cells, which may also be in single quotes."""
    line = line.strip() if separator == " " else line
    return [cell.strip("'") for cell in csv_cells(line, separator)] or [""]


def without_title(rows: NumberedRows) -> NumberedRows:
    """Drop a first row that has just one cell, too long for a tile, and any empty rows below it."""
    title, *rest = rows[0][1]
    if len(rows) == 1 or any(rest) or len(title) < SHORTEST_TITLE or is_special(title):
        return rows
    return rows[next(at for at in range(1, len(rows)) if any(rows[at][1])) :]
