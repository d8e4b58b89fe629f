"""The `Lexicon`, which says what words a game accepts, and the two ways to get one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cache, cached_property
from itertools import compress
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, cast

from wordplan import _kernel
from wordplan.core.errors import InputError, quoted, unknown
from wordplan.core.files import assuming_encoding
from wordplan.core.languages import language_code
from wordplan.core.letters import fold
from wordplan.core.lexicon.cache import load_compiled
from wordplan.core.lexicon.columns import SAMPLE
from wordplan.core.lexicon.compiled import UNLISTED, Compiled, ReadOptions, compile_words, extended
from wordplan.core.lexicon.keys import SortedKeys
from wordplan.core.lexicon.sources import shipped
from wordplan.core.lexicon.typed import TypedWords, listed_entries

if TYPE_CHECKING:
    from wordplan._kernel._native import Trie

Vocabulary = Literal["everyday", "common", "broad", "all"]
# The highest level that each vocabulary takes in.
VOCABULARY_LEVELS = {"everyday": 35, "common": 50, "broad": 70, "all": UNLISTED}
WordSet = Literal["all", "north-american"]
LARGE_SHARE = 0.1  # of a list's entries: skipping more than this is a warning
# Nearly a quarter of our own list is common English. Another language has only the few words that
# it shares with English, so the line is drawn well between.
ENGLISH_SHARE = 1 / 12


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """A word list, less the words outside a vocabulary or struck out. See `load_lexicon`.

    It never changes: each method that narrows it gives a new one, which shares the compiled list.
    The package's glossary explains key, number, level, marked and the like.
    """

    compiled: Compiled
    max_level: int = UNLISTED
    struck: frozenset[str] = frozenset()
    known: frozenset[str] = frozenset()  # the player's own words, which are in every vocabulary
    marked: frozenset[str] = frozenset()  # the list's obscene words and slurs
    offensive: bool = False  # whether marked words are suggested like any other
    word_set: WordSet | None = None  # None leaves it to a game's rules

    @staticmethod
    def from_words(
        words: Iterable[str], fold_accents: bool = False, language: str | None = None
    ) -> Lexicon:
        """Make a list from words in memory. It is not cached."""
        options = ReadOptions(fold_accents, language_code(language))
        return Lexicon(compile_words(_strings(words), options))

    @property
    def language(self) -> str:
        """The code of the language whose capitals and letters apply; empty if none was named."""
        return self.compiled.language

    @property
    def vocabulary(self) -> Vocabulary:
        """The name of the vocabulary that the list is limited to."""
        by_level = {level: name for name, level in VOCABULARY_LEVELS.items()}
        return cast(Vocabulary, by_level[self.max_level])

    @property
    def is_ours(self) -> bool:
        """Whether this is the list that we ship, however it is limited."""
        return bool(self.compiled.american)

    @property
    def remarks(self) -> list[str]:
        """What the user should know of how the list was read. Each is a note or a warning."""
        remarks = [f"note: {note}" for note in self.compiled.notes]
        if skipped := self.compiled.skipped:
            told = f"skipped {skipped:,} of the list's entries that are not all letters"
            share = skipped / (skipped + len(self.compiled.levels))
            more = f"That is {share:.0%} of the list, such as {self.compiled.example}"
            remarks.append(f"WARNING: {told}. {more}" if share >= LARGE_SHARE else f"note: {told}")
        return remarks

    def within(self, vocabulary: Vocabulary | None) -> Lexicon:
        """Limit the list to the words of a vocabulary.

        "all" is every word, whatever a game's rules say. None is every word that the rules take.
        """
        if vocabulary is not None and str(vocabulary) not in VOCABULARY_LEVELS:
            raise unknown("vocabulary", str(vocabulary), VOCABULARY_LEVELS)
        word_set: WordSet | None = "all" if vocabulary == "all" else None
        return self._limited(VOCABULARY_LEVELS[vocabulary or "all"], word_set)

    def for_game(self, word_set: WordSet) -> Lexicon:
        """Limit our list to the set of words that a game takes.

        Any other list stays as it is, and so does ours if all of its words were asked for.
        """
        if word_set == "all" or self.word_set or not self.is_ours:
            return self
        return self._limited(self.max_level, word_set)

    def _limited(self, max_level: int, word_set: WordSet | None) -> Lexicon:
        """Give the list under other limits, reusing the one that was made for them before."""
        if (limits := (max_level, word_set)) == (self.max_level, self.word_set):
            return self
        limited = replace(self, max_level=max_level, word_set=word_set)
        return self._by_limits.setdefault(limits, limited)

    @cached_property
    def _by_limits(self) -> dict[tuple[int, WordSet | None], Lexicon]:
        """Each limited list that was asked for. It is kept because it builds its own trie."""
        return {}

    def without(self, words: Iterable[str]) -> Lexicon:
        """Give the same list with some words struck out."""
        return replace(self, struck=self.struck.union(map(self.key, _strings(words))))

    def including(self, words: Iterable[str]) -> Lexicon:
        """Give the same list with some more words, which count whatever the vocabulary."""
        if not (added := {self.key(word): word for word in _strings(words)}):
            return self
        new = [word for key, word in added.items() if key not in self.keys]
        compiled = extended(self.compiled, self.keys, new) if new else self.compiled
        struck, known = self.struck.difference(added), self.known.union(added)
        return replace(self, compiled=compiled, struck=struck, known=known)

    def with_keys(self, keys: str) -> Lexicon:
        """Give a list of other keys, sorted and one a line, that leaves out what this one does."""
        levels = bytes([UNLISTED]) * (keys.count("\n") + 1)
        compiled = self.compiled.with_keys(keys, levels, b"")
        return replace(self, compiled=compiled, max_level=UNLISTED, word_set=None)

    @cached_property
    def with_offensive(self) -> Lexicon:
        """The same list, but one that suggests its marked words too."""
        return replace(self, offensive=True) if self._held_back_numbers else self

    @cached_property
    def held_back(self) -> Lexicon | None:
        """A list of just the words that `with_offensive` adds, or None if it adds none."""
        if not (numbers := self._held_back_numbers):
            return None
        keys = "\n".join(map(self.keys.__getitem__, numbers))
        levels = bytes(map(self.compiled.levels.__getitem__, numbers))
        whole = self.compiled
        american = whole.american and bytes(map(whole.american.__getitem__, numbers))
        return replace(self, compiled=whole.with_keys(keys, levels, american), offensive=True)

    @cached_property
    def _held_back_numbers(self) -> list[int]:
        """The numbers of the marked words that count when played, but are not suggested."""
        found = map(self.keys.find, () if self.offensive else sorted(self.marked - self.known))
        return [at for at in found if at is not None and self._counted[at]]

    def counts(self, word: str) -> bool:
        """Say whether a word is legal when a player plays it, though we might not suggest it."""
        return (at := self.keys.find(self.key(word))) is not None and bool(self._counted[at])

    def is_offensive(self, word: str) -> bool:
        """Say whether a word is marked as obscene or a slur."""
        return self.key(word) in self.marked

    def spelled_with(self, pieces: Iterable[str]) -> Lexicon:
        """Cut the list down to the words whose pairs of letters all occur in `pieces`.

        This only saves time in a later search, so without the kernel the list stays whole.
        """
        if not _kernel.available():
            return self
        from wordplan._kernel._native import spelled_with

        whole, text = self.compiled, "\n".join(pieces)
        keys, levels = spelled_with(whole.keys, self._counted, whole.levels, text)
        if american := whole.american:
            _, american = spelled_with(whole.keys, self._counted, american, text)
        return replace(self, compiled=whole.with_keys(keys, levels, american))

    def is_rare(self, word: str) -> bool:
        """Say whether a word is outside the common vocabulary. Only an English list has such."""
        key = self.key(word)
        listed = self.is_english and key in self.keys and key not in self.known
        return listed and self.level(key) > VOCABULARY_LEVELS["common"]

    @property
    def familiar(self) -> Lexicon:
        """The same list, limited to the common vocabulary unless its own is narrower."""
        return self._limited(min(self.max_level, VOCABULARY_LEVELS["common"]), self.word_set)

    @property
    def unlimited(self) -> Lexicon:
        """The same list, with the words of every vocabulary that are in its word set."""
        return self._limited(UNLISTED, self.word_set)

    @cached_property
    def is_english(self) -> bool:
        """Whether enough of the words are common English ones for their levels to mean anything."""
        sample = self.compiled.levels[:: len(self.compiled.levels) // SAMPLE + 1]
        common = sum(level <= VOCABULARY_LEVELS["common"] for level in sample)
        return common > ENGLISH_SHARE * len(sample)

    def key(self, text: str) -> str:
        """Put a word or a tile into the form in which this list compares them."""
        return fold(text, self.compiled.fold_accents, self.language)

    def spellings(self, key: str) -> list[str]:
        """List the ways in which a key is written, which are several if folding merged words."""
        return self.compiled.spellings.get(key, [key])

    def number(self, key: str) -> int:
        """Give a key's word number, or the number that it would have."""
        return self.keys.place(key)

    def level(self, word: str) -> int:
        """Give SCOWL's size level for a word of the list: 10 is the most familiar, 95 the least."""
        return self.compiled.levels[self.number(self.key(word))]

    def has_prefix(self, key: str) -> bool:
        """Say whether any key, allowed or not, begins in this way."""
        return self.keys.has_prefix(key)

    def next_letters(self, prefix: str) -> Iterator[str]:
        """List each letter that follows `prefix` in some key."""
        return self.keys.next_letters(prefix)

    def has_key(self, key: str) -> bool:
        """Say whether a key is that of a word that may be suggested."""
        return self.keys.is_key(key) and bool(self.allowed[self.number(key)])

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.has_key(self.key(word))

    def __iter__(self) -> Iterator[str]:
        return (self.spellings(key)[0] for key in compress(self.keys, self.allowed))

    def __len__(self) -> int:
        return self.allowed.count(1)

    def __repr__(self) -> str:
        return f"<Lexicon of {len(self):,} words>"

    def __getstate__(self) -> dict[str, object]:
        """Leave out what is derived, so that a lexicon can travel to a worker process."""
        return {one.name: getattr(self, one.name) for one in fields(self)}

    def warm_up(self) -> None:
        """Build now what a solve would build on first use, outside its time limit."""
        _ = self.has_prefix(""), self.flat if _kernel.available() else self.allowed

    @cached_property
    def keys(self) -> SortedKeys:
        """Every key by word number, allowed or not."""
        return SortedKeys(self.compiled.keys, self.compiled.starts, self.compiled.trie)

    @cached_property
    def letters(self) -> list[str]:
        """Every character that a key has."""
        if _kernel.available():
            return sorted(map(chr, self.flat.letters()))
        return sorted(set(self.compiled.keys) - {"\n"})

    @cached_property
    def allowed(self) -> bytes:
        """A byte for each word number, which is 1 if the word may be suggested."""
        allowed = bytearray(self._counted)
        for number in self._held_back_numbers:
            allowed[number] = False
        return bytes(allowed)

    @cached_property
    def _counted(self) -> bytes:
        """A byte for each word number, which is 1 if the word counts when it is played."""
        within = bytes(level <= self.max_level for level in range(256))
        counted = bytearray(self.compiled.levels.translate(within))
        if self.word_set == "north-american":
            # As two long numbers, the lists are compared in one step and not a word at a time.
            both = int.from_bytes(counted) & int.from_bytes(self.compiled.american)
            counted[:] = both.to_bytes(len(counted))
        for key in self.known | self.struck:
            if (at := self.keys.find(key)) is not None:
                counted[at] = key not in self.struck
        return bytes(counted)

    @cached_property
    def flat(self) -> Trie:
        """The allowed words as the kernel's trie; marisa-trie has no cursor to walk it with."""
        from wordplan._kernel._native import Trie

        return Trie(self.compiled.keys, self.allowed)


# A vocabulary's name, a list's path, the words themselves, or None for our list.
WordSource = Lexicon | str | PathLike[str] | Iterable[str] | None


class _Unasked(str):
    """The default of an option, which can be told from the same value when a caller gives it."""


_ALL_UNASKED = cast(Vocabulary, _Unasked("all"))


def load_lexicon(
    path: WordSource = None,
    *,
    vocabulary: Vocabulary = _ALL_UNASKED,
    exclude: TypedWords = (),
    fold_accents: bool = False,
    language: str | None = None,
    skip_capitalised: bool = False,
    offensive: bool = False,
    encoding: str | None = None,
) -> Lexicon:
    """Load a word list, by default ours. docs/reference/word-lists.md has the formats.

    In place of a path, give the words themselves, or the name of a vocabulary of our list.
    Rules such as Squaredle's take only a part of our list, unless you ask for "all" by name.
    `exclude` has words to leave out, or files of them.
    Our list's obscene words and slurs count when played, but only `offensive` suggests them.
    """
    options = ReadOptions(fold_accents, language_code(language), skip_capitalised, encoding)
    if isinstance(path, str) and path in VOCABULARY_LEVELS:
        path, vocabulary = None, cast(Vocabulary, path)
    if path is None:
        options = options._replace(encoding=None)  # which is for the user's files
        ours = replace(load_compiled(shipped("words.txt"), options), american=_american_words())
        whole = Lexicon(ours, marked=offensive_words())
    elif isinstance(path, str | PathLike):
        whole = Lexicon(load_compiled(Path(path), options))
    else:
        whole = Lexicon(compile_words(_strings(path), options))
    asked = None if vocabulary is _ALL_UNASKED else vocabulary
    with assuming_encoding(encoding):
        excluded = [entry.word for entry in listed_entries(exclude or ())]
    return replace(whole, offensive=offensive).within(asked).without(excluded)


def _american_words() -> bytes:
    """Read a byte for each word number, 1 for a North American word. See wordlists/README.md."""
    marks = shipped("north-american.txt").read_bytes()
    return marks.translate(bytes.maketrans(b"-en", b"\0\1\1"), delete=b"\r\n")


@cache
def offensive_words() -> frozenset[str]:
    """Read the words of our list that are marked as obscene or slurs."""
    return frozenset(shipped("offensive.txt").read_text("utf-8").split())


@cache
def sensitive_words() -> frozenset[str]:
    """Read the words, besides the offensive ones, that a puzzle for a classroom does without."""
    return frozenset(shipped("sensitive.txt").read_text("utf-8").split())


def unsuitable_words(lexicon: Lexicon) -> frozenset[str]:
    """Give the words that a made puzzle does without. A class reads them in any language."""
    return frozenset() if lexicon.offensive else offensive_words() | sensitive_words()


def as_lexicon(given: WordSource, vocabulary: Vocabulary | None = None) -> Lexicon:
    """Turn any form of a public function's `lexicon` argument into a `Lexicon`."""
    if given is None or (isinstance(given, str) and given in VOCABULARY_LEVELS):
        return _our_list().within(vocabulary or cast("Vocabulary | None", given))
    lexicon = given if isinstance(given, Lexicon) else load_lexicon(given)
    return lexicon.within(vocabulary) if vocabulary else lexicon


_our_list = cache(load_lexicon)


def _strings(words: Iterable[str]) -> Iterator[str]:
    """Check a caller's words. A lone string is split at its spaces, and never into letters."""
    if not isinstance(words, Iterable):
        raise InputError(f"expected words, a word list's path or a vocabulary, not {quoted(words)}")
    for word in words.split() if isinstance(words, str) else words:
        if not isinstance(word, str):
            raise InputError(f"a word is a string, not {quoted(word)}")
        yield word
