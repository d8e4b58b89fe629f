"""One file with all that a player keeps.

Restoring it only ever adds. It takes whatever is intact and has room, and names what it leaves.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Annotated

import msgspec

from wordplan.alphabear.rules.bear_lists import bear_entries, bear_from
from wordplan.alphabear.session import roster
from wordplan.alphabear.session.saving import history_from, is_saved
from wordplan.alphabear.session.shelves import BIN, GAMES, Copy, Shelves, name_of
from wordplan.core.errors import InputError, quoted
from wordplan.core.files import decode
from wordplan.core.letters import fold, is_letters
from wordplan.core.lexicon import personal
from wordplan.core.lexicon.personal import (
    ACCEPTED,
    FORGIVEN,
    PlayerWords,
    forgiven_file,
    rejected_file,
)
from wordplan.core.lexicon.sources import lines
from wordplan.core.schema import about, check_version, parse_json
from wordplan.core.store import MemoryStore, Store
from wordplan.core.text import counted

FORMAT, VERSION = "wordplan backup", 1
MAX_BACKUP = 64 << 20
MOST_NAMED = 5  # faults in one message; the answer's list has them all

_GAME_FILE = rf"({GAMES}|{BIN})/[^/]+\.json"
_REJECTED_FILES = {rejected_file(x): x for x in (None, *personal.GAME_NAMES)}
_FORGIVEN_FILES = {forgiven_file(game): game for game in reversed(_REJECTED_FILES.values())}
_WORD_FILES = *_REJECTED_FILES, ACCEPTED, *_FORGIVEN_FILES


class File(msgspec.Struct):
    text: str
    changed: Annotated[float, msgspec.Meta(ge=0, le=2**32)] = 0  # a game's, in seconds since 1970


class Restored(msgspec.Struct):
    news: Annotated[str, about("What was added, and what was not")]
    left_out: Annotated[list[str], about("Each thing that could not be restored, with the cause")]


def backup_of(store: Store) -> bytes:
    """Make a backup. A damaged file goes in as it is, and is named under the key `damaged`."""
    from wordplan.alphabear.picture import lesson_file

    names = dict.fromkeys((roster.FILE, *_WORD_FILES, lesson_file.FILE), 0.0)
    trial, files = _Restore(MemoryStore(), MemoryStore(), "Your"), {}
    for name, changed in (names | store.listing(GAMES) | store.listing(BIN)).items():
        with trial.noting(f"Your {name} cannot be read"):
            if content := store.read(name):
                files[name] = File(content.decode(errors="surrogateescape"), changed)
                trial.backup.files[name] = content
    trial.run()
    data = {"format": FORMAT, "version": VERSION, "damaged": trial.faults, "files": files}
    return json.dumps(msgspec.to_builtins(data), indent=1).encode()


def restore_backup(content: bytes, store: Store) -> Restored:
    """Add what a backup holds to a store. Doing it twice adds nothing more."""
    restore = _Restore(MemoryStore(), store, "The backup's")
    for name, entry in _entries(content).items():
        try:
            file = msgspec.convert(entry, File)
            restore.backup.files[name] = file.text.encode(errors="surrogateescape")
            restore.backup.changed[name] = file.changed
        except (msgspec.ValidationError, UnicodeError):
            restore.faults.append(f"The backup's {quoted(name)} is damaged.")
    restore.run()
    return Restored(restore.news(), restore.faults)


def _entries(content: bytes) -> dict[str, object]:
    damaged = InputError("the backup is damaged, or cut short")
    try:
        data = parse_json(decode(content))
    except InputError:
        if FORMAT.encode() in content[:100]:
            raise damaged from None
        data = None
    if is_saved(data):
        raise InputError("that is one saved game, not a backup; open it from Games")
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError("that is not a wordplan backup")
    check_version("backup", data.get("version"), VERSION)
    if not isinstance(files := data.get("files"), dict):
        raise damaged
    return files


def _later_say(name: str) -> tuple[str, ...]:
    """Name the files here that have the last word on the words in one of the backup's files."""
    if game := _REJECTED_FILES.get(name) or _FORGIVEN_FILES.get(name):
        return rejected_file(game), forgiven_file(game)
    return rejected_file(None), ACCEPTED, FORGIVEN


@dataclass
class _Restore:
    """The work of one restore. Each part goes on whatever becomes of the others."""

    backup: MemoryStore
    store: Store
    whose: str  # how a message begins that is about one of the backup's files
    added: Counter[str] = field(default_factory=Counter)  # by noun
    remarks: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)

    def run(self) -> None:
        from wordplan.alphabear.picture.lesson_file import FILE as LESSONS

        shelves = Shelves(self.store)
        for name in self.backup.files:
            if re.fullmatch(_GAME_FILE, name):
                with self.noting(f"{self.whose} {name} was not restored"):
                    self._game(name, shelves)
            elif name not in (roster.FILE, LESSONS, *_WORD_FILES):
                self.faults.append(f"{self.whose} {quoted(name)} is no file that wordplan keeps.")
        for what, part in (
            ("bears", self._bears),
            ("words", self._words),
            ("lessons", self._lessons),
        ):
            with self.noting(f"{self.whose} {what} could not all be restored"):
                part()

    def news(self) -> str:
        added = ", ".join(counted(count, noun) for noun, count in self.added.items() if count)
        if added:
            opening = f"Restored {added}."
        elif self.faults or self.remarks:
            opening = "Nothing was added."
        else:
            opening = "Everything in that backup is here already."
        more = len(self.faults) - MOST_NAMED
        rest = [f"And {counted(more, 'more fault')}."] * (more > 0)
        return " ".join([opening, *dict.fromkeys(self.remarks), *self.faults[:MOST_NAMED], *rest])

    @contextmanager
    def noting(self, what: str) -> Iterator[None]:
        """Note an error raised inside as a fault, and go on."""
        try:
            yield
        except InputError as error:
            self.faults.append(f"{what}: {error}.")

    def _game(self, file: str, shelves: Shelves) -> None:
        content, changed = self.backup.files[file], self.backup.changed.get(file, 0)
        game = Copy(file.partition("/")[0], name_of(file), content, changed)
        with self.noting(f"{self.whose} {file} is kept as it is, but cannot be opened"):
            history_from(content)
        shelf = shelves.merge(game)
        self.added["game"] += shelf is not None
        if (game.shelf, shelf) == (GAMES, BIN):
            self.remarks.append(
                "A game has more moves in the backup, but was changed here later, as by an Undo. "
                "It stays as it is, and the backup's copy is in the bin."
            )

    def _bears(self) -> None:
        content, theirs = self.backup.read(roster.FILE) or b"", []
        with self.noting(f"{self.whose} {roster.FILE} is damaged"):
            ids = roster.renamed_in(text := decode(content))
            for place, entry in bear_entries(text).items():
                with self.noting(f"{self.whose} {roster.FILE} is damaged at {place}"):
                    bear = bear_from(entry)
                    theirs.append(replace(bear, id=ids.get(bear.name, "")))
        if theirs:
            self.added["bear"], no_room = roster.Roster(self.store).merge(theirs)
            if no_room:
                raise InputError(
                    f"your roster is full, which leaves out {counted(no_room, 'bear')}"
                )

    def _words(self) -> None:
        """Add the words about which the player has said nothing here. What is here is later."""
        theirs = {name: self._intact_words(name) for name in _WORD_FILES}
        ours, known = PlayerWords(self.store), dict[str, set[str]]()
        for name in _WORD_FILES if any(theirs.values()) else ():
            with self.noting(f"{self.whose} words could not all be restored"):
                known[name] = {*map(fold, ours.listed(name))}
        for name in known:
            settled = {word for file in _later_say(name) for word in known.get(file, ())}
            missing = [word for word in theirs[name] if fold(word) not in known[name]]
            new = [word for word in missing if fold(word) not in settled]
            ours.add(name, new)
            if name not in _FORGIVEN_FILES:
                self.added["word"] += len({*map(fold, new)})
                if new != missing:
                    self.remarks.append("Words that you have marked anew here stay as they are.")

    def _intact_words(self, name: str) -> list[str]:
        """Read the lines of a word file that are text, and note any others."""
        words = []
        for number, line in enumerate((self.backup.read(name) or b"").splitlines(), 1):
            try:
                words += lines(decode(line))
            except InputError:
                self.faults.append(f"{self.whose} {name} is not UTF-8 text at line {number}.")
        return [*filter(is_letters, words)]

    def _lessons(self) -> None:
        from wordplan.alphabear.picture.lesson_file import MOST_LESSONS, add_lessons, lessons

        if not (theirs := lessons(self.backup)):
            return
        known = {lesson.id for lesson in lessons(self.store)}
        new = [lesson for lesson in theirs if lesson.id not in known]
        if fitting := new[: max(MOST_LESSONS - len(known), 0)]:
            add_lessons(fitting, self.store)
        self.added["lesson"] = len(fitting)
        if left := len(new) - len(fitting):
            raise InputError(f"the reader is full, which leaves out {counted(left, 'lesson')}")
