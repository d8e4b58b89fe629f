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
from wordplan.core.lexicon.compiled import Compiled, ReadOptions, compile_words
from wordplan.core.lexicon.sources import ListFiles, kind_of, read_sources, shipped

_FORMAT = 7  # change it whenever a list would be read or compiled differently
_MARSHAL_VERSION = 4  # which every Python that we run on can read
_CHECKSUM_BYTES = 4
_MOST_KEPT = 8  # indexes of each kind; one can take several megabytes


def load_compiled(path: Path, options: ReadOptions) -> Compiled:
    """Take a list from the cache, or compile it and keep it there."""
    sources = read_sources(path)
    cached = cache_folder() / f"{_name(sources, options)}.lexicon"
    if fields := _read(cached):
        return Compiled(**fields)
    with interruptible():
        compiled = _compile(path, sources, options)
    _write(cached, vars(compiled))
    return compiled


def kept(
    kind: str, made_from: Iterable[bytes], make: Callable[[], tuple[bytes, ...]]
) -> tuple[bytes, ...]:
    """Give what `make` works out from `made_from`, from the cache if it is there.

    This is for indexes of a list. Only the latest few files of each `kind` are kept.
    """
    cached = cache_folder() / f"{_digest(made_from)}.{kind}"
    parts: tuple[bytes, ...] | None = _read(cached)
    if parts is None:
        _write(cached, parts := make())
        with contextlib.suppress(OSError):
            for old in sorted(cached.parent.glob(f"*.{kind}"), key=os.path.getmtime)[:-_MOST_KEPT]:
                old.unlink()
    return parts


def _compile(path: Path, sources: ListFiles, options: ReadOptions) -> Compiled:
    """Read and compile a list's files. A list without words is an error."""
    from wordplan.core.lexicon.formats import read_entries

    entries, notes = read_entries(sources, options.encoding)
    with located(path):
        compiled = compile_words(entries, options)
        if not compiled.keys:
            cause = "no entry is all letters; it takes one word a line"
            raise InputError(f"the word list has no words: {cause if entries else 'it is empty'}")
    return replace(compiled, notes=(*notes, *compiled.notes))


def cache_folder() -> Path:
    """Find the cache's folder."""
    if chosen := os.environ.get("WORDPLAN_CACHE_DIR"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_cache_path("wordplan")


def _name(sources: ListFiles, options: ReadOptions) -> str:
    """Name a compiled list by a hash of all that it depends on."""
    how = _FORMAT, sys.byteorder, *options, *(kind_of(file) for file, _ in sources)
    levels = shipped("levels.tsv").read_bytes()
    return _digest([repr(how).encode(), levels, *(data for _, data in sources)])


def _digest(parts: Iterable[bytes]) -> str:
    """Hash several parts, with their lengths, so that no other division of them agrees."""
    digest = hashlib.blake2b(digest_size=16)
    for data in parts:
        digest.update(b"%d:" % len(data))
        digest.update(data)
    return digest.hexdigest()


def _write(cached: Path, value: Any) -> None:
    """Save a value behind its checksum, if the folder can be written."""
    with contextlib.suppress(OSError):  # without a cache the next run is only slower
        cached.parent.mkdir(parents=True, exist_ok=True)
        body = marshal.dumps(value, _MARSHAL_VERSION)
        write_atomically(cached, _checksum(cached, body) + body)


def _read(cached: Path) -> Any:
    """Load a value, or give None if its file is missing or damaged."""
    try:
        data = cached.read_bytes()
    except OSError:
        return None
    # marisa-trie trusts its input: one flipped byte can crash it or invent words.
    body = memoryview(data)[_CHECKSUM_BYTES:]
    intact = body and data.startswith(_checksum(cached, body))
    return marshal.loads(body) if intact else None


def _checksum(cached: Path, body: bytes | memoryview) -> bytes:
    """Sum a file's body and its name, so that another list's cache is not taken for this one."""
    return zlib.crc32(body, zlib.crc32(cached.name.encode())).to_bytes(_CHECKSUM_BYTES)
