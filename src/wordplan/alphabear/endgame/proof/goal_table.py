"""The goals that could still matter, each with the lowest bound that any prices have given it.

A *goal* is a set of tiles that must all be played, with the area score that this earns, and its
*prover* (prover.py) seeks its best plan. *Prices* give a bound on the score: see ../bounds/.
"""

from collections import deque
from collections.abc import Iterable
from itertools import compress, islice

import numpy as np

from wordplan.alphabear.endgame.bounds.pricing import PriceBound
from wordplan.alphabear.endgame.memory import Memory
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.proof.prover import Prover
from wordplan.core.arrays import Array

BATCH = 250  # goals that are listed at once, so that one product of arrays bounds many
PRICES_KEPT = 24  # the latest sets of prices are kept, to bound the goals that are listed later
GOAL_BYTES = 1500  # about what the listing of rectangles remembers of each goal


class GoalTable:
    """Holds a row for each goal. `others` come largest area first, and are listed as needed."""

    def __init__(self, first: Prover, others: Iterable[Goal], memory: Memory) -> None:
        self.goals = [first.goal]
        self.provers: list[Prover | None] = [first]  # made when a goal is first worked on
        self.hints = [first.priced]  # the prices that gave the goal its estimate
        self.required = first.goal.required[None, :]
        self.areas = np.array([first.goal.area_score])
        self.estimates = np.array([first.bound])  # ceilings from prices alone
        self.bounds = self.estimates.copy()  # the same, lowered by the provers too
        self.work = np.zeros(1)  # the effort spent on it; infinite once its prover is stuck
        self._others, self._memory = iter(others), memory
        self._prices: deque[PriceBound] = deque(maxlen=PRICES_KEPT)
        self.next_goal = next(self._others, None)

    def list_more(self, next_bound: int) -> None:
        """List another batch of goals. `next_bound` is a ceiling on the first one's plans."""
        assert self.next_goal
        new = [self.next_goal, *islice(self._others, BATCH - 1)]
        self.next_goal = next(self._others, None)
        self._memory.hold(self, len(new) * GOAL_BYTES)
        areas = np.array([goal.area_score for goal in new])
        bounds = next_bound - areas[0] + areas
        self.goals += new
        self.provers += [None] * len(new)
        self.hints += self.hints[:1] * len(new)
        self.required = np.concatenate((self.required, [goal.required for goal in new]))
        self.areas = np.append(self.areas, areas)
        self.estimates = np.append(self.estimates, bounds)
        self.bounds = np.append(self.bounds, bounds)
        self.work = np.append(self.work, np.zeros(len(new)))
        for priced in self._prices:
            self._apply(priced)

    def take_prices(self, priced: PriceBound) -> None:
        """Bound every goal by prices that were made for one. They best suit the goals like it."""
        self._prices.append(priced)
        self._apply(priced)

    def _apply(self, priced: PriceBound) -> None:
        """Lower the estimates by these prices.

        They become the hint of each goal that they suit best.
        """
        estimates = priced.bounds(self.required) + self.areas
        for row in np.flatnonzero(estimates <= self.estimates).tolist():
            self.hints[row] = priced
        self.lower(estimates)

    def lower(self, estimates: Array) -> None:
        """Take in a ceiling for each goal."""
        self.estimates = np.minimum(self.estimates, estimates)
        self.bounds = np.minimum(self.bounds, estimates)

    def drop_below(self, score: int) -> None:
        """Forget the goals that cannot reach a score, apart from the first."""
        kept = self.estimates >= score
        kept[0] = True
        for prover in compress(self.provers, ~kept):
            if prover:
                prover.close()
        self.goals, self.provers = [*compress(self.goals, kept)], [*compress(self.provers, kept)]
        self.hints = [*compress(self.hints, kept)]
        self.required, self.areas = self.required[kept], self.areas[kept]
        self.work = self.work[kept]
        self.estimates, self.bounds = self.estimates[kept], self.bounds[kept]
