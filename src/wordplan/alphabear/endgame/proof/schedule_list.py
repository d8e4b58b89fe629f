"""The schedules of a position, listed a batch at a time, and the prices that bound them all.

A *schedule* says when and where each of the bears' actions and summons is used. It has a *slot* for
each tile that there could be, and in each a *timeline*: what the schedule does to that tile.
`score` is the action that takes tiles off the board for their timers.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice

import numpy as np

from wordplan.alphabear.endgame.bounds.pricing import SCALE, PriceBound, best_profits
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.problem.schedules import Schedule, ScheduleMaker, powers
from wordplan.alphabear.rules.cells import Ice
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.rectangles import Rectangle
from wordplan.alphabear.rules.tile_timeline import Timeline
from wordplan.alphabear.rules.timers import NEVER, Thaw, first_turns, thaws
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock

# These were chosen by trial.
FIRST_BATCH = 3000  # schedules; each later batch adds three times as many as are listed
SORTED_AT_ONCE = 2000  # schedules that are ranked together, to choose which to build on first
BOUNDED_AT_ONCE = 10_000  # schedules; more would need large temporary arrays
KEPT_FREE = 0.35  # the listing leaves this fraction of the memory for the provers
LEAST_ROOM = 100  # with memory for fewer schedules than this, the listing stops
SCHEDULE_BYTES, SLOT_BYTES, TIMELINE_BYTES = 700, 20, 1500  # about what each takes


class ScheduleList:
    """The schedules listed so far and the cuts made so far, which every goal shares.

    A *cut* is a price bound over the moves of all schedules together, so it bounds each of them.
    """

    def __init__(self, endgame: Endgame, thorough: bool) -> None:
        self.endgame = endgame
        self.maker = ScheduleMaker(endgame.position, endgame.turns, thorough)
        self._schedule_bytes = SCHEDULE_BYTES + SLOT_BYTES * self.maker.slots
        self.schedules = [self.maker.start]
        self.rows = self._rows(self.schedules)  # by schedule and slot: a timeline
        self.least = np.zeros(1, int)  # by schedule: the turns that a plan must last
        self.cuts: list[PriceBound] = []
        self._stack = [self.maker.following(self.maker.start)]
        self._met: set[object] = set()  # the states that further steps have been added to
        self._listed: set[object] = set()  # what tells the listed schedules apart
        self._profits: dict[int, Array] = {}  # by cut and timeline
        # By timeline: its letters, the points that `score` takes, its bonus less those, its timers.
        self._kind, self._scored = np.zeros(0, int), np.zeros(0, np.int64)
        self._extra = np.zeros(0, np.int64)
        self._shown = np.zeros((0, endgame.turns), np.int64)
        self._first_turn = _first_turns(endgame.position)
        # A stone broken outside the rectangle changes nothing: the schedule without it will do.
        more_at_stake = thorough or not endgame.rules.isdisjoint({"summons", "alphabear1"})
        self._only_useful_breaks = not more_at_stake
        self._tabulate()

    @property
    def complete(self) -> bool:
        """Say whether every schedule has been listed."""
        return not self._stack

    @property
    def full(self) -> bool:
        """Say whether the memory limit allows no more schedules."""
        return self._room < LEAST_ROOM

    @property
    def _room(self) -> int:
        """Count how many more schedules the memory limit allows."""
        return self.endgame.memory.spare(KEPT_FREE) // self._schedule_bytes

    def extend(self, goal: Goal, clock: Clock) -> None:
        """List more schedules, depth first, taking first the steps that promise most for `goal`."""
        new: list[Schedule] = []
        most = FIRST_BATCH + 3 * len(self.schedules)
        while self._stack and len(new) < most and not (self.full or clock.expired()):
            if not (found := list(islice(self._stack[-1], min(most, self._room, SORTED_AT_ONCE)))):
                self._stack.pop()
            parents, listed = [], len(new)
            for schedule in found:
                if _is_new((schedule.timelines, schedule.least_turns), self._listed):
                    new.append(schedule)
                acted = bool(schedule.steps[-1].places)
                state = schedule.timelines, schedule.left, schedule.least_turns, acted
                if any(schedule.left) and _is_new(state, self._met):
                    parents.append(schedule)
            kept = max(len(new) - listed, len(parents))
            self.endgame.memory.hold(self, kept * self._schedule_bytes)
            if parents:
                below = map(self.maker.following, self._by_promise(parents, goal))
                self._stack.append(chain.from_iterable(below))
        self.schedules += new
        self.rows = np.concatenate((self.rows, self._rows(new)))
        self.least = np.append(self.least, np.array([one.least_turns for one in new], int))
        self._tabulate()

    def _by_promise(self, schedules: list[Schedule], goal: Goal) -> list[Schedule]:
        """Sort schedules to be built on: the earliest last step first, and then the best bound.

        A late step rules out all the steps that would come before it.
        """
        self._tabulate()
        promise = self._values(goal, len(self.cuts) - 1)[self._rows(schedules)].sum(axis=1)
        return [schedules[at] for at in np.lexsort((-promise, [s.least_turns for s in schedules]))]

    def _rows(self, schedules: Sequence[Schedule]) -> Array:
        """Tabulate each schedule's timelines, by slot."""
        slots = self.maker.slots
        padded = (one.timelines + (0,) * (slots - len(one.timelines)) for one in schedules)
        return np.fromiter(chain.from_iterable(padded), np.int32).reshape(len(schedules), slots)

    def _tabulate(self) -> None:
        """Add the timelines met since the last time to the tables by timeline."""
        turns, kinds = self.endgame.turns, self.endgame.kinds
        if not (timelines := self.maker.timelines[len(self._kind) :]):
            return
        # An estimate of the bytes that the timelines' tables take.
        self.endgame.memory.hold(self, len(timelines) * (TIMELINE_BYTES + 64 * turns))
        shown = np.array([timeline.timers(turns) for timeline in timelines], np.int64)
        for row, timeline in zip(shown, timelines):
            if isinstance(timeline.tile, Ice):
                row[: min(timeline.thawed, self._first_turn[timeline.number])] = 0
        self._shown = np.concatenate((self._shown, shown))
        self._scored = np.append(self._scored, [timeline.scored for timeline in timelines])
        extra = [(x.tile.bonus if x.tile else 0) - x.scored for x in timelines]
        self._extra = np.append(self._extra, extra)
        letters = [timeline.tile.letters if timeline.tile else kinds[0] for timeline in timelines]
        self._kind = np.append(self._kind, np.searchsorted(kinds, letters))
        self._profits.clear()
        self._required = lru_cache(8)(self._required_timelines)  # afresh, for the new timelines

    def _required_timelines(self, required: bytes, clears: bool, rectangle: Rectangle) -> Array:
        """Work out `required`, from the parts of a goal in a form that can be cached."""

        def must_play(timeline: Timeline) -> bool:
            """Say whether the schedule or the goal needs a word to take this timeline's tile."""
            if timeline.gone != NEVER:
                return not timeline.scored
            if required[timeline.number] if timeline.number >= 0 else clears and timeline.tile:
                return True
            inside = timeline.place >= 0 and rectangle.holds(*at(timeline.place))
            return not inside and self._only_useful_breaks if timeline.broken else inside

        at = self.endgame.position.at
        return np.array([*map(must_play, self.maker.timelines[: len(self._kind)])])

    def required(self, goal: Goal) -> Array:
        """Say, by timeline, whether a goal needs a word to take its tile.

        A stone cannot be played, so requiring one rules its schedules out.
        """
        return self._required(goal.required.tobytes(), goal.clears, goal.rectangle)

    def _values(self, goal: Goal, cut: int) -> Array:
        """Find, by timeline, the most that it adds to a plan of this goal, at a cut's prices."""
        if cut not in self._profits:
            tiles = self._kind, self._shown, self._extra
            self._profits[cut] = best_profits(self.endgame, self.cuts[cut].prices, *tiles)
            self.endgame.memory.hold(self._profits[cut], self._profits[cut].nbytes)
        profit = self._profits[cut]
        profit = np.where(self.required(goal), profit, np.maximum(profit, 0))
        added: Array = profit + SCALE * self._scored
        return added

    def bounds(self, goal: Goal, cut: int, schedules: Array) -> Array:
        """Bound a goal's plans, leaving out their area score, under each of these schedules."""
        words = self.cuts[cut]._replace(least_turns=self.endgame.least_turns).words_side()
        values, starts = self._values(goal, cut), range(0, len(schedules), BOUNDED_AT_ONCE)
        parts = (self.rows[schedules[at : at + BOUNDED_AT_ONCE]] for at in starts)
        tiles = np.concatenate([values[rows].sum(axis=1) for rows in parts])
        tiles += self.cuts[cut].tickets_profit
        bounds: Array = (tiles + words[self.least[schedules]]) // SCALE
        return bounds

    def endgame_of(self, schedule: int, goal: Goal) -> tuple[Endgame, Goal]:
        """Make the plain endgame and goal that a schedule leaves.

        Points from `score` are fixed by the schedule, so they count as the goal's area score.
        """
        numbers = [x for x in self.schedules[schedule].timelines if self.maker.timelines[x].tile]
        timelines = [self.maker.timelines[x] for x in numbers]
        ice = {}
        for slot, timeline in enumerate(timelines):
            if timeline.is_iced(0) and (sides := self.endgame.position.neighbours(timeline.place)):
                beside = tuple(n for n, other in enumerate(timelines) if other.place in sides)
                ice[slot] = Thaw(beside, timeline.thawed)
        tiles = [timeline.tile for timeline in timelines if timeline.tile]
        tables = self._shown[numbers], self._extra[numbers]
        endgame = self.endgame.under(tiles, *tables, ice, int(self.least[schedule]))
        area = goal.area_score + int(self._scored[numbers].sum())
        return endgame, Goal(self.required(goal)[numbers], area)


def _is_new(key: object, met: set[object]) -> bool:
    """Add a key to those met, and say whether it was new."""
    size = len(met)
    met.add(key)
    return len(met) > size


def _first_turns(position: Position) -> dict[int, int]:
    """Find, by iced tile, a turn before which no schedule lets it be played.

    A tile that is summoned, revealed or scored may start a thaw anywhere.
    """
    ice = thaws(position)
    anywhere = any(not action or action.do in ("reveal", "score") for _, action in powers(position))
    return dict.fromkeys(ice, 1) if anywhere else first_turns(ice)


class ScheduleBounds:
    """The schedules that could still matter for one goal, each with its lowest bound."""

    def __init__(self, listed: ScheduleList, goal: Goal) -> None:
        self.listed, self.goal = listed, goal
        self.schedules, self.bounds = np.zeros(0, int), np.zeros(0, np.int64)
        self.cuts = np.zeros(0, int)  # by schedule: the cut that gave its bound
        self.opened = np.zeros(0, bool)  # by schedule: whether it has been priced itself
        self._known = self._applied = 0  # how many of the schedules and cuts it has taken in

    def update(self, needed: int, clock: Clock) -> None:
        """Take in new schedules and cuts, and drop what cannot reach `needed`, which only rises."""
        listed = self.listed
        if new := len(listed.schedules) - self._known:
            self.schedules = np.append(self.schedules, self._known + np.arange(new))
            self.bounds = np.append(self.bounds, np.full(new, listed.endgame.ceiling))
            self.cuts = np.append(self.cuts, np.zeros(new, int))
            self.opened = np.append(self.opened, np.zeros(new, bool))
            self._known, self._applied = len(listed.schedules), 0
        self._keep(self.bounds >= needed)
        while self._applied < len(listed.cuts) and len(self.bounds) and not clock.expired():
            bounds = listed.bounds(self.goal, self._applied, self.schedules)
            self.cuts[bounds <= self.bounds] = self._applied
            self.bounds = np.minimum(self.bounds, bounds)
            self._keep(self.bounds >= needed)
            self._applied += 1
        if new:
            # An estimate of the bytes held for each schedule.
            listed.endgame.memory.hold(self, 25 * len(self.schedules))

    def _keep(self, kept: Array) -> None:
        """Forget all the schedules but these."""
        if not kept.all():
            self.schedules, self.bounds = self.schedules[kept], self.bounds[kept]
            self.cuts, self.opened = self.cuts[kept], self.opened[kept]
