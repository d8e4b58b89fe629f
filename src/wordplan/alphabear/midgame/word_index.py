"""For the kernel: the words that a level's tiles could spell, and what the bears give each.

The slow part, sorting a whole list by its sets of letters, is kept in the cache folder. One file
serves every vocabulary, team of bears and struck word, on any little-endian machine.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import compress
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from wordplan.alphabear.endgame.problem.moves import liking
from wordplan.alphabear.midgame.value import richness
from wordplan.alphabear.rules.actions import reroll_letters
from wordplan.alphabear.rules.bears import Bear, shows
from wordplan.alphabear.rules.position import STANDARD_SUPPLY, Position
from wordplan.alphabear.rules.powers import Action
from wordplan.alphabear.rules.spelling import MIN_LETTERS
from wordplan.core.candidates.usages import Array, levels_of
from wordplan.core.lexicon.cache import kept
from wordplan.core.lexicon.lexicon import Lexicon

if TYPE_CHECKING:
    from wordplan._kernel import _native

FORMAT = 1  # of the file; change it whenever the index would be laid out differently
SHORT_LIST = 20_000  # words: so few are sorted at once, and get no file
MOST_KINDS = 64  # the kernel keeps a set of kinds in one machine word
MOST_COPIES = 32  # of one kind in a word; the kernel never looks at more tiles than this
MOST_STEPS = 6_000_000  # of the walk through the list, to bound memory; ours takes a tenth of it


class WordIndex(NamedTuple):
    kinds: tuple[str, ...]  # the letters on each different tile
    words: Array  # by the kernel's number for a word: the lexicon's
    native: _native.WordIndex
    richness: float


def index_for(position: Position, lexicon: Lexicon) -> WordIndex | None:
    """None where the tiles are too varied. All the positions of a level share one index."""
    if len(kinds := _kinds(position)) > MOST_KINDS:
        return None
    return _index(lexicon, kinds, tuple(bear.on_words for bear in position.bears if bear.scores))


def letters_brought(action: Action) -> Sequence[str]:
    return reroll_letters(action) if action.do == "reroll" else action.letters


def _kinds(position: Position) -> tuple[str, ...]:
    """Rarest first, which prunes a walk through the index soonest."""
    kinds = {*position.supply, *(tile.letters for tile in position.tiles)}
    kinds.update(*(bear.summons or () for bear in position.bears))
    kinds.update(*map(letters_brought, position.actions.values()))
    usual = position.supply | STANDARD_SUPPLY  # so that English levels have the same order
    return tuple(sorted(kinds, key=lambda kind: (usual.get(kind, 0), kind)))


def prepare_index(lexicon: Lexicon) -> None:
    """Put the index for the standard tiles into the cache folder, ahead of the first advice."""
    index_for(Position(()), lexicon)


@lru_cache(4)
def _index(lexicon: Lexicon, kinds: tuple[str, ...], bears: tuple[Bear, ...]) -> WordIndex | None:
    from wordplan._kernel import _native

    if not (playable := _playable(lexicon, kinds)):
        return None
    words, sets = playable
    weights = [STANDARD_SUPPLY.get(kind, 0.01) for kind in kinds]
    odds = [weight / sum(weights) for weight in weights]
    native = _native.WordIndex(sets, [_word_bear(lexicon, kinds, bear) for bear in bears], odds)
    return WordIndex(kinds, words, native, richness(len(sets)))


@lru_cache(32)
def _word_bear(
    lexicon: Lexicon, kinds: tuple[str, ...], bear: Bear
) -> tuple[int, int | None, Array]:
    """Its multiplier, the kinds that it needs at timer 1, and by word its points or else -1."""
    playable = _playable(lexicon, kinds)
    assert playable
    _, likes, points = liking(bear, [*compress(lexicon.keys, lexicon.allowed)])
    places = np.cumsum(np.frombuffer(lexicon.allowed, bool))[playable[0]] - 1
    due = sum(shows(kind, bear.at_timer_one) << number for number, kind in enumerate(kinds))
    by_word = np.where(likes, points, -1).astype(np.int32)[places]
    return bear.multiplier, None if bear.at_timer_one is None else due, by_word


@lru_cache(4)
def _playable(lexicon: Lexicon, kinds: tuple[str, ...]) -> tuple[Array, _native.LetterSets] | None:
    """The numbers of the words that may be suggested, and their sets of letters."""
    from wordplan._kernel import _native

    whole, make = lexicon.compiled, partial(_sorted_by_letters, lexicon, kinds)
    name = f"{FORMAT} {kinds}".encode(), whole.keys.encode(), whole.levels
    if not (parts := kept("index", name, make) if len(whole.levels) > SHORT_LIST else make()):
        return None
    followers, ends, words = map(np.frombuffer, parts, ("<u8", "<i4", "<i4"))
    allowed = np.frombuffer(lexicon.allowed, bool)[words]
    return words[allowed], _native.LetterSets(followers, ends[allowed])


def _sorted_by_letters(lexicon: Lexicon, kinds: tuple[str, ...]) -> tuple[bytes, ...]:
    """The whole list's trie of sets of letters, each word's node in it, and the words' numbers.

    Of anagrams the most familiar comes first. Nothing, if the list is too large.
    """
    from wordplan._kernel import _native

    trie = _native.Trie(lexicon.compiled.keys, b"\1" * len(lexicon.compiled.levels))
    complete, *arrays = trie.bag(kinds, [MOST_COPIES] * len(kinds), MIN_LETTERS, MOST_STEPS)
    if not complete:
        return ()
    words, letter_set, starts, items = (np.frombuffer(array, np.int32) for array in arrays)
    followers, nodes = _native.lay_out_letter_sets(starts, items)
    ends = np.frombuffer(nodes, np.int32)[letter_set]
    order = np.lexsort((levels_of(lexicon, words), ends))
    return followers, ends[order].tobytes(), words[order].tobytes()
