"""What the bears' actions do to one tile over a game with every cell open, as data.

A tile's timeline depends on the actions used, but not on which other tiles are played. Turns count
from 0.
"""

from typing import NamedTuple

from wordplan.alphabear.rules.cells import Ice, Tile
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Action
from wordplan.alphabear.rules.rulebook import FROZEN, UNEVEN_TIMERS, rules_of
from wordplan.alphabear.rules.timers import NEVER, timers_of


class Timeline(NamedTuple):
    """One cell's future under a chosen sequence of actions."""

    place: int
    tile: Tile | None  # as it stood on turn `since`; None for a cell that is a stone already
    number: int = -1  # among the position's tiles; -1 if it is not one of them
    since: int = 0
    past: tuple[int, ...] = ()  # its timers on the turns before `since`
    first: int = 0  # it may not be played sooner, because an action is aimed at it then
    gone: int = NEVER  # its cell is cleared from this turn on
    # If not 0, `score` takes the tile on turn `gone` for these points, unless a word has taken it.
    # If 0, a word must take it before then.
    scored: int = 0
    thawed: int = NEVER  # the turn on which an action frees it from ice
    broken: bool = False

    def on(self, turn: int) -> Tile | None:
        """Give the tile as it stands on a turn, or None if it cannot still be there."""
        if not self.tile or self.broken or turn >= self.gone:
            return None
        timer = self.tile.worth(turn - self.since)
        return self.tile._replace(timer=timer) if timer > 0 else None

    def timers(self, turns: int) -> list[int]:
        """List the tile's timer on each turn, with 0 where it may not be played."""
        if not self.tile or self.broken:
            return [0] * turns
        shown = [*self.past, *timers_of(self.tile, turns - self.since)]
        return [t if self.first <= turn < self.gone else 0 for turn, t in enumerate(shown)]

    def changed_to(self, tile: Tile, turn: int) -> "Timeline":
        """Record that an action turns the tile into this one on a turn."""
        if not self.tile or tile == self.on(turn):
            return self
        past = (*self.past, *timers_of(self.tile, turn - self.since))
        return self._replace(tile=tile, since=turn, past=past)

    def kept_until(self, turn: int) -> "Timeline":
        """Record that no word may take the tile before a turn."""
        return self._replace(first=max(self.first, turn))

    def played_before(self, turn: int) -> "Timeline | None":
        """Record that a word must take the tile before a turn. Gives None if none can."""
        timeline = self._replace(gone=min(self.gone, turn))
        return timeline if any(timeline.timers(turn)) else None

    def is_stone(self, turn: int) -> bool:
        """Say whether the cell is a stone on a turn, unless a word has taken its tile."""
        return not self.broken and self.gone == NEVER and not self.on(turn)

    def is_iced(self, turn: int) -> bool:
        """Say whether no action has freed the tile by this turn. A word may have."""
        return isinstance(self.tile, Ice) and self.thawed > turn


def best_used_at_once(position: Position, action: Action) -> bool:
    """Say whether using an action a turn sooner never costs a point: see models/actions.md."""
    kinds = {other.do for other in position.actions.values()}
    rules = rules_of(position)
    if UNEVEN_TIMERS in rules or action.to == "due" or action.do in ("reveal", "break"):
        return False
    higher_is_better = not (
        "at_timer_one" in rules
        or "break" in kinds
        or ("score" in kinds and "summons" in rules)
        or any(other.to == "due" for other in position.actions.values())
    )
    if action.do == "score":
        return action.to == "tile"
    if action.do == "swap":
        return not (rules & {FROZEN, "freezes"} or "stop" in kinds)
    if action.do == "copy":
        return higher_is_better or "freezes" not in rules
    return higher_is_better or (action.do, action.to) == ("add", "tile")
