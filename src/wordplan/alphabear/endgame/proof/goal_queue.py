"""Which goal to work on next: the one that could hold the highest score for the least work."""

from collections.abc import Callable, Iterable

import numpy as np

from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.bounds.pricing import PriceBound
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.proof.goal_table import GoalTable
from wordplan.alphabear.endgame.proof.leaderboard import Leaderboard
from wordplan.alphabear.endgame.proof.prover import EXHAUSTED, Prover, ProverMaker
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock

TIED_GOALS = 12  # the most goals that are searched for more familiar words; chosen by trial


class GoalQueue:
    """Shares the work on one leaderboard's question among its goals.

    `others` come largest area first, and each requires at least the tiles that `first` does. `hint`
    is prices to start from. `unlisted_area` is a ceiling on the area score of any plan that the
    goals leave out.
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
        self.first.adopt(self.first.priced)
        self.effort = self.steps = 0
        self._make_prover, self._unlisted_area = make_prover, unlisted_area
        self._table = GoalTable(self.first, others, self.endgame.memory)
        if self.first.priced:
            self._table.take_prices(self.first.priced)

    @property
    def bound(self) -> int:
        """Return a ceiling on every plan, found or not."""
        area = self._unlisted_area
        unlisted = EXHAUSTED if area is None else self._with_area(area)
        return max(self.leaderboard.best, self._unsettled_bound(), unlisted)

    @property
    def done(self) -> bool:
        """Say whether no goal can hold a plan that would enter the leaderboard."""
        return self._unsettled_bound() < self.leaderboard.to_enter

    def run(self, enough: Callable[[], object] = bool) -> None:
        """Work until done, until time or memory runs out, or until `enough()`, by default never."""
        table = self._table
        while True:
            promise = self._promise()
            row, waiting = int(promise.argmax()), self._waiting_bound()
            if promise[row] == -np.inf and waiting < self.leaderboard.to_enter:
                return
            if enough() or self.clock.expired() or self.endgame.memory.full:
                return
            if not self.first.priced and (self.first.stuck or promise[0] > -np.inf):
                # Until the first goal is priced, every other one would look promising.
                if self.first.stuck:
                    return
                self._step(0)
            elif waiting >= max(promise[row], self.leaderboard.to_enter):
                table.drop_below(min(self.leaderboard.to_enter, self.leaderboard.best))
                table.list_more(waiting)
            else:
                self._step(row)

    def _promise(self) -> Array:
        """Rate each goal: its bound, less something for each doubling of the work that it has had.

        The highest bound is often that of tiles which only just cannot be saved, and showing so is
        far quicker once the other goals have given a good plan.
        """
        table = self._table
        doublings = np.log2(1 + table.work / self.endgame.pricing_effort)
        doublings[table.work == 0] = thresholds.UNOPENED_DOUBLINGS
        cost = thresholds.DOUBLING_COST * max(self.leaderboard.best, thresholds.LEAST_COSTED_SCORE)
        promise = table.bounds - doublings * cost
        # A guess for one goal may come to a dead end, so all that are far ahead get theirs first.
        if not self.endgame.scheduled:  # with bears' powers, the steps go to schedules instead
            far_ahead = table.bounds > thresholds.FAR_GAIN * self.leaderboard.best
            promise += (far_ahead & (table.work <= 1)) * table.bounds.max()
        return np.where(table.bounds >= self.leaderboard.to_enter, promise, -np.inf)

    def _prover(self, row: int) -> Prover:
        """Return a goal's prover, making it if need be, with the lowest bound that is known."""
        table = self._table
        prover = table.provers[row] = table.provers[row] or self._make_prover(
            table.goals[row], self.leaderboard, self.clock, int(table.bounds[row]), table.hints[row]
        )
        prover.bound = min(prover.bound, int(table.bounds[row]))
        return prover

    def _step(self, row: int) -> None:
        """Do one piece of work on a goal, and share what it learns with the others."""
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
        """Take no more steps, and let go of the provers' arrays."""
        for prover in filter(None, self._table.provers):
            prover.close()

    def prefer_familiar(self) -> None:
        """Look for plans with more familiar words, once the best score is proved."""
        score, table = self.leaderboard.best, self._table
        if table.next_goal and self._waiting_bound() >= score:
            table.list_more(self._waiting_bound())
        # The likeliest goals come first: those that the best plan meets, and then the largest.
        lost = np.isin(np.arange(len(self.first.goal.required)), self.leaderboard.plans[0].stones)
        rows = np.lexsort((-table.areas, table.required[:, lost].any(axis=1)))
        rows = rows[table.estimates[rows] >= score]
        # With bears' powers, a goal that has not been worked on has no schedule to look in.
        opened = filter(None, (table.provers[row] for row in rows))
        for prover in opened if self.endgame.scheduled else map(self._prover, rows[:TIED_GOALS]):
            if not self.clock.expired():
                prover.offer_ties(score)

    def _unsettled_bound(self) -> int:
        """Bound the plans that have not been found, in goals listed or not."""
        listed = int(self._table.bounds.max())
        return max(self.leaderboard.shortfall, listed, self._waiting_bound())

    def _waiting_bound(self) -> int:
        """Bound the goals not yet listed: none has more area, or better words than the first."""
        goal = self._table.next_goal
        return self._with_area(goal.area_score) if goal else EXHAUSTED

    def _with_area(self, area_score: int) -> int:
        """Bound the plans that earn this area score, by the first goal's prices."""
        return self.first.estimate(area_score)
