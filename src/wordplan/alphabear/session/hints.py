"""Help that stops short of the answer: hints in steps, and the words that use some tiles.

An *offer* is a move that the advice suggests: its `taps` are the word's cells, and `first` says
what to do with the bears before it. A *place* is a cell's number in reading order, from 0.
`tile.worth(n)` is a tile's timer after n turns.
"""

from collections.abc import Sequence

import numpy as np

from wordplan.alphabear.rules import Ice, Position
from wordplan.alphabear.rules.scoring import added_worth, word_score
from wordplan.alphabear.rules.spelling import MIN_LETTERS, by_urgency, spell
from wordplan.alphabear.rules.wording import name_cell, name_cells
from wordplan.alphabear.session.coach_shapes import Hint, WordFound, WordsFound
from wordplan.alphabear.session.reasons import name_tiles_at
from wordplan.alphabear.session.shapes import Advice, Offer, Tap
from wordplan.core.candidates.usages import bag_candidates
from wordplan.core.errors import InputError
from wordplan.core.letters import upper
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.text import counted

HINTS = 4  # how many hints one turn has; see `hint`
MOST_TILES_NAMED, MOST_WORDS = 8, 30  # in a hint, and in a list of words
WORDS_SCORED = 3000  # so many of the longest words are scored, for speed. The rest are only counted


def hint(position: Position, advice: Advice, step: int) -> Hint:
    """Give one of the four hints: the tiles that must go now, the length, the tiles, the word.

    Each of the functions below gives one hint's text, and the places to light up.
    """
    if not advice.offers:
        raise InputError("no word is left to hint at")
    offer, step = advice.offers[0], min(max(step, 1), HINTS)
    text, places = (_urgent, _length, _tiles, _word)[step - 1](position, offer)
    return Hint(advice.revision, step, text, places, offer if step == HINTS else None)


def _urgent(position: Position, offer: Offer) -> tuple[str, list[int]]:
    """Say which tiles are on their last turn, and whether the best play saves them."""
    tiles = dict(zip(position.places, position.tiles))
    free = [at for at, tile in tiles.items() if not isinstance(tile, Ice)]
    used = {tap.place for tap in offer.taps}
    if not (due := [at for at in free if tiles[at].worth(1) < 1]):
        soon = [at for at in free if tiles[at].worth(2) < 1]
        warning = f" Next turn is the last for {_named(position, soon)}." if soon else ""
        return f"No tile that you can play turns to stone this turn.{warning}", soon
    saved, lost = [at for at in due if at in used], [at for at in due if at not in used]
    if offer.first:
        return f"This is the last turn for {_named(position, due)}. A bear can help.", due
    must = f"{_named(position, saved)} must be played now. " if saved else ""
    let_go = f"The best play lets {_named(position, lost)} turn to stone." if lost else ""
    return (must + let_go).strip(), saved or lost


def _named(position: Position, places: Sequence[int]) -> str:
    """Name the tiles at some places, as in "Q at 2,3 and V at 4,1"."""
    return name_tiles_at(position, places, MOST_TILES_NAMED)


def _length(position: Position, offer: Offer) -> tuple[str, list[int]]:
    """Say how long the best word is."""
    if not offer.word:
        return "The best play is to use a bear, before any word.", []
    length = counted(sum(len(tap.letters) for tap in offer.taps), "letter")
    bear = ", after a bear is used" if offer.first else ""
    return f"The best word has {length}{bear}.{' It is a rare one.' if offer.rare else ''}", []


def _tiles(position: Position, offer: Offer) -> tuple[str, list[int]]:
    """Name the best word's cells, but not their letters, which in any order might give it away."""
    places = sorted(tap.place for tap in offer.taps) or offer.aims
    cells = name_cells(position, places)
    if not offer.word:
        return f"Aim it at what is marked at {cells}." if cells else "It needs no aim.", places
    first = "".join(f"First {use}. " for use in offer.first)
    return f"{first}It uses the marked tiles at {cells}.", places


def _word(position: Position, offer: Offer) -> tuple[str, list[int]]:
    """Say what to play."""
    steps = ", then ".join([*offer.first, f"play {offer.word}"] if offer.word else offer.first)
    return f"{steps[0].upper()}{steps[1:]}.", [tap.place for tap in offer.taps]


def words_using(position: Position, places: Sequence[int], lexicon: Lexicon) -> WordsFound:
    """Find the best words that take all these tiles, and the most urgent copies of others."""
    position = position.folded(lexicon.key)
    tiles, wanted = position.tiles, list(dict.fromkeys(places))
    free = [tile for tile in by_urgency(tiles) if not isinstance(tiles[tile], Ice)]
    if odd := {*wanted} - {position.places[tile] for tile in free}:
        raise InputError(f"there is no tile to play at {name_cell(position, min(odd))}")
    required = [position.places.index(place) for place in wanted]
    # Tiles with the same letters are of one kind. Find every word that the free tiles spell.
    letters = [tiles[tile].letters for tile in free]
    kinds = sorted({*letters})
    found = bag_candidates(lexicon, kinds, [*map(letters.count, kinds)], MIN_LETTERS)
    # A usage is how many tiles of each kind a word takes. It fits if it has the required ones.
    fits = found.usages.sizes > 0
    for kind in {tiles[tile].letters for tile in required}:
        copies = found.usages.sums(np.arange(len(kinds)) == kinds.index(kind))
        fits &= copies >= sum(tiles[tile].letters == kind for tile in required)
    chosen = np.flatnonzero(fits[found.usage])
    longest = chosen[np.argsort(-found.usages.sizes[found.usage[chosen]], kind="stable")]
    # Lay the longest words on their tiles. Of each kind, the required copies are taken first.
    order, words = [*required, *(tile for tile in free if tile not in required)], {}
    copies_of = [[tile for tile in order if tiles[tile].letters == kind] for kind in kinds]
    for candidate in longest[:WORDS_SCORED].tolist():
        key, usage = lexicon.keys[found.words[candidate]], found.usages.row(found.usage[candidate])
        taken = [tile for kind in {*usage} for tile in copies_of[kind][: usage.count(kind)]]
        words[key] = _found(position, key, spell(key, tiles, taken) or (), lexicon)
    ranked = sorted(words.values(), key=lambda word: (-word.worth, word.rare, word.word))
    return WordsFound(len(np.unique(found.words[chosen])), ranked[:MOST_WORDS])


def _found(position: Position, key: str, tiles: Sequence[int], lexicon: Lexicon) -> WordFound:
    """Describe a word on these tiles."""
    points = word_score(position.bears, [position.tiles[tile] for tile in tiles], position.game)
    taps = [Tap(position.places[tile], upper(position.tiles[tile].letters)) for tile in tiles]
    word = upper(lexicon.spellings(key)[0])
    return WordFound(word, added_worth(position, points), lexicon.is_rare(key), taps)
