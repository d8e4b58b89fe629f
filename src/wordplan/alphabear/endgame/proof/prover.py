"""What the exact engines share: pricing a goal, and lowering its bound a level at a time.

A *goal* is a set of tiles that must all be played, and its *bound* is a score that none of its
plans can beat. *Prices* give a first bound (../bounds/). An engine then looks for plans of a given
score, the *level*, and lowers the bound when there are none. Plans go to the `leaderboard`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.bounds.pricing import PriceBound, first_prices
from wordplan.alphabear.endgame.bounds.tuning import tuned_in_kernel
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.proof.leaderboard import Leaderboard
from wordplan.core.clock import Clock

PROVER_BYTES = 5000  # about what one prover holds, beside its prices
EXHAUSTED = -1  # a bound: no plan is left

# A prover class, with any settings of its own already bound.
ProverMaker = Callable[[Goal, Leaderboard, Clock, int, PriceBound | None], "Prover"]


@dataclass(eq=False)
class Prover(ABC):
    """Works on one goal, a step at a time: it offers plans, and lowers the goal's bound."""

    goal: Goal
    leaderboard: Leaderboard
    clock: Clock
    bound: int  # covers those of the goal's plans that could still enter the leaderboard
    priced: PriceBound | None  # the latest prices; at first another goal's, to start from

    def __post_init__(self) -> None:
        self.endgame = self.leaderboard.endgame
        self.stuck = False  # a proof would take more memory than is allowed
        self.effort = 0
        self._steps = self.work()
        self.endgame.memory.hold(self, PROVER_BYTES + self.goal.required.nbytes)

    @abstractmethod
    def work(self) -> Iterator[None]:
        """Lower the bound for ever, yielding after each piece of work or when the clock expires."""

    def step(self) -> None:
        """Do one piece of work."""
        next(self._steps)

    def close(self) -> None:
        """Take no more steps. Without this, a reference cycle would hold the prover's arrays."""
        self._steps = iter(())

    def glance(self) -> None:  # noqa: B027 - optional
        """Try to settle the goal at the prices in hand, on a small fixed budget."""

    def guess_briefly(self) -> bool:
        """Look for a good plan at the prices in hand, and say whether that took any work."""
        return False

    def offer_ties(self, score: int) -> None:  # noqa: B027 - optional
        """Offer plans of this score with more familiar words, on a small fixed budget."""

    @property
    def needed(self) -> int:
        """Return the fewest points that a plan's words must make to enter the leaderboard."""
        return max(self.leaderboard.to_enter - self.goal.area_score, self.endgame.floor)

    def estimate(self, area_score: int) -> int:
        """Bound, from prices alone, the plans that meet this goal and earn `area_score`."""
        priced = self.priced.bound(self.goal.required) if self.priced else self.endgame.ceiling
        return min(priced, self.endgame.ceiling) + area_score

    def lower(self, words_bound: int) -> None:
        """Take in a proof that no plan's words make more than `words_bound`."""
        possible = words_bound >= self.endgame.floor
        self.bound = min(self.bound, words_bound + self.goal.area_score if possible else EXHAUSTED)

    def _price_roughly(self) -> None:
        """Improve the prices in hand, or make the first ones, in a share of the time."""
        endgame = self.endgame
        prices = self.priced.prices if self.priced else first_prices(endgame, self.clock)
        share = thresholds.PRICING_SHARE
        if self.leaderboard.plans and len(endgame.tiles) > thresholds.PROVABLE_TILES:
            share = thresholds.LARGE_PRICING_SHARE
        self.adopt(
            tuned_in_kernel(endgame, self.goal.required, prices, self.needed, self.clock, share)
        )

    def first_pricing(self) -> Iterator[None]:
        """Price the goal, yielding for as long as there is no time or memory to do so."""
        while not self.endgame.can_be_priced:
            self.stuck = True
            yield
        self._price_roughly()
        while not self.priced:
            yield
            self._price_roughly()
        yield

    def adopt(self, new: PriceBound | None) -> None:
        """Take on new prices, if there are any, and the bound that they give."""
        if new:
            self.priced = new
            self.lower(new.bound(self.goal.required))
