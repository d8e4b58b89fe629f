"""What a cell can hold. `Tile.worth` is the one statement of how a timer runs."""

from enum import Enum
from typing import NamedTuple

from wordplan.support.errors import InputError

MAX_TIMER = 100_000
STAR_TIMER = 10


class Tile(NamedTuple):
    letters: str
    timer: int
    frozen: bool = False  # the timer never drops

    def worth(self, elapsed: int) -> int:
        """The timer after `elapsed` turns; the tile is a stone once this is below 1."""
        return self.timer if self.frozen else self.timer - elapsed


class Hidden(NamedTuple):
    timer: int | None = None  # None: the position's new_timer


class Mark(Enum):
    CLEARED = "@"
    STONE = "#"
    VOID = "."


Cell = Tile | Hidden | Mark


def check_timer(timer: int) -> int:
    if timer < 1:
        raise InputError(f"timer {timer} is too low: timers start at 1 (a tile at 0 is a stone)")
    if timer > MAX_TIMER:
        raise InputError(f"timer {timer} is over the limit of {MAX_TIMER:,}")
    return timer
