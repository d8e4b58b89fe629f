"""Index for the kernel the words that a level's tiles could spell, and what the bears give each.

The slow part, sorting a whole list by its sets of letters, is kept in the cache folder. One file
serves every vocabulary, team of bears and struck word, on any little-endian machine.
"""

from __future__ import annotations

import math
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.endgame.problem.liking import ManyWords, liking
from wordplan.alphabear.rules.actions import letters_brought
from wordplan.alphabear.rules.bears import Bear, shows
from wordplan.alphabear.rules.position import STANDARD_SUPPLY, Position
from wordplan.alphabear.rules.spelling import MIN_LETTERS
from wordplan.core.arrays import Array
from wordplan.core.candidates.usages import levels_of
from wordplan.core.lexicon.cache import kept
from wordplan.core.lexicon.lexicon import Lexicon

with suppress(ImportError):  # without a kernel, no index is ever made
    from wordplan._kernel import _native

FORMAT = 1  # of the file; change it whenever the index would be laid out differently
SHORT_LIST = 20_000  # a list with fewer words is sorted in a moment, and gets no file
MOST_KINDS = 64  # the kernel keeps a set of kinds in one machine word
MOST_COPIES = 32  # of one kind in a word; the kernel never looks at more tiles than this
MOST_STEPS = 6_000_000  # of the walk through the list, to bound memory; ours takes a tenth of it
# The shipped list has about so many sets of letters among its common words, and among all.
COMMON_SETS, ALL_SETS = 55_000, 235_000
LEAST_RICHNESS = -0.5  # the network has met no poorer list; the everyday vocabulary is just above
UNKNOWN_WEIGHT = 0.01  # in the usual supply, for a kind that is no English tile


class LevelWords(NamedTuple):
    """The kernel's index of words, and what is needed to translate its numbers."""

    kinds: tuple[str, ...]  # the letters on each different tile
    words: Array  # the lexicon's number for each of the kernel's words
    native: _native.WordIndex
    richness: float  # of the word list: 0 for the shipped common words, and 1 for all of them

    @property
    def suits_network(self) -> bool:
        """Say whether the letters and the word list are like those that the network knows."""
        return "".join(self.kinds).isascii() and self.richness > LEAST_RICHNESS


def index_for(position: Position, lexicon: Lexicon) -> LevelWords | None:
    """Give the index that a level's positions share, or None if the kernel cannot hold it."""
    if len(kinds := _kinds(position)) > MOST_KINDS:
        return None
    return _index(lexicon, kinds, tuple(bear.on_words for bear in position.bears if bear.scores))


def _kinds(position: Position) -> tuple[str, ...]:
    """List every kind that can come up in a game, the rarest first, which prunes walks soonest."""
    kinds = {*position.supply, *(tile.letters for tile in position.tiles)}
    kinds.update(*(bear.summons or () for bear in position.bears))
    kinds.update(*map(letters_brought, position.actions.values()))
    usual = position.supply | STANDARD_SUPPLY  # so that English levels have the same order
    return tuple(sorted(kinds, key=lambda kind: (usual.get(kind, 0), kind)))


@lru_cache(4)
def _index(lexicon: Lexicon, kinds: tuple[str, ...], bears: tuple[Bear, ...]) -> LevelWords | None:
    """Build the index for these kinds of tile, and these bears that score on words."""
    if not (playable := _playable(lexicon, kinds)):
        return None
    words, sets = playable
    weights = [STANDARD_SUPPLY.get(kind, UNKNOWN_WEIGHT) for kind in kinds]
    odds = [weight / sum(weights) for weight in weights]
    native = _native.WordIndex(sets, [_word_bear(lexicon, kinds, bear) for bear in bears], odds)
    richness = math.log(max(len(sets), 1) / COMMON_SETS) / math.log(ALL_SETS / COMMON_SETS)
    return LevelWords(kinds, words, native, min(richness, 1))


@lru_cache(32)
def _word_bear(
    lexicon: Lexicon, kinds: tuple[str, ...], bear: Bear
) -> tuple[int, int | None, Array]:
    """Describe a bear that scores on words, as the kernel's `WordBear`.

    That is its multiplier, a mask of the kinds that it needs at timer 1, if any, and its points
    for each word of the index, or -1 where it does not apply.
    """
    playable = _playable(lexicon, kinds)
    assert playable
    _, likes, points = liking(bear, ManyWords(lexicon, playable[0]))
    due = sum(shows(kind, bear.at_timer_one) << number for number, kind in enumerate(kinds))
    by_word = np.where(likes, points, -1).astype(np.int32)
    return bear.multiplier, None if bear.at_timer_one is None else due, by_word


@lru_cache(4)
def _playable(lexicon: Lexicon, kinds: tuple[str, ...]) -> tuple[Array, _native.LetterSets] | None:
    """Give the numbers of the words that may be suggested, and the trie of their letters."""
    whole, make = lexicon.compiled, partial(_sorted_by_letters, lexicon, kinds)
    name = f"{FORMAT} {kinds}".encode(), whole.keys.encode(), whole.levels
    if not (parts := kept("index", name, make) if len(whole.levels) > SHORT_LIST else make()):
        return None
    followers, ends, words = map(np.frombuffer, parts, ("<u8", "<i4", "<i4"))
    allowed = np.frombuffer(lexicon.allowed, bool)[words]
    return words[allowed], _native.LetterSets(followers, ends[allowed])


def _sorted_by_letters(lexicon: Lexicon, kinds: tuple[str, ...]) -> tuple[bytes, ...]:
    """Lay out the whole list's trie of sets of letters, as three arrays to keep in a file.

    They are the trie's edges, each word's node, and each word's number. Of anagrams the most
    familiar comes first. There are no arrays if the list is too large.
    """
    trie = _native.Trie(lexicon.compiled.keys, b"\1" * len(lexicon.compiled.levels))
    complete, *arrays = trie.bag(kinds, [MOST_COPIES] * len(kinds), MIN_LETTERS, MOST_STEPS)
    if not complete:
        return ()
    words, letter_set, starts, items = (np.frombuffer(array, np.int32) for array in arrays)
    followers, nodes = _native.lay_out_letter_sets(starts, items)
    ends = np.frombuffer(nodes, np.int32)[letter_set]
    order = np.lexsort((levels_of(lexicon, words), ends))
    return followers, ends[order].tobytes(), words[order].tobytes()
