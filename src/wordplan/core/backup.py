"""The backup: one file with all that a player keeps, and restoring it.

A backup holds the store's files as text, under their names. The player's word lists are merged
here. A game that keeps anything else names its `Kept` parts in its entry.

A restore only ever adds. It takes whatever is intact and has room, and names what it leaves out.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Annotated, NamedTuple

import msgspec

from wordplan.core.errors import InputError, NewerFormat, quoted
from wordplan.core.files import decode
from wordplan.core.games import games
from wordplan.core.letters import fold, is_letters
from wordplan.core.lexicon import personal
from wordplan.core.lexicon.personal import PlayerWords, forgiven_file, rejected_file
from wordplan.core.lexicon.sources import lines
from wordplan.core.schema import about, check_version, parse_json
from wordplan.core.store import MemoryStore, Store
from wordplan.core.text import counted

FORMAT, VERSION = "wordplan backup", 1
MAX_BACKUP = 64 << 20  # bytes
MOST_NAMED = 5  # faults or games in one message, which has to fit a phone's screen
CUT_SHORT = "the backup is damaged, or cut short"
# One file in the text of a broken backup, as far as it goes.
_FILE = re.compile(
    r"""(?x) "(?P<name>[^"\\]{1,300})" \s*:\s* \{ \s* "text" \s*:\s*
    (?P<text>" (?: [^"\\\x00-\x1f]++ | \\u[0-9a-fA-F]{4} | \\["\\/bfnrt] )*+ )
    (?P<whole>" \s*+ (?: , \s* "changed" \s*:\s* (?P<changed>[0-9]+\.?[0-9]*) \s*\}
        | [,}] | \Z ))?"""
)


class BackedUpFile(msgspec.Struct):
    """One of the store's files, as a backup holds it."""

    text: str
    changed: Annotated[float, msgspec.Meta(ge=0, le=2**32)] = 0  # a game's, in seconds since 1970


class Restored(msgspec.Struct):
    """What a restore did."""

    news: Annotated[str, about("What was added, and what was not")]
    left_out: Annotated[list[str], about("Each thing that could not be restored, with the cause")]


@dataclass
class Restore:
    """One restore under way: where from, where to, and what there is to tell the player."""

    backup: MemoryStore
    store: Store
    whose: str = "The backup's"  # how a message begins that is about one of the backup's files
    added: Counter[str] = field(default_factory=Counter)  # how many of each noun, such as "word"
    changes: list[str] = field(default_factory=list)  # sentences on what else was changed here
    remarks: list[str] = field(default_factory=list)  # sentences on what was left as it is
    faults: list[str] = field(default_factory=list)

    @contextmanager
    def noting(self, what: str) -> Iterator[None]:
        """Note an error raised inside as a fault of the backup's `what`, and go on."""
        try:
            yield
        except InputError as error:
            self.faults.append(f"{self.whose} {what}: {error}.")

    def text(self, name: str) -> str:
        """Read one of the backup's files. Bytes that are no text are noted, and become U+FFFD."""
        content = self.backup.read(name) or b""
        with self.noting(f"{name} is damaged"):
            return decode(content)
        return decode(content, errors="replace")

    def counts(self) -> str:
        """Say what has been added, as in "2 games, 1 word"."""
        return ", ".join(counted(number, noun) for noun, number in self.added.items() if number)

    def news(self) -> str:
        """Tell the player all that was done, and the first few faults."""
        done = [f"Restored {self.counts()}.", *self.changes] if self.counts() else self.changes
        undone = [*dict.fromkeys(self.remarks), *self.faults[:MOST_NAMED]]
        if (more := len(self.faults) - MOST_NAMED) > 0:
            undone.append(f"And {counted(more, 'more fault')}.")
        if not done and not undone:
            return "Everything in that backup is here already."
        return " ".join((done or ["Nothing was added."]) + undone)


class Kept(NamedTuple):
    """One kind of thing that a player keeps, and the files that hold it."""

    noun: str  # in the plural
    merge: Callable[[Restore], None]  # adds the backup's to the store's
    # Each single file, with a function that reads it from a store and raises if it is damaged.
    files: Mapping[str, Callable[[Store], object]] = {}
    folders: tuple[str, ...] = ()  # every JSON file in these belongs to it

    def holds(self, name: str) -> bool:
        """Say whether a file belongs to this kind."""
        inside = re.fullmatch(r"([^/]+)/[^/]+\.json", name)
        return name in self.files or bool(inside and inside[1] in self.folders)


def backup_of(store: Store) -> bytes:
    """Make a backup. A damaged file goes in as it is, and is named under the key `damaged`."""
    names = {name: 0.0 for kept in _all_kept() for name in kept.files}
    for folder in (folder for kept in _all_kept() for folder in kept.folders):
        names |= store.listing(folder)
    trial, files = Restore(MemoryStore(), MemoryStore(), "Your"), {}
    for name, changed in names.items():
        with trial.noting(f"{name} cannot be read"):
            if content := store.read(name):
                files[name] = BackedUpFile(content.decode(errors="surrogateescape"), changed)
                trial.backup.files[name] = content
    _merge_all(trial)  # into an empty store, only to find the damage
    data = {"format": FORMAT, "version": VERSION, "damaged": trial.faults, "files": files}
    return json.dumps(msgspec.to_builtins(data), indent=1).encode()


def restore_backup(content: bytes, store: Store) -> Restored:
    """Add what a backup holds to a store. Doing it twice adds nothing more."""
    restore, kinds = Restore(MemoryStore(), store), _all_kept()
    for name, entry in _files_in(content, restore.faults).items():
        if not any(kept.holds(name) for kept in kinds):
            restore.faults.append(f"The backup's {quoted(name)} is no file that wordplan keeps.")
            continue
        try:
            file = msgspec.convert(entry, BackedUpFile)
            restore.backup.files[name] = file.text.encode(errors="surrogateescape")
            restore.backup.changed[name] = file.changed
        except (msgspec.ValidationError, UnicodeError):
            restore.faults.append(f"The backup's {quoted(name)} is damaged.")
    _merge_all(restore)
    return Restored(restore.news(), restore.faults)


def intact_objects(text: str, first_key: str) -> Iterator[object]:
    """Yield the whole JSON objects that begin with a key, from a text that is damaged elsewhere."""
    for start in re.finditer(rf'\{{\s*"{first_key}"', text):
        with suppress(ValueError, RecursionError):
            yield json.JSONDecoder().raw_decode(text, start.start())[0]


def _all_kept() -> list[Kept]:
    """List every game's parts, and the word lists that all the games share."""
    return [*(kept for entry in games() if entry.kept for kept in entry.load(entry.kept)), _WORDS]


def _files_in(content: bytes, faults: list[str]) -> dict[str, object]:
    """Give a backup's files by name, unread. Raises InputError if this is no backup."""
    data, text = None, decode(content, errors="replace")
    with suppress(InputError):
        data = parse_json(decode(content))
    if isinstance(data, dict) and data.get("format") == FORMAT:
        check_version("backup", data.get("version"), VERSION)
        if isinstance(files := data.get("files"), dict):
            return files
    if FORMAT in text[:100]:  # a backup names its format and its version at its start
        if version := re.search(r'"version"\s*:\s*([0-9]+)', text[:100]):
            check_version("backup", int(version[1]), VERSION)
        if data or not (files := dict(map(_salvaged, _FILE.finditer(text)))):
            raise InputError(CUT_SHORT)
        faults.append(f"{CUT_SHORT.capitalize()}, so some of what it held may be missing.")
        return files
    if isinstance(data, dict) and data.get("format") == "wordplan game":
        raise InputError("that is one saved game, not a backup; open it from Games")
    raise InputError("that is not a wordplan backup")


def _salvaged(found: re.Match[str]) -> tuple[str, object]:
    """Give the name of a file that was found in a broken backup, and what is left of it."""
    text = json.loads(found["text"] + '"')
    if found["name"].endswith(".txt") and not found["whole"]:
        text = text.rpartition("\n")[0]  # half a word may be another word
    return found["name"], {"text": text, "changed": float(found["changed"] or 0)}


def _merge_all(restore: Restore) -> None:
    """Restore each kind of thing, whatever becomes of the others."""
    for kept in _all_kept():
        with restore.noting(f"{kept.noun} could not all be restored"):
            for name, read in kept.files.items():
                try:
                    read(restore.store)
                except NewerFormat:  # it is sound, and an upgrade will read it
                    raise
                except InputError:
                    _set_aside(name, kept, restore)
            kept.merge(restore)


def _set_aside(name: str, kept: Kept, restore: Restore) -> None:
    """Copy a damaged file to a free name, and then leave only what is intact under its own."""
    store, content = restore.store, restore.store.read(name) or b""
    names = (f"{name}.damaged-{number}" for number in count(1))
    aside = next(other for other in names if store.read(other) in (None, content))
    store.change(aside, lambda _: content)
    kept.merge(rescue := Restore(MemoryStore({name: content}), MemoryStore()))
    store.change(name, lambda found: rescue.store.read(name) if found == content else found)
    intact = f" Kept from it: {rescue.counts()}." if rescue.counts() else ""
    restore.changes.append(f"Your {name} was damaged, and is set aside as {aside}.{intact}")


# Each word file, with the files here that may contradict its words. What is here was said later.
_EVERY_GAME = rejected_file(None), personal.ACCEPTED, personal.FORGIVEN
_OVERRULED_BY = {
    name: files
    for files in [*((rejected_file(x), forgiven_file(x)) for x in personal.GAME_NAMES), _EVERY_GAME]
    for name in files
}
# These only record that a word is allowed again, so the player is not told of their words.
_UNCOUNTED = {forgiven_file(game) for game in personal.GAME_NAMES}


def _merge_words(restore: Restore) -> None:
    """Add the backup's words, but for those about which the player has said something here."""
    ours = PlayerWords(restore.store)
    known = {name: {*map(fold, ours.listed(name))} for name in _OVERRULED_BY}
    for name, others in _OVERRULED_BY.items():
        theirs = filter(is_letters, lines(restore.text(name)))
        missing = [word for word in theirs if fold(word) not in known[name]]
        new = [word for word in missing if not any(fold(word) in known[x] for x in others)]
        ours.add(name, new)
        if name not in _UNCOUNTED:
            restore.added["word"] += len({*map(fold, new)})
            if new != missing:
                restore.remarks.append("Words that you have marked anew here stay as they are.")


def _word_reader(name: str) -> Callable[[Store], object]:
    return lambda store: PlayerWords(store).listed(name)


_WORDS = Kept("words", _merge_words, {name: _word_reader(name) for name in _OVERRULED_BY})
