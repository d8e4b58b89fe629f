"""Writing a game's history as a file, and reading it back.

A game's *history* is a list of *steps*, each of which is one thing that the player did. A
*revision* names one state of a game.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.migration import migrated, with_old_defaults
from wordplan.core.errors import Conflict, InputError, NewerFormat, located
from wordplan.core.files import decode, encode
from wordplan.core.languages import language_code
from wordplan.core.schema import check_version, parse_json, record
from wordplan.core.store import FolderStore, Store

FORMAT, VERSION = "wordplan game", 4
# Version 4 adds only a step's `team`. A game without one keeps version 3, and so its revision,
# under which its review and whatever is half typed in it are kept.
USUAL_VERSION = 3
DAMAGED = "this game's file is cut short or was changed, so it cannot be opened"
NOT_A_GAME = (
    "that file is not a saved game. Choose one that you downloaded from your list of games; "
    "a backup is restored in Mine"
)


def saved_form(history: History) -> bytes:
    """Write a history as JSON, with a step on each line."""
    version = VERSION if any(step.team for step in history.steps) else USUAL_VERSION
    data = {"format": FORMAT, "version": version, **msgspec.to_builtins(history)}
    steps = ",\n".join(json.dumps(step, ensure_ascii=False) for step in data.pop("steps"))
    return encode(f'{json.dumps(data, ensure_ascii=False)[:-1]}, "steps": [\n{steps}\n]}}\n')


def revision_of(history: History) -> str:
    """Name this state of a game, by a digest of its saved form."""
    return sha256(saved_form(history)).hexdigest()[:16]


def is_saved(data: Any) -> bool:
    """Say whether parsed JSON claims to be a saved game."""
    return isinstance(data, dict) and data.get("format") == FORMAT


def restored(data: Any) -> History:
    """Read a saved game's JSON, of any version. To check its positions too, call `checked`."""
    if not is_saved(data):
        raise InputError("that is not a saved game")
    check_version("game", data.get("version"), VERSION)
    if data["version"] < USUAL_VERSION:
        return history_from(_upgraded(json.dumps(data)))
    return _history_in(data)


def _history_in(data: dict[str, Any]) -> History:
    """Read the steps and settings of a game in today's layout."""
    history = record(History, {k: v for k, v in data.items() if k not in ("format", "version")})
    if not history.steps:
        raise InputError("the saved game has no position")
    return history.changed(language=language_code(history.language))


@cache  # because this is slow, and a list of games reads each one every time that it is shown
def _upgraded(text: str) -> bytes:
    """Write a game of format version 1 or 2 in today's form."""
    data = json.loads(text)
    awaiting, steps = data.pop("awaiting", False), with_old_defaults(data.get("steps"))
    return saved_form(migrated(checked(_history_in(data | {"steps": steps})), awaiting))


def checked(history: History) -> History:
    """Check every step of a game from elsewhere, so that damage is named now and not at undo."""
    for number, step in enumerate(history.steps, 1):
        with located(f"step {number}"):
            for one in filter(None, (step, step.replaced)):
                cells = range(len(one.position.cells))
                places = (*one.typed, *one.fixed, *dict(one.asking or ()))
                if not all(place in cells for place in places):
                    raise InputError("it names a cell that the board lacks")
                if one.team and len({*one.team}) != len(one.position.bears):
                    raise InputError("its team and its bears do not agree")
    return history


def history_from(data: bytes) -> History:
    """Read the content of a saved game's file."""
    return restored(parse_json(decode(data)))


@contextmanager
def _for_a_player(fault: str) -> Iterator[None]:
    """Give this fault in place of where a file is broken, which a player cannot mend."""
    try:
        yield
    except NewerFormat:
        raise
    except InputError:
        raise InputError(fault) from None


def stored_game(data: bytes) -> History:
    """Read one of the games in the player's list."""
    with _for_a_player(DAMAGED):
        return history_from(data)


def uploaded_game(data: bytes) -> History:
    """Read and check a file that the player chose, which may be anything."""
    with _for_a_player(DAMAGED if _holds_a_game(data) else NOT_A_GAME):
        return checked(history_from(data))


@dataclass
class GameFile:
    """A saved game's file. It writes only over what it last saw there, so no other writer loses."""

    store: Store
    name: str
    content: bytes | None = None

    @staticmethod
    def at(path: Path) -> "GameFile":
        """Get ready to replace whatever is at a path, which must be a saved game or nothing."""
        file = GameFile(FolderStore(path.parent), path.name)
        if not path.parent.is_dir():
            raise InputError(f"{path}: no such folder")
        file.content = file.store.read(file.name)
        if file.content and not _holds_a_game(file.content):
            raise InputError(f"{path} exists and is not a saved game; choose another name")
        return file

    @property
    def label(self) -> str:
        """What to call the file in a message."""
        return self.store.label(self.name)

    def write(self, history: History) -> None:
        """Save a game, or raise Conflict if something else has changed the file."""
        new = saved_form(history)

        def edit(found: bytes | None) -> bytes:
            if found not in (self.content, None):
                raise Conflict(f"{self.label} has been changed by something else")
            return new

        self.store.change(self.name, edit)
        self.content = new


def _holds_a_game(content: bytes) -> bool:
    """Say whether a file is a saved game, even a damaged one."""
    try:
        return is_saved(parse_json(decode(content)))
    except InputError:
        return FORMAT.encode() in content[:100]  # a game that was cut short still starts with this
