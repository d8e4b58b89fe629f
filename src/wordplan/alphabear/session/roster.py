"""The roster: the player's own bears, kept between runs.

A bear's *typed form* is its line of text, such as "Dice: 6 letters +24". Its *id* stays the same
when it is renamed or edited, so that saved games can find it: see identity.py.
"""

import difflib
import json
import re
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, NoReturn

from wordplan.alphabear.rules import Bear, format_bear
from wordplan.alphabear.rules.bear_lists import (
    MAX_LISTED,
    ROSTER_FORMAT,
    ROSTER_VERSION,
    bear_from,
    read_bears,
)
from wordplan.alphabear.rules.bears import bear_json
from wordplan.alphabear.session.identity import first_id, identified, name_key
from wordplan.core.errors import InputError, quoted
from wordplan.core.files import encode
from wordplan.core.schema import parse_json, record
from wordplan.core.store import Store, as_text, user_store

FILE = "roster.json"
LIKENESS = 0.7  # a name this like an unknown one, from 0 to 1, is suggested in its place
RESTORED = " (restored)"  # ends the name of a bear whose own was taken when it was restored


class Roster(NamedTuple):
    """The player's bears in a store. Each has a name of its own, and an id that outlasts it."""

    store: Store

    def bears(self) -> tuple[Bear, ...]:
        """Read all the bears, each with its id."""
        return self._parsed(self.store.read(FILE))

    def add(self, bears: Iterable[Bear], replacing: str = "") -> None:
        """Add bears, each in place of any of the same name. One with no name is named by its power.

        The first is a change to the bear called `replacing`, if there is one, and so keeps its id.
        It cannot take another's name: games know both bears, and would be left with two of a name.
        """
        named = [_with_name(bear) for bear in bears]

        def joined(mine: Sequence[Bear]) -> Collection[Bear]:
            """Add the named bears to the roster. One that replaces another takes over its id."""
            ids = {name_key(bear.name): bear.id for bear in mine}
            edited = ids.get(name_key(replacing))
            if edited and ids.setdefault(name_key(named[0].name), edited) != edited:
                raise InputError(f"you have another bear called {named[0].name}")
            kept = (named[0] if bear.id == edited else bear for bear in mine)
            by_name = {name_key(bear.name): bear for bear in (*kept, *named)}
            return [replace(bear, id=ids.get(key, "")) for key, bear in by_name.items()]

        self._change(joined)

    def merge(self, theirs: Iterable[Bear]) -> tuple[int, int]:
        """Add the bears of another roster, and say how many were added and how many had no room.

        One whose name is taken by another power comes under a new name.
        """
        counts = [0, 0]  # added, and left out; `merged` fills them in

        def merged(mine: Sequence[Bear]) -> Collection[Bear]:
            """Add each of their bears that the roster lacks, renamed if its name is taken."""
            known, by_id = {name_key(x.name): x for x in mine}, {x.id: x for x in mine}
            namesakes: dict[str, list[Bear]] = {}
            for bear in mine:
                namesakes.setdefault(_own_name(bear), []).append(bear)
            for bear in identified(map(_with_name, theirs)):
                # It is here already if a bear with its id or its name has the same power.
                same_bear = [by_id.get(bear.id), *namesakes.get(_own_name(bear), ())]
                if any(x and replace(bear, name=x.name) == x for x in same_bear):
                    continue
                if bear.id in by_id:  # so that it can be told from what it has become here
                    bear = replace(bear, name=bear.name + RESTORED, id="")
                while known.get(name_key(bear.name), bear) != bear:
                    bear = replace(bear, name=bear.name + RESTORED, id="")
                known.setdefault(name_key(bear.name), bear)
            kept = [*known.values()][:MAX_LISTED]
            counts[:] = len(kept) - len(mine), len(known) - len(kept)
            return kept

        self._change(merged)
        return counts[0], counts[1]

    def remove(self, names: Iterable[str]) -> None:
        """Remove bears by name. If one of the names is unknown, none is removed."""

        def fewer(mine: Sequence[Bear]) -> Collection[Bear]:
            gone = [_named(name, mine) or _raise_unknown(name, mine) for name in names]
            return [bear for bear in mine if bear not in gone]

        self._change(fewer)

    def has(self, name: str) -> bool:
        """Say whether there is a bear of this name."""
        return _named(name, self.bears()) is not None

    def namesakes(self, name: str) -> list[str]:
        """List the roster's names that a player would read as the same as this one."""
        return [bear.name for bear in self.bears() if _short(bear.name) == _short(name)]

    def bear(self, text: str) -> Bear:
        """Give one of the player's bears by its name or id, or a bear in its typed form."""
        mine = self.bears()
        if found := _named(text, mine) or next((x for x in mine if x.id == text), None):
            return found
        try:
            return bear_from(text, f"bear {quoted(text)}")
        except InputError as error:
            if _nearest(text, mine):
                _raise_unknown(text, mine)
            if "cannot read" in str(error) and not re.search(r"[\d:]", text):
                raise InputError(f"{error} (nor is it a name in your roster)") from None
            raise

    def _parsed(self, content: bytes | None) -> tuple[Bear, ...]:
        """Read the content of the roster's file, and give each bear its id."""
        with as_text(self.store, FILE, content) as text:
            return identified(with_saved_ids(read_bears(text, may_be_empty=True), text))

    def _change(self, change: Callable[[Sequence[Bear]], Collection[Bear]]) -> None:
        """Replace the bears by a function of them, with no other writer in between."""
        self.store.change(FILE, lambda content: _saved_form(change(self._parsed(content))))


def user_roster() -> Roster:
    """Give the roster in the player's own folder."""
    return Roster(user_store())


def with_saved_ids(bears: Iterable[Bear], text: str) -> list[Bear]:
    """Give bears the ids that their roster's file records, which are those of renamed bears."""
    ids: dict[str, str] = {}
    with suppress(InputError):
        if isinstance(data := parse_json(text), dict):
            ids = record(dict[str, str], data.get("ids", {}))
    return [replace(bear, id=ids.get(bear.name, "")) for bear in bears]


def _own_name(bear: Bear) -> str:
    """Give a bear's name without the mark that a restore added, as names are compared."""
    return name_key(bear.name.replace(RESTORED, ""))


def _with_name(bear: Bear) -> Bear:
    """Name a bear by its power, if it has no name."""
    return replace(bear, name=bear.name.strip() or format_bear(bear))


def _named(name: str, bears: Sequence[Bear]) -> Bear | None:
    """Find a bear by its name. Most names end in Bear, which may be left out."""
    by_name = {name_key(bear.name): bear for bear in bears}
    return by_name.get(name_key(name)) or by_name.get(f"{name_key(name)} bear")


def _short(name: str) -> str:
    """Drop a last word "Bear" from a name, since players often leave it out."""
    return name_key(name).removesuffix(" bear")


def _nearest(name: str, bears: Sequence[Bear]) -> str | None:
    """Find the name that a player probably meant, if any is near enough."""
    names = {_short(bear.name): bear.name for bear in bears}
    # Only 80 characters are compared, so that a huge name takes no time.
    close = difflib.get_close_matches(_short(name[:80]), names, n=1, cutoff=LIKENESS)
    return names[close[0]] if close else None


def _raise_unknown(name: str, bears: Sequence[Bear]) -> NoReturn:
    """Refuse a name that the roster lacks, and suggest the nearest that it has."""
    hint = f"; did you mean '{near}'?" if (near := _nearest(name, bears)) else ""
    raise InputError(f"no bear {quoted(name)} in your roster{hint}")


def _saved_form(bears: Collection[Bear]) -> bytes:
    """Write the roster's file."""
    if len(bears) > MAX_LISTED:
        raise InputError(f"a roster holds up to {MAX_LISTED:,} bears")
    data = {"format": ROSTER_FORMAT, "version": ROSTER_VERSION, "bears": [*map(bear_json, bears)]}
    if ids := {bear.name: bear.id for bear in identified(bears) if bear.id != first_id(bear)}:
        data["ids"] = ids
    return encode(json.dumps(data, ensure_ascii=False, indent=1))
