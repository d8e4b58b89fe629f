"""Short lists of words as people type, paste or save them."""

import os
import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, cast

from wordplan.core.errors import InputError, located, quoted
from wordplan.core.files import label, reading
from wordplan.core.lexicon import columns
from wordplan.core.lexicon.columns import Row, columns_of, heading_kind, most, read_table
from wordplan.core.lexicon.json_lists import is_json, json_entries

# Words in one string, a file of them, or several of either. A string in a list is never a file.
TypedWords = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

MAX_TYPED_WORDS = 1_000_000
SHEET_SUFFIXES = ".csv", ".tsv"

_COUNT = r"\+?\b\d+[ -]*(?:letters?|words?|points?|pts?)(?: words?| left)?"
_NOT_WORDS = re.compile(
    r"(?im)(?:^|(?<=\s))#(?!\d).*"  # a comment
    rf"|^[ \t]*(?:{_COUNT}[: \t\r]*)+$|\({_COUNT}\)|{_COUNT}(?=:)"  # a heading like "4 letters"
    r"|\b\d+ ?(?:points?|pts?)\b(?! +\d+(?![.)\d]))|\b\d+[.)]"  # a score, or numbering
)
_DEFINED = re.compile(r"[A-Z]{2,} +[(\[]?[A-Z]?[a-z]")  # as in "CAT a small animal"
_BETWEEN = r",;/|，、\t\r\n"
_AROUND = "\"'`“”‘’«»()[]{}<>.:!?*+=_-–—•·✓✔\ufeff\u200b"
# What a title says, and two words that merely share a line seldom do.
TITLE = re.compile(r"(?i)\b(words|list|puzzle|(round|game) \d+|boggle|scores|players|\d{4})\b")


class Entry(NamedTuple):
    """A word as it was listed. It may be a phrase, or not all letters, for the caller to refuse."""

    word: str
    clue: str = ""
    place: str = ""  # like "words.csv: line 3"; empty for a word that was typed in place


class Source(NamedTuple):
    text: str
    path: str = ""  # empty for text that was typed in place

    @property
    def suffix(self) -> str:
        return Path(self.path).suffix.lower()


def split_typed(text: str) -> list[str]:
    """The entries between spaces and commas, less comments, numbering, scores and bullets.

    An entry that is not all letters, such as can't, is kept for the caller to refuse.
    """
    pieces = re.split(rf"[\s{_BETWEEN}]+", _NOT_WORDS.sub(" ", text), maxsplit=MAX_TYPED_WORDS)
    if len(pieces) > MAX_TYPED_WORDS:
        raise InputError(f"more than the limit of {MAX_TYPED_WORDS:,} words")
    return [piece.strip(_AROUND) for piece in pieces if any(map(str.isalpha, piece))]


def sources_of(given: TypedWords) -> Iterator[Source]:
    """Each piece of text that was typed, and the text of each file."""
    if isinstance(given, str) and given.lower().endswith((".txt", ".json", *SHEET_SUFFIXES)):
        given = Path(given)
    single = isinstance(given, str) or not isinstance(given, Iterable)
    for one in [given] if single else cast("Iterable[object]", given):
        if isinstance(one, str):
            yield Source(one)
        elif isinstance(one, os.PathLike):
            with reading(path := os.fspath(one)) as text:
                yield Source(text, path)
        else:
            raise InputError(f"expected words or a file of them, not {quoted(one)}")


def typed_words(given: TypedWords) -> list[str]:
    """The words that a player lists. A game has no phrases, so a space always parts two words."""
    return [word for entry in listed_entries(given) for word in entry.word.split()]


def listed_entries(given: TypedWords, for_puzzle: bool = False) -> list[Entry]:
    """Every entry, with its clue and its place. Titles, headings and scores are left out.

    A list `for_puzzle` may well have phrases, and clues of one word, so less is taken for granted.
    """
    sources, entries = [*sources_of(given)], list[Entry]()
    for source in sources:
        if source.path:
            with located(name := label(source.path)):
                found = entries_of(source, for_puzzle)
            entries += [x._replace(place=f"{name}: {x.place}") for x in found]
        elif for_puzzle and ("\n" in source.text.strip() or is_json(source.text, "")):
            entries += entries_of(source, for_puzzle)
        elif for_puzzle and (len(sources) > 1 or "," in source.text):
            entries += map(Entry, _phrases(source.text))
        else:
            entries += map(Entry, split_typed(source.text))
    return entries


def _phrases(text: str) -> list[str]:
    """The entries between commas and the like, each with its spaces."""
    parts = re.split(rf"[{_BETWEEN}]|\s#?\d+[.)]|\s#\d+", text)
    return [" ".join(words) for words in map(split_typed, parts) if words]


def entries_of(source: Source, for_puzzle: bool = False) -> list[Entry]:
    """The entries of one whole text, which may be JSON, a table or lines of words."""
    if is_json(source.text, source.suffix):
        from wordplan.core.schema import parse_json

        data = parse_json(source.text, repeats=True)
        if not (isinstance(data, list) and data and all(isinstance(x, list) for x in data)):
            return json_list(data)
        cells = ([" ".join(str(x or "").split()) for x in row] for row in data)
        source = Source("\n".join(map("\t".join, cells)))  # an array of rows is a sheet
    split_typed(source.text)  # which refuses a list that is over the limit
    table = read_table(_without_count(source.text.splitlines()), loose=True)
    filled = [*filter(None, table.lines)]
    if len(filled) > 1 and most(filled, _DEFINED.match):
        table = read_table([re.sub(" +", "\t", line, count=1) for line in table.lines])
    rows = [*table.rows()]
    if heading := columns.find_heading(rows):
        return _under_heading(heading, rows)
    is_sheet = source.suffix in SHEET_SUFFIXES or table.separator == "\t"
    rows = _without_heading(without_titles(rows), is_sheet, for_puzzle)
    rows = [row for row in (_without_labels(row, table.lines) for row in rows) if row.cells]
    if _has_clues(rows, table.separator, is_sheet, for_puzzle):
        return [x for n, (word, *clue) in rows for x in _in_cell(n, word, ", ".join(clue))]
    entries = [x for row in rows for cell in row.cells for x in _in_cell(row.line, cell)]
    # Spaces part the words of a list that has nothing else to do it, but ICE CREAM is one entry.
    if for_puzzle:
        spaced = len(entries) == 1 and entries[0].word.count(" ") > 1
    else:
        spaced = not most(entries, lambda entry: " " not in entry.word)
    return [x._replace(word=w) for x in entries for w in x.word.split()] if spaced else entries


def _without_count(lines: list[str]) -> list[str]:
    """The lines less 1, 2, 3... where that counts them, so that "3 points" may be a word."""
    starts = [line.split()[0] for line in lines if line.strip()]
    counted = len(starts) > 1 and starts == [str(n + 1) for n in range(len(starts))]
    return [line.lstrip(" \t0123456789") for line in lines] if counted else lines


def json_list(data: Any) -> list[Entry]:
    """The entries of a short list in JSON, where nothing that may be a word is passed over."""
    if isinstance(data, dict) and all(key.isdigit() for key in data):
        data = [x for one in data.values() for x in (one if isinstance(one, list) else [one])]
    elif isinstance(data, dict) and isinstance(data.get("words"), str) and len(data) < 3:
        data = split_typed(data["words"])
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
    if not clue and (aside := re.fullmatch(r"([^\s(]+) +\(([^()]*)\)", cell)):
        cell, clue = aside[1], aside[2] if split_typed(aside[2]) else ""
    return [Entry(word, clue, f"line {line}") for word in _phrases(cell)]


def _under_heading(heading: Row, rows: list[Row]) -> list[Entry]:
    words = columns_of(heading, "word") or columns_of(heading, "name")
    clues = columns_of(heading, "clue") or columns_of(heading, "")
    return [
        entry
        for row in rows[rows.index(heading) + 1 :]
        for column in words
        for entry in _in_cell(row.line, row.cell(column), row.cell(clues[0]) if clues else "")
    ]


def without_titles(rows: list[Row]) -> list[Row]:
    """The rows less the first few, if those are a title: capitalised phrases that stand apart."""
    for at, (row, below) in enumerate(pairwise(rows[: columns.MOST_TITLE_LINES + 1])):
        text, rest = " ".join(row.filled), rows[at + 1 :]
        if re.match(r"(Title|Theme|Date|Author)\b", text) and len(row.filled) > 1 == len(
            below.filled
        ):
            return without_titles(rest)
        if " " not in row.filled[0] or not text[0].isupper():
            break
        alone, wide = len(row.filled) == 1, len(below.filled) > 1
        over_table = wide or below.filled[0] in ("Word", "Words")
        apart = below.line > row.line + 1 and (alone or len(row.filled) < len(below.filled))
        # New York above Paris and Rome is one of them, however it is spaced.
        unlike = over_table or not _case(text) or _case(text) != _case(below.filled[0])
        gap = apart and unlike and most(rest, lambda x: " " not in x.filled[0])
        if gap or (alone and (TITLE.search(text) or (over_table and not text.istitle()))):
            return without_titles(rest)
    return rows


def _without_heading(rows: list[Row], is_sheet: bool, for_puzzle: bool) -> list[Row]:
    """The rows less a first one whose one word is a heading, like Word, or a title."""
    if not rows:
        return rows
    (first, *beside), rest = rows[0].filled, rows[1:]
    named = heading_kind(first) in ("word", "name") and not any(" " in x for x in beside)
    apart = not beside and first.istitle() and columns.is_set_apart([row.line for row in rows])
    stands_out = _case(first) not in (None, *(_case(row.filled[0]) for row in rest))
    usual = first in ("Word", "Words") or (is_sheet and first.lower() in ("word", "words", "name"))
    if beside:
        # "planet,round" is a word and its clue, unless the column holds the number of a round.
        counts = any(cell.isdigit() for row in rest[:1] for cell in row.cells[1:])
        known = all(kind == "clue" or (kind and counts) for kind in map(heading_kind, beside))
        capitals = stands_out and all(map(str.istitle, beside))
        over_words = named and usual and is_sheet and not beside[0].isdigit()
        return rest if rest and (known or capitals or over_words) else rows
    if (named and usual) or ((named or apart) and stands_out and rest):
        return rest
    if for_puzzle and (apart or (named and (is_sheet or first.lower() in ("word", "words")))):
        raise InputError(
            f"line {rows[0].line}: {quoted(first)} may be a heading or a word; "
            "put a # before a heading, or move the word down the list"
        )
    return rows


def _case(text: str) -> str | None:
    return "upper" if text.isupper() else "title" if text.istitle() else None


def _without_labels(row: Row, lines: list[str]) -> Row:
    """The row's cells that have words, less a label like "Animals:" or "Bonus words:"."""
    name, colon, rest = lines[row.line - 1].partition(":")
    alone = not rest.strip(",;\t ") and (name.istitle() or " " in name)
    if colon and not re.search("[,;\t]", name) and (alone or re.search(r"(?i)\bwords\b", name)):
        return Row(row.line, _phrases(rest)[:1] and [rest.strip()])
    return Row(row.line, [cell for cell in row.cells if split_typed(cell)])


def _has_clues(rows: list[Row], separator: str, is_sheet: bool, for_puzzle: bool) -> bool:
    """Whether what follows a row's first cell is its clue, rather than more words."""
    if not (wide := [row for row in rows if len(row.cells) > 1]):
        return False
    beside = [cell for row in wide for cell in row.cells[1:]]
    phrases = sum(len(split_typed(cell)) > 1 for cell in beside)
    if separator in (":", "=", columns.DASH):
        lists = most(beside, lambda cell: "," in cell and " " not in "".join(_phrases(cell)))
        labels = not for_puzzle and most(wide, lambda row: row.cells[0].istitle())
        fields = most(wide, lambda row: heading_kind(row.cells[0]))  # Word: cat, then Clue: a pet
        if not (lists or labels or fields):
            return True
    elif len(rows) == 1:
        return False
    elif 2 * phrases >= len(beside) and not most(rows, lambda row: " " in row.cells[0]):
        return True
    else:
        widths = {len(row.cells) for row in wide}
        in_columns = widths == {2} or (is_sheet and len(widths) == 1)
        if not (in_columns and (is_sheet or for_puzzle or phrases)):
            return False
    line, (first, second, *_) = wide[0]
    raise InputError(
        f"line {line}: {quoted(second)} may be a clue to {quoted(first)}, or more of the list; "
        "head the columns Word and Clue, or put each word on a line of its own"
    )
