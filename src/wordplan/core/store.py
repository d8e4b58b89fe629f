"""Where a player's saved games, words and other files are kept: in a folder, or in memory."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, Protocol

import platformdirs

from wordplan.core.clock import Clock
from wordplan.core.drafts import take_lock
from wordplan.core.errors import InputError, located
from wordplan.core.files import MAX_PICTURE_BYTES, decode, naming, read_bytes, write_atomically

LOCK_SECONDS = 10  # to wait for another writer, whose turn takes a few milliseconds
RETRY_SECONDS = 0.01  # between two tries for the lock

# An edit turns a file's old content into its new one. None stands for no file.
Edit = Callable[[bytes | None], bytes | None]


class Store(Protocol):
    """A place for a player's files, each under a relative path such as `games/1f.json`."""

    def read(self, name: str) -> bytes | None:
        """Give a file's content, or None if there is no such file."""

    def change(self, name: str, edit: Edit, when: float | None = None) -> None:
        """Replace a file by `edit` of its content. No other writer can come in between.

        `when` is the time to list it with, if not now.
        """

    def listing(self, folder: str) -> dict[str, float]:
        """List the JSON files in a folder, with when each last changed, in seconds since 1970."""

    def label(self, name: str) -> str:
        """Give what to call a file in a message."""


@dataclass(frozen=True)
class FolderStore:
    """A store in a folder on disk, which several programs may use at once."""

    folder: Path

    def read(self, name: str) -> bytes | None:
        path = self.folder / name
        return read_bytes(path, MAX_PICTURE_BYTES) if os.access(path, os.F_OK) else None

    def change(self, name: str, edit: Edit, when: float | None = None) -> None:
        """Edit a file under its folder's lock. An edit that gives None deletes the file."""
        path = Path(os.path.realpath(self.folder / name))
        with naming(self.label(name)), _locked(path.parent):
            if (new := edit(old := self.read(name))) == old:
                return
            if new is None:
                path.unlink()
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, new)
                # The system's own stamp is too coarse to tell two quick moves apart.
                os.utime(path, (when := when or time.time(), when))

    def listing(self, folder: str) -> dict[str, float]:
        """Give the name of each JSON file in a folder, with the time that it last changed."""
        found = {}
        for path in (self.folder / folder).glob("*.json"):
            with suppress(FileNotFoundError):  # deleted meanwhile
                found[f"{folder}/{path.name}"] = path.stat().st_mtime
        return found

    def label(self, name: str) -> str:
        return str(self.folder / name)


@dataclass
class MemoryStore:
    """A store in memory, for one thread. The app copies it to the browser's storage."""

    files: dict[str, bytes] = field(default_factory=dict)
    changed: dict[str, float] = field(default_factory=dict)

    def read(self, name: str) -> bytes | None:
        return self.files.get(name)

    def change(self, name: str, edit: Edit, when: float | None = None) -> None:
        if (new := edit(old := self.read(name))) is None:
            self.files.pop(name, None)
        elif new != old:
            self.files[name], self.changed[name] = new, when or time.time()

    def listing(self, folder: str) -> dict[str, float]:
        inside = (name for name in self.files if name.startswith(f"{folder}/"))
        return {name: self.changed.get(name, 0) for name in inside}

    def label(self, name: str) -> str:
        return name


def user_store() -> FolderStore:
    """Give the folder that the commands and the page share."""
    folder = os.environ.get("WORDPLAN_CONFIG_DIR") or platformdirs.user_config_dir("wordplan")
    return FolderStore(Path(folder))


@contextmanager
def as_text(store: Store, name: str, data: bytes | None) -> Iterator[str]:
    """Give a stored file's text, empty if there is none, and name the file in any error inside."""
    with located(store.label(name)):
        yield decode(data or b"")


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Keep other writers out of a folder, by a lock on a file in the temporary folder.

    The holder deletes that file before it lets go. So another writer may get the lock of a file
    that is gone, which keeps nobody out; it sees that, and starts again with a new file.
    """
    from hashlib import sha256
    from tempfile import gettempdir

    key = sha256(os.fsencode(f"{os.path.expanduser('~')}\n{folder}")).hexdigest()[:24]  # noqa: PTH111 - never raises
    path = Path(gettempdir(), f"wordplan-{key}.lock")
    busy = InputError(f"{folder} is held by another wordplan; close that one")
    if sys.platform == "win32":  # which has no flock, and cannot delete a file that is open
        from filelock import FileLock, Timeout

        try:
            with FileLock(path, timeout=LOCK_SECONDS):
                yield
        except Timeout:
            raise busy from None
        return
    clock = Clock(LOCK_SECONDS)
    while True:
        with os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600), "r+b") as file:
            if _holds(file, path):
                try:
                    yield
                finally:
                    path.unlink(missing_ok=True)
                return
        if clock.expired():
            raise busy
        time.sleep(RETRY_SECONDS)


def _holds(file: BinaryIO, path: Path) -> bool:
    """Try to lock an open file, and say whether that worked and it is still the file at `path`."""
    try:
        take_lock(file)
        return os.path.samestat(os.fstat(file.fileno()), path.stat())
    except (BlockingIOError, FileNotFoundError):
        return False
