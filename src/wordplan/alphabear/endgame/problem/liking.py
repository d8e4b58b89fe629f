"""Work out what a bear makes of many words at once. Word by word, that would be most of a solve."""

from typing import NamedTuple

import numpy as np

from wordplan.alphabear.rules.bears import Bear
from wordplan.core.arrays import Array
from wordplan.core.candidates.usages import Rows
from wordplan.core.lexicon import Lexicon

END = "\n"  # follows each word


class ManyWords:
    """Some words of a list, given by their numbers. It is a `JudgedWord` that answers by word."""

    def __init__(self, lexicon: Lexicon, numbers: Array) -> None:
        self._keys, self._numbers = lexicon.keys, numbers
        text = lexicon.compiled.keys + END
        encoding, unit = ("ascii", "u1") if text.isascii() else ("utf-32-le", "<u4")
        letters = np.frombuffer(text.encode(encoding), unit)
        starts = np.append(0, np.flatnonzero(letters == ord(END)) + 1)
        self._starts, self._letters = Rows(starts, letters).take(numbers)
        self.length = np.diff(self._starts) - 1

    def _begun_at(self, part: str) -> Array:
        """Say, for each letter of each word, whether `part` begins there."""
        begun = np.ones(len(self._letters), bool)
        for offset, letter in enumerate(part):
            begun &= np.roll(self._letters == ord(letter), -offset)
        return begun

    def _by_word(self, marked: Array) -> Array:
        """Count each word's marked letters."""
        return np.diff(np.searchsorted(np.flatnonzero(marked), self._starts))

    def startswith(self, part: str) -> Array:
        return np.asarray(self._begun_at(part)[self._starts[:-1]])

    def endswith(self, part: str) -> Array:
        return self._by_word(self._begun_at(part + END)) > 0

    def count(self, part: str) -> Array:
        counts = self._by_word(self._begun_at(part))
        for at in np.flatnonzero(counts > 1) if part[1:] else ():  # in AAA, only one AA counts
            counts[at] = self._keys[self._numbers[at]].count(part)
        return counts

    @property
    def has_doubled_letter(self) -> Array:
        return self._by_word(self._letters[:-1] == self._letters[1:]) > 0


class Liking(NamedTuple):
    """What one bear makes of each of some words, leaving aside timers."""

    bear: Bear
    likes: Array  # by word: whether it meets the conditions
    points: Array  # by word: the bonus that it then earns


def liking(bear: Bear, words: ManyWords) -> Liking:
    """Work out `Bear.likes` and `Bear.points` for many words at once."""
    likes = np.ones(len(words.length), bool)
    for holds in bear.conditions(words):
        likes &= holds
    return Liking(bear, likes, likes * np.int64(1) * bear.points(words))
