"""The one reader of text as a table: its rows, their cells, and the heading over its columns.

Word lists, short lists of words (typed.py) and players' lists all start here. They differ only in
what they take the cells for.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple, TypeVar

from wordplan.core.files import csv_cells
from wordplan.core.letters import is_letters

T = TypeVar("T")

SAMPLE = 2000  # so many lines, from all through the list, decide its layout
MOST_TITLE_LINES = 4  # so many may stand above a list or its heading
ROWS_UNDER_HEADING = 20  # so many are looked at, to see whether they bear a heading out
MOST_CELL_LINES = 10  # a quote that stays open for longer is a stray one
DASH = " - "  # as a separator, any dash with a space on each side
# What a column holds, by its heading. After the | come the headings that are also everyday words,
# such as a player might well have found, so that they prove nothing by themselves.
_HEADINGS = {
    "word": "word words wordform headword keyword keywords lemma wort wörter palabra palabras "
    "palavra parola woord woorden słowo слово | term entry token spelling answer answers "
    "mot mots ortho ord",
    "clue": "definition hinweis | clue clues hint hints meaning description question indice pista",
    "name": "spieler joueur jugador speler | player players name names who team nom nombre naam",
    "number": "| # no nr n id number rank count frequency points pts score total length letters "
    "round date time timestamp",
    "remark": "| note notes comment comments remark remarks category theme difficulty pos",
}
_KIND_OF = {heading: kind for kind, names in _HEADINGS.items() for heading in names.split()}
_KIND_OF["what it means"] = "clue"
_SURE_HEADINGS = {name for names in _HEADINGS.values() for name in names.partition("|")[0].split()}

# A word that only joins others, as in "it has a tail". A sentence has one, and a list has none.
_JOINING = "a|an|the|to|of|it|is|in|on|or|for|with|that|you|de|du|un|une|una|le|la|el|ein|eine|der"
JOINING_WORD = re.compile(rf"(?i)(?<!\S)({_JOINING}) +[^\W\d]")
_NUMBER = re.compile(r"[-+]?\d[\d.,e+%-]*")
# What may part two cells. The colon of a time, as in 10:05, does not.
_MARK = r"[\t,;|=]|(?<!\d):|:(?!\d)|(?<= )[-–—](?= )"
# What follows a line's first word: a mark, or a bare space.
_FIRST_SEPARATOR = re.compile(rf'[^\s,;|:=]"?\s*?({_MARK}| (?![-–—] )(?=[^\s,;|:=]))')
# A line's first mark that is not inside quotes or brackets.
_FIRST_MARK = re.compile(rf'^(?>"[^"]*"|\([^()]*\)|.)*?({_MARK})')
# The # of "#1", of "C#", of a column headed # and of a quoted cell begins no comment.
_BEFORE_COMMENT = re.compile(r'(?:"[^"]*"|[^#]|#(?=[\d,;\t]| *\|)|(?<=\w)#(?!\w))*+')
_EMPTY = re.compile(r'[\s,;"|:=_-]*|```\w*')  # a sheet's empty row, a ruling, or Markdown's fence
# What may lead a list's line: a bullet, a tick box, a letter like a) or a number like 12. or #3.
_BULLET = re.compile(
    r"^(?:(?:[-*+–—>]|\[[ xX]?\]|[a-z]\.|[a-zA-Z]\)) +|[•◦▪●☐☑✓✔]\s*"
    r"|(?:#\d+[.):]?|\(?\d+[.)])(?![\d,;\t]) *)+"
)


class TableRow(NamedTuple):
    """The cells of one line."""

    line: int  # from 1
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        """List the cells that are not empty."""
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        """Give the text in a column, which is empty where the row ends sooner."""
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    """Lines of text, and what parts their cells."""

    lines: list[str]  # without comments and bullets; a line that holds nothing is empty
    separator: str  # empty if each line is one cell
    written: list[str]  # the same lines as they were

    def rows(self) -> Iterator[TableRow]:
        """Split each line that is not empty."""
        return (TableRow(n, self.cells(line)) for n, line in enumerate(self.lines, 1) if line)

    def uncut(self, number: int) -> str:
        """Give a line with what looked like its comment, since a clue may have a # in it."""
        line = self.lines[number - 1] and self.written[number - 1]
        return _BULLET.sub("", line.strip(" \xa0\ufeff"))

    def rest(self, number: int, column: int) -> str:
        """Give a line from one of its cells to its end, just as it was typed."""
        mark = " [-–—] " if self.separator == DASH else re.escape(self.separator)
        before = rf'(?> *(?:"[^"]*")*.*?{mark}){{{column}}}'
        found = re.match(f"{before}(.*)", self.uncut(number)) if self.separator else None
        return found[1].strip() if found else ""

    def cells(self, line: str) -> list[str]:
        """Split one line, heeding CSV's quotes."""
        if not self.separator:
            return [line.strip('",;\t ')]
        if self.separator == " ":
            return line.strip(",;").split()
        if self.separator == DASH:
            return [cell.strip() for cell in re.split(" [-–—] ", line)]
        return csv_cells(line, self.separator)


def read_table(lines: Iterable[str], loose: bool = False, prose: bool = False) -> Table:
    """Clean the lines, and find what separates their cells.

    In a word list that is what most lines have after their first word, which may be a space. In a
    `loose` list, whose lines hold any number of words, it is the commonest mark, however rare.
    If cells after the first may hold `prose`, a # in those begins no comment.
    """
    written = _with_whole_cells([*lines])
    cleaned = [x if x.isalpha() else _cleaned(x, prose) for x in written]
    # Excel lets a file's first line declare its separator, as in sep=;
    if cleaned and (declared := re.fullmatch(r'(?i)"?sep=(.)"?[,;\t]*', cleaned[0])):
        return Table(["", *cleaned[1:]], declared[1], written)
    sample = [line if loose else line.strip(",;\t") for line in _sample(cleaned)]
    if most(sample, lambda line: "\t" in line):
        return Table(cleaned, "\t", written)
    first = (_FIRST_MARK if loose else _FIRST_SEPARATOR).search
    marks = Counter(re.sub("[-–—]", DASH, found[1]) for found in map(first, sample) if found)
    enough = marks.total() > (0 if loose else len(sample) / 2)
    return Table(cleaned, marks.most_common(1)[0][0] if enough else "", written)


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


def _cleaned(line: str, prose: bool) -> str:
    """Strip a line of its comment, bullet or numbering. A ruling becomes empty."""
    if "#" in line and (kept := _BEFORE_COMMENT.match(line)):
        line = line if prose and re.search("[,;\t]", kept[0]) else kept[0]
    if not (line := line.strip(" \xa0\ufeff"))[:2].isalpha():
        line = _BULLET.sub("", line)
    return "" if _EMPTY.fullmatch(line) else line


def _sample(lines: list[str]) -> list[str]:
    """Take about SAMPLE lines, evenly spread."""
    filled = list(filter(None, lines))
    return filled[:: len(filled) // SAMPLE + 1]


def most(items: Sequence[T], test: Callable[[T], object]) -> bool:
    """Say whether more than half of the items pass a test."""
    return 2 * sum(bool(test(item)) for item in items) > len(items)


def _heading_word(cell: str) -> str:
    """Find the word that counts in a heading like "Word 1" or a form's "What is your name?"."""
    words = re.sub(r"\(.*\)|[\d.:*_?]", " ", cell.lower()).split()
    if cell.endswith("?") and (asked := {"name", "words"}.intersection(words)):
        return min(asked)
    if len(words) == 2 and {*words} & {"list", "found", "hidden", "my", "your", "player", "word"}:
        return words[1] if words[1] in _KIND_OF else words[0]
    return " ".join(words)


def heading_kind(cell: str) -> str:
    """Say what a column with this heading holds: a key of _HEADINGS, or "" if it is unknown."""
    return _KIND_OF.get(_heading_word(cell), "")


def is_sure_heading(cell: str) -> bool:
    """Say whether a text, such as "Word", is far likelier to head a column than to be in one."""
    return _heading_word(cell) in _SURE_HEADINGS


def find_heading(rows: Sequence[TableRow]) -> TableRow | None:
    """Find the row that plainly names several columns. Whatever is above it is a title."""
    for at, row in enumerate(rows[: MOST_TITLE_LINES + 1]):
        below = rows[at + 1 : at + 1 + ROWS_UNDER_HEADING]
        if len(row.filled) > 1 and _is_heading(row, below):
            # Under lines like "cat, dog", even "word, clue" is only more of the list.
            after_gap = at and rows[at - 1].line < row.line - 1
            titles = not any(cell[0].islower() for above in rows[:at] for cell in above.filled)
            return row if after_gap or titles else None
    return None


def _is_heading(row: TableRow, below: Sequence[TableRow]) -> bool:
    """Say whether a row is a heading. A row like "team, score, round" may be words, and is not."""
    kinds = set()
    for at, cell in enumerate(row.cells):
        kind, column = heading_kind(cell), [x.cell(at) for x in below if x.cell(at)]
        numbers = most(column, lambda text: text[0].isdigit() and " " not in text[:3])
        # What a column holds can bear its heading out, even one that we do not know.
        if numbers and (kind == "number" or (is_letters(cell) and len(column) == len(below) > 1)):
            return not any(text[0].isdigit() for text in row.filled)
        if kind == "clue" and len(row.filled) == 2 and most(column, JOINING_WORD.search):
            return True
        kinds.add(kind if kind != "number" or not most(column, is_letters) else "")
    # Otherwise it takes two kinds of heading, and either a sure one or capitals throughout.
    several, capitals = len(kinds - {""}) > 1, not any(x[0].islower() for x in row.filled)
    with_clue = len(row.filled) == 2 and "clue" in map(str.lower, row.filled)
    if with_clue or any(map(is_sure_heading, row.filled)):
        return several or (capitals and not any(x.istitle() for y in below[:1] for x in y.cells))
    return (
        several and capitals and bool(kinds & {"word", "name"}) and most(row.filled, heading_kind)
    )


def columns_of(heading: TableRow, kind: str) -> list[int]:
    """List the columns whose headings are of one kind."""
    return [at for at, cell in enumerate(heading.cells) if cell and heading_kind(cell) == kind]


def word_column(table: Table) -> list[str] | None:
    """Pick the words out of a word list whose lines have a count or a definition too.

    Any other list gives None. Without a heading, the words are the first column that is not of
    numbers, and a title is a line at the top that lacks what the other lines have.
    """
    heading = find_heading([*islice(table.rows(), ROWS_UNDER_HEADING)])
    if heading and table.separator != " " and (named := columns_of(heading, "word")):
        return [row.cell(named[0]) or "?" for row in table.rows() if row.line > heading.line]
    separator, rows = table.separator, [line.strip(",;\t|") for line in table.lines]
    filled, split = list(filter(None, rows)), table.cells
    sample = [*map(split, _sample(filled))] if separator else []
    if not sample or (len(filled) == 1 and separator != "\t" and all(map(is_letters, sample[0]))):
        return None
    # The words are in the first column that is not of numbers, looking no further than the third.
    # The list is `counted` if just one more column follows, and that is of numbers.
    numeric = [most(sample, partial(_is_number, at=at)) for at in range(4)]
    column = numeric.index(False) if False in numeric[:3] else 0
    counted = most(sample, lambda row: len(row) == column + 2 and _is_number(row, -1))
    capitals = most(sample, lambda row: "".join(row[column : column + 1]).isupper())

    def entry(row: str) -> str:
        """Pick a line's word out of its fields."""
        fields = split(row)
        if separator == " " and counted and len(fields) > column + 2 and _is_number(fields, -1):
            return " ".join(fields[column:-1])  # a phrase and its count
        return fields[min(column, len(fields) - 1)]

    def is_heading(row: str) -> bool:
        """Say whether a line names the column of words, and another that is not a count."""
        fields = split(row)
        beside = len(fields) > column + 1 and not _is_number(fields, column + 1)
        return beside and heading_kind(entry(row)) == "word"

    def is_title(row: str) -> bool:
        """Say whether a line lacks the numbers or the capitals that most lines have."""
        if len(fields := split(row)) <= column + 1:
            return not is_letters(entry(row))
        lacks_numbers = any(numeric[at] and not _is_number(fields, at) for at in (0, column + 1))
        return lacks_numbers or is_heading(row) or (capitals and not entry(row).isupper())

    # Leave out a first line that an empty one sets apart, and then any other titles.
    first = filled[0]
    like_an_entry = len(split(first)) > 1 and (separator != " " or counted) and not is_title(first)
    numbers = [at for at, row in enumerate(rows) if row]
    body = filled[not like_an_entry and _is_set_apart(numbers) :]
    # Only a line that stands first can be a heading; WORD further down is a word.
    titles = next((at for at, row in enumerate(body[:MOST_TITLE_LINES]) if not is_title(row)), 0)
    # The columns' heading is the last title: a line under it is an entry, even without its count.
    headings = [at for at, row in enumerate(body[:titles]) if is_heading(row)]
    titles = headings[-1] + 1 if headings else titles
    return [entry(row) for row in body[titles:]]


def _is_number(fields: list[str], at: int) -> bool:
    return at < len(fields) and bool(_NUMBER.fullmatch(fields[at]))


def _is_set_apart(numbers: Sequence[int]) -> bool:
    """Say whether the only gap among these lines comes after the first, as after a title."""
    unbroken = len(numbers) > 2 and numbers[-1] - numbers[1] == len(numbers) - 2
    return unbroken and numbers[1] > numbers[0] + 1
