"""Reading a list of bears, in any of the forms in which people keep one."""

from collections.abc import Iterable
from typing import Any

from wordplan.alphabear.rules.bears import Bear, bear_from_json
from wordplan.alphabear.rules.phrases import parse_bear
from wordplan.alphabear.rules.position import check_count
from wordplan.core.errors import InputError, located
from wordplan.core.schema import check_version, parse_json

MAX_LISTED = 1000  # bears in a file or a roster
ROSTER_FORMAT, ROSTER_VERSION = "wordplan roster", 1


def read_bears(text: str, may_be_empty: bool = False) -> tuple[Bear, ...]:
    """Read a JSON list, bare or under "bears"; or a bear a line, in JSON or its typed form."""
    if not (entries := bear_entries(text)) and not may_be_empty:
        raise InputError('no bears: a roster has one a line, like "Dice: 6 letters +24"')
    check_count(len(entries), MAX_LISTED, "bears")
    return tuple(bear_from(entry, place) for place, entry in entries.items())


def parse_bears(items: Iterable[Any]) -> tuple[Bear, ...]:
    """Read the bears of a JSON list, each of which is an object or a typed form."""
    return tuple(bear_from(item, f"bear {number}") for number, item in enumerate(items, 1))


def bear_entries(text: str) -> dict[str, Any]:
    """Split a file into its bears, as yet unread, each under its place, such as "line 3"."""
    lines = [(n, row) for n, line in enumerate(text.splitlines(), 1) if (row := _entry(line))]
    each_an_object = len(lines) > 1 and all(row[0] + row[-1] == "{}" for _, row in lines)
    if text.lstrip().startswith(("[", "{")) and not each_an_object:
        return {f"bear {n}": item for n, item in enumerate(_items(parse_json(text)), 1)}
    return {f"line {n}": row for n, row in lines}


def bear_from(entry: Any, place: str) -> Bear:
    """Read a bear from its typed form or its JSON, parsed or not. An error names the `place`."""
    with located(place):
        if isinstance(entry, str) and entry.lstrip().startswith("{"):
            entry = parse_json(entry)
        return parse_bear(entry) if isinstance(entry, str) else bear_from_json(entry)


def _entry(line: str) -> str:
    """Strip a line of a spreadsheet's quotes and empty columns. A comment becomes empty."""
    return "" if line.lstrip().startswith("#") else line.strip(' \t",;')


def _items(data: Any) -> list[Any]:
    """Find the bears in JSON: a list, an object with only "bears", a roster, or one bear."""
    if isinstance(data, dict) and data.get("format") == ROSTER_FORMAT:
        check_version("roster", data.get("version"), ROSTER_VERSION)
        data = {"bears": data.get("bears")}
    if isinstance(data, dict) and ("bears" not in data or len(data) == 1):
        data = data.get("bears", [data])
    if not isinstance(data, list):
        raise InputError('a roster is a list of bears, such as {"bears": [{"bonus": 5}]}')
    return data
