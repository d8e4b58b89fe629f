"""Bounds from prices (models/pricing.md).

Put any price on each role on each turn. Tiles sell at those prices and words buy, so no plan beats
the best word of each turn plus the best use of each tile. Prices are whole 1024ths of a point, and
every bound is computed from them in integers: rounding can weaken a bound, never falsify it.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordplan import _kernel
from wordplan.alphabear.endgame.bounds.warm_start import kind_prices
from wordplan.alphabear.endgame.problem.endgame import IMPOSSIBLE, Endgame
from wordplan.core.candidates.usages import Array
from wordplan.core.clock import Clock

SCALE = 1024
MAX_PRICE = 1 << 36

# Pairs travel as arrays with a row (move, turn, value at the prices) for each.


class PriceBound(NamedTuple):
    """Prices, and all that is needed to bound any goal from them."""

    prices: Array  # by turn and role
    best: Array  # by turn: a ceiling on the value of its moves
    worth: Array  # by tile: the most that it can make by being played
    pairs: Array  # the best few of each turn
    least_turns: int = 0
    rebate: int = 0  # what every plan pays back of the required words' premiums

    def tile_side(self, required: Array) -> int:
        worth = np.where(required, self.worth, np.maximum(self.worth, 0))
        return sum(map(int, worth)) - self.rebate

    def through(self) -> Array:
        """By n: the most that the words of a plan of n or more turns are worth."""
        sums = np.append(0, self.best.cumsum())  # no turn is passed, so a plan takes the first ones
        sums[: self.least_turns] = IMPOSSIBLE * SCALE
        return np.maximum.accumulate(sums[::-1])[::-1]

    def scaled_bound(self, required: Array) -> int:
        return self.tile_side(required) + int(self.through()[0])

    def bound(self, required: Array) -> int:
        """A ceiling on the words' points of the plans that play all the required tiles."""
        return self.scaled_bound(required) // SCALE

    def bounds(self, required: Array) -> Array:
        """The same for many goals, a row for each."""
        costly = self.worth < 0
        free = int(self.worth[~costly].sum() + self.through()[0]) - self.rebate
        bounds: Array = (free + required[:, costly] @ self.worth[costly]) // SCALE
        return bounds

    def floors(self, required: Array, target: int) -> Array:
        """By turn: the least value of a pair in a plan whose words make `target` points."""
        through = self.through()[1:]
        floors: Array = target * SCALE - self.tile_side(required) - (through - self.best)
        return floors[: np.argmax(np.append(floors > self.best, True))]


def first_prices(endgame: Endgame, clock: Clock) -> Array:
    turns = np.tile(kind_prices(endgame, clock), len(endgame.moves.layers))
    prices = np.tile((endgame.decay * SCALE * turns).astype(np.int64), (endgame.turns, 1))
    for layer, (_, due) in enumerate(endgame.moves.layers):
        if due:
            possible = np.zeros((len(endgame.kinds), endgame.turns), bool)
            np.logical_or.at(possible, endgame.kind, endgame.tile_values(layer) > IMPOSSIBLE)
            in_layer(endgame, prices, layer)[~possible.T] = -MAX_PRICE
    return prices


def in_layer(endgame: Endgame, prices: Array, layer: int) -> Array:
    """A view of one layer's prices, by turn and kind."""
    return prices[:, layer * len(endgame.kinds) : (layer + 1) * len(endgame.kinds)]


def price_bound(endgame: Endgame, prices: Array, clock: Clock, count: int = 1) -> PriceBound | None:
    """Evaluate prices, keeping `count` pairs a turn. None if the time ran out."""
    hopeless = -30 * SCALE * endgame.moves.layers[-1].multiplier
    pairs = best_pairs(endgame, prices, count, hopeless, clock)
    if clock.expired():
        return None
    best = np.full(endgame.turns, hopeless, np.int64)
    np.maximum.at(best, pairs[:, 1], pairs[:, 2])
    worth = np.full(len(endgame.tiles), IMPOSSIBLE * SCALE, np.int64)
    for layer in range(len(endgame.moves.layers)):
        sold = SCALE * endgame.tile_values(layer) - in_layer(endgame, prices, layer).T[endgame.kind]
        worth = np.maximum(worth, sold.max(axis=1))
    endgame.memory.hold(worth, prices.nbytes + worth.nbytes + pairs.nbytes + 2000)
    return PriceBound(prices, best, worth, pairs, endgame.least_turns, SCALE * endgame.rebate)


def best_pairs(endgame: Endgame, prices: Array, count: int, floor: int, clock: Clock) -> Array:
    """The `count` best pairs of each turn that reach `floor`."""
    if _kernel.available():
        return _rows(
            endgame.problem.best_pairs(
                prices=prices, count=count, floor=floor, should_stop=clock.expired
            )
        )
    best = [_rows(b"")]
    for pairs in _valued(endgame, prices, np.full(endgame.turns, floor), clock):
        best.append(pairs[np.argsort(-pairs[:, 2], kind="stable")[:count]])
    return np.concatenate(best)


def pairs_above(
    endgame: Endgame, prices: Array, floors: Array, limit: int, clock: Clock
) -> Array | None:
    """Every pair that reaches its turn's floor; None if over `limit`, or out of time."""
    if _kernel.available():
        complete, data = endgame.problem.pairs_above(
            prices=prices, floors=floors, limit=limit, should_stop=clock.expired
        )
        return _rows(data) if complete and not clock.expired() else None
    by_turn = [_rows(b"")]
    for pairs in _valued(endgame, prices, floors, clock):
        by_turn.append(pairs)
        if sum(map(len, by_turn)) > limit:
            return None
    return None if clock.expired() else np.concatenate(by_turn)


def _rows(data: bytes) -> Array:
    return np.frombuffer(data, np.int64).reshape(-1, 3)


def _valued(endgame: Endgame, prices: Array, floors: Array, clock: Clock) -> Iterator[Array]:
    """The kernel's scan, in NumPy."""
    for turn, floor in enumerate(floors.tolist()):
        if clock.expired():
            return
        parts = endgame.moves.parts.sums(prices[turn] - SCALE * turn * endgame.decay)
        values = SCALE * endgame.priced_bonus + parts
        moves = np.flatnonzero((values >= floor) & endgame.playable(turn))
        yield np.column_stack((moves, np.full(len(moves), turn), values[moves]))
