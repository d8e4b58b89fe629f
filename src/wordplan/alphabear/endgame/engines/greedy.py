"""The baselines that choose each word by one look at the open tiles."""

import numpy as np

from wordplan.alphabear.endgame.proof.playout import Hand, Weigh
from wordplan.alphabear.rules import Position, Turn
from wordplan.alphabear.rules.cells import Ice
from wordplan.core.arrays import Array
from wordplan.core.candidates.usages import levels_of
from wordplan.core.lexicon import Lexicon


def longest(timers: Array, letters: Array) -> Array:
    """Weigh tiles by their letters, so that the longest word is played."""
    return letters


def urgent(timers: Array, letters: Array) -> Array:
    """Weigh tiles as other people's Alphabear solvers do: 100, 6, 5 and 1, by timer."""
    return np.asarray(np.array([100, 6, 5, 1])[np.minimum(timers, 4) - 1])


def heaviest_turns(
    position: Position, lexicon: Lexicon, weigh: Weigh, count: int = 1
) -> list[Turn]:
    """List the `count` heaviest words on the open tiles; of equals, the most familiar first."""
    tiles = position.folded(lexicon.key).tiles
    hand = Hand.of({n: tile for n, tile in enumerate(tiles) if not isinstance(tile, Ice)})
    found = hand.candidates(lexicon)
    weights = hand.weights(found.usages, weigh)
    best = np.lexsort((levels_of(lexicon, found.words), -weights[found.usage]))[:count]
    chosen = zip(found.words[best], found.usage[best])
    return [hand.turn(lexicon.keys[word], found.usages.row(usage), tiles) for word, usage in chosen]
