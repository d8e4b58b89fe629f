"""The baselines that choose each word by one look at the open tiles."""

import numpy as np

from wordplan.alphabear.endgame.proof.playout import Hand, Weigh
from wordplan.alphabear.rules import Position, Turn
from wordplan.alphabear.rules.cells import Ice
from wordplan.alphabear.rules.spelling import MIN_LETTERS
from wordplan.core.candidates.usages import Array, bag_candidates, levels_of
from wordplan.core.lexicon import Lexicon


def longest(timers: Array, letters: Array) -> Array:
    return letters


def urgent(timers: Array, letters: Array) -> Array:
    """How existing helpers choose: weights of 100, 6, 5 and 1 by timer."""
    weights: Array = np.array([100, 6, 5, 1])[np.minimum(timers, 4) - 1]
    return weights


def heaviest_turns(
    position: Position, lexicon: Lexicon, weigh: Weigh, count: int = 1
) -> list[Turn]:
    """The best turns by one look at the open tiles; of equals, the most familiar word."""
    tiles = position.folded(lexicon.key).tiles
    hand = Hand.of({n: tile for n, tile in enumerate(tiles) if not isinstance(tile, Ice)})
    found = bag_candidates(lexicon, hand.kinds, hand.counts.tolist(), MIN_LETTERS)
    weights = hand.usage_weights(found.usages, weigh)
    best = np.lexsort((levels_of(lexicon, found.words), -weights[found.usage]))
    needs = found.usages.take(found.usage[best[:count]]).counts(len(hand.kinds))
    return [hand.turn(lexicon.keys[found.words[at]], need, tiles) for at, need in zip(best, needs)]
