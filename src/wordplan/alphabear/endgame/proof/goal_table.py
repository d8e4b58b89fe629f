"""The goals that could still matter, each with the lowest bound that any prices have given it."""

from collections import deque
from collections.abc import Iterable
from itertools import compress, islice

import numpy as np

from wordplan.alphabear.endgame.bounds.pricing import PriceBound
from wordplan.alphabear.endgame.memory import Memory
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.proof.prover import Prover
from wordplan.core.candidates.usages import Array

BATCH = 250  # goals that are listed at once
PRICES_KEPT = 24  # for the goals that are listed later
GOAL_BYTES = 1500  # what listing the rectangles remembers of each


class GoalTable:
    """A row for each goal. `others` come largest area first, and are listed only when needed."""

    def __init__(self, first: Prover, others: Iterable[Goal], memory: Memory) -> None:
        self.goals = [first.goal]
        self.provers: list[Prover | None] = [first]  # made when a goal is first worked on
        self.hints = [first.priced]  # the prices that gave its estimate
        self.required = first.goal.required[None, :]
        self.areas = np.array([first.goal.area_score])
        self.estimates = np.array([first.bound])  # from prices alone
        self.bounds = self.estimates.copy()  # lowered by its prover too
        self.work = np.zeros(1)  # the effort spent on it; infinite once its prover is stuck
        self._others, self._memory = iter(others), memory
        self._prices: deque[PriceBound] = deque(maxlen=PRICES_KEPT)
        self.next_goal = next(self._others, None)

    def list_more(self, words_bound: int) -> None:
        assert self.next_goal
        new = [self.next_goal, *islice(self._others, BATCH - 1)]
        self.next_goal = next(self._others, None)
        self._memory.hold(self, len(new) * GOAL_BYTES)
        areas = np.array([goal.area_score for goal in new])
        self.goals += new
        self.provers += [None] * len(new)
        self.hints += self.hints[:1] * len(new)
        self.required = np.concatenate((self.required, [goal.required for goal in new]))
        self.areas = np.append(self.areas, areas)
        self.estimates = np.append(self.estimates, areas + words_bound)
        self.bounds = np.append(self.bounds, areas + words_bound)
        self.work = np.append(self.work, np.zeros(len(new)))
        for priced in self._prices:
            self._apply(priced)

    def take_prices(self, priced: PriceBound) -> None:
        """Prices that were made for one goal bound them all, and best those that are like it."""
        self._prices.append(priced)
        self._apply(priced)

    def _apply(self, priced: PriceBound) -> None:
        estimates = priced.bounds(self.required) + self.areas
        for row in np.flatnonzero(estimates <= self.estimates).tolist():
            self.hints[row] = priced
        self.lower(estimates)

    def lower(self, estimates: Array) -> None:
        self.estimates = np.minimum(self.estimates, estimates)
        self.bounds = np.minimum(self.bounds, estimates)

    def drop_below(self, score: int) -> None:
        """The first row always stays."""
        kept = self.estimates >= score
        kept[0] = True
        for prover in compress(self.provers, ~kept):
            if prover:
                prover.close()
        self.goals, self.provers = [*compress(self.goals, kept)], [*compress(self.provers, kept)]
        self.hints = [*compress(self.hints, kept)]
        for name in "required", "areas", "estimates", "bounds", "work":
            setattr(self, name, getattr(self, name)[kept])
