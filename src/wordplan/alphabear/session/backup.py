"""Alphabear's part of a backup: the games, the roster of bears, and the reader's lessons.

Restoring merges a backup into the player's store, and loses nothing on either side. Inside
`restore.noting(...)`, an InputError becomes a remark and the restore goes on: see core/backup.py. A
game is on one of two *shelves*, the list of games or the bin.
"""

import json
from collections.abc import Iterator
from contextlib import suppress

from wordplan.alphabear.picture import lesson_file
from wordplan.alphabear.rules.bear_lists import bear_entries, bear_from
from wordplan.alphabear.session import roster
from wordplan.alphabear.session.saving import checked, stored_game
from wordplan.alphabear.session.shelves import BIN, GAMES, Copy, Shelves, name_of
from wordplan.alphabear.session.view import name_game
from wordplan.core.backup import MOST_NAMED, Kept, Restore, intact_objects
from wordplan.core.errors import InputError
from wordplan.core.files import decode
from wordplan.core.store import MemoryStore
from wordplan.core.text import counted


def _merge_games(restore: Restore) -> None:
    """Add the backup's games, if they open, and name those that go into the bin or out of it."""
    shelves, binned = Shelves(restore.store), []
    for file, changed in (restore.backup.listing(GAMES) | restore.backup.listing(BIN)).items():
        game = Copy(file.partition("/")[0], name_of(file), restore.backup.files[file], changed)
        title, shelf, relisted = "", None, len(shelves.relisted)
        with restore.noting(f"{file} cannot be restored"):
            title = _title(game)
            shelf = shelves.merge(game)
        restore.added["game"] += shelf == GAMES and len(shelves.relisted) == relisted
        if shelf == BIN:
            binned.append(title)
        if (game.shelf, shelf) == (GAMES, BIN):
            restore.remarks.append(
                f"The game {title} has more moves in the backup, but was changed here later, as by "
                "an Undo. It stays as it is, and the backup's copy is in the bin."
            )
    taken_out = [*map(_title, shelves.relisted)]
    for news, titles in ("Took {} out of the bin", taken_out), ("Put {} in the bin", binned):
        if titles:
            named = ", ".join(titles[:MOST_NAMED]) + (" and more" if titles[MOST_NAMED:] else "")
            restore.changes.append(f"{news.format(counted(len(titles), 'game'))}: {named}.")


def _title(game: Copy) -> str:
    """Name a game for a message. Raises InputError if it cannot be opened."""
    history = stored_game(game.content)
    checked(history.changed(steps=history.steps[-1:]))  # to check every step would be slow
    return f"“{name_game(history)}”"


def _merge_bears(restore: Restore) -> None:
    """Add each of the backup's bears that can be read, while the roster has room."""
    text, theirs = restore.text(roster.FILE), []
    entries = {f"bear {n}": bear for n, bear in enumerate(intact_objects(text, "name"), 1)}
    with restore.noting(f"{roster.FILE} is damaged"):
        entries = bear_entries(text)
    for place, entry in entries.items():
        with restore.noting(f"{roster.FILE} is damaged"):
            theirs.append(bear_from(entry, place))
    if theirs:
        mine = roster.Roster(restore.store)
        restore.added["bear"], no_room = mine.merge(roster.with_saved_ids(theirs, text))
        if no_room:
            raise InputError(f"your roster is full, which leaves out {counted(no_room, 'bear')}")


def _merge_lessons(restore: Restore) -> None:
    """Add each of the backup's lessons that can be read, while the reader has room."""
    known = {lesson.id for lesson in lesson_file.lessons(restore.store)}
    new = [lesson for lesson in _intact_lessons(restore) if lesson.id not in known]
    if fitting := new[: max(lesson_file.MOST_LESSONS - len(known), 0)]:
        lesson_file.add_lessons(fitting, restore.store)
    restore.added["lesson"] = len(fitting)
    if left := len(new) - len(fitting):
        raise InputError(f"the reader is full, which leaves out {counted(left, 'lesson')}")


def _intact_lessons(restore: Restore) -> Iterator[lesson_file.Lesson]:
    """Yield the backup's lessons. From a damaged file, each is tried as a file of its own."""
    with restore.noting("lessons could not all be restored"):
        yield from lesson_file.lessons(restore.backup)
        return
    text = decode(restore.backup.files[lesson_file.FILE], errors="replace")
    for lesson in intact_objects(text, "id"):
        alone = json.dumps({"version": lesson_file.VERSION, "lessons": [lesson]}).encode()
        with suppress(InputError):
            yield from lesson_file.lessons(MemoryStore({lesson_file.FILE: alone}))


KEPT = (
    Kept("games", _merge_games, folders=(GAMES, BIN)),
    Kept("bears", _merge_bears, {roster.FILE: lambda store: roster.Roster(store).bears()}),
    Kept("lessons", _merge_lessons, {lesson_file.FILE: lesson_file.lessons}),
)
