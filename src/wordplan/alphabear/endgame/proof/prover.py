"""What the exact engines share: pricing a goal, and lowering its bound a level at a time."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

import numpy as np

from wordplan import _kernel
from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.bounds.pricing import SCALE, PriceBound, first_prices, price_bound
from wordplan.alphabear.endgame.bounds.relaxation import lp_bound
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.proof.leaderboard import Leaderboard
from wordplan.core.candidates.usages import Array
from wordplan.core.clock import Clock

ASCENT_ROUNDS = 8
PROVER_BYTES = 5000
EXHAUSTED = -1  # a bound: no plan is left


ProverMaker = Callable[[Goal, Leaderboard, Clock, int, PriceBound | None], "Prover"]


def ascended(
    endgame: Endgame, required: Array, prices: Array, enough: int, clock: Clock, share: float = 0.4
) -> PriceBound | None:
    """Subgradient steps in the kernel: quick at any size. They stop at a bound below `enough`."""
    if _kernel.available():
        with clock.share(share):
            data = endgame.problem.better_prices(
                required=required.tolist(),
                prices=prices,
                rounds=ASCENT_ROUNDS,
                enough=(enough + endgame.rebate) * SCALE,
                should_stop=clock.expired,
            )
        prices = np.frombuffer(data, np.int64).reshape(prices.shape)
    return price_bound(endgame, prices, clock)


def improved(
    endgame: Endgame, required: Array, prices: Array, clock: Clock, enough: int | None = None
) -> PriceBound | None:
    """Better prices, by the quicker way that this install has."""
    improve = ascended if _kernel.available() else lp_bound
    return improve(endgame, required, prices, endgame.floor if enough is None else enough, clock)


class Prover(ABC):
    """Works on one goal. `bound` covers those of its plans that could still enter the list."""

    def __init__(
        self,
        goal: Goal,
        leaderboard: Leaderboard,
        clock: Clock,
        bound: int,
        hint: PriceBound | None,
    ) -> None:
        self.goal = goal
        self.leaderboard = leaderboard
        self.endgame = leaderboard.endgame
        self.clock = clock
        self.bound = bound
        self.priced = hint
        self.stuck = False  # a proof would take more memory than is allowed
        self.effort = 0
        self._steps = self.work()
        self.endgame.memory.hold(self, PROVER_BYTES + goal.required.nbytes)

    def take_hint(self) -> None:
        if self.priced:
            self.lower(self.priced.bound(self.goal.required))

    @abstractmethod
    def work(self) -> Iterator[None]:
        """Lower the bound for ever, yielding after each piece of work or when the clock expires."""

    def step(self) -> None:
        next(self._steps)

    def close(self) -> None:
        """No more steps will be taken. Without this, a reference cycle would hold its arrays."""
        self._steps = iter(())

    def glance(self) -> None:  # noqa: B027 - optional
        """Try to settle the goal at the prices in hand, on a small fixed budget."""

    def offer_ties(self, score: int) -> None:  # noqa: B027 - optional
        """Offer plans of this score with more familiar words, on a small fixed budget."""

    @property
    def needed(self) -> int:
        """The least that a plan's words must make for it to matter."""
        return max(self.leaderboard.to_enter - self.goal.area_score, self.endgame.floor)

    def estimate(self, goal: Goal) -> int:
        """A ceiling, from prices alone, on the plans of a goal that requires at least as much."""
        priced = self.priced.bound(goal.required) if self.priced else self.endgame.ceiling
        return min(priced, self.endgame.ceiling) + goal.area_score

    def might_tie(self, score: int) -> bool:
        return self.estimate(self.goal) >= score

    def lower(self, words_bound: int) -> None:
        bound = (
            words_bound + self.goal.area_score if words_bound >= self.endgame.floor else EXHAUSTED
        )
        self.bound = min(self.bound, bound)

    def price_roughly(self) -> None:
        prices = self.priced.prices if self.priced else first_prices(self.endgame, self.clock)
        # With a plan in hand, a large position's time is best spent on its bound.
        share = (
            0.8
            if self.leaderboard.plans and len(self.endgame.tiles) > thresholds.PROVABLE_TILES
            else 0.4
        )
        required = self.goal.required
        self.adopt(ascended(self.endgame, required, prices, self.needed, self.clock, share))

    def first_pricing(self) -> Iterator[None]:
        while not self.endgame.can_be_priced:
            self.stuck = True
            yield
        self.price_roughly()
        while not self.priced:
            yield
            self.price_roughly()
        yield

    def adopt(self, new: PriceBound | None) -> None:
        if new:
            self.priced = new
            self.lower(new.bound(self.goal.required))
