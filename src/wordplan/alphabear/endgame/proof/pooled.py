"""Proving with a general solver: hand it only the pairs that could reach the next score level."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import suppress

from wordplan import _kernel
from wordplan.alphabear.endgame.bounds.relaxation import lp_bound
from wordplan.alphabear.endgame.proof.pool import Pool, priced_again, priced_pool
from wordplan.alphabear.endgame.proof.prover import Prover

GLANCE_PAIRS = 200
PAIR_BYTES = 5000  # in a solver's model, with what it learns
# A solver is through with a smaller pool before it could be priced again.
SMALL_POOL, SLOW_PATH_SMALL_POOL = 150, 3000


class PooledProver(Prover):
    @abstractmethod
    def exhaust(self, pool: Pool | None, level: int) -> bool:
        """Offer the best plans whose words make `level` or more; True if none was missed.

        `pool` is None where the plan is sought as a bag of words.
        """

    @property
    def orderless(self) -> bool:
        return self.endgame.orderless and self.leaderboard.keep == 1

    def glance(self) -> None:
        endgame = self.endgame
        if endgame.pair_count <= GLANCE_PAIRS and self.exhaust(
            Pool(endgame.every_pair()), self.needed
        ):
            self.lower(self.needed - 1)

    def work(self) -> Iterator[None]:
        while self.orderless:
            if self.exhaust(None, self.needed):
                self.lower(self.needed - 1)
            yield
        yield from self.first_pricing()
        self.price_by_lp()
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

    def price_by_lp(self) -> None:
        """These solvers are slow enough for the LP's prices to pay."""
        assert self.priced
        required, prices = self.goal.required, self.priced.prices
        with self.clock.share(0.4):
            self.adopt(lp_bound(self.endgame, required, prices, self.needed, self.clock))

    def pool_for(self, level: int, limit: int) -> Pool | None:
        """None if it has over `limit` pairs, or the time ran out."""
        assert self.priced
        return priced_pool(self.endgame, self.goal.required, self.priced, level, limit, self.clock)

    def sifted(self, pool: Pool, level: int) -> Pool:
        small = SMALL_POOL if _kernel.available() else SLOW_PATH_SMALL_POOL
        if len(pool.pairs) > small and not self.endgame.first_words:
            with suppress(TimeoutError):
                return priced_again(self.endgame, self.goal.required, pool, level, self.clock)
        return pool


def _next_stride(stride: int, previous: int, latest: int) -> int:
    """A level far below the best score has a far larger pool, so go slowly while pools grow."""
    if latest < max(1.25 * previous, 500):
        return 2 * stride
    return max(stride // 2, 1) if latest > 2000 else stride
