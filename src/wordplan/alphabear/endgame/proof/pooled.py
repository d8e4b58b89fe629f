"""Proving with a general solver: hand it only the pairs that could reach the next score level.

The *stride* is how many points below the bound the next level lies. A turn's *floor* is the least
value that a pair on it needs, to be in a plan of that level. A *bag of words* is a plan in no
order, which will do where no timer can run out.
"""

from abc import abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordplan import _kernel
from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.bounds.pricing import PriceBound, pairs_above
from wordplan.alphabear.endgame.bounds.relaxation import lp_bound
from wordplan.alphabear.endgame.bounds.tuning import tuned_prices
from wordplan.alphabear.endgame.proof.prover import Prover
from wordplan.core.arrays import Array

PAIR_BYTES = 5000  # about what a pair takes in a solver's model, with what the solver learns


class Pool(NamedTuple):
    """The pairs that prices cannot rule out of a plan that reaches a level, with those prices."""

    pairs: Array  # rows (move, turn), and with prices a third column: the pair's value
    priced: PriceBound | None = None

    @property
    def openings(self) -> list[int]:
        """List the moves that can be played first."""
        return list(self.pairs[self.pairs[:, 1] == 0, 0].tolist())


class PooledProver(Prover):
    """Lowers a goal's bound a level at a time, handing each level's pool to a solver."""

    @abstractmethod
    def exhaust(self, pool: Pool | None, level: int) -> bool:
        """Offer the best plans whose words make `level` or more, and say whether none was missed.

        `pool` is None where the plan is sought as a bag of words.
        """

    @property
    def orderless(self) -> bool:
        """Say whether to seek the plan as a bag of words, which needs no prices."""
        return self.endgame.orderless and self.leaderboard.keep == 1

    def glance(self) -> None:
        """Solve the goal without prices, if it has only a few pairs in all."""
        small = self.endgame.pair_count <= thresholds.GLANCE_PAIRS
        if small and self.exhaust(Pool(self.endgame.every_pair()), self.needed):
            self.lower(self.needed - 1)

    def work(self) -> Iterator[None]:
        """Price the goal, and then exhaust the pools of ever lower levels."""
        while self.orderless:
            if self.exhaust(None, self.needed):
                self.lower(self.needed - 1)
            yield
        yield from self.first_pricing()
        assert self.priced
        with self.clock.share(thresholds.PRICING_SHARE):  # these solvers are slow, so an LP pays
            required, prices = self.goal.required, self.priced.prices
            self.adopt(lp_bound(self.endgame, required, prices, self.needed, self.clock))
        yield
        stride, size = 1, 0
        while True:
            level = max(self.bound - self.goal.area_score - stride + 1, self.needed)
            if (pool := self.pool_for(level, self.endgame.memory.free // PAIR_BYTES)) is None:
                self.stuck = stride == 1 and not self.clock.expired()
                stride = max(stride // 2, 1)
            elif self.exhaust(self.sifted(pool, level), level):
                self.lower(max(level, self.needed) - 1)
                stride = _next_stride(stride, size, len(pool.pairs))
                size = len(pool.pairs)
            yield

    def pool_for(self, level: int, limit: int) -> Pool | None:
        """Make the pool for a level, or return None if it is over `limit` pairs or time ran out."""
        assert self.priced
        floors = self.priced.floors(self.goal.required, level)
        pairs = pairs_above(self.endgame, self.priced.prices, floors, limit, self.clock)
        return None if pairs is None else Pool(pairs, self.priced)

    def sifted(self, pool: Pool, level: int) -> Pool:
        """Shrink a large pool by pricing what is left after each first word, if time allows.

        Most first words then fall short of the level, and take their pairs along.
        """
        endgame, required, clock = self.endgame, self.goal.required, self.clock
        small = thresholds.SMALL_POOL if _kernel.available() else thresholds.SLOW_PATH_SMALL_POOL
        if len(pool.pairs) <= small or endgame.first_words or not pool.priced:
            return pool
        later = np.unique(pool.pairs[pool.pairs[:, 1] > 0, 0])
        kinds, prices = len(endgame.kinds), pool.priced.prices
        needs = endgame.candidates.usages.take(endgame.moves.usage[later]).counts(kinds)
        kept = np.zeros(len(pool.pairs), bool)
        numbers = pool.pairs[:, 0] * endgame.turns + pool.pairs[:, 1]  # one for each pair
        for opening in pool.openings:
            left = endgame.copies - np.bincount(endgame.kinds_of(opening), minlength=kinds)
            moves = np.append(opening, later[(needs <= left).all(axis=1)])
            rest = endgame.opening_with(moves)
            if not (priced := tuned_prices(rest, required, prices, clock, level)):
                return pool
            if priced.bound(required) < level:
                continue
            floors = priced.floors(required, level)
            pairs = pairs_above(rest, priced.prices, floors, len(moves) * endgame.turns, clock)
            if pairs is None:
                return pool
            kept |= np.isin(numbers, moves[pairs[:, 0]] * endgame.turns + pairs[:, 1])
        return Pool(pool.pairs[kept], pool.priced)


def _next_stride(stride: int, previous: int, latest: int) -> int:
    """Choose how many points to give up next, from the sizes of the last two pools.

    A level far below the best score has a far larger pool, so go slowly while pools grow.
    """
    if latest < max(thresholds.STEADY_POOL_GROWTH * previous, thresholds.CHEAP_POOL):
        return 2 * stride
    return max(stride // 2, 1) if latest > thresholds.DEAR_POOL else stride
