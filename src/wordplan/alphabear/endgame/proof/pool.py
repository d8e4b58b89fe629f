"""The pool: the pairs that prices cannot rule out of a plan that reaches a level."""

from typing import NamedTuple

import numpy as np

from wordplan.alphabear.endgame.bounds.pricing import PriceBound, pairs_above
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.proof.prover import improved
from wordplan.core.candidates.usages import Array
from wordplan.core.clock import Clock


class Quote(NamedTuple):
    """Prices, and the pairs that they leave possible."""

    priced: PriceBound
    pairs: Array  # rows (move, turn, value)
    opening: int | None = None  # if given, it covers only the plans that start with this move


class Pool(NamedTuple):
    pairs: Array  # rows (move, turn)
    quotes: tuple[Quote, ...] = ()

    @property
    def openings(self) -> list[int]:
        return list(self.pairs[self.pairs[:, 1] == 0, 0].tolist())


def priced_pool(
    endgame: Endgame, required: Array, priced: PriceBound, level: int, limit: int, clock: Clock
) -> Pool | None:
    """None if it has over `limit` pairs, or the time ran out."""
    pairs = pairs_above(endgame, priced.prices, priced.floors(required, level), limit, clock)
    return None if pairs is None else Pool(pairs[:, :2], (Quote(priced, pairs),))


def priced_again(endgame: Endgame, required: Array, pool: Pool, level: int, clock: Clock) -> Pool:
    """Price what is left after each first word. Most then fall short, and take their pairs along.

    Raises TimeoutError if the clock expires first.
    """
    later = np.unique(pool.pairs[pool.pairs[:, 1] > 0, 0])
    kinds, prices = len(endgame.kinds), pool.quotes[0].priced.prices
    needs = endgame.candidates.usages.take(endgame.moves.usage[later]).counts(kinds)
    numbers = _numbers(endgame, pool.pairs)
    kept, quotes = np.zeros(len(numbers), bool), list(pool.quotes)
    for opening in pool.openings:
        left = endgame.copies - np.bincount(endgame.kinds_of(opening), minlength=kinds)
        moves = np.append(opening, later[(needs <= left).all(axis=1)])
        rest = endgame.opening_with(moves)
        if not (priced := improved(rest, required, prices, clock, level)):
            raise TimeoutError
        if priced.bound(required) < level:
            continue
        floors = priced.floors(required, level)
        pairs = pairs_above(rest, priced.prices, floors, len(moves) * endgame.turns, clock)
        if pairs is None:
            raise TimeoutError
        pairs = np.column_stack((moves[pairs[:, 0]], pairs[:, 1:]))
        kept |= np.isin(numbers, _numbers(endgame, pairs))
        quotes.append(Quote(priced, pairs, opening))
    return Pool(pool.pairs[kept], tuple(quotes))


def _numbers(endgame: Endgame, pairs: Array) -> Array:
    """One number for each pair."""
    numbers: Array = pairs[:, 0] * endgame.turns + pairs[:, 1]
    return numbers
