"""Work out a ceiling on the score from prices (models/pricing.md).

A *role* is a place that a word has for a tile, and a *pair* is a move on a turn. This folder's
__init__.py defines *value*, *profit* and *floor*, and ../problem/ defines *kind* and *layer*.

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
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock

SCALE = 1024  # prices and values are whole numbers of 1/SCALE points
MAX_PRICE = 1 << 36  # far above any score, yet safe to add up
HOPELESS = -30 * SCALE  # a turn's best value is taken to be at least this, which saves finding it
BOUND_BYTES = 2000  # an allowance for what a PriceBound holds beside its arrays

# Pairs travel as arrays with a row (move, turn, value at the prices) for each.


class PriceBound(NamedTuple):
    """Prices, and all that is needed to bound any goal from them."""

    prices: Array  # by turn and role
    best: Array  # by turn: a ceiling on the value of its moves
    profit: Array  # by tile: the most that it scores on any turn, less the price there
    pairs: Array  # the best few of each turn
    least_turns: int = 0  # that a plan must have
    tickets_profit: int = 0  # which is the same for every goal

    def tiles_side(self, required: Array) -> int:
        """Add up the tiles' best profits. A tile that is not required is left if it would lose."""
        profit = np.where(required, self.profit, np.maximum(self.profit, 0))
        return sum(map(int, profit)) + self.tickets_profit

    def words_side(self) -> Array:
        """Bound the sum of the words' values in a plan of n or more turns, for each n."""
        sums = np.append(0, self.best.cumsum())  # no turn is passed, so a plan takes the first ones
        sums[: self.least_turns] = IMPOSSIBLE * SCALE
        return np.maximum.accumulate(sums[::-1])[::-1]

    def scaled_bound(self, required: Array) -> int:
        """Return `bound` before it is rounded, in 1/SCALE points."""
        return self.tiles_side(required) + int(self.words_side()[0])

    def bound(self, required: Array) -> int:
        """Bound the words' points of the plans that play all the required tiles."""
        return self.scaled_bound(required) // SCALE

    def bounds(self, required: Array) -> Array:
        """Return `bound` for many goals at once, given a row of required tiles for each."""
        costly = self.profit < 0
        free = int(self.profit[~costly].sum() + self.words_side()[0]) + self.tickets_profit
        bounds: Array = (free + required[:, costly] @ self.profit[costly]) // SCALE
        return bounds

    def floors(self, required: Array, target: int) -> Array:
        """Find, by turn, the least value of a pair in a plan whose words make `target` points.

        The list ends before the first turn on which no pair has that value.
        """
        # A pair must make up what the tiles and the other turns' best words leave of the target.
        words_side = self.words_side()[1:]
        floors: Array = target * SCALE - self.tiles_side(required) - (words_side - self.best)
        return floors[: np.argmax(np.append(floors > self.best, True))]


def first_prices(endgame: Endgame, clock: Clock) -> Array:
    """Guess prices to start from, by turn and role."""
    # A role starts at the points that it loses by waiting for as long as its kind can afford to.
    turns = np.tile(kind_prices(endgame, clock), len(endgame.moves.layers))
    prices = np.tile((endgame.decay * SCALE * turns).astype(np.int64), (endgame.turns, 1))
    # A role that needs a tile at timer 1 is priced out of the turns on which there is none.
    for layer, (_, due) in enumerate(endgame.moves.layers):
        if due:
            possible = np.zeros((len(endgame.kinds), endgame.turns), bool)
            values = endgame.values_of(layer, *endgame.tables)
            np.logical_or.at(possible, endgame.kind, values > IMPOSSIBLE)
            in_layer(endgame, prices, layer)[~possible.T] = -MAX_PRICE
        if layer:  # no move takes a ticket here, so none should be worth selling
            in_layer(endgame, prices, layer)[:, len(endgame.real_kinds) :] = MAX_PRICE
    return prices


def in_layer(endgame: Endgame, prices: Array, layer: int) -> Array:
    """Return a view of one layer's prices, by turn and kind."""
    return prices[:, layer * len(endgame.kinds) : (layer + 1) * len(endgame.kinds)]


def price_bound(endgame: Endgame, prices: Array, clock: Clock, count: int = 1) -> PriceBound | None:
    """Evaluate prices, keeping the best `count` pairs of each turn. None means out of time."""
    hopeless = HOPELESS * endgame.moves.layers[-1].multiplier
    pairs = best_pairs(endgame, prices, count, hopeless, clock)
    if clock.expired():
        return None
    best = np.full(endgame.turns, hopeless, np.int64)
    np.maximum.at(best, pairs[:, 1], pairs[:, 2])
    profit = best_profits(endgame, prices, *endgame.tables)
    endgame.memory.hold(profit, prices.nbytes + profit.nbytes + pairs.nbytes + BOUND_BYTES)
    return PriceBound(
        prices, best, profit, pairs, endgame.least_turns, _tickets_profit(endgame, prices)
    )


def _tickets_profit(endgame: Endgame, prices: Array) -> int:
    """Add up the best profits of the tickets. A spare one is left if it would lose."""
    if not endgame.constraints.require:
        return 0
    tables, required = endgame.tickets
    profit = best_profits(endgame, prices, *tables)
    return int(np.where(required, profit, np.maximum(profit, 0)).sum())


def profits(
    endgame: Endgame, prices: Array, layer: int, kind: Array, shown: Array, extra: Array
) -> Array:
    """Tabulate, by tile and turn, what tiles score in a layer less the price there.

    `kind`, `shown` and `extra` describe the tiles, as those of `Endgame` do.
    """
    values = endgame.values_of(layer, kind, shown, extra)
    return np.asarray(SCALE * values - in_layer(endgame, prices, layer).T[kind])


def best_profits(endgame: Endgame, prices: Array, kind: Array, shown: Array, extra: Array) -> Array:
    """Find the highest profit of each of those tiles, on any turn and in any layer."""
    layers = range(len(endgame.moves.layers))
    best = [profits(endgame, prices, n, kind, shown, extra).max(axis=1) for n in layers]
    return np.asarray(np.max(best, axis=0, initial=IMPOSSIBLE * SCALE))


def best_pairs(endgame: Endgame, prices: Array, count: int, floor: int, clock: Clock) -> Array:
    """Find the `count` best pairs of each turn that reach `floor`."""
    if _kernel.available():
        data = endgame.problem.best_pairs(
            prices=prices, count=count, floor=floor, should_stop=clock.poller()
        )
        return _rows(data)
    best = [_rows(b"")]
    for pairs in _valued(endgame, prices, np.full(endgame.turns, floor), clock):
        best.append(pairs[np.argsort(-pairs[:, 2], kind="stable")[:count]])
    return np.concatenate(best)


def pairs_above(
    endgame: Endgame, prices: Array, floors: Array, limit: int, clock: Clock
) -> Array | None:
    """Find every pair that reaches its turn's floor; None if over `limit`, or out of time."""
    if _kernel.available():
        complete, data = endgame.problem.pairs_above(
            prices=prices, floors=floors, limit=limit, should_stop=clock.poller()
        )
        return _rows(data) if complete and not clock.expired() else None
    by_turn = [_rows(b"")]
    for pairs in _valued(endgame, prices, floors, clock):
        by_turn.append(pairs)
        if sum(map(len, by_turn)) > limit:
            return None
    return None if clock.expired() else np.concatenate(by_turn)


def _rows(data: bytes) -> Array:
    """View the kernel's bytes as pairs, in rows (move, turn, value)."""
    return np.frombuffer(data, np.int64).reshape(-1, 3)


def _valued(endgame: Endgame, prices: Array, floors: Array, clock: Clock) -> Iterator[Array]:
    """Yield each turn's pairs that reach its floor. This is the kernel's scan, in NumPy."""
    for turn, floor in enumerate(floors.tolist()):
        if clock.expired():
            return
        parts = endgame.moves.parts.sums(prices[turn] - SCALE * turn * endgame.decay)
        values = SCALE * endgame.moves.bonus + parts
        moves = np.flatnonzero((values >= floor) & endgame.playable(turn))
        yield np.column_stack((moves, np.full(len(moves), turn), values[moves]))
