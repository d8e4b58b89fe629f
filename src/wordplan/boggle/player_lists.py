"""Whose words are whose: players' lists as people type them, or keep them in a sheet or in JSON.

A colon or a heading says plainly what is a name. Without either, the board decides: names are not
among its words. A text with no sign of names is one player's, and a doubt is an error.

A *label* is a name and its colon. A *reading* is one way to divide a text into players' lists. A
*sheet* is a table that was saved by a spreadsheet, or pasted from one.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import nullcontext
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple
from unicodedata import normalize

from wordplan.core.errors import InputError, located, quoted
from wordplan.core.files import label
from wordplan.core.letters import fold
from wordplan.core.lexicon import Lexicon, columns, typed
from wordplan.core.lexicon.columns import TableRow, columns_of, heading_kind, most
from wordplan.core.lexicon.json_lists import field, is_json
from wordplan.core.lexicon.typed import TIME, ListText, TypedWords, split_typed, typed_words

# "Ann:" or "Ann =", at the start of a line or after a mark that ends the list before it.
_LABEL = re.compile(r"(?:^|(?<=[,;|/\t]))([^:=,;|/\t]{1,60})(?:=|(?<!\d):|:(?!\d))")
# The date and time before each message of a pasted chat.
_STAMP = re.compile(
    rf"^\W?\[?[\dT/., -]{{0,14}}{TIME}[\d/., ]{{0,14}}\]?[ –-]*(?=[^\W\d][^,;\t]*:)"
)
# A line of a score sheet that is about the round, and one that has only totals.
_ABOUT = re.compile(r"(Date|Board|Title):|(Players|Winner): *[A-Z]")
_TOTALS = re.compile(r"\W*((Totals?|TOTAL|Scores?|Sum|Round|Game|points?|pts?)\b[\W\d]*+)+")
_ADVICE = "begin each player's list with a name and a colon, like 'Ann: cat dog'"
_SHEET_ADVICE = (
    "put a colon after each name that heads a column or a row, like 'Ann:'. "
    "If all the words are one player's, put them in one column"
)


class Listed(NamedTuple):
    """One player's list, and the line on which it begins."""

    name: str  # empty where the list gives none
    words: list[str]
    line: int = 0


class BoardWords(NamedTuple):
    """The words of the round's board, by which a name is told from a word."""

    keys: Collection[str]
    lexicon: Lexicon

    def has(self, text: str) -> bool:
        """Say whether a text is nothing but words of the board."""
        return all(self.lexicon.key(word) in self.keys for word in split_typed(text) or [text])

    def share_off(self, texts: list[str]) -> float:
        """Give the share of some texts that are not words of the board."""
        return fmean([not self.has(text) for text in texts] or [0])

    def is_strange(self, text: str) -> bool:
        """Say whether a text is neither on the board, nor a common word that was seen wrongly."""
        return not self.has(text) and (text not in self.lexicon or self.lexicon.is_rare(text))


def read_players(
    players: Mapping[str, TypedWords] | TypedWords, board: BoardWords
) -> dict[str, list[str]]:
    """Read each player's words. A list without a name takes that of its file, or else a number."""
    if isinstance(players, Mapping):
        return {str(name): typed_words(words) for name, words in players.items()}
    lists: dict[str, list[str]] = {}
    for source in typed.texts_of(players):
        stem = Path(source.path).stem if source.path != "-" else ""
        with located(label(source.path)) if source.path else nullcontext():
            for given, words, line in _lists(source, board):
                name = given or stem or f"Player {len(lists) + 1}"
                if name.casefold() in map(str.casefold, lists):
                    place = f"line {line}: " if line and source.path else ""
                    raise InputError(f"{place}two players are called {quoted(name)}")
                lists[name] = words
    return lists


def _lists(source: ListText, board: BoardWords) -> list[Listed]:
    """Read the lists of one text, by the plainest marks of names that it has."""
    if is_json(source.text, source.suffix):
        from wordplan.core.schema import parse_json

        return _in_json(parse_json(source.text), board)
    written = [_STAMP.sub("", line) for line in source.text.splitlines()]
    table = columns.read_table(_with_colons(written), loose=True)
    rows = [row for row in table.rows() if not _is_about_round(table.lines[row.line - 1], board)]
    heading = columns.find_heading(rows) if table.separator != ":" else None
    if heading and (columns_of(heading, "word") or len(columns_of(heading, "name")) == 1):
        return _under_heading(heading, rows)
    lines = {row.line: table.lines[row.line - 1].replace('"', "") for row in rows}
    if any(map(_labels, lines.values())):
        lists = _labelled(lines, board)
        return _merged(lists) if re.search(TIME, source.text) else lists  # a chat repeats names
    starts = [at for at, row in enumerate(rows) if _heads_columns(written[row.line - 1])]
    if starts and (lists := _under_names(rows, starts, board)):
        return lists
    is_sheet = source.suffix in typed.SHEET_SUFFIXES or table.separator == "\t"
    rows = typed.without_titles(rows, is_sheet)
    readings = [*_by_cells(rows)]
    if not (is_sheet and readings):
        readings += _by_lines(rows)
    if lists := _plain_reading(readings, is_sheet, board):
        _refuse_more_names(lists, rows, board)
        return lists
    words = typed.words_in(typed.entries_of(source)) if source.path else split_typed(source.text)
    return [Listed("", words)]


def _in_doubt(text: str, advice: str = _ADVICE) -> str:
    """Word the error for a text that could be a name or a word."""
    return f"{quoted(text)} may be a player or a word; {advice}"


def _heads_columns(line: str) -> bool:
    """Say whether a line is like "Ann:,Bo:", perhaps with columns of points between the names."""
    if line.count(":") < 2:
        return False
    cells = [cell.strip(' "') for cell in re.split(r"[,;|\t]|(?<=:) ++(?!\d)", line)]
    others = [cell for cell in cells if not cell.endswith(":")]
    words = [x for x in others if split_typed(x) and heading_kind(x) not in ("number", "remark")]
    return len(cells) - len(others) > 1 and not words


def _under_names(rows: list[TableRow], starts: list[int], board: BoardWords) -> list[Listed]:
    """Read the columns under each row like "Ann:,Bo:". Those are the rows at `starts`."""
    for row in rows[: starts[0]]:
        for word in filter(board.has, row.filled):
            raise InputError(f"line {row.line}: {quoted(word)} is under no name; {_SHEET_ADVICE}")
    lists = []
    for block in (rows[start:end] for start, end in pairwise([*starts, len(rows)])):
        for by_columns in (readings := [*_by_cells(block)][1:2]):
            _refuse_more_names(by_columns, block, board)
            lists += by_columns
        if starts[1:] and not readings:
            raise InputError(f"line {block[0].line}: found no columns of words under these names")
    return lists


def _refuse_more_names(lists: list[Listed], rows: list[TableRow], board: BoardWords) -> None:
    """Refuse a row like "Cy,Di" in players' columns, since the words under it may not be theirs."""
    for row in rows if lists[1:] and lists[0].line == lists[1].line else ():
        cells = [cell for cell in row.filled if split_typed(cell)]
        names = [x for x in cells if _is_capitalised(x) and board.is_strange(x)]
        if lists[0].line < row.line < rows[-1].line and names == cells and names[1:]:
            raise InputError(f"line {row.line}: {_in_doubt(names[0], _SHEET_ADVICE)}")


def _with_colons(lines: list[str]) -> Iterator[str]:
    """Write as "Ann:" the names that are marked as headings: [Ann], **Ann**, or several # Ann."""
    hashed = r"#+ +([^\W\d]\w*(?: [A-Z0-9]\w*)?):?"
    marked = r"\[(\w[\w ]*)\]|\*\*(\w[\w ]*):?\*\*:?"
    marked += rf"|(\w[\w ]*) —[^:]*{TIME}"  # a chat's "Ann — Today at 8:15 PM"
    if sum(bool(re.fullmatch(hashed, line.strip())) for line in lines) > 1:
        marked += f"|{hashed}"
    for line in lines:
        found = re.fullmatch(marked, line.strip())
        name = found[found.lastindex or 0] if found else ""
        if _heads_columns(line):  # these colons are not to be taken for labels
            line = line.replace(":", "")
        yield f"{name}:" if name[:1].isupper() else line


def _is_about_round(line: str, board: BoardWords) -> bool:
    """Say whether a line is like "Date: 2 May", "Round 1" or a row of totals."""
    totals = re.search(r"[\d:]", line) and _TOTALS.fullmatch(line)
    # On a board that has the word, "Date: 1" is that word and its points.
    return bool(totals or _ABOUT.match(line.lstrip('"'))) and not board.has(line)


def _name(text: str) -> str:
    """Strip a name of the marks around it, and of a score in brackets after it."""
    return re.sub(r"\(\d[^)]*\)", "", text).strip(" \t\"'“”*_:-•")


def _labels(line: str) -> list[re.Match[str]]:
    """Find the names before colons. "slate: 2 points" has none, but a word and its score."""
    labels = [found for found in _LABEL.finditer(line) if split_typed(found[1] + ":")]
    ends = [found.start() for found in labels[1:]] + [len(line)]

    def is_score(rest: str) -> bool:
        """Say whether what follows a colon is a word's points, and so not a player's list."""
        words_follow = re.match(r"(?i)\d+ *(points?|pts?)? *[,;]", rest)  # "slate: 2, plate, nest"
        return bool(rest and (words_follow or not split_typed(rest)))

    return [
        x for x, end in zip(labels, ends) if not is_score(line[x.end() : end].strip(",;|/\t *"))
    ]


def _labelled(lines: dict[int, str], board: BoardWords) -> list[Listed]:
    """Read the lists of a text in which a name and a colon begin each. `lines` are by number."""
    lists = list[Listed]()
    for number, line in lines.items():
        labels = _labels(line)
        starts = [found.start() for found in labels] + [len(line)]
        words = split_typed(line[: starts[0]])
        with located(f"line {number}") if len(lines) > 1 else nullcontext():
            if lists and words:
                # Under a bare "Ann:" each line has a word, which may well be a name, like Paris.
                in_column = number - 1 in lines and lines[lists[-1].line].endswith(":")
                may_be_name = not in_column or len(words) > 1 or ":" in line
                stands_out = words[0].istitle() and not most(lists[-1].words or words, str.istitle)
                if may_be_name and stands_out and not board.has(words[0]):
                    raise InputError(_in_doubt(words[0]))
                lists[-1].words.extend(words)
            elif words and (not words[0][0].isupper() or any(map(board.has, words))):  # no title
                raise InputError(f"{quoted(words[0])} comes before any name; {_ADVICE}")
            for found, end in zip(labels, starts[1:]):
                _add(lists, found, line[found.end() : end].strip(), number, board)
    return lists


def _add(
    lists: list[Listed], found: re.Match[str], rest: str, line: int, board: BoardWords
) -> None:
    """Add to the lists what one label begins. "Name: Ann" and "Words: cat" are halves of a list."""
    name, last = _name(found[1]), lists[-1] if lists else None
    # A name like "dog bob", after the line's start, has run on from the list before it.
    run_on = found.start() and " " in name and name[0].islower()
    # The pattern finds another name and its words further on, as in Bob: dog.
    if run_on or re.search(r"[^\W\d][:=] *[^\W\d\\/]", rest):
        text = quoted(found.string[found.start() :].strip())
        raise InputError(f"cannot tell where a name begins in {text}; put a ; before each name")
    if last and last.name[:1].isupper() and name.islower() and board.has(name):
        raise InputError(f"{quoted(name)} may be a player or a word of {quoted(last.name)}")
    only_words = heading_kind(name) == "word" and columns.is_sure_heading(name)
    # After "Name:" comes a name if that is one or two words with capitals.
    if name.lower() in ("name", "player") and len(split_typed(rest)) < 3 and rest.istitle():
        lists.append(Listed(_name(rest), [], line))
    elif only_words and last:
        last.words.extend(typed_words(rest))
    else:
        lists.append(Listed("" if only_words else name, typed_words(rest), line))


def _under_heading(heading: TableRow, rows: list[TableRow]) -> list[Listed]:
    """Read the lists of a table whose heading says where the names and the words are."""
    names, unknown = columns_of(heading, "name"), columns_of(heading, "")
    if unknown and not names:
        raise InputError(
            f"line {heading.line}: cannot tell what the column {quoted(heading.cells[unknown[0]])} "
            "holds; give each player a column of words, or head the columns Name and Word"
        )
    words, below = columns_of(heading, "word") or unknown, rows[rows.index(heading) + 1 :]
    if words and not any(heading.cells[words[-1] + 1 :]):  # a row may run on past the last heading
        words += range(words[-1] + 1, max((len(row.cells) for row in below), default=0))
    return _merged(
        [_listed(x.cell(names[0]) if names else "", [*map(x.cell, words)], x.line) for x in below]
    )


def _listed(name: str, cells: Sequence[str], line: int) -> Listed:
    """Make a player's list from the cells of a row or a column."""
    return Listed(_name(name), [word for cell in cells for word in split_typed(cell)], line)


def _merged(lists: list[Listed]) -> list[Listed]:
    """Join the rows of each name. A row with no name goes on from the row above."""
    merged: dict[str, Listed] = {}
    key = ""
    for one in lists:
        key = fold(normalize("NFKC", one.name)).rstrip(".") or key
        merged.setdefault(key, one._replace(words=[])).words.extend(one.words)
    return [*merged.values()]


def _by_cells(rows: list[TableRow]) -> Iterator[list[Listed]]:
    """Read a table in each way that it may have names: on its left, its top or its right."""
    width = max((len(row.cells) for row in rows), default=0)
    kept = [at for at in range(width) if _has_text([row.cell(at) for row in rows])]
    rows = [TableRow(row.line, [*map(row.cell, kept)]) for row in rows]
    if len(kept) < 2 or not (rows := [row for row in rows if any(map(split_typed, row.cells))]):
        return
    yield _merged([_listed(row.cells[0], row.cells[1:], row.line) for row in rows])
    if len(rows) > 1:
        yield [_listed(x[0], x[1:], rows[0].line) for x in zip(*(row.cells for row in rows))]
    if len(rows) > 1 and len(kept) == 2:
        yield _merged([_listed(row.cells[1], row.cells[:1], row.line) for row in rows])


def _has_text(column: list[str]) -> bool:
    """Say whether a column holds names or words, rather than numbering, points or remarks."""
    top, filled = column[0], [cell for cell in column[1:] if cell]
    if not filled:
        return bool(split_typed(top)) and heading_kind(top) not in ("number", "remark")
    is_remarks = top.istitle() and heading_kind(top) == "remark"
    is_labels = top.istitle() and all(map(heading_kind, [top, *filled]))  # Name, then Words
    return not is_remarks and not is_labels and any(map(split_typed, filled))


def _by_lines(rows: list[TableRow]) -> Iterator[list[Listed]]:
    """Read lines as if a name began each one with a capital, each after a gap, or every one."""
    lines = {row.line: words for row in rows if (words := split_typed(" ".join(row.cells)))}
    capitals = {number for number, words in lines.items() if _is_capitalised(words[0])}
    after_gaps = {n for n, words in lines.items() if len(words) == 1 and n - 1 not in lines}
    for starts in (capitals, after_gaps, {*lines}) if len(lines) > 1 else ():
        lists = []
        for number, words in lines.items():
            in_name = len(words) if all(map(_is_capitalised, words)) else 1  # as in Mary Jo
            taken = in_name if number in starts else 0
            lists.append(Listed(" ".join(words[:taken]), words[taken:], number))
        lists = [one for one in _merged(lists) if one.words or not typed.TITLE.search(one.name)]
        alone = len(lists) == 1 and lists[0].name == " ".join(lines[lists[0].line])
        if (alone or len(lists) > 1) and most(lists, lambda one: one.words):
            yield lists


def _plain_reading(readings: list[list[Listed]], is_sheet: bool, board: BoardWords) -> list[Listed]:
    """Choose the reading whose names are plainly names. Give none if they are all just words."""

    def signs(lists: list[Listed]) -> float:
        """Weigh how much a reading's names look like names, beside its words."""
        names, words = _names_and_words(lists)
        return board.share_off(names) - board.share_off(words) + fmean(map(_is_capitalised, names))

    named = [lists for lists in readings if all(one.name for one in lists)]
    best = max(named, key=signs, default=[])
    return best if best and _has_plain_names(best, is_sheet, board) else []


def _names_and_words(lists: list[Listed]) -> tuple[list[str], list[str]]:
    """List what a reading takes for names, and all that it takes for words."""
    return [one.name for one in lists], [word for one in lists for word in one.words]


def _has_plain_names(lists: list[Listed], is_sheet: bool, board: BoardWords) -> bool:
    """Say whether a reading's names are plainly names, or are just words. A doubt is an error."""
    names, words = _names_and_words(lists)
    capitals, off = all(map(_is_capitalised, names)), board.share_off(names)
    # The names are *marked* if they alone have capitals, and *strange* if one is no common word.
    marked = capitals and not most(words, _is_capitalised)
    strange, several = any(map(board.is_strange, names)), len(names) > 1
    on_top = several and lists[0].line == lists[1].line
    # If the names are `plain` we take them. If only in `doubt` we refuse; otherwise all are words.
    if not several:  # "Ann Bo" may head two columns, and outside a sheet "Slaet" is only a slip
        doubt = marked and strange and " " in names[0]
        plain = marked and strange and is_sheet and not doubt and not heading_kind(names[0])
    elif is_sheet and marked:
        plain, doubt = strange or off == 1, True
    else:
        # The names stand out if most are off the board, and more of them than of the words.
        stand_out = off > max(board.share_off(words), 0.5)
        plain = strange and stand_out and (capitals or (is_sheet and off == 1))
        # A phone gives each line a capital, but not just the first of a column of words.
        in_blocks = marked and lists[1].line - lists[0].line > max(len(lists[0].words), 2)
        likely = stand_out if capitals else (off == 1 and (strange or is_sheet) and stand_out)
        doubt = in_blocks or likely or (capitals and strange and off >= 0.5)
        # One player seldom fills a table, so there a slight sign of names is a doubt.
        if is_sheet or (on_top and all(name[0].isupper() for name in names)):
            repeats = len({*map(fold, names + words)}) < len(names + words)
            odd_top = on_top and off >= 0.5 > board.share_off(words)
            doubt |= (is_sheet and capitals) or repeats or odd_top
    if doubt and not plain:
        advice = _SHEET_ADVICE if on_top or (is_sheet and several) else _ADVICE
        raise InputError(f"line {lists[0].line}: {_in_doubt(names[0], advice)}")
    return plain


def _is_capitalised(text: str) -> bool:
    """Say whether a text is written as a name is: with a capital, but not all in capitals."""
    return text[:1].isupper() and not text.isupper()


def _in_json(data: Any, board: BoardWords) -> list[Listed]:
    """Read an object of names, an array of records or rows, or one player's words."""
    if isinstance(data, dict) and isinstance(inner := field(data, "name"), list | dict):
        return _in_json(inner, board)
    if isinstance(data, dict) and field(data, "word") is None:
        if data and all(isinstance(points, int) and board.has(x) for x, points in data.items()):
            return [Listed("", [*data])]
        return [Listed(name, _json_words(name, words)) for name, words in data.items()]
    items = [data] if isinstance(data, dict) else data
    if not isinstance(items, list):
        raise InputError('expected players and their words, like {"Ann": ["cat", "dog"]}')
    if all(isinstance(item, str) for item in items):
        return _lists(ListText("\n".join(items)), board)
    if sheet := typed.json_sheet(items):
        return _lists(sheet, board)
    return _merged([one for item in items for one in _json_record(item, board)])


def _json_record(item: Any, board: BoardWords) -> list[Listed]:
    """Read one item of an array of players."""
    if not isinstance(item, dict):
        raise InputError(f'expected the like of {{"name": "Ann", "words": []}}, not {quoted(item)}')
    if (words := field(item, "word")) is None:
        if field(item, "name") is not None:
            raise InputError(f'{quoted(field(item, "name"))} has no "words"')
        return _in_json(item, board)
    name = str(field(item, "name") or "")
    # Our own answer keeps a player's other words under these keys, and so can be read back.
    parts = words, item.get("cancelled"), item.get("refused")
    return [Listed(name, [word for part in parts for word in _json_words(name, part)])]


def _json_words(name: str, words: Any) -> list[str]:
    """Read one player's words from a JSON string, array or object."""
    if isinstance(words, str | None):
        return split_typed(words or "")
    with located(quoted(name)):
        return typed.words_in(typed.json_list(words))
