"""The one reader of text as a table: its rows, their cells, and the heading over its columns.

Word lists, short lists of words (typed.py) and players' lists all start here. They differ only in
what they take the cells for.
"""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from wordplan.core.errors import InputError
from wordplan.core.letters import is_letters

T = TypeVar("T")

SAMPLE = 2000  # lines, from all through the list, that decide its layout
MOST_TITLE_LINES = 4
MOST_CELL_LINES = 10  # a quote that stays open for longer is a stray one
DASH = " - "  # as a separator, any dash with a space on each side
_HEADINGS = {
    "word": "word words wordform headword lemma term entry token spelling answer answers wort "
    "wörter mot mots ortho palabra palabras palavra parola woord woorden ord słowo слово",
    "clue": "clue clues hint hints definition meaning description question hinweis indice pista",
    "name": "name names player players who team spieler joueur nom jugador nombre speler naam",
    "other": "# no nr n id number rank count frequency points pts score total length letters "
    "category theme difficulty pos round date time",
    "remark": "note notes comment comments remark remarks",
}
_KIND_OF = {heading: kind for kind, names in _HEADINGS.items() for heading in names.split()}

_NUMBER = re.compile(r"[-+]?\d[\d.,e+%-]*")
_MARK = r"[\t,;|:=]|(?<= )[-–—](?= )"
_FIRST_SEPARATOR = re.compile(rf'[^\s,;|:=]"?\s*?({_MARK}| (?![-–—] )(?=[^\s,;|:=]))')
_FIRST_MARK = re.compile(rf'^(?>"[^"]*"|\([^()]*\)|.)*?({_MARK})')
# The # of "#1", of "C#", of a column headed # and of a quoted cell begins no comment.
_BEFORE_COMMENT = re.compile(r'(?:"[^"]*"|[^#]|#(?=[\d,;\t]| *\|)|(?<=\w)#(?!\w))*+')
_EMPTY = re.compile(r'[\s,;"|:=_-]*|```\w*')  # a sheet's empty row, a ruling, or Markdown's fence
_BULLET = re.compile(
    r"^(?:(?:[-*+–—>]|\[[ xX]?\]|[a-z]\.|[a-zA-Z]\)) +|[•◦▪●☐☑✓✔]\s*"
    r"|(?:#\d+[.):]?|\(?\d+[.)])(?![\d,;\t]) *)+"
)


class Row(NamedTuple):
    line: int  # from 1
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        """The text in a column, which is empty where the row ends sooner."""
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    lines: list[str]  # without comments and bullets; a line that holds nothing is empty
    separator: str  # empty if each line is one cell

    def rows(self) -> Iterator[Row]:
        return (Row(n, self.cells(line)) for n, line in enumerate(self.lines, 1) if line)

    def cells(self, line: str) -> list[str]:
        if not self.separator:
            return [line.strip('",;\t ')]
        if self.separator == " ":
            return line.strip(",;").split()
        if self.separator == DASH:
            return [cell.strip() for cell in re.split(" [-–—] ", line)]
        if '"' not in line:
            return [cell.strip() for cell in line.split(self.separator)]
        try:
            cells = next(csv.reader([line], delimiter=self.separator, skipinitialspace=True))
        except csv.Error as error:
            raise InputError(f"not readable as CSV: {error}") from None
        return [cell.strip() for cell in cells]


def read_table(lines: Iterable[str], loose: bool = False) -> Table:
    """Clean the lines, and find what separates their cells.

    In a word list that is what most lines have after their first word, which may be a space. In a
    `loose` list, whose lines hold any number of words, it is the commonest mark, however rare.
    """
    cleaned = [x if x.isalpha() else _cleaned(x) for x in _with_whole_cells([*lines])]
    if cleaned and (declared := re.fullmatch(r'(?i)"?sep=(.)"?[,;\t]*', cleaned[0])):
        return Table(["", *cleaned[1:]], declared[1])
    sample = [line if loose else line.strip(",;\t") for line in _sample(cleaned)]
    if most(sample, lambda line: "\t" in line):
        return Table(cleaned, "\t")
    first = (_FIRST_MARK if loose else _FIRST_SEPARATOR).search
    marks = Counter(re.sub("[-–—]", DASH, found[1]) for found in map(first, sample) if found)
    enough = marks.total() > (0 if loose else len(sample) / 2)
    return Table(cleaned, marks.most_common(1)[0][0] if enough else "")


def _with_whole_cells(lines: list[str]) -> list[str]:
    """Move the rest of a quoted cell that has line breaks up to its row, leaving empty lines."""
    for at in [at for at, line in enumerate(lines) if '"' in line]:
        while lines[at].count('"') % 2 and re.search(r'(^|[,;\t])"([^"]|"")*+$', lines[at]):
            after = lines[at + 1 : at + MOST_CELL_LINES]
            taken = next((n for n, x in enumerate(after, 1) if '"' in x.replace('""', "")), 0)
            if not taken or not re.match(r'([^"]|"")*+"([,;\t]|$)', after[taken - 1]):
                break
            lines[at : at + taken + 1] = [" ".join([lines[at], *after[:taken]]), *[""] * taken]
    return lines


def _cleaned(line: str) -> str:
    if "#" in line and (kept := _BEFORE_COMMENT.match(line)):
        line = kept[0]
    if not (line := line.strip(" \xa0\ufeff"))[:2].isalpha():
        line = _BULLET.sub("", line)
    return "" if _EMPTY.fullmatch(line) else line


def _sample(lines: list[str]) -> list[str]:
    filled = list(filter(None, lines))
    return filled[:: len(filled) // SAMPLE + 1]


def most(items: Sequence[T], test: Callable[[T], object]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)


def heading_kind(cell: str) -> str:
    """What a column with this heading holds: a key of _HEADINGS, or "" if it is unknown."""
    name = re.sub(r"\(.*\)|[\d.:*_]", " ", cell.lower()).split()
    if len(name) == 2 and {*name} & {"list", "found", "hidden", "my", "player", "word"}:
        return _KIND_OF.get(name[1]) or _KIND_OF.get(name[0], "")
    return _KIND_OF.get(" ".join(name), "")


def find_heading(rows: Sequence[Row]) -> Row | None:
    """The row that names several columns, one of them for words or names. Only titles are above."""
    for at, row in enumerate(rows[: MOST_TITLE_LINES + 1]):
        kinds, below = [*map(heading_kind, row.filled)], rows[min(at + 1, len(rows) - 1)]
        known = len({*kinds} - {""}) > 1 and (all(kinds) or (most(kinds, bool) and below != row))
        capitalised = all(map(str.istitle, row.filled))
        is_first = all(len(above.filled) == 1 for above in rows[:at])
        stands_out = capitalised and is_first and not any(map(str.istitle, below.cells))
        if len(kinds) > 1 and {"word", "name"} & {*kinds} and (known or stands_out):
            return row
        if len(kinds) > 1 and below.line == row.line + 1 and not capitalised:
            break
    return None


def columns_of(heading: Row, kind: str) -> list[int]:
    return [at for at, cell in enumerate(heading.cells) if cell and heading_kind(cell) == kind]


def word_column(table: Table) -> list[str] | None:
    """The words of a word list whose lines have a count or a definition too; else None."""
    heading = find_heading([*islice(table.rows(), MOST_TITLE_LINES + 2)])
    if heading and table.separator != " " and (named := columns_of(heading, "word")):
        return [row.cell(named[0]) or "?" for row in table.rows() if row.line > heading.line]
    separator, rows = table.separator, [line.strip(",;\t|") for line in table.lines]
    filled, split = list(filter(None, rows)), table.cells
    sample = [*map(split, _sample(filled))] if separator else []
    if not sample or (len(filled) == 1 and separator != "\t" and all(map(is_letters, sample[0]))):
        return None
    numeric = [most(sample, partial(_is_number, at=at)) for at in range(4)]
    column = numeric.index(False) if False in numeric[:3] else 0
    counted = most(sample, lambda row: len(row) == column + 2 and _is_number(row, -1))
    capitals = most(sample, lambda row: "".join(row[column : column + 1]).isupper())

    def entry(row: str) -> str:
        fields = split(row)
        if separator == " " and counted and len(fields) > column + 2 and _is_number(fields, -1):
            return " ".join(fields[column:-1])  # a phrase and its count
        return fields[min(column, len(fields) - 1)]

    def is_heading(row: str) -> bool:
        fields = split(row)
        beside = len(fields) > column + 1 and not _is_number(fields, column + 1)
        return beside and heading_kind(entry(row)) == "word"

    def is_title(row: str) -> bool:
        if len(fields := split(row)) <= column + 1:
            return not is_letters(entry(row))
        lacks_numbers = any(numeric[at] and not _is_number(fields, at) for at in (0, column + 1))
        return lacks_numbers or is_heading(row) or (capitals and not entry(row).isupper())

    first = filled[0]
    like_an_entry = len(split(first)) > 1 and (separator != " " or counted) and not is_title(first)
    numbers = [at for at, row in enumerate(rows) if row]
    body = filled[not like_an_entry and is_set_apart(numbers) :]
    # Only a line that stands first can be a heading; WORD further down is a word.
    titles = next((at for at, row in enumerate(body[:MOST_TITLE_LINES]) if not is_title(row)), 0)
    # The columns' heading is the last title: a line under it is an entry, even without its count.
    headings = [at for at, row in enumerate(body[:titles]) if is_heading(row)]
    titles = headings[-1] + 1 if headings else titles
    return [entry(row) for row in body[titles:]]


def _is_number(fields: list[str], at: int) -> bool:
    return at < len(fields) and bool(_NUMBER.fullmatch(fields[at]))


def is_set_apart(numbers: Sequence[int]) -> bool:
    """Whether the only gap among these lines comes after the first, as it does after a title."""
    unbroken = len(numbers) > 2 and numbers[-1] - numbers[1] == len(numbers) - 2
    return unbroken and numbers[1] > numbers[0] + 1
