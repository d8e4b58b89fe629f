"""Replacing a file in one step, by way of a draft that is written beside it.

Each draft has a hidden folder of its own. Its writer holds a lock there, which the system lets go
of however the writer ends, so a later writer can tell a killed save from one that is under way.
"""

import os
import re
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

PREFIX, DRAFT, LOCK = ".wordplan-", "draft", "lock"
# A folder without both a lock and a draft may have a writer who has not made them yet. No write
# takes nearly this long.
ABANDONED_SECONDS = 3600


@contextmanager
def replacing(path: Path, data: bytes) -> Iterator[None]:
    """Write `data` to a draft now, and put it in the place of `path` if the block ends well.

    A symbolic link is followed, and the old file's mode is kept. A pipe, a device or a name such
    as /dev/stdout cannot be replaced, so it is given the data at once.
    """
    from tempfile import TemporaryDirectory

    if _is_stream(path):
        with path.open("ab") as stream:
            stream.write(data)
        yield
        return
    path = Path(os.path.realpath(path))
    for other in path.parent.glob(f"{PREFIX}*"):
        with suppress(OSError):  # its writer is alive, or it is not ours to remove
            _remove_if_abandoned(other)
    with (
        TemporaryDirectory(dir=path.parent, prefix=PREFIX, ignore_cleanup_errors=True) as folder,
        Path(folder, LOCK).open("wb") as lock,
    ):
        with suppress(OSError):  # where a disk has no locks, nobody can take this one either
            take_lock(lock)
        with (draft := Path(folder, DRAFT)).open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            _copy_permissions(path.stat(), draft)
        yield
        draft.replace(path)


def _is_stream(path: Path) -> bool:
    """Say whether `path` is anything but a plain file, or leads to an open file descriptor."""
    with suppress(FileNotFoundError):
        if not stat.S_ISREG(path.stat().st_mode):
            return True
    while not re.fullmatch(r"/dev/fd|/proc/.+/fd", os.path.realpath(path.parent)):
        if not path.is_symlink():
            return False
        path = path.parent / path.readlink()
    return True


def _copy_permissions(old: os.stat_result, draft: Path) -> None:
    """Give the draft the old file's mode, and its group and owner as far as we are allowed to."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)
    draft.chmod(stat.S_IMODE(old.st_mode))


def take_lock(lock: BinaryIO) -> None:
    """Hold the lock until its file is closed. Raises OSError if another writer holds it.

    Windows needs no call, as it refuses to delete an open file; a browser has only one writer.
    """
    if sys.platform != "win32" and sys.platform != "emscripten":
        import fcntl

        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _remove_if_abandoned(folder: Path) -> None:
    """Remove a draft's folder whose writer is gone. Raises OSError if the writer holds its lock."""
    names = {path.name for path in folder.iterdir()}
    if folder.is_symlink() or names - {DRAFT, LOCK}:
        return
    if names != {DRAFT, LOCK} and time.time() - folder.stat().st_mtime < ABANDONED_SECONDS:
        return
    if LOCK in names:
        with (folder / LOCK).open("r+b") as lock:
            take_lock(lock)
        (folder / LOCK).unlink()
    (folder / DRAFT).unlink(missing_ok=True)
    folder.rmdir()
