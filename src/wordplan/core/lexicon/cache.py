"""Compiled lists, kept in the user's cache folder.

A file's name is a hash of the list and of how it was read, so it is never stale. Nothing in it
depends on the machine or on Python's version, so a folder can be prepared ahead for a browser.
"""

import contextlib
import hashlib
import marshal
import os
import sys
import zlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from wordplan.core.errors import InputError, located
from wordplan.core.files import write_atomically
from wordplan.core.interrupts import interruptible
from wordplan.core.lexicon.compiled import Compiled, Reading, compile_words
from wordplan.core.lexicon.sources import Sources, kind_of, read_sources, shipped

_FORMAT = 6  # change it whenever a list would be read or compiled differently
_MARSHAL_VERSION = 4  # which every Python that we run on can read
_CHECKSUM_BYTES = 4
_MOST_KEPT = 8


def load_compiled(path: Path, reading: Reading) -> Compiled:
    """Take a list from the cache, or compile it and keep it there."""
    sources = read_sources(path)
    cached = _folder() / f"{_name(sources, reading)}.lexicon"
    if fields := _read(cached):
        return Compiled(**fields)
    with interruptible():
        compiled = _compile(path, sources, reading)
    _write(cached, vars(compiled))
    return compiled


def kept(
    kind: str, made_from: Iterable[bytes], make: Callable[[], tuple[bytes, ...]]
) -> tuple[bytes, ...]:
    """What `make` works out from a list, kept beside it. Only the latest few of a kind stay."""
    cached = _folder() / f"{_digest(made_from)}.{kind}"
    parts: tuple[bytes, ...] | None = _read(cached)
    if parts is None:
        _write(cached, parts := make())
        with contextlib.suppress(OSError):
            for old in sorted(cached.parent.glob(f"*.{kind}"), key=os.path.getmtime)[:-_MOST_KEPT]:
                old.unlink()
    return parts


def _compile(path: Path, sources: Sources, reading: Reading) -> Compiled:
    from wordplan.core.lexicon.formats import read_entries

    entries, notes = read_entries(sources, reading.encoding)
    with located(path):
        compiled = compile_words(entries, reading)
        if not compiled.keys:
            cause = (
                "no entry is all letters; it takes one word a line" if entries else "it is empty"
            )
            raise InputError(f"the word list has no words: {cause}")
    return replace(compiled, notes=(*notes, *compiled.notes))


def _folder() -> Path:
    if chosen := os.environ.get("WORDPLAN_CACHE_DIR"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("wordplan")


def _name(sources: Sources, reading: Reading) -> str:
    options = _FORMAT, sys.byteorder, *reading, *(kind_of(file) for file, _ in sources)
    levels = shipped("levels.tsv").read_bytes()
    return _digest([repr(options).encode(), levels, *(data for _, data in sources)])


def _digest(parts: Iterable[bytes]) -> str:
    digest = hashlib.blake2b(digest_size=16)
    for data in parts:
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()


def _write(cached: Path, value: Any) -> None:
    with contextlib.suppress(OSError):  # without a cache the next run is only slower
        cached.parent.mkdir(parents=True, exist_ok=True)
        body = marshal.dumps(value, _MARSHAL_VERSION)
        write_atomically(cached, _checksum(cached, body) + body)


def _read(cached: Path) -> Any:
    try:
        data = cached.read_bytes()
    except OSError:
        return None
    # marisa-trie trusts its input: one flipped byte can crash it or invent words.
    body = memoryview(data)[_CHECKSUM_BYTES:]
    intact = body and data.startswith(_checksum(cached, body))
    return marshal.loads(body) if intact else None


def _checksum(cached: Path, body: bytes | memoryview) -> bytes:
    """Covers the name too, so that another list's intact cache is not accepted in this place."""
    return zlib.crc32(body, zlib.crc32(cached.name.encode())).to_bytes(_CHECKSUM_BYTES)
