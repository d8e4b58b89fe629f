"""Short lists of words as people type, paste or save them.

One rule holds throughout: only what is plainly a heading, title, number, score or clue is dropped.
Anything else in a player's list is kept, since the player is told of each word that does not count.
Nobody checks a puzzle's words, so there a doubt is an error that names the line.
The functions' `for_puzzle` says which kind of list it is. A *sheet* is a spreadsheet's table.
"""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, cast

from wordplan.core.errors import InputError, located, quoted
from wordplan.core.files import is_path, label, reading
from wordplan.core.lexicon import columns
from wordplan.core.lexicon.columns import JOINING_WORD, TableRow, columns_of, heading_kind, most
from wordplan.core.lexicon.json_lists import is_json, json_entries

# Words in one string, a file of them, or several of either. A string in a list is never a file.
TypedWords = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

MAX_TYPED_WORDS = 1_000_000
SHEET_SUFFIXES = ".csv", ".tsv"
LONGEST_NAME = 3  # words, as in "great white shark"; a longer phrase is a list or a sentence

TIME = r"(?<!\d)\d\d?:\d\d(?::\d\d)?(?:\s?[AaPp]\.?[Mm]\b\.?)?"  # as in 9:41, 9:41:05 or 9:41 p.m.
_COUNT = r"\+?\b\d+[ -]*(?:letters?|words?|points?|pts?)(?: words?| left)?"  # as in 12 words
_NOT_WORDS = re.compile(
    r"(?im)(?:^|(?<=\s))#(?!\d).*"  # a comment
    rf"|^[ \t]*(?:{_COUNT}[: \t\r]*)+$|\({_COUNT}\)|{_COUNT}(?=:)"  # a heading like "4 letters"
    rf"|{TIME}|\b\d+ ?(?:points?|pts?)\b(?! +\d+(?![.)\d]))|\b\d+[.)]"  # a score, or numbering
)
# What heads a group of words: "Animals:" on a line of its own, "Bonus words:" or "S:".
_GROUP = re.compile(r"^(?:[A-Z][^,;\t:]*:[,;\t ]*$|[^,;\t:]*\b[Ww]ords *:|[A-Za-z]:)")
# A word and its clue, which may end in a colon as a heading does: "Friday - It follows this:".
_CLUED = re.compile(r"[\W\d]*+[^\d:]+(?: [-–—] |[=|])|[A-Z]{2,} +[^\s:]+ [^\s:]")
_FIELD = re.compile("(Title|Theme|Date|Author):")  # a line about the list, and not of it
_DEFINED = re.compile(r"[A-Z]{2,} +[(\[]?[A-Z]?[a-z]")  # as in "CAT a small animal"
_CLUE_MARKS = ":", "=", columns.DASH  # which part a word from its clue, and seldom two words
_BETWEEN = r",;/|，、\t\r\n"  # what may part two entries, besides a space
_AROUND = "\"'`“”‘’«»()[]{}<>.:!?*+=_-–—•·✓✔\ufeff\u200b"  # what is stripped from a word's ends
# What titles often say.
TITLE = re.compile(
    r"(?i)\b(words|word ?list|vocabulary|spellings?|puzzle|boggle|scores|players|\d{4}"
    r"|(round|game|week|unit|lesson|chapter|level|day|list) \d+)\b"
)


class Entry(NamedTuple):
    """A word as it was listed. It may be a phrase, or not all letters, for the caller to refuse."""

    word: str
    clue: str = ""
    place: str = ""  # like "words.csv: line 3"; empty for a word that was typed in place


class ListText(NamedTuple):
    """The text of one list, and the file that it came from."""

    text: str
    path: str = ""  # empty for text that was typed in place

    @property
    def suffix(self) -> str:
        return Path(self.path).suffix.lower()


def split_typed(text: str) -> list[str]:
    """Split text at spaces and commas, and drop comments, numbering, scores and bullets.

    An entry that is not all letters, such as can't, is kept for the caller to refuse.
    """
    pieces = re.split(rf"[\s{_BETWEEN}]+", _NOT_WORDS.sub(" ", text), maxsplit=MAX_TYPED_WORDS)
    if len(pieces) > MAX_TYPED_WORDS:
        raise InputError(f"more than the limit of {MAX_TYPED_WORDS:,} words")
    return [piece.strip(_AROUND) for piece in pieces if any(map(str.isalpha, piece))]


def texts_of(given: TypedWords) -> Iterator[ListText]:
    """Give each piece of text that was typed, and read each file."""
    if isinstance(given, str) and is_path(given):
        given = Path(given)
    single = isinstance(given, str) or not isinstance(given, Iterable)
    for one in [given] if single else cast("Iterable[object]", given):
        if isinstance(one, str):
            yield ListText(one)
        elif isinstance(one, os.PathLike):
            with reading(path := os.fspath(one)) as text:
                yield ListText(text, path)
        else:
            raise InputError(f"expected words or a file of them, not {quoted(one)}")


def typed_words(given: TypedWords) -> list[str]:
    """Read the words that a player lists. A game has no phrases, so a space always parts two."""
    return words_in(listed_entries(given))


def words_in(entries: Iterable[Entry]) -> list[str]:
    """List the words of some entries, splitting any phrases."""
    return [word for entry in entries for word in entry.word.split()]


def listed_entries(given: TypedWords, for_puzzle: bool = False) -> list[Entry]:
    """Read every entry, with its clue and its place. Titles, headings and scores are left out."""
    sources, entries = [*texts_of(given)], list[Entry]()
    for source in sources:
        if source.path:
            with located(name := label(source.path)):
                found = entries_of(source, for_puzzle)
            entries += [entry._replace(place=f"{name}: {entry.place}") for entry in found]
        elif for_puzzle and ("\n" in source.text.strip() or is_json(source.text, "")):
            entries += entries_of(source, for_puzzle)
        elif for_puzzle and (len(sources) > 1 or "," in source.text):
            entries += map(Entry, _phrases(source.text))
        else:
            entries += map(Entry, split_typed(source.text))
    return entries


def _phrases(text: str) -> list[str]:
    """Split text at commas and the like, but not at spaces."""
    parts = re.split(rf"[{_BETWEEN}]|\s#?\d+[.)]|\s#\d+", text)
    return [" ".join(words) for words in map(split_typed, parts) if words]


def entries_of(source: ListText, for_puzzle: bool = False) -> list[Entry]:
    """Read the entries of one whole text, which may be JSON, a table or lines of words."""
    if is_json(source.text, source.suffix):
        from wordplan.core.schema import parse_json

        if not (sheet := json_sheet(data := parse_json(source.text, repeats=True))):
            return json_list(data)
        source = sheet
    split_typed(source.text)  # which refuses a list that is over the limit
    lines = _without_count(source.text.splitlines())
    lines = [x if for_puzzle and _CLUED.match(x) else _GROUP.sub("", x) for x in lines]
    # Beside "Fig: a fruit", "Date: a fruit" is one more word and its clue.
    if not any(re.match("[A-Z].*:", line) for line in lines if not _FIELD.match(line)):
        lines = ["" if _FIELD.match(line) and len(lines) > 1 else line for line in lines]
    table = columns.read_table(
        lines, loose=True, prose=for_puzzle and source.suffix in SHEET_SUFFIXES
    )
    if len(filled := [*filter(None, table.lines)]) > 1 and most(filled, _DEFINED.match):
        uncut = map(table.uncut, range(1, len(lines) + 1))
        table = columns.read_table(re.sub(" +", "\t", line, count=1) for line in uncut)
    rows = [*table.rows()]
    if table.separator not in _CLUE_MARKS and (heading := columns.find_heading(rows)):
        return _under_heading(heading, rows, table, for_puzzle)
    is_sheet = source.suffix in SHEET_SUFFIXES or table.separator == "\t"
    rows = without_titles(rows, is_sheet, for_puzzle)
    whole = {row.line: row.cells for row in rows}
    rows = [
        TableRow(row.line, cells) for row in rows if (cells := [*filter(split_typed, row.cells)])
    ]
    if _has_clues(rows, table.separator, is_sheet, for_puzzle):
        if for_puzzle and table.separator not in _CLUE_MARKS:
            _refuse_likely_heading(rows)
        # A clue is all that follows the word, its numbers too.
        starts = {line: whole[line].index(cells[0]) + 1 for line, cells in rows}
        clues = {line: _clue(table, line, at, for_puzzle) for line, at in starts.items()}
        return [x for line, cells in rows for x in _in_cell(line, cells[0], clues[line])]
    entries = [entry for row in rows for cell in row.cells for entry in _in_cell(row.line, cell)]
    # Spaces part the words of a list that has nothing else to do it, but ICE CREAM is one entry.
    spaced = not most(entries, lambda entry: " " not in entry.word)
    if for_puzzle:
        text = entries[0].word if len(entries) == 1 else ""
        spaced = len(text.split()) > LONGEST_NAME and not JOINING_WORD.search(text)
    return (
        [x._replace(word=word) for x in entries for word in x.word.split()] if spaced else entries
    )


def _without_count(lines: list[str]) -> list[str]:
    """Strip bare numbers that count the lines, so that "3 points" on the third is a word."""
    starts = [line.split()[0] for line in lines if line.strip()]
    counted = len(starts) > 1 and starts == [str(n + 1) for n in range(len(starts))]
    return [line.lstrip(" \t0123456789") for line in lines] if counted else lines


def json_sheet(data: Any) -> ListText | None:
    """Write a JSON array of rows as the sheet that it is. Any other JSON gives None."""
    if not (isinstance(data, list) and data and all(isinstance(row, list) for row in data)):
        return None

    def text(cell: Any) -> str:
        return " ".join(map(text, cell) if isinstance(cell, list) else str(cell or "").split())

    return ListText("\n".join("\t".join(map(text, row)) for row in data), "rows.tsv")


def json_list(data: Any) -> list[Entry]:
    """Read the entries of a short list in JSON. Nothing that may be a word is passed over."""
    # An object may group its words by length, have them all in one string, or be a single entry.
    if isinstance(data, dict) and all(key.isdigit() for key in data):
        data = [x for one in data.values() for x in (one if isinstance(one, list) else [one])]
    elif isinstance(data, dict) and isinstance(data.get("words"), str) and len(data) < 3:
        data = split_typed(data["words"])  # one other key may be a title; more would be entries
    elif isinstance(data, dict) and "word" in data and {*data} <= {"word", "clue", "title"}:
        data = [data]
    entries = []
    for number, (word, beside) in enumerate(json_entries(data), 1):
        if isinstance(beside, list) and any(isinstance(x, str | dict | list) for x in beside):
            raise InputError(
                f"entry {number}: {quoted(word)} has a list beside it, of words or of clues; "
                'put the words in one array, like {"words": ["cat", "dog"]}'
            )
        if word.startswith("("):
            raise InputError(f"entry {number}: expected a word, not {quoted(word.strip('()'))}")
        clue = beside if isinstance(beside, str) else ""
        entries += [Entry(one, clue, f"entry {number}") for one in _phrases(word)]
    return entries


def _in_cell(line: int, cell: str, clue: str = "") -> list[Entry]:
    """Read the entries of one cell, which may be a word with its clue in brackets."""
    if not clue and (aside := re.fullmatch(r"([^\s(]+) +\(([^()]*)\)", cell)):
        cell, clue = aside[1], aside[2] if split_typed(aside[2]) else ""
    return [Entry(word, clue, f"line {line}") for word in _phrases(cell)]


def _under_heading(
    heading: TableRow, rows: list[TableRow], table: columns.Table, for_puzzle: bool
) -> list[Entry]:
    """Read the columns of words. Where no heading says Word, those are the ones that may be."""
    unknown, width = columns_of(heading, ""), len(heading.cells)
    words = columns_of(heading, "word") or columns_of(heading, "name") or unknown
    clues = columns_of(heading, "clue") or [column for column in unknown if column not in words]
    entries = []
    for row in rows[rows.index(heading) + 1 :]:
        if for_puzzle:
            row = TableRow(row.line, table.cells(table.uncut(row.line)))
        if clues[:1] == [width - 1]:  # only the last column can run on past a comma
            clue = _clue(table, row.line, clues[0], for_puzzle)
        elif for_puzzle and any(row.cells[width:]):
            raise _too_wide(row.line)
        else:
            clue = row.cell(clues[0]) if clues else ""
        entries += [x for column in words for x in _in_cell(row.line, row.cell(column), clue)]
    return entries


def _clue(table: columns.Table, line: int, column: int, for_puzzle: bool) -> str:
    """Read the clue that ends a line. A separator in it must read as prose, as in "1,000, say"."""
    text, mark = table.rest(line, column), table.separator
    if mark in _CLUE_MARKS:
        return text
    if re.fullmatch(r'"([^"]|"")*+"', text := text.rstrip(f"{mark} ")):
        return table.cells(text)[0]
    if for_puzzle and mark and mark in re.sub(r'[,;]["”]? |(?<=\d),(?=\d{3}\b)', "", text):
        raise _too_wide(line)
    return text


def _too_wide(line: int) -> InputError:
    """Make the error for a row with a cell that may be part of its clue, or something else."""
    return InputError(
        f"line {line}: cannot tell which cell is the word and which the clue; "
        "put quotes around a clue that has a comma, and a heading over every column"
    )


def _refuse_likely_heading(rows: list[TableRow]) -> None:
    """Refuse a first row like "Animal,Fun fact", whose capitals or brevity set it apart."""
    (line, cells), *rest = rows
    if not rest or len(cells) != 2 or not all(map(_case, cells)) or JOINING_WORD.match(cells[1]):
        return
    length = len(cells[1].split())
    stands_out = length <= LONGEST_NAME and not any(_case(row.cells[0]) for row in rest)
    if stands_out or (length == 1 and all(" " in row.cells[-1] for row in rest)):
        raise InputError(
            f"line {line}: {quoted(cells[0])} may be a heading or a word; "
            "head the columns Word and Clue"
        )


def without_titles(
    rows: list[TableRow], is_sheet: bool, for_puzzle: bool = False
) -> list[TableRow]:
    """Drop the first rows while they are plainly titles, or the heading of a single column."""
    for _ in range(columns.MOST_TITLE_LINES):
        if len(rows) < 2 or not _is_title(rows[0], rows[1:], is_sheet, for_puzzle):
            break
        rows = rows[1:]
    return rows


def _is_title(row: TableRow, rest: list[TableRow], is_sheet: bool, for_puzzle: bool) -> bool:
    """Say whether the first row is a title. That takes two signs, since one alone may be chance.

    The signs: it says what titles say; only it has a capital; only it has a number; a gap follows
    it. In a puzzle's list, a single sign is an error.
    """
    text, below = " ".join(row.filled), rest[0]
    if len(row.filled) > 1:
        return False
    phrase, says_so = " " in text, bool(TITLE.search(text))
    stands_out = _case(text) not in ("", *(_case(other.filled[0]) for other in rest))
    numbered = _has_digit(text) and not any(_has_digit("".join(other.cells)) for other in rest)
    gap = below.line > row.line + 1
    apart = gap and all(x.line == below.line + 1 for x in rest[1:2])
    # In a sheet, a lone cell may stand over the columns' headings, or apart from the columns.
    headed = [all(map(str.istitle, other.filled)) for other in rest[:2]] == [True, False]
    over_table = is_sheet and below.filled[1:] and (headed or (phrase and gap))
    if columns.is_sure_heading(text) and (is_sheet or stands_out or apart):
        return True
    if (over_table and _case(text)) or (says_so and (apart or numbered or (for_puzzle and phrase))):
        return True
    # A phone gives a player's first word a capital, so only in a puzzle is that a sign.
    if for_puzzle and stands_out and (apart or numbered):
        return True
    heads = heading_kind(text) in ("word", "name") and (is_sheet or columns.is_sure_heading(text))
    if for_puzzle and (stands_out or heads or (_case(text) and (apart or numbered or says_so))):
        raise InputError(
            f"line {row.line}: {quoted(text)} may be a heading or a word; "
            "put a # before a heading, or move the word down the list"
        )
    return False


def _case(text: str) -> str:
    """Name the way in which a text is capitalised, or give "" if it begins without a capital."""
    return "upper" if text.isupper() else "title" if text[:1].isupper() else ""


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _has_clues(rows: list[TableRow], separator: str, is_sheet: bool, for_puzzle: bool) -> bool:
    """Say whether what follows each row's first cell is its clue, rather than more words."""
    wide = [row for row in rows if len(row.cells) > 1]
    beside = [cell for row in wide for cell in row.cells[1:]]  # the cells that may be clues
    in_pairs = len(beside) == len(wide)

    def is_sentence(cell: str) -> bool:
        """Say whether a cell reads like a clue, rather than like a word or a name."""
        is_long = for_puzzle and any(len(x.split()) >= LONGEST_NAME for x in _phrases(cell))
        return is_long or bool(JOINING_WORD.search(cell))

    def is_group(row: TableRow) -> bool:
        """Say whether a row is like "pets: cat, dog" or "Pets: cat dog cow"."""
        parts = _phrases(row.cells[1])
        spaced = row.cells[0].istitle() and is_sentence(row.cells[1])
        return spaced or (len(parts) > 1 and " " not in "".join(parts))

    # After a mark such as a colon, a clue is usual. After a comma or a tab more words are, so there
    # it takes sentences to show clues, and even columns only raise a doubt.
    if separator in _CLUE_MARKS:
        fields = most(wide, lambda row: heading_kind(row.cells[0]) in ("word", "clue"))  # Word: cat
        mostly_pairs = in_pairs or most(wide, lambda row: len(row.cells) == 2)
        usual = for_puzzle and mostly_pairs and not most(wide, is_group)
        if not fields and (usual or any(map(JOINING_WORD.search, beside))):
            return True
        in_doubt = bool(wide) and (in_pairs or fields or " " in "".join(beside))
    elif len(rows) > 1 and most(beside, is_sentence):
        return True
    else:
        in_columns = in_pairs or (is_sheet and len({len(row.cells) for row in wide}) == 1)
        in_doubt = len(rows) > 1 and in_columns and 2 * len(wide) > len(rows)
    if for_puzzle and in_doubt:
        line, (first, second, *_) = wide[0]
        raise InputError(
            f"line {line}: {quoted(second)} may be a clue to {quoted(first)}, or more of the list; "
            "head the columns Word and Clue, or put each word on a line of its own"
        )
    return False
