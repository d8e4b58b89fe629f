"""Whose words are whose: players' lists as people type them, or keep them in a sheet or in JSON."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple
from unicodedata import normalize

from wordplan.core.errors import InputError, located, quoted
from wordplan.core.files import label
from wordplan.core.letters import fold
from wordplan.core.lexicon import columns, typed
from wordplan.core.lexicon.columns import Row, columns_of, heading_kind, most, read_table
from wordplan.core.lexicon.json_lists import field, is_json
from wordplan.core.lexicon.typed import Source, TypedWords, split_typed, typed_words

OnBoard = Callable[[str], bool]  # whether a text is one of the board's words

# A row or a column holds the names if its cells show this many more signs of a name than the
# others do, on average. A cell has up to two: a capital, and being no word of the board.
NAMES_STAND_OUT_BY = 0.5
# "Ann:" or "Ann =", at the start of a line or after a mark that ends the list before it.
_LABEL = re.compile(r"(?:^|(?<=[,;|/\t]))([^:=,;|/\t]{1,60})[:=]")
# Lines of a score sheet that are about the round, and hold no player's words.
_ABOUT = re.compile(
    r"(Totals?|TOTAL|Scores?|Sum|Date|Board|Title|Players|Winner|Round|Game)\b[ \d]*"
)
_ADVICE = "begin each player's list with a name and a colon, like 'Ann: cat dog'"


class Listed(NamedTuple):
    """One player's list, and the line on which it begins."""

    name: str  # empty where the list gives none
    words: list[str]
    line: int = 0


def read_players(
    players: Mapping[str, TypedWords] | TypedWords, on_board: OnBoard
) -> dict[str, list[str]]:
    """Each player's words. A list without a name takes that of its file, or else a number."""
    if isinstance(players, Mapping):
        return {str(name): typed_words(words) for name, words in players.items()}
    lists: dict[str, list[str]] = {}
    for source in typed.sources_of(players):
        stem = Path(source.path).stem if source.path != "-" else ""
        with located(label(source.path)) if source.path else nullcontext():
            for given, words, line in _lists(source, on_board):
                name = given or stem or f"Player {len(lists) + 1}"
                if name.casefold() in map(str.casefold, lists):
                    place = f"line {line}: " * bool(line and source.path)
                    raise InputError(f"{place}two players are called {quoted(name)}")
                lists[name] = words
    return lists


def _lists(source: Source, on_board: OnBoard) -> list[Listed]:
    if is_json(source.text, source.suffix):
        from wordplan.core.schema import parse_json

        return _in_json(parse_json(source.text), on_board)
    table = read_table(_with_colons(source.text.splitlines()), loose=True)
    # Where every word has a capital, as on a phone, "Date 1" may be a word and its points.
    capitals = most(split_typed(source.text), str.istitle)
    rows = [
        row
        for row in table.rows()
        if not _is_about_the_round(line := table.lines[row.line - 1])
        or (capitals and all(map(on_board, split_typed(line))))
    ]
    heading = columns.find_heading(rows) if table.separator != ":" else None
    if heading and len(columns_of(heading, "name")) < 2:  # Player 1 and Player 2 are names
        return _under_heading(heading, rows)
    lines = [(row.line, table.lines[row.line - 1].replace('"', "")) for row in rows]
    if any(_labels(line) for _, line in lines):
        return _labelled(lines, on_board)
    is_sheet = source.suffix in typed.SHEET_SUFFIXES or table.separator == "\t"
    rows = typed.without_titles(rows) if source.path else rows
    if lists := _in_sheet(rows, is_sheet, on_board) or _in_blocks(rows, on_board):
        return lists
    if not source.path:
        return [Listed("", split_typed(source.text))]
    name = _name_above(rows, on_board)
    words = [word for entry in typed.entries_of(source) for word in entry.word.split()]
    return [Listed(name, [word for word in words if word not in name.split()])]


def _name_above(rows: list[Row], on_board: OnBoard) -> str:
    """The name on the first line of one player's list, if any. Signs of more names are an error."""
    lines = [words for row in rows if (words := split_typed(" ".join(row.cells)))]
    if len(lines) < 2 or heading_kind(lines[0][0]):
        return ""
    first, *rest = lines
    if named := all(map(_is_capitalised, first)) and not most(rest, lambda x: x[0].istitle()):
        named = not all(map(on_board, first))
    in_columns = named and len(first) > 1 and any(len(words) > 1 for words in rest)
    in_rows = all(len(x) > 1 and not on_board(x[0]) and most(x[1:], on_board) for x in lines)
    if in_columns or in_rows:
        raise InputError(f"line {rows[0].line}: {_in_doubt(first[0])}")
    return " ".join(first) if named else ""


def _in_doubt(text: str) -> str:
    return f"{quoted(text)} may be a player or a word; {_ADVICE}"


def _with_colons(lines: list[str]) -> Iterator[str]:
    """Write as "Ann:" the names that are marked as headings: [Ann], **Ann**, or several # Ann."""
    hashed = r"#+ +([^\W\d]\w*(?: [A-Z0-9]\w*)?):?"
    several = sum(bool(re.fullmatch(hashed, line.strip())) for line in lines) > 1
    marked = r"\[(\w[\w ]*)\]|\*\*(\w[\w ]*):?\*\*:?" + f"|{hashed}" * several
    for line in lines:
        found = re.fullmatch(marked, line.strip())
        name = found[found.lastindex or 0] if found else ""
        if re.fullmatch(r"([^:,;\t]+:[,;\t]? *){2,}", line):  # "Ann:,Bo:" heads columns
            line = line.replace(":", "")
        yield f"{name}:" if name[:1].isupper() else line


def _is_about_the_round(line: str) -> bool:
    """Whether a line is like "Date: 2 May", "Round 1" or a row of totals."""
    name, colon, _ = line.strip('"').partition(":")
    if colon and _ABOUT.fullmatch(name) and not name.startswith(("Round", "Game")):
        return True
    words = split_typed(line)
    return bool(words and re.search(r"\d", line)) and all(map(_ABOUT.fullmatch, words))


def _name(text: str) -> str:
    """A name without the marks around it, or the score in brackets after it."""
    return re.sub(r"\(\d[^)]*\)", "", text).strip(" \t\"'“”*_:-•")


def _labels(line: str) -> list[re.Match[str]]:
    """The names before colons. In "slate: 2 points" there is none, but a word and its score."""
    labels = [x for x in _LABEL.finditer(line) if any(map(str.isalpha, x[1]))]
    ends = [x.start() for x in labels[1:]] + [len(line)]
    after = (line[x.end() : end].strip(",;|/\t *") for x, end in zip(labels, ends))
    return [
        found
        for found, rest in zip(labels, after)
        if split_typed(found[1] + ":") and (not rest or split_typed(_after_score(rest)))
    ]


def _after_score(text: str) -> str:
    """What follows a colon, less the words of a line like "slate: 2, plate, nest"."""
    return "" if re.match(r"(?i)\d+ *(points?|pts?)? *[,;]", text) else text


def _labelled(lines: list[tuple[int, str]], on_board: OnBoard) -> list[Listed]:
    """The lists of a text in which a name and a colon begin each."""
    lists, texts = list[Listed](), dict(lines)
    for at, (number, line) in enumerate(lines):
        labels = _labels(line)
        starts = [x.start() for x in labels] + [len(line)]
        words = split_typed(line[: starts[0]])
        with located(f"line {number}") if len(lines) > 1 else nullcontext():
            if lists:
                # Under a bare "Ann:" each line has a word, which may well be a name, like Paris.
                in_column = number == lines[at - 1][0] + 1 and texts[lists[-1].line].endswith(":")
                _check_no_name(line, words, not in_column, lists[-1], on_board)
                lists[-1].words.extend(words)
            elif words and not (line.lstrip()[0].isupper() and not any(map(on_board, words))):
                raise InputError(f"{quoted(words[0])} comes before any name; {_ADVICE}")
            for found, end in zip(labels, starts[1:]):
                _add(lists, found, line[found.end() : end].strip(), number, on_board)
    return lists


def _check_no_name(line: str, words: list[str], new: bool, last: Listed, on_board: OnBoard) -> None:
    """Refuse a line of one player's words that seems to begin another player's."""
    stands_out = words and words[0].istitle() and not most(last.words or words, str.istitle)
    if stands_out and not on_board(words[0]) and (new or len(words) > 1 or ":" in line):
        raise InputError(_in_doubt(words[0]))


def _add(
    lists: list[Listed], found: re.Match[str], rest: str, line: int, on_board: OnBoard
) -> None:
    name, last = _name(found[1]), lists[-1] if lists else None
    run_on = found.start() and " " in name and name[0].islower()
    if run_on or re.search(r"[^\W\d][:=] *[^\W\d\\/]", rest):
        text = quoted(found.string[found.start() :].strip())
        raise InputError(f"cannot tell where a name begins in {text}; put a ; before each name")
    if last and last.name[:1].isupper() and name.islower() and on_board(name):
        raise InputError(f"{quoted(name)} may be a player or a word of {quoted(last.name)}")
    if name.lower() in ("name", "player") and len(split_typed(rest)) < 3 and rest.istitle():
        lists.append(Listed(_name(rest), [], line))
    elif heading_kind(name) == "word" and last:
        last.words.extend(typed_words(rest))
    else:
        lists.append(Listed("" if heading_kind(name) == "word" else name, typed_words(rest), line))


def _under_heading(heading: Row, rows: list[Row]) -> list[Listed]:
    """The lists of a table whose heading says where the names and the words are."""
    names, unknown = columns_of(heading, "name"), columns_of(heading, "")
    if unknown and not names:
        raise InputError(
            f"line {heading.line}: cannot tell what the column {quoted(heading.cells[unknown[0]])} "
            "holds; give each player a column of words, or head the columns Name and Word"
        )
    words = columns_of(heading, "word") or unknown
    lists = []
    for row in rows[rows.index(heading) + 1 :]:
        # The words of a row may run on past the last heading.
        more = (
            row.cells[max(words) + 1 :]
            if words and not any(heading.cells[max(words) + 1 :])
            else []
        )
        lists.append(
            _listed(row.cell(names[0]) if names else "", [*map(row.cell, words), *more], row.line)
        )
    return _merged(lists)


def _listed(name: str, cells: Sequence[str], line: int) -> Listed:
    return Listed(_name(name), [word for cell in cells for word in split_typed(cell)], line)


def _merged(lists: list[Listed]) -> list[Listed]:
    """Join the rows of each name. A row with no name goes on from the row above."""
    merged: dict[str, Listed] = {}
    key = ""
    for one in lists:
        key = fold(normalize("NFKC", one.name)) or key
        merged.setdefault(key, one._replace(words=[])).words.extend(one.words)
    return [*merged.values()]


def _in_sheet(rows: list[Row], is_sheet: bool, on_board: OnBoard) -> list[Listed]:
    """The lists of a table with a column or a row for each player; none if it has no names."""
    if len(rows) > 2 and len(rows[0].filled) == 1 < len(below := rows[1].filled):
        is_title = rows[1].line > rows[0].line + 1 or all(map(_is_capitalised, below))
        rows = rows[is_title:]
    width = max((len(row.cells) for row in rows), default=0)
    kept = [at for at in range(width) if _has_text([row.cell(at) for row in rows])]
    rows = [Row(row.line, [*map(row.cell, kept)]) for row in rows]
    rows = [row for row in rows if any(map(split_typed, row.cells))]
    if len(kept) < 2 or not rows:
        return []
    line = rows[0].line
    readings = [_merged([_listed(row.cells[0], row.cells[1:], row.line) for row in rows])]
    if len(rows) > 1 and all(rows[0].cells):
        readings.append([_listed(x[0], x[1:], line) for x in zip(*(row.cells for row in rows))])
    if len(rows) > 1 and len(kept) == 2:
        readings.append(_merged([_listed(row.cells[1], row.cells[:1], row.line) for row in rows]))
    best, *others = sorted(readings, key=lambda lists: -_standing_out(lists, on_board))
    lead, names = _standing_out(best, on_board), [one.name for one in best]
    sure = lead >= NAMES_STAND_OUT_BY and all(_standing_out(x, on_board) < lead for x in others)
    # Outside a sheet, and in a single row, a first word that is not on the board is no name.
    marked = (is_sheet and len(rows) > 1) or all(name[:1].isupper() for name in names)
    if sure and marked and (is_sheet or len(rows) > 1) and not all(map(on_board, names)):
        return best
    if len(rows) > 1 and (is_sheet or lead >= 2 * NAMES_STAND_OUT_BY):
        raise InputError(
            f"line {line}: cannot tell the players' names from their words; "
            f"head the columns Name and Word, or {_ADVICE}"
        )
    return []


def _has_text(column: list[str]) -> bool:
    """Whether a column holds names or words, rather than numbering, points or remarks."""
    numbers = any(column[1:]) and heading_kind(column[0]) == "other"
    labels = any(column[1:]) and all(heading_kind(cell) for cell in column if cell)
    return (
        not labels
        and heading_kind(column[0]) != "remark"
        and any(map(split_typed, column[numbers:]))
    )


def _standing_out(lists: list[Listed], on_board: OnBoard) -> float:
    """How many more signs of being a name these names show than these words do."""

    def signs(texts: list[str]) -> float:
        return fmean([_is_capitalised(x) + (not on_board(x)) for x in texts] or [0])

    if not all(one.name for one in lists):
        return 0
    return signs([one.name for one in lists]) - signs([x for one in lists for x in one.words])


def _is_capitalised(text: str) -> bool:
    return text[:1].isupper() and not text.isupper()


def _in_blocks(rows: list[Row], on_board: OnBoard) -> list[Listed]:
    """The lists of a text where only a capital, or an empty line above, marks each name."""
    lines = [(row.line, words) for row in rows if (words := split_typed(" ".join(row.cells)))]
    capitals = {n for n, words in lines if _is_capitalised(words[0])}
    after_gaps = {n for n, words in lines if len(words) == 1} - {n + 1 for n, _ in lines}
    for starts in capitals, after_gaps:
        if len(starts) < 2 or lines[0][0] not in starts:
            continue
        lists = []
        for number, words in lines:
            whole = all(map(_is_capitalised, words)) and len(words) == 2 and number in starts
            taken = 2 if whole else int(number in starts)  # as in Mary Jo
            lists.append(Listed(" ".join(words[:taken]), words[taken:], number))
        lists = [x for x in _merged(lists) if x.words or not typed.TITLE.search(x.name)]
        if most(lists, lambda x: x.words) and _standing_out(lists, on_board) > NAMES_STAND_OUT_BY:
            if most(lists, lambda x: on_board(x.name)):
                raise InputError(f"line {lists[0].line}: {_in_doubt(lists[0].name)}")
            return lists
    return []


def _in_json(data: Any, on_board: OnBoard) -> list[Listed]:
    """The lists of an object of names, of an array of records or rows, or of one player's words."""
    if isinstance(data, dict) and isinstance(inner := field(data, "name"), list | dict):
        return _in_json(inner, on_board)
    if isinstance(data, dict) and field(data, "word") is None:
        if data and all(isinstance(points, int) and on_board(x) for x, points in data.items()):
            return [Listed("", [*data])]
        return [Listed(name, _json_words(name, words)) for name, words in data.items()]
    items = [data] if isinstance(data, dict) else data
    if not isinstance(items, list):
        raise InputError('expected players and their words, like {"Ann": ["cat", "dog"]}')
    if all(isinstance(item, str) for item in items):
        return _lists(Source("\n".join(items)), on_board)
    if all(isinstance(item, list) for item in items):
        cells = (
            [" ".join(map(str, x)) if type(x) is list else str(x or "") for x in y] for y in items
        )
        rows = [Row(n, row) for n, row in enumerate(cells, 1) if any(row)]
        heading = columns.find_heading(rows)
        lists = _under_heading(heading, rows) if heading else _in_sheet(rows, True, on_board)
        return lists or [Listed("", _json_words("", items))]
    return _merged([one for item in items for one in _json_record(item, on_board)])


def _json_record(item: Any, on_board: OnBoard) -> list[Listed]:
    if not isinstance(item, dict):
        raise InputError(f'expected the like of {{"name": "Ann", "words": []}}, not {quoted(item)}')
    if (words := field(item, "word")) is None:
        if field(item, "name") is not None:
            raise InputError(f'{quoted(field(item, "name"))} has no "words"')
        return _in_json(item, on_board)
    name = str(field(item, "name") or "")
    # Our own answer keeps a player's other words under these keys, and so can be read back.
    parts = words, item.get("cancelled"), item.get("refused")
    return [Listed(name, [word for part in parts for word in _json_words(name, part)])]


def _json_words(name: str, words: Any) -> list[str]:
    if isinstance(words, str | None):
        return split_typed(words or "")
    with located(quoted(name)):
        return [word for entry in typed.json_list(words) for word in entry.word.split()]
