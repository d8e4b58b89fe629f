"""A list's keys in sorted order, held as one string: a string for each would take far more room."""

from __future__ import annotations

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import Any, SupportsIndex

MAX_TRIE_KEYS = 500_000  # Ctrl-C cannot stop the building of a trie, so it has to be short
_BATCH = 4096  # keys that are split off at a time


class SortedKeys:
    """The keys of a list, one a line in `text`. A word's number is its key's place among them.

    `starts` (from `line_starts`) and `trie` (from `trie_of`) only save time, and may be left out.
    """

    def __init__(self, text: str, starts: bytes = b"", trie: bytes = b"") -> None:
        self._text, self._trie = text, trie
        self._starts = memoryview(starts or line_starts(text)).cast("I")

    def __len__(self) -> int:
        return len(self._starts) - 1

    def __getitem__(self, number: SupportsIndex) -> str:
        """Give the key with a number. A negative number does not count from the end."""
        at, starts = number.__index__(), self._starts
        return self._text[starts[at] : starts[at + 1] - 1]

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(map(self._batch, range(0, len(self), _BATCH)))

    def _batch(self, first: int) -> list[str]:
        """Split off the next few thousand keys, which is quicker than slicing each one."""
        end = self._starts[min(first + _BATCH, len(self))]
        return self._text[self._starts[first] : end].split()

    def __contains__(self, key: str) -> bool:
        return self.find(key) is not None

    def place(self, key: str) -> int:
        """Give a key's number, or the number that it would have."""
        return bisect_left(self, key)

    def find(self, key: str) -> int | None:
        """Give a key's number, or None if it is not here."""
        at = self.place(key)
        return at if at < len(self) and self[at] == key else None

    def is_key(self, key: str) -> bool:
        """Say the same as `in`, but more quickly over many calls, for which it loads the trie."""
        try:
            return key in (self._marisa or self)
        except UnicodeError:  # half a character, as JSON or a shell can send, is in no word
            return False

    def has_prefix(self, prefix: str) -> bool:
        """Say whether any key begins with a prefix."""
        if marisa := self._marisa:
            try:
                return next(marisa.iterkeys(prefix), None) is not None
            except UnicodeError:
                return False
        return (at := self.place(prefix)) < len(self) and self[at].startswith(prefix)

    def next_letters(self, prefix: str) -> Iterator[str]:
        """List each letter that follows a prefix in some key, by skipping from one to the next."""
        at = self.place(prefix + "\0")
        while at < len(self) and self[at].startswith(prefix):
            yield (letter := self[at][len(prefix)])
            at = bisect_left(self, prefix + chr(ord(letter) + 1), at)

    def text_with(self, keys: list[str]) -> str:
        """Give the text with some more keys, which must be in sorted order."""
        pieces, done = list[str](), 0
        lines = f"{self._text}\n" if self._text else ""
        for key in keys:
            pieces += lines[done : (done := self._starts[self.place(key)])], key, "\n"
        return "".join([*pieces, lines[done:]])[:-1]

    @cached_property
    def _marisa(self) -> Any:
        """The trie, or None where it or its library is missing, as in a browser."""
        library = self._trie and _marisa_library()
        return library.Trie().frombytes(self._trie) if library else None


def line_starts(text: str) -> bytes:
    """List where each line starts, and where one more would, as an array's bytes."""
    starts = array("I", [0])
    starts.extend(newline.end() for newline in re.finditer("\n", text))
    starts.extend([len(text) + 1] if text else [])
    return starts.tobytes()


def trie_of(keys: list[str]) -> bytes:
    """Build the keys' marisa-trie. It is empty if the library is missing or they are too many."""
    library = len(keys) <= MAX_TRIE_KEYS and _marisa_library()
    return bytes(library.Trie(keys).tobytes()) if library else b""


def _marisa_library() -> Any:
    """Import marisa_trie, or give None where it is not installed."""
    try:
        import marisa_trie
    except ImportError:
        return None
    return marisa_trie
