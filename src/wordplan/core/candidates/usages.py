"""The words that a bag of tiles spells, as flat arrays, since there may be millions."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from wordplan import _kernel
from wordplan.core.arrays import Array
from wordplan.core.candidates import Bag, walk
from wordplan.core.errors import InputError
from wordplan.core.lexicon import Lexicon

MAX_STEPS = 60_000_000  # of the walk; only tiles such as A, AA and AAA by the dozen need more
FEW_WORDS = 1 / 20  # of the list; fewer are looked up one at a time


class Rows(NamedTuple):
    """Rows of different lengths: row i is `items[starts[i] : starts[i + 1]]`, never empty."""

    starts: Array
    items: Array

    @property
    def sizes(self) -> Array:
        return np.diff(self.starts)

    def row(self, index: int) -> list[int]:
        return list(self.items[self.starts[index] : self.starts[index + 1]].tolist())

    def take(self, indices: Array) -> "Rows":
        """Pick out some rows, in the given order."""
        sizes = self.starts[indices + 1] - self.starts[indices]
        starts = np.concatenate(([0], np.cumsum(sizes))).astype(np.int32)
        offsets = np.repeat(self.starts[indices] - starts[:-1], sizes)
        return Rows(starts, self.items[offsets + np.arange(starts[-1])])

    def sums(self, weights: Array) -> Array:
        """Add up the weights of each row's items."""
        sums: Array = np.add.reduceat(weights[self.items], self.starts[:-1])
        return sums

    def repeats(self) -> Array:
        """Count, for each item, the equal ones that come just before it in its row."""
        new = np.append(True, self.items[1:] != self.items[:-1])[: len(self.items)]
        new[self.starts[:-1]] = True
        place = np.arange(len(self.items))
        repeats: Array = place - np.maximum.accumulate(place * new)
        return repeats

    def counts(self, width: int) -> Array:
        """Make a matrix of how often each row has each of the items below `width`."""
        height = len(self.starts) - 1
        cells = np.repeat(np.arange(height) * width, self.sizes) + self.items
        return np.bincount(cells, minlength=height * width).reshape(height, width).astype(np.int16)


class Candidates(NamedTuple):
    """Each candidate is a word and a *usage*, the multiset of tiles that it takes."""

    words: Array  # by candidate: the word's number in the lexicon
    usage: Array  # by candidate: its row in `usages`, which anagrams share
    usages: Rows  # sorted tile numbers


def bag_candidates(
    lexicon: Lexicon, tiles: Sequence[str], counts: Sequence[int], min_letters: int
) -> Candidates:
    """Find every way to spell a word from `counts[i]` copies of each different tile."""
    if not _kernel.available():
        return _in_python(lexicon, Bag(tiles, counts, lexicon.next_letters), min_letters)
    complete, *arrays = lexicon.flat.bag(tiles, counts, min_letters, MAX_STEPS)
    if not complete:
        raise InputError("these tiles spell the list's words in too many ways to plan with")
    words, usage, starts, items = (np.frombuffer(array, np.int32) for array in arrays)
    return Candidates(words, usage, Rows(starts, items))


def levels_of(lexicon: Lexicon, words: Array) -> Array:
    """Look up how familiar each of many words is, by their numbers, as `Lexicon.level` would."""
    levels: Array = np.frombuffer(lexicon.compiled.levels, np.uint8)[words].astype(np.int32)
    return levels


def keys_of(lexicon: Lexicon, words: Array) -> list[str]:
    """Look up words by their numbers. For many, one pass over the whole list is the quicker way."""
    keys = lexicon.keys
    if len(words) < FEW_WORDS * len(keys):
        return [keys[number] for number in words.tolist()]
    wanted = np.bincount(words, minlength=len(keys)) > 0
    in_order = np.array([*compress(keys, wanted.tobytes())], object)
    return list(in_order[np.cumsum(wanted)[words] - 1].tolist())


def _in_python(lexicon: Lexicon, bag: Bag, min_letters: int) -> Candidates:
    """Do what the kernel does, with the walk that is written in Python."""
    numbers: dict[tuple[int, ...], int] = {}
    found = dict.fromkeys(
        (lexicon.number(key), numbers.setdefault(tuple(sorted(trail)), len(numbers)))
        for key, trail in walk(lexicon, bag)
        if len(key) >= min_letters
    )
    words, usage = np.array(list(found), np.int32).reshape(-1, 2).T
    starts = np.cumsum([0, *map(len, numbers)]).astype(np.int32)
    items = np.array([tile for row in numbers for tile in row], np.int32)
    return Candidates(words, usage, Rows(starts, items))
