"""The player's own bears, kept between runs."""

import difflib
import json
import os
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from wordplan.alphabear.bear_lists import MAX_LISTED, ROSTER_FORMAT, ROSTER_VERSION, read_bears
from wordplan.alphabear.bears import Bear, bear_from_json, bear_json
from wordplan.alphabear.phrases import format_bear, parse_bear
from wordplan.support.errors import InputError, located, quoted
from wordplan.support.files import config_file, encode, keep, reading
from wordplan.support.letters import fold
from wordplan.support.schema import parse_json


def roster_file() -> Path:
    return config_file("roster.json")


def my_bears() -> tuple[Bear, ...]:
    if not os.access(roster_file(), os.F_OK):
        return ()
    with reading(roster_file()) as text:
        return read_bears(text, may_be_empty=True)


def add_bears(bears: Iterable[Bear]) -> None:
    """A bear takes the place of one of the same name. One with no name is named by its power."""
    named = (replace(bear, name=bear.name.strip() or format_bear(bear)) for bear in bears)
    _write({_key(bear.name): bear for bear in (*my_bears(), *named)}.values())


def remove_bears(names: Iterable[str]) -> None:
    mine = my_bears()
    gone = [_named(name, mine) or _raise_unknown(name, mine) for name in names]
    _write([bear for bear in mine if bear not in gone])


def bear_argument(text: str) -> Bear:
    """One of the player's bears by its name, or a bear in its typed form."""
    mine = my_bears()
    if found := _named(text, mine):
        return found
    try:
        with located(f"bear {quoted(text)}"):
            return (
                bear_from_json(parse_json(text))
                if text.lstrip().startswith("{")
                else parse_bear(text)
            )
    except InputError as error:
        if near := _nearest(text, mine):
            raise InputError(
                f"no bear {quoted(text)} in your roster; did you mean '{near}'?"
            ) from None
        if "cannot read" in str(error) and not re.search(r"[\d:]", text):
            raise InputError(f"{error} (nor is it a name in your roster)") from None
        raise


def _key(name: str) -> str:
    return " ".join(fold(name).split())


def _named(name: str, bears: Sequence[Bear]) -> Bear | None:
    """Most names end in Bear, which may be left out."""
    by_name = {_key(bear.name): bear for bear in bears}
    return by_name.get(_key(name)) or by_name.get(f"{_key(name)} bear")


def _nearest(name: str, bears: Sequence[Bear]) -> str | None:
    names = {_key(bear.name).removesuffix(" bear"): bear.name for bear in bears}
    close = difflib.get_close_matches(_key(name[:80]).removesuffix(" bear"), names, n=1, cutoff=0.7)
    return names[close[0]] if close else None


def _raise_unknown(name: str, bears: Sequence[Bear]) -> NoReturn:
    hint = f"; did you mean '{near}'?" if (near := _nearest(name, bears)) else ""
    raise InputError(f"no bear {quoted(name)} in your roster{hint}")


def _write(bears: Collection[Bear]) -> None:
    if len(bears) > MAX_LISTED:
        raise InputError(f"a roster holds up to {MAX_LISTED:,} bears")
    data = {"format": ROSTER_FORMAT, "version": ROSTER_VERSION, "bears": [*map(bear_json, bears)]}
    keep(roster_file(), encode(json.dumps(data, ensure_ascii=False, indent=1)))
