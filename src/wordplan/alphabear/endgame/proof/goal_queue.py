"""Which goal to work on next: the one that could hold the highest score for the least work."""

from collections.abc import Callable, Iterable

import numpy as np

from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.bounds.pricing import PriceBound
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.proof.goal_table import GoalTable
from wordplan.alphabear.endgame.proof.leaderboard import Leaderboard
from wordplan.alphabear.endgame.proof.prover import EXHAUSTED, Prover, ProverMaker
from wordplan.core.candidates.usages import Array
from wordplan.core.clock import Clock

MAX_TIED_GOALS = 12


class GoalQueue:
    """`others` come largest area first, and each requires at least the tiles that `first` does.

    `unlisted_area` is a ceiling on the area score of any plan that the goals leave out.
    """

    def __init__(
        self,
        make_prover: ProverMaker,
        first: Goal,
        leaderboard: Leaderboard,
        clock: Clock,
        others: Iterable[Goal] = (),
        hint: PriceBound | None = None,
        unlisted_area: int | None = None,
    ) -> None:
        self.leaderboard, self.clock, self.endgame = leaderboard, clock, leaderboard.endgame
        ceiling = self.endgame.ceiling + first.area_score
        self.first = make_prover(first, leaderboard, clock, ceiling, hint)
        self.first.take_hint()
        self.effort = self.steps = 0
        self._make_prover, self._unlisted_area = make_prover, unlisted_area
        self._table = GoalTable(self.first, others, self.endgame.memory)
        if self.first.priced:
            self._table.take_prices(self.first.priced)

    @property
    def bound(self) -> int:
        """A ceiling on every plan, found or not."""
        unlisted = (
            EXHAUSTED if self._unlisted_area is None else self._with_area(self._unlisted_area)
        )
        return max(self.leaderboard.best, self._unsettled_bound(), unlisted)

    @property
    def done(self) -> bool:
        return self._unsettled_bound() < self.leaderboard.to_enter

    def run(self, enough: Callable[[], object] = bool) -> None:
        """Work until done, until time or memory runs out, or until `enough()`."""
        table = self._table
        while True:
            promise = self._promise()
            row, waiting = int(promise.argmax()), self._waiting_bound()
            if promise[row] == -np.inf and waiting < self.leaderboard.to_enter:
                return
            if enough() or self.clock.expired() or self.endgame.memory.full:
                return
            if not self.first.priced and (self.first.stuck or promise[0] > -np.inf):
                # Until the first goal is priced, every other one would look worth opening.
                if self.first.stuck:
                    return
                self._step(0)
            elif waiting >= max(promise[row], self.leaderboard.to_enter):
                assert table.next_goal
                table.drop_below(min(self.leaderboard.to_enter, self.leaderboard.best))
                table.list_more(waiting - table.next_goal.area_score)
            else:
                self._step(row)

    def _promise(self) -> Array:
        """By row: its bound, less something for each doubling of the work that it has had.

        The highest bound is often that of tiles which only just cannot be saved, and showing so is
        far quicker once the other goals have given a good plan.
        """
        table = self._table
        doublings = np.log2(1 + table.work / self.endgame.pricing_effort)
        doublings[table.work == 0] = thresholds.UNOPENED_DOUBLINGS
        promise = table.bounds - doublings * thresholds.DOUBLING_COST * max(
            self.leaderboard.best, 100
        )
        return np.where(table.bounds >= self.leaderboard.to_enter, promise, -np.inf)

    def _prover(self, row: int) -> Prover:
        table = self._table
        prover = table.provers[row] = table.provers[row] or self._make_prover(
            table.goals[row], self.leaderboard, self.clock, int(table.bounds[row]), table.hints[row]
        )
        prover.bound = min(prover.bound, int(table.bounds[row]))
        return prover

    def _step(self, row: int) -> None:
        table, prover = self._table, self._prover(row)
        effort, priced = prover.effort, prover.priced
        prover.step()
        self.effort += prover.effort - effort
        self.steps += 1
        table.work[row] += np.inf if prover.stuck else prover.effort - effort + 1
        table.bounds[row] = min(table.bounds[row], prover.bound)
        if self.endgame.scheduled:  # its prices hold for one schedule, and its prover shares them
            largest = int(table.areas.max())
            table.lower(table.areas + self._with_area(largest) - largest)
        elif prover.priced and prover.priced is not priced:
            table.take_prices(prover.priced)
        if prover.stuck or prover.bound < self.leaderboard.to_enter:
            prover.close()

    def close(self) -> None:
        """No more steps will be taken."""
        for prover in filter(None, self._table.provers):
            prover.close()

    def prefer_familiar(self) -> None:
        """Once the best score is proved, look for equal plans with more familiar words."""
        score, table = self.leaderboard.best, self._table
        if table.next_goal and self._waiting_bound() >= score:
            table.list_more(self._waiting_bound() - table.next_goal.area_score)
        for prover in self.tied():
            if not self.clock.expired():
                prover.offer_ties(score)

    def tied(self) -> list[Prover]:
        """The provers whose goals might hold a plan as good as the best, the likeliest first."""
        best, table = self.leaderboard.plans[0], self._table
        lost = np.isin(np.arange(len(self.first.goal.required)), best.stones)
        rows = np.lexsort((-table.areas, table.required[:, lost].any(axis=1)))
        rows = rows[table.estimates[rows] >= best.score]
        if self.endgame.scheduled:
            opened = filter(None, (table.provers[row] for row in rows))
            return [prover for prover in opened if prover.might_tie(best.score)][:MAX_TIED_GOALS]
        return [self._prover(row) for row in rows[:MAX_TIED_GOALS]]

    def _unsettled_bound(self) -> int:
        listed = int(self._table.bounds.max())
        return max(self.leaderboard.shortfall, listed, self._waiting_bound())

    def _waiting_bound(self) -> int:
        """Covers every goal not yet listed: none has more area, or better words than the first."""
        goal = self._table.next_goal
        return self._with_area(goal.area_score) if goal else EXHAUSTED

    def _with_area(self, area_score: int) -> int:
        return self.first.estimate(self.first.goal._replace(area_score=area_score))
