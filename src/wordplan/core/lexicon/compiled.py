"""Compiling a word list: from its entries to sorted keys, each with its level of familiarity.

A *key* is a word as it is compared, and its *number* is its place in sorted order. The *levels*
are those of SCOWL, an English spelling list: 10 is the most familiar, and 95 the least.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import fold, is_letters, lower
from wordplan.core.lexicon.keys import SortedKeys, line_starts, trie_of
from wordplan.core.lexicon.sources import MAX_WORDS, shipped

MAX_WORD_LETTERS = 1000  # a list with a longer word is refused
UNLISTED = 95  # the level of a word that SCOWL does not have by size 70
DERIVED = 85  # of such a word that is a listed one plus an ending, like WORKSHOPPED
SHORTEST_DERIVED = 8  # letters; a shorter word too often begins with another by chance


class ReadOptions(NamedTuple):
    """How a list is to be read: the options of `load_lexicon` that change what is compiled."""

    fold_accents: bool = False
    language: str = ""
    skip_capitalised: bool = False
    encoding: str | None = None


@dataclass(frozen=True)
class Compiled:
    """All that is worked out from a word list's file, in the form in which it is cached."""

    keys: str  # sorted, one a line
    starts: bytes  # where each of those lines starts; if empty, it is worked out on first use
    trie: bytes  # the same keys as a marisa-trie, or empty
    levels: bytes  # by word number
    spellings: dict[str, list[str]]  # only where the list's spelling is not simply the key
    skipped: int  # entries that are not all letters
    fold_accents: bool
    language: str
    example: str  # of the entries that were skipped, in quotes
    notes: tuple[str, ...]  # on how the list was read
    american: bytes = b""  # by word number, 1 for a North American word; only our list has it

    def with_keys(self, keys: str, levels: bytes, american: bytes) -> Compiled:
        """Give the same list with other keys, and without the indexes that fitted the old ones."""
        return replace(self, keys=keys, starts=b"", trie=b"", levels=levels, american=american)


def compile_words(entries: Iterable[str], options: ReadOptions) -> Compiled:
    """Compile a list's entries. Those that are not all letters are counted and skipped."""
    spelled, skipped, note = _sifted(entries, options)
    spellings = _respellings(spelled, options)
    spelled.difference_update(*spellings.values())
    keys = _sorted(spelled.union(spellings) - {""})
    example = skipped[len(skipped) // 2][:80] if skipped else ""  # the first is often a title
    return Compiled(
        keys=(text := "\n".join(keys)),
        starts=line_starts(text),
        trie=trie_of(keys),
        levels=_levels(keys),
        spellings=spellings,
        skipped=len(skipped),
        fold_accents=options.fold_accents,
        language=options.language,
        example=quoted(example),
        notes=(note,) if note else (),
    )


def extended(compiled: Compiled, keys: SortedKeys, words: Iterable[str]) -> Compiled:
    """Add a few words that the list lacks, far more quickly than by compiling it again."""
    lowered = (lower(word, compiled.language) for word in words)
    new = {fold(word, compiled.fold_accents, compiled.language): word for word in lowered}
    if bad := [word for key, word in new.items() if not is_letters(key)]:
        raise InputError(f"{quoted(bad[0])} is not a word: it must be all letters")
    levels, american = bytearray(compiled.levels), bytearray(compiled.american)
    for key in sorted(new, reverse=True):
        levels.insert(at := keys.place(key), UNLISTED)
        if american:
            american.insert(at, False)
    spellings = compiled.spellings | {key: [word] for key, word in new.items() if key != word}
    longer = compiled.with_keys(keys.text_with(sorted(new)), bytes(levels), bytes(american))
    return replace(longer, spellings=spellings)


def _sifted(entries: Iterable[str], options: ReadOptions) -> tuple[set[str], list[str], str]:
    """Sort entries into words in lower case and those that are no words, with any note."""
    small: set[str] = set()
    capitalised = set() if options.skip_capitalised else small
    skipped: list[str] = []
    for entry in entries:
        has_capital = entry != entry.lower()
        if not is_letters(entry):
            if not (has_capital and options.skip_capitalised):
                skipped.append(entry)
        elif len(entry) > MAX_WORD_LETTERS:
            raise InputError(f"{quoted(entry)} is over the limit of {MAX_WORD_LETTERS} letters")
        elif has_capital:
            capitalised.add(lower(entry, options.language))
        else:
            small.add(entry if entry.isascii() else lower(entry, options.language))
    if len(small or capitalised) > MAX_WORDS:
        raise InputError(f"over the limit of {MAX_WORDS:,} words")
    if small or not capitalised:
        return small, skipped, ""
    return capitalised, skipped, "every word has a capital, so none was left out for that"


def _sorted(keys: set[str]) -> list[str]:
    """Sort keys in groups by their first letters. One long sort is slower, and deaf to Ctrl-C."""
    groups: dict[str, list[str]] = {}
    for key in keys:
        groups.setdefault(key[:2], []).append(key)
    return [key for start in sorted(groups) for key in sorted(groups[start])]


def _respellings(spelled: set[str], options: ReadOptions) -> dict[str, list[str]]:
    """Map each key to its spellings, for those words that are not spelled as their keys are."""
    spellings: dict[str, list[str]] = {}
    for word in sorted(word for word in spelled if not word.isascii()):
        if (key := fold(word, options.fold_accents, options.language)) != word:
            spellings.setdefault(key, [key] if key in spelled else []).append(word)
    return spellings


def _levels(keys: list[str]) -> bytes:
    """Give each key its level of familiarity."""
    scowl = _scowl_levels()

    def unlisted(key: str) -> int:
        """Give the level of a word that SCOWL lacks, which may be a listed one plus an ending."""
        stems = key[:-1], key[:-2], key[:-3]
        is_derived = len(key) >= SHORTEST_DERIVED and any(map(scowl.__contains__, stems))
        return DERIVED if is_derived else UNLISTED

    return bytes(scowl.get(key) or unlisted(key) for key in keys)


@cache
def _scowl_levels() -> dict[str, int]:
    """Read the size level of each word that SCOWL, an English spelling list, has."""
    fields = shipped("levels.tsv").read_text(encoding="utf-8").split()
    return dict(zip(fields[::2], map(int, fields[1::2])))
