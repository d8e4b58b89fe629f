"""The files of a player's games, on two shelves: the list of games, and the bin.

Nothing here writes one game over another. Where a name is taken, the newcomer gets the next name
of a fixed sequence, so that all the copies of a game can be found again from its first name.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from wordplan.alphabear.session.saving import history_from
from wordplan.core.errors import InputError
from wordplan.core.store import Store

GAMES, BIN = "games", "bin"  # the store's folders
NAME = "[0-9a-f]{16}"  # the pattern of a game's name
MOST_COPIES = 50  # names of a sequence that are searched. Further copies are kept, but not compared


class Copy(NamedTuple):
    """One saved state of a game."""

    shelf: str
    name: str
    content: bytes
    changed: float  # when it was last played, in seconds since 1970. Moving it keeps this time


def name_of(file: str) -> str:
    """Give the name of the game in a file. One that a player called monday.json gets a name too."""
    stem = file.partition("/")[2].removesuffix(".json")
    return stem if re.fullmatch(NAME, stem) else _next_name(stem)


def _next_name(name: str) -> str:
    """Give the name that follows one in its sequence."""
    return sha256(ascii(name).encode()).hexdigest()[:16]


def _names_from(name: str) -> Iterator[str]:
    """Yield a name, and then without end the names that its copies would take."""
    while True:
        yield name
        name = _next_name(name)


@cache
def _first_names(name: str) -> frozenset[str]:
    """Give the names among which a game's copies are looked for."""
    return frozenset(islice(_names_from(name), MOST_COPIES))


class Shelves:
    """Both shelves, as they are during one request."""

    def __init__(self, store: Store) -> None:
        """Note when each game's file was changed, and which file has each shelf and name."""
        self.store = store
        self.relisted: list[Copy] = []  # the games that merging has taken out of the bin
        self._changed = store.listing(GAMES) | store.listing(BIN)
        self._files = {(file.partition("/")[0], name_of(file)): file for file in self._changed}

    def file(self, shelf: str, name: str) -> str:
        """Give the file that holds a game, or that would hold it."""
        return self._files.get((shelf, name), f"{shelf}/{name}.json")

    def find(self, shelf: str, name: str) -> Copy | None:
        """Read the game of this name on a shelf, if there is one."""
        content = self.store.read(file := self.file(shelf, name))
        return None if content is None else Copy(shelf, name, content, self._changed.get(file, 0))

    def remove(self, copy: Copy) -> None:
        """Remove a copy, unless it has been played on since it was read."""
        self._swap(copy, copy.content, None)

    def move_to_bin(self, copy: Copy) -> None:
        """Move a game to the bin under its own name. Any other of that name there makes way."""
        if (other := self.find(BIN, copy.name)) and other.content != copy.content:
            self._put(other._replace(name=_next_name(other.name)))
            self.remove(other)
        self.move(copy, BIN)

    def move(self, copy: Copy, shelf: str) -> str:
        """Move a game to a shelf, and give its name there."""
        name = self._put(copy._replace(shelf=shelf))
        self.remove(copy)
        return name

    def merge(self, theirs: Copy) -> str | None:
        """Add a game from a backup, and give the shelf that gained something, if one did.

        A copy here that has all its moves makes it needless, and an earlier copy is brought up to
        date. But a copy that is shorter and was changed later may have had a move undone, so it
        stays, and the backup's goes to the bin.
        """
        copies = [*self._copies_of(theirs.name)]
        # The copies here that have every move of the backup's, and those that it goes on from.
        holding = [x for x in copies if _leads_to(theirs.content, x.content)]
        shorter = [x for x in copies if x not in holding and _leads_to(x.content, theirs.content)]
        if undone := [x for x in shorter if x.changed >= theirs.changed]:
            relisted = self._relist(undone, theirs.shelf)
            return relisted if holding else self._add(theirs._replace(shelf=BIN), copies)
        if holding:
            return self._relist(holding, theirs.shelf)
        if not shorter:
            return self._add(theirs, copies)
        old = min(shorter, key=lambda copy: copy.shelf == BIN)
        new = theirs._replace(shelf=old.shelf, name=old.name)
        if not self._swap(new, old.content, new.content):  # it has just been played on
            return self._add(theirs, copies)
        return self._relist([new], theirs.shelf) or new.shelf

    def _copies_of(self, name: str) -> Iterator[Copy]:
        """Find the copies whose names come before or after this one in its sequence."""
        for shelf, other in [*self._files]:
            related = other in _first_names(name) or name in _first_names(other)
            if related and (copy := self.find(shelf, other)):
                yield copy

    def _relist(self, copies: list[Copy], wanted: str) -> str | None:
        """Take a game out of the bin if it is wanted in the list, and no copy of it is there."""
        if wanted == BIN or any(copy.shelf == GAMES for copy in copies):
            return None
        self.move(latest := max(copies, key=lambda copy: copy.changed), GAMES)
        self.relisted.append(latest)
        return GAMES

    def _add(self, new: Copy, copies: list[Copy]) -> str:
        """Keep a game beside these other copies of it, under a name that none of them has."""
        taken = {copy.name for copy in copies}
        self._put(new._replace(name=next(x for x in _names_from(new.name) if x not in taken)))
        return new.shelf

    def _put(self, copy: Copy) -> str:
        """Store a copy under the first of its names that is free on its shelf, and give that."""
        names = _names_from(copy.name)
        return next(x for x in names if self._swap(copy._replace(name=x), None, copy.content))

    def _swap(self, copy: Copy, old: bytes | None, new: bytes | None) -> bool:
        """Change a copy's file only if it holds `old`, and say whether it now holds `new`."""
        file = self.file(copy.shelf, copy.name)
        self.store.change(file, lambda found: new if found == old else found, copy.changed)
        if done := self.store.read(file) == new:
            self._changed[file], self._files[copy.shelf, copy.name] = copy.changed, file
        return done


def _leads_to(earlier: bytes, later: bytes) -> bool:
    """Say whether one saved game holds every move of another."""
    with suppress(InputError):
        *steps, last = history_from(earlier).steps
        *theirs, same = history_from(later).steps[: len(steps) + 1]
        # A word's step is written again once its new letters are known.
        lettered = last.asking is not None and (last.word, last.tiles) == (same.word, same.tiles)
        return steps == theirs and (last == same or (lettered and last.did == same.did == "turn"))
    return earlier == later
