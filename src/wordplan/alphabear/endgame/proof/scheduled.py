"""Prove a goal where the bears have powers to use, by trying their most promising uses first.

A *schedule* says when and where each power is used, and leaves an ordinary endgame for an ordinary
prover. A *cut* is a set of prices that gives every schedule a bound at once (schedule_list.py). A
*glance* is a brief try at a schedule, at prices that were made for another.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordplan.alphabear.endgame.bounds.pricing import PriceBound, first_prices
from wordplan.alphabear.endgame.bounds.tuning import tuned_prices
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.problem.schedules import TimedUse
from wordplan.alphabear.endgame.proof.leaderboard import Leaderboard
from wordplan.alphabear.endgame.proof.prover import EXHAUSTED, Prover, ProverMaker
from wordplan.alphabear.endgame.proof.schedule_list import ScheduleBounds, ScheduleList
from wordplan.alphabear.rules.actions import affects, reach
from wordplan.alphabear.rules.ceiling import breaks
from wordplan.alphabear.rules.cells import Mark, Tile
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Use
from wordplan.alphabear.rules.referee import Plan, Referee, Turn
from wordplan.core.errors import InputError

# These were chosen by trial.
USEFUL_CUT = 5  # a cut is useful if it lowers the bounds of so many of the leading schedules
MOST_GLANCES = 50  # schedules that are tried in a row without making a cut
STEPS_A_BATCH = 12  # spent on plans between two batches, so that a time limit finds one


@dataclass(eq=False)
class ScheduledProver(Prover):
    """Proves a goal by working on whichever schedule has the highest bound.

    A schedule is first priced, which makes a cut that may lower every other schedule's bound. If it
    still leads, it gets a prover of its own from `engine`.
    """

    listed: ScheduleList
    engine: ProverMaker

    def __post_init__(self) -> None:
        super().__post_init__()
        self.priced = None  # another goal's prices hold only for one of its schedules
        self._standings = ScheduleBounds(self.listed, self.goal)
        self._estimates = ScheduleBounds(self.listed, self.goal)  # the same, from cuts alone
        self._provers: dict[int, Prover] = {}
        self._winner: Prover | None = None  # the one that found the best plan
        # Ceilings on the schedules too large to prove, and on those that `_estimates` has dropped.
        self._stuck = self._dropped = EXHAUSTED
        # While cuts do little for other schedules, ever more are tried at the prices in hand.
        self._patience = self._glances = 0

    def estimate(self, area_score: int) -> int:
        """Bound, from cuts alone, the plans that meet this goal and earn `area_score`.

        Goals are asked about largest area first, so a schedule that falls short now is dropped.
        """
        if not self.listed.complete:
            return self.endgame.ceiling + area_score
        # One point short of entering may still tie with the best plan, so drop from two short.
        self._dropped = max(self._dropped, self.leaderboard.to_enter - area_score - 2)
        self._estimates.update(self._dropped + 1, self.clock)
        return int(self._estimates.bounds.max(initial=self._dropped)) + area_score

    def work(self) -> Iterator[None]:
        """List the schedules, planning a little between batches, and then settle each one."""
        listed, cells = self.listed, self.endgame.position.cells
        inside = self.goal.rectangle.places(self.endgame.position.width or 0)
        # A rectangle with more stones than the bears can break is out of reach.
        if sum(cells[place] is Mark.STONE for place in inside) > breaks(self.endgame.position):
            self.lower(EXHAUSTED)
        while self.bound == EXHAUSTED or not self.endgame.can_be_priced:
            self.stuck = True
            yield
        # The first cut comes from schedule 0, which uses no power.
        while not listed.cuts:
            self._price(0, None)
            yield
        self.priced = listed.cuts[0]
        while not listed.complete and not listed.full:
            listed.extend(self.goal, self.clock)
            for _ in range(0 if listed.complete else STEPS_A_BATCH):
                self._advance()
                yield
        while True:
            busy = self._advance()
            best = int(self._standings.bounds.max(initial=self._stuck))
            if listed.complete:
                self.lower(best)
            self.stuck = not busy and self.bound >= self.leaderboard.to_enter
            yield

    def _advance(self) -> bool:
        """Do one piece of work on the most promising schedule, and say whether there was one."""
        standings = self._standings
        standings.update(self.needed, self.clock)
        if not len(standings.bounds):
            return False
        # Of the schedules with the highest bound, prefer one that has been priced already.
        best = np.flatnonzero(standings.bounds == standings.bounds.max())
        at = int(best[standings.opened[best].argmax()])
        schedule, bound = int(standings.schedules[at]), int(standings.bounds[at])
        hint = self.listed.cuts[standings.cuts[at]]
        if self.clock.expired():
            return True
        if prover := self._provers.get(schedule):  # carry its proof on by one step
            prover.bound = min(prover.bound, bound + self.goal.area_score)
            self._step(prover, prover.step)
            standings.bounds[at] = prover.bound - self.goal.area_score
            if prover.stuck:
                self._stuck, standings.bounds[at] = max(self._stuck, bound), EXHAUSTED
            if standings.bounds[at] < self.needed:
                del self._provers[schedule]
        elif self._glances and self._settled_at_a_glance(schedule, bound, hint):
            self._glances -= 1
            standings.bounds[at] = EXHAUSTED
        else:  # price it; if that does little for the others, give more of them only a glance
            standings.opened[at] = True
            self._price(schedule, hint)
            standings.update(self.needed, self.clock)
            useful = len(best) - (standings.bounds == bound).sum() >= USEFUL_CUT
            self._patience = 0 if useful else min(2 * self._patience + 1, MOST_GLANCES)
            self._glances = self._patience
        standings.update(self.needed, self.clock)
        return True

    def _settled_at_a_glance(self, schedule: int, bound: int, hint: PriceBound) -> bool:
        """Try a schedule briefly at another's prices, and say whether that closed it."""
        endgame, goal = self.listed.endgame_of(schedule, self.goal)
        prover = self._prover(schedule, endgame, goal, bound + self.goal.area_score, hint)
        self._step(prover, prover.glance)
        return prover.bound < self.leaderboard.to_enter

    def _prover(
        self, schedule: int, endgame: Endgame, goal: Goal, bound: int, priced: PriceBound
    ) -> Prover:
        """Make the engine's prover for one schedule."""
        steps = self.listed.schedules[schedule].steps
        leaderboard = _UnderSchedule(endgame.narrowed(), self.leaderboard, steps)
        return self.engine(goal, leaderboard, self.clock, bound, priced)

    def _step(self, prover: Prover, work: Callable[[], object]) -> None:
        """Run some of a prover's work, count its effort, and note if it found the best plan."""
        plans, effort = self.leaderboard.plans[:1], prover.effort
        work()
        self.effort += prover.effort - effort
        if self.leaderboard.plans[:1] != plans:
            self._winner = prover

    def _price(self, schedule: int, hint: PriceBound | None) -> None:
        """Price one schedule, which adds a cut, and give it a prover if it could still win."""
        endgame, goal = self.listed.endgame_of(schedule, self.goal)
        start = hint.prices if hint else first_prices(endgame, self.clock)
        if not (cut := tuned_prices(endgame, goal.required, start, self.clock)):
            return
        self.listed.cuts.append(cut)
        bound = cut.bound(goal.required) + goal.area_score
        if hint and bound >= self.leaderboard.to_enter:
            prover = self._provers[schedule] = self._prover(schedule, endgame, goal, bound, cut)
            self._step(prover, prover.guess_briefly)

    def offer_ties(self, score: int) -> None:
        """Look for more familiar words, but only under the schedule of the best plan."""
        if self._winner:
            self._winner.offer_ties(score)


class _UnderSchedule(Leaderboard):
    """A leaderboard as one schedule's prover sees it: the turns offered gain the bears' uses."""

    def __init__(self, endgame: Endgame, real: Leaderboard, steps: Sequence[TimedUse]) -> None:
        super().__init__(endgame, real.keep, hurried=real.hurried)
        self._ranking = real._ranking
        self._real, self._steps = real, steps

    def offer(self, turns: Sequence[Turn], claimed: int = 0) -> Plan:
        """Put the schedule's steps in among the turns, and offer those to the real leaderboard."""
        referee = Referee(self.endgame.position, self.endgame.lexicon)
        for number, turn in enumerate(turns):
            steps = [step for step in self._steps if step.turn == number]
            try:
                _play(referee, turn, steps)
            except InputError:
                assert not claimed, "the referee refuses a plan"
                break  # a guess may ignore the schedule; its legal start is still of use
        return self._real.offer(referee.turns, claimed)


def _play(referee: Referee, turn: Turn, steps: Sequence[TimedUse]) -> None:
    """Play a turn's word after the steps that the schedule has before it."""
    summons = tuple(step.bear for step in steps if step.places is None)
    for bear in summons:
        referee.summon(bear)
    uses = []
    for step in steps:
        if step.places and (use := _aimed(referee.now(), step.bear, step.places)):
            referee.act(use)
            uses.append(use)
    referee.say(replace(turn, summons=summons, actions=tuple(uses)))


def _aimed(position: Position, bear: int, places: Sequence[int]) -> Use | None:
    """Aim a step's action on the real board, or return None if all its tiles have been played."""
    action = position.actions[bear]
    if action.to in ("tile", "cross"):
        return Use(bear, tuple(map(position.at, places)))
    cells = ((place, position.cells[place]) for place in reach(position, action, places[0]))
    there = (place for place, cell in cells if isinstance(cell, Tile) and affects(action, cell))
    return next((Use(bear, (position.at(place),)) for place in there), None)
