"""The schedules of a position, listed a batch at a time, and the prices that bound them all."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice

import numpy as np

from wordplan.alphabear.endgame.bounds.pricing import SCALE, PriceBound, in_layer
from wordplan.alphabear.endgame.problem.endgame import IMPOSSIBLE, Endgame
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.problem.schedules import Schedule, ScheduleMaker, powers
from wordplan.alphabear.rules.cells import Ice
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.rectangles import Rectangle
from wordplan.alphabear.rules.tile_timeline import Timeline
from wordplan.alphabear.rules.timers import NEVER, Thaw, first_turns, thaws
from wordplan.core.candidates.usages import Array
from wordplan.core.clock import Clock

FIRST_BATCH = 3000
KEPT_FREE = 0.35  # the listing leaves this fraction of the memory for the provers
SCHEDULE_BYTES, SLOT_BYTES, TIMELINE_BYTES = 700, 20, 1500
BOUNDED_AT_ONCE = 10_000  # schedules


class ScheduleList:
    """Shared by every goal. A *cut* is a price bound over the moves of all schedules together."""

    def __init__(self, endgame: Endgame, thorough: bool) -> None:
        self.endgame = endgame
        self.maker = ScheduleMaker(endgame.position, endgame.turns, thorough)
        self.schedules = [self.maker.start]
        self.rows = self._rows(self.schedules)  # by schedule and slot: a timeline
        self.least = np.zeros(1, int)
        self.cuts: list[PriceBound] = []
        self._stack = [self.maker.following(self.maker.start)]
        self._met: set[object] = set()
        self._listed: set[object] = set()
        self._worths: dict[int, Array] = {}
        self._kind, self._scored = np.zeros(0, int), np.zeros(0, np.int64)
        self._extra = np.zeros(0, np.int64)  # as in `Endgame`
        self._shown = np.zeros((0, endgame.turns), np.int64)
        self._first_turn = _first_turns(endgame.position)
        # A stone broken outside the rectangle changes nothing: the schedule without it will do.
        self._only_useful_breaks = not thorough and endgame.rules.isdisjoint(
            {"summons", "alphabear1"}
        )
        self._tabulate()

    @property
    def complete(self) -> bool:
        return not self._stack

    @property
    def full(self) -> bool:
        return self._room < 100

    @property
    def _schedule_bytes(self) -> int:
        return SCHEDULE_BYTES + SLOT_BYTES * self.maker.slots

    @property
    def _room(self) -> int:
        """For how many more schedules."""
        return self.endgame.memory.spare(KEPT_FREE) // self._schedule_bytes

    def extend(self, goal: Goal, clock: Clock) -> None:
        """List more schedules, depth first, taking first the steps that promise most for `goal`."""
        new: list[Schedule] = []
        most = FIRST_BATCH + 3 * len(self.schedules)
        while self._stack and len(new) < most and not (self.full or clock.expired()):
            if not (found := list(islice(self._stack[-1], min(most, self._room, 2000)))):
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
                self._stack.append(self._below(self._by_promise(parents, goal)))
        self.schedules += new
        self.rows = np.concatenate((self.rows, self._rows(new)))
        self.least = np.append(self.least, np.array([one.least_turns for one in new], int))
        self._tabulate()

    def _below(self, parents: Iterable[Schedule]) -> Iterator[Schedule]:
        return chain.from_iterable(map(self.maker.following, parents))

    def _by_promise(self, schedules: list[Schedule], goal: Goal) -> list[Schedule]:
        """Early steps first, since a late one rules out all that would come before it."""
        self._tabulate()
        promise = self._values(goal, len(self.cuts) - 1)[self._rows(schedules)].sum(axis=1)
        return [schedules[at] for at in np.lexsort((-promise, [s.least_turns for s in schedules]))]

    def _rows(self, schedules: Sequence[Schedule]) -> Array:
        slots = self.maker.slots
        padded = (one.timelines + (0,) * (slots - len(one.timelines)) for one in schedules)
        return np.fromiter(chain.from_iterable(padded), np.int32).reshape(len(schedules), slots)

    def _tabulate(self) -> None:
        """Tables by timeline, for the timelines met since the last time."""
        turns, kinds = self.endgame.turns, self.endgame.kinds
        if not (timelines := self.maker.timelines[len(self._kind) :]):
            return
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
        self._worths.clear()
        self._required = lru_cache(8)(self._required_timelines)

    def _required_timelines(self, required: bytes, clears: bool, rectangle: Rectangle) -> Array:
        def must_play(timeline: Timeline) -> bool:
            if timeline.gone != NEVER:
                return not timeline.scored
            if required[timeline.number] if timeline.number >= 0 else clears and timeline.tile:
                return True
            inside = timeline.place >= 0 and rectangle.holds(*at(timeline.place))
            return not inside and self._only_useful_breaks if timeline.broken else inside

        at = self.endgame.position.at
        return np.array(
            [must_play(timeline) for timeline in self.maker.timelines[: len(self._kind)]]
        )

    def required(self, goal: Goal) -> Array:
        """By timeline. A stone cannot be played, so requiring one rules its schedules out."""
        return self._required(goal.required.tobytes(), goal.clears, goal.rectangle)

    def _values(self, goal: Goal, cut: int) -> Array:
        """By timeline: the most that it adds to a plan of this goal, at a cut's prices."""
        if cut not in self._worths:
            endgame, prices = self.endgame, self.cuts[cut].prices
            worth = np.full(len(self._kind), IMPOSSIBLE * SCALE)
            for layer in range(len(endgame.moves.layers)):
                values = endgame.values_of(layer, self._kind, self._shown, self._extra)
                sold = SCALE * values - in_layer(endgame, prices, layer).T[self._kind]
                worth = np.maximum(worth, sold.max(axis=1))
            self._worths[cut] = worth
            endgame.memory.hold(worth, worth.nbytes)
        worth = np.where(self.required(goal), self._worths[cut], np.maximum(self._worths[cut], 0))
        added: Array = worth + SCALE * self._scored
        return added

    def bounds(self, goal: Goal, cut: int, schedules: Array) -> Array:
        """For each of these schedules, a ceiling on all but the area of the goal's plans."""
        words = self.cuts[cut]._replace(least_turns=self.endgame.least_turns).through()
        values, starts = self._values(goal, cut), range(0, len(schedules), BOUNDED_AT_ONCE)
        parts = (self.rows[schedules[at : at + BOUNDED_AT_ONCE]] for at in starts)
        tiles = np.concatenate([values[rows].sum(axis=1) for rows in parts])
        bounds: Array = (tiles + words[self.least[schedules]]) // SCALE
        return bounds

    def endgame_of(self, schedule: int, goal: Goal) -> tuple[Endgame, Goal]:
        """What is left to plan under a schedule. The goal's area takes in the points of `score`."""
        numbers = [x for x in self.schedules[schedule].timelines if self.maker.timelines[x].tile]
        timelines = [self.maker.timelines[x] for x in numbers]
        ice = {
            slot: Thaw(
                tuple(n for n, x in enumerate(timelines) if x.place in beside), timeline.thawed
            )
            for slot, timeline in enumerate(timelines)
            if timeline.is_iced(0) and (beside := self.endgame.position.neighbours(timeline.place))
        }
        tiles = [timeline.tile for timeline in timelines if timeline.tile]
        tables = self._shown[numbers], self._extra[numbers]
        endgame = self.endgame.under(tiles, *tables, ice, int(self.least[schedule]))
        area = goal.area_score + int(self._scored[numbers].sum())
        return endgame, Goal(self.required(goal)[numbers], area)


def _is_new(key: object, met: set[object]) -> bool:
    size = len(met)
    met.add(key)
    return len(met) > size


def _first_turns(position: Position) -> dict[int, int]:
    """A tile that is summoned, revealed or scored may start a thaw anywhere."""
    ice = thaws(position)
    anywhere = any(not action or action.do in ("reveal", "score") for _, action in powers(position))
    return dict.fromkeys(ice, 1) if anywhere else first_turns(ice)


class ScheduleBounds:
    """The schedules that could still matter for one goal, each with its lowest bound."""

    def __init__(self, listed: ScheduleList, goal: Goal) -> None:
        self.listed, self.goal = listed, goal
        self.schedules, self.bounds = np.zeros(0, int), np.zeros(0, np.int64)
        self.cuts = np.zeros(0, int)  # the one that gave the bound
        self.opened = np.zeros(0, bool)
        self._known = self._applied = 0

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
            listed.endgame.memory.hold(self, 25 * len(self.schedules))

    def _keep(self, kept: Array) -> None:
        if not kept.all():
            self.opened = self.opened[kept]
            self.schedules, self.bounds, self.cuts = (
                x[kept] for x in (self.schedules, self.bounds, self.cuts)
            )
