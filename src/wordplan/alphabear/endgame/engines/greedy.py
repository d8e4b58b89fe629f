"""Simple players to compare the planner with, which choose each word by one look at the tiles.

Each gives every open tile a weight, and plays the *heaviest* word: that whose tiles weigh most.
"""

import numpy as np

from wordplan.alphabear.endgame.proof.playout import Hand, Weigh
from wordplan.alphabear.rules import Position, Turn
from wordplan.alphabear.rules.cells import Ice
from wordplan.core.arrays import Array
from wordplan.core.candidates.usages import levels_of
from wordplan.core.lexicon import Lexicon

# What other people's Alphabear solvers give a tile at timer 1, 2, 3, and 4 or more.
URGENT_WEIGHTS = np.array([100, 6, 5, 1])


def longest(timers: Array, letters: Array) -> Array:
    """Weigh tiles by their letters, so that the longest word is played."""
    return letters


def urgent(timers: Array, letters: Array) -> Array:
    """Weigh tiles by their timers, so that those about to turn to stone are played."""
    return np.asarray(URGENT_WEIGHTS[np.minimum(timers, len(URGENT_WEIGHTS)) - 1])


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
