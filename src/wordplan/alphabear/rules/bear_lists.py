"""A file of bears, in any of the forms that people keep one."""

from typing import Any

from wordplan.alphabear.rules.bears import Bear, bear_from_json
from wordplan.alphabear.rules.phrases import parse_bear
from wordplan.core.errors import InputError, located
from wordplan.core.schema import check_version, parse_json

MAX_LISTED = 1000
ROSTER_FORMAT, ROSTER_VERSION = "wordplan roster", 1


def read_bears(text: str, may_be_empty: bool = False) -> tuple[Bear, ...]:
    """Read a JSON list, bare or under "bears"; or a bear a line, in JSON or its typed form."""
    entries, bears = bear_entries(text), []
    _check_count(len(entries), may_be_empty)
    for place, entry in entries.items():
        with located(place):
            bears.append(bear_from(entry))
    return tuple(bears)


def bear_entries(text: str) -> dict[str, Any]:
    """Split a file into its bears, as yet unread, each under its place, such as "line 3"."""
    lines = [(n, row) for n, line in enumerate(text.splitlines(), 1) if (row := _entry(line))]
    each_an_object = len(lines) > 1 and all(row[0] + row[-1] == "{}" for _, row in lines)
    if text.lstrip().startswith(("[", "{")) and not each_an_object:
        return {f"bear {n}": item for n, item in enumerate(_items(parse_json(text)), 1)}
    return {f"line {n}": row for n, row in lines}


def bear_from(entry: Any) -> Bear:
    """Read one bear from its typed form, or from its JSON, parsed or not."""
    if not isinstance(entry, str):
        return bear_from_json(entry)
    return bear_from_json(parse_json(entry)) if entry.lstrip()[:1] == "{" else parse_bear(entry)


def _entry(line: str) -> str:
    """Without a comment line, or a spreadsheet's quotes and empty columns."""
    return "" if line.lstrip().startswith("#") else line.strip(' \t",;')


def _items(data: Any) -> list[Any]:
    if isinstance(data, dict) and data.get("format") == ROSTER_FORMAT:
        check_version("roster", data.get("version"), ROSTER_VERSION)
        data = {"bears": data.get("bears")}
    if isinstance(data, dict):
        data = data["bears"] if list(data) == ["bears"] else None if "bears" in data else [data]
    if not isinstance(data, list):
        raise InputError('a roster is a list of bears, such as {"bears": [{"bonus": 5}]}')
    return data


def _check_count(count: int, may_be_empty: bool) -> None:
    if not count and not may_be_empty:
        raise InputError('no bears: a roster has one a line, like "Dice: 6 letters +24"')
    if count > MAX_LISTED:
        raise InputError(f"{count:,} bears are over the limit of {MAX_LISTED:,}")
