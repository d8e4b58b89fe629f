"""What bears can do to one tile over a game with every cell open, as data for the planner.

A tile's course depends on the actions used, but not on which other tiles are played. Turns count
from 0.
"""

from typing import NamedTuple

from wordplan.alphabear.cells import Ice, Tile
from wordplan.alphabear.position import Position
from wordplan.alphabear.powers import Action
from wordplan.alphabear.rulebook import UNEVEN_TIMERS, rules_of
from wordplan.alphabear.timers import NEVER, timers_of


class Life(NamedTuple):
    place: int
    tile: Tile | None  # as it stood on turn `since`; None for a cell that is a stone already
    number: int = -1  # among the position's tiles; -1 if it is not one of them
    since: int = 0
    past: tuple[int, ...] = ()  # its timers before that
    first: int = 0  # it may not be played sooner, because something is aimed at it then
    before: int = NEVER  # it must be played before this turn
    scored: tuple[tuple[int, int], ...] = ()  # (turn, points), earned if it is still there
    thawed: int = NEVER  # the turn on which a bear frees it from ice
    broken: bool = False

    def on(self, turn: int) -> Tile | None:
        """The tile as it stands, if it can still be there."""
        if not self.tile or self.broken or turn >= self.before:
            return None
        timer = self.tile.worth(turn - self.since)
        return self.tile._replace(timer=timer) if timer > 0 else None

    def timers(self, turns: int) -> list[int]:
        """By turn: what it shows, or 0 where it may not be played."""
        if not self.tile or self.broken:
            return [0] * turns
        shown = [*self.past, *timers_of(self.tile, turns - self.since)]
        return [t if self.first <= turn < self.before else 0 for turn, t in enumerate(shown)]

    def forfeits(self, turns: int) -> list[int]:
        """By turn: the points of `scored` that playing it then would give up."""
        return [sum(n for when, n in self.scored if when > turn) for turn in range(turns)]

    def become(self, turn: int, tile: Tile, points: int = 0) -> "Life":
        life = self._replace(scored=(*self.scored, (turn, points))) if points else self
        if not self.tile or tile == self.on(turn):
            return life
        past = (*self.past, *timers_of(self.tile, turn - self.since))
        return life._replace(tile=tile, since=turn, past=past)

    def kept_until(self, turn: int) -> "Life":
        return self._replace(first=max(self.first, turn))

    def gone_by(self, turn: int) -> "Life | None":
        """The life in which it is played before a turn, if it can be."""
        life = self._replace(before=min(self.before, turn))
        return life if any(life.timers(turn)) else None

    def is_stone(self, turn: int) -> bool:
        return not self.broken and self.before == NEVER and not self.on(turn)

    def is_iced(self, turn: int) -> bool:
        """As far as bears go: a word may have thawed it."""
        return isinstance(self.tile, Ice) and self.thawed > turn


def hasty(position: Position, action: Action) -> bool:
    """Whether using an action a turn sooner never costs a point; see models/actions.md."""
    kinds = {other.do for other in position.actions.values()}
    rules = rules_of(position)
    if UNEVEN_TIMERS in rules or action.to == "due" or action.do in ("reveal", "break"):
        return False
    higher_is_better = not (
        "at_timer_one" in rules
        or "break" in kinds
        or any(other.to == "due" for other in position.actions.values())
    )
    if action.do == "swap":
        return not (rules & {"frozen", "freezes"} or "stop" in kinds)
    if action.do == "copy":
        return higher_is_better or "freezes" not in rules
    return higher_is_better or action.do == "score" or (action.do, action.to) == ("add", "tile")
