"""Every way to use the bears' actions and summons, as the timelines that it gives the tiles.

Under one *schedule*, what is left is an endgame without bears' powers. See models/actions.md.

A *power* is one bear's action or summons. There is a *slot* for each tile that there could be.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple, cast

from wordplan.alphabear.rules.actions import affects, on_pair, on_tile, reach
from wordplan.alphabear.rules.cells import Ice, Mark, Tile, thawed
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Action
from wordplan.alphabear.rules.tile_timeline import Timeline, best_used_at_once
from wordplan.alphabear.rules.uncovering import beside

Timelines = tuple[int, ...]  # by slot, the number of a timeline. Summoned tiles take the last slots
Aftermath = tuple[tuple[int, ...] | None, Timelines]  # where a step is aimed, and what it leaves
Landing = tuple[Sequence[int], Timelines]  # where summoned tiles land, and what that asks of others


class TimedUse(NamedTuple):
    """One step of a schedule: a bear's action or summons, used before a turn's word."""

    turn: int
    bear: int
    places: tuple[int, ...] | None  # where it is aimed; None for the bear's summons


class Schedule(NamedTuple):
    """Some steps, with the timelines that they give the tiles and the uses that they leave."""

    timelines: Timelines
    left: tuple[int, ...]  # uses, by power
    steps: tuple[TimedUse, ...] = ()

    @property
    def least_turns(self) -> int:
        """Count the turns that a plan must last, since no power is used after the last word."""
        return self.steps[-1].turn + 1 if self.steps else 0


def powers(position: Position) -> list[tuple[int, Action | None]]:
    """List the powers that matter with every cell open, as (bear, action or None for summons)."""
    ice = any(isinstance(tile, Ice) for tile in position.tiles)
    matters = {"summon": False, "reveal": ice, "break": position.area_bonus}
    return [
        *((n, None) for n, bear in enumerate(position.bears) if bear.summons),
        *((n, action) for n, action in position.actions.items() if matters.get(action.do, True)),
    ]


def every_tile(position: Position) -> list[Tile]:
    """List tiles that spell every word, on every turn, that the tiles of any schedule do."""
    summoned = [position.new_tile(x) for bear in position.bears for x in bear.summons or ()]
    tiles, actions = [*position.tiles, *summoned], position.actions.values()
    # Each use of `copy` could bring one more tile of any kind.
    copies = min(sum(action.uses for action in actions if action.do == "copy"), len(tiles) - 1)
    count = len(tiles)
    tiles += list({tile.letters: tile for tile in tiles}.values()) * copies
    # Where a power can change or bring timers, every tile gets one that outlasts the game.
    if summoned or any(action.do not in ("score", "break", "reveal") for action in actions):
        return [thawed(tile)._replace(timer=count + 1) for tile in tiles]
    return list(map(thawed, tiles))


class ScheduleMaker:
    """Builds schedules a step at a time from `start`, and numbers the timelines that it meets.

    With `thorough`, it also makes the schedules that some other one is known to beat.
    """

    def __init__(self, position: Position, turns: int, thorough: bool = False) -> None:
        self.position, self.turns = position, turns
        self.timelines: list[Timeline] = []
        self._numbers: dict[Timeline, int] = {}
        self._powers = powers(position)
        self._at_once = [
            bool(action and not thorough and best_used_at_once(position, action))
            for _, action in self._powers
        ]
        self._thorough = thorough
        # A million schedules ask the same few questions of the same timelines.
        self._single, self._pair = cache(self._single_effect), cache(self._pair_effect)
        self._kept, self._there = cache(self._keep), cache(self._is_there)

        self._number(Timeline(-1, None))  # 0: pads the slots of tiles not yet summoned
        timelines = [*map(Timeline, position.places, position.tiles, range(len(position.tiles)))]
        if any(action and action.do == "break" for _, action in self._powers):
            stones = (place for place, cell in enumerate(position.cells) if cell is Mark.STONE)
            timelines += (Timeline(place, None) for place in stones)
        uses = tuple(action.uses if action else 1 for _, action in self._powers)
        self.start = Schedule(tuple(map(self._number, timelines)), uses)
        self.slots = len(timelines) + sum(len(bear.summons or ()) for bear in position.bears)

    def _number(self, timeline: Timeline) -> int:
        """Return a timeline's number, giving it the next one if it is new."""
        number = self._numbers.setdefault(timeline, len(self.timelines))
        if number == len(self.timelines):
            self.timelines.append(timeline)
        return number

    def _with(self, timelines: Timelines, slot: int, timeline: Timeline) -> Timelines:
        """Put another timeline in one slot."""
        return _changed(timelines, [(slot, self._number(timeline))])

    def following(self, schedule: Schedule) -> Iterator[Schedule]:
        """Yield the schedules with one more step, which comes no sooner than the last."""
        last = schedule.steps[-1] if schedule.steps else TimedUse(0, 0, None)
        for power, (bear, action) in enumerate(self._powers):
            if not schedule.left[power]:
                continue
            left = tuple(n - (other == power) for other, n in enumerate(schedule.left))
            # Within a turn, summons come before actions.
            soonest = max(last.turn, action.wait) if action else last.turn + bool(last.places)
            for turn in range(soonest, self.turns)[: 1 if self._at_once[power] else None]:
                if action:
                    outcomes = self._uses(schedule.timelines, bear, turn, turn == soonest)
                else:
                    outcomes = self._summons(schedule.timelines, bear, turn)
                for places, timelines in outcomes:
                    if timelines != schedule.timelines:
                        step = TimedUse(turn, bear, places)
                        yield Schedule(timelines, left, (*schedule.steps, step))

    def _is_there(self, timeline: int, turn: int) -> bool:
        """Say whether a tile can still be on the board on this turn."""
        return self.timelines[timeline].on(turn) is not None

    def _keep(self, timeline: int, turn: int) -> int:
        """Return the timeline in which a tile is not played before this turn."""
        return self._number(self.timelines[timeline].kept_until(turn))

    def _single_effect(self, timeline: int, bear: int, turn: int) -> int:
        """Return a tile's timeline after a bear's action reaches it on this turn."""
        action, tile = self.position.actions[bear], self.timelines[timeline].on(turn)
        if not tile or not affects(action, tile):
            return timeline
        if action.do == "score":
            return self._number(self.timelines[timeline]._replace(gone=turn, scored=tile.timer))
        return self._number(self.timelines[timeline].changed_to(on_tile(action, tile), turn))

    def _pair_effect(self, one: int, other: int, bear: int, turn: int) -> tuple[int, int] | None:
        """Return two tiles' timelines after a swap or a copy, or None if it changes nothing."""
        timelines = self.timelines[one], self.timelines[other]
        before = cast(tuple[Tile, Tile], tuple(timeline.on(turn) for timeline in timelines))
        if (after := on_pair(self.position, self.position.actions[bear], *before)) == before:
            return None
        first, second = (x.kept_until(turn).changed_to(t, turn) for x, t in zip(timelines, after))
        return self._number(first), self._number(second)

    def _uses(
        self, timelines: Timelines, bear: int, turn: int, soonest: bool
    ) -> Iterator[Aftermath]:
        """Yield each way to aim a bear's action on this turn, with the timelines after it."""
        action = self.position.actions[bear]
        if action.do == "break":
            return self._breaks(timelines, turn, soonest)
        slots = (slot for slot, number in enumerate(timelines) if self._there(number, turn))
        there = {self.timelines[timelines[slot]].place: slot for slot in slots}
        if action.do == "reveal":
            return self._reveals(timelines, there, turn)
        if action.aims == 2:
            return self._pairs(timelines, there, bear, turn)
        return self._spreads(timelines, there, bear, turn)

    def _spreads(
        self, timelines: Timelines, there: dict[int, int], bear: int, turn: int
    ) -> Iterator[Aftermath]:
        """Yield each way to aim an action that reaches a tile, a cross, a row, a column or all.

        A tile or a cross needs its aim to be still unplayed. For the others, any tile will do.
        """
        action, seen = self.position.actions[bear], set[Sequence[int]]()
        for place, aim in there.items():
            cells = reach(self.position, action, place)
            if action.to in ("tile", "cross") or cells not in seen:
                seen.add(cells if isinstance(cells, range) else ())
                slots = there.values() if action.to in ("all", "due") else map(there.get, cells)
                new = {s: self._single(timelines[s], bear, turn) for s in slots if s is not None}
                if action.to in ("tile", "cross") and any(new[s] != timelines[s] for s in new):
                    new[aim] = self._kept(new[aim], turn)
                after = _changed(timelines, new.items())
                if action.do == "score":
                    # Each of these cells is cleared by now, by the action or by an earlier word.
                    cleared = (self.timelines[new[s]].place for s in new if new[s] != timelines[s])
                    after = self._thawing(after, there, beside(self.position, cleared), turn)
                yield (place,), after

    def _thawing(
        self, timelines: Timelines, there: dict[int, int], places: Iterable[int], turn: int
    ) -> Timelines:
        """Free the iced tiles at these places. `there` gives the slot of each place with a tile."""
        for slot in dict.fromkeys(there[place] for place in places if place in there):
            timeline = self.timelines[timelines[slot]]
            if timeline.is_iced(turn) and timeline.on(turn):
                timelines = self._with(timelines, slot, timeline._replace(thawed=turn))
        return timelines

    def _pairs(
        self, timelines: Timelines, there: dict[int, int], bear: int, turn: int
    ) -> Iterator[Aftermath]:
        """Yield each way to aim a swap or a copy."""
        ordered = self.position.actions[bear].do == "copy"
        for one, other in (permutations if ordered else combinations)(there, 2):
            slots = there[one], there[other]
            if new := self._pair(timelines[slots[0]], timelines[slots[1]], bear, turn):
                yield (one, other), _changed(timelines, zip(slots, new))

    def _breaks(self, timelines: Timelines, turn: int, soonest: bool) -> Iterator[Aftermath]:
        """Yield each way to break a stone.

        That is best done at once, unless summons could land there.
        """
        any_time = soonest or self._thorough or any(not action for _, action in self._powers)
        for slot, timeline in enumerate(map(self.timelines.__getitem__, timelines)):
            if timeline.is_stone(turn) and (any_time or timeline.on(turn - 1)):
                yield (timeline.place,), self._with(timelines, slot, timeline._replace(broken=True))

    def _reveals(
        self, timelines: Timelines, there: dict[int, int], turn: int
    ) -> Iterator[Aftermath]:
        """Yield each way to aim a reveal that frees some ice.

        An iced tile can be aimed at only if a tile beside it has been played.
        """
        for place, aim in there.items():
            freed = self._thawing(timelines, there, self.position.near(place, 1), turn)
            if freed == timelines:
                continue
            after = _changed(freed, [(aim, self._kept(timelines[aim], turn))])
            if not self.timelines[timelines[aim]].is_iced(turn):
                yield (place,), after
                continue
            sides = self.position.neighbours(place)
            for slot, timeline in enumerate(map(self.timelines.__getitem__, after)):
                if timeline.place in sides and (gone := timeline.played_before(turn)):
                    yield (place,), self._with(after, slot, gone)

    def _summons(self, timelines: Timelines, bear: int, turn: int) -> Iterator[Aftermath]:
        """Yield each way for a bear's summons to land on this turn."""
        position = self.position
        tiles = [position.new_tile(letters) for letters in position.bears[bear].summons or ()]
        landings: Iterable[Landing] = self._landings(timelines, turn, len(tiles))
        if position.width is None:
            first = len(position.cells) + len(timelines) - len(self.start.timelines)
            landings = [(range(first, first + len(tiles)), timelines)]
        for places, others in landings:
            born = (Timeline(*both, -1, turn, (0,) * turn, turn) for both in zip(places, tiles))
            yield None, (*others, *map(self._number, born))

    def _landings(self, timelines: Timelines, turn: int, count: int) -> Iterator[Landing]:
        """Yield each way for `count` summoned tiles to land, which is on the first cleared cells.

        The tiles of those cells must be played by then, and the tiles before them must not be.
        """
        cells = self.position.cells
        holder = {self.timelines[number].place: slot for slot, number in enumerate(timelines)}
        stack: list[tuple[int, tuple[int, ...], Timelines]] = [(0, (), timelines)]
        while stack:
            place, taken, timelines = stack.pop()
            if len(taken) == count:
                yield taken, timelines
            elif place == len(cells):
                continue
            elif (slot := holder.get(place)) is None:
                cleared = cells[place] is Mark.CLEARED
                stack.append((place + 1, (*taken, place) if cleared else taken, timelines))
            elif (timeline := self.timelines[timelines[slot]]).broken or timeline.gone <= turn:
                stack.append((place + 1, (*taken, place), timelines))
            else:
                kept = _changed(timelines, [(slot, self._kept(timelines[slot], turn))])
                stack.append((place + 1, taken, kept))
                if gone := timeline.played_before(turn):
                    stack.append((place + 1, (*taken, place), self._with(timelines, slot, gone)))


def _changed(timelines: Timelines, change: Iterable[tuple[int, int]]) -> Timelines:
    """Put new timelines in some slots. `change` has pairs (slot, timeline)."""
    listed = list(timelines)
    for slot, timeline in change:
        listed[slot] = timeline
    return tuple(listed)
