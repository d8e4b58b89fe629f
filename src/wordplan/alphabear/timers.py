"""How timers run, as data for the engines. All of it is read off `Tile.worth`."""

from bisect import bisect_left

from wordplan.alphabear.cells import Tile

PROBED_TURNS = 24


def lifetime(tile: Tile, horizon: int) -> int:
    """On how many of the next `horizon` turns the tile is not yet a stone."""
    return bisect_left(range(horizon), True, key=lambda turn: tile.worth(turn) < 1)


def timers_of(tile: Tile, turns: int) -> list[int]:
    """What it shows on each turn; 0 once it is a stone."""
    alive = lifetime(tile, turns)
    return [*map(tile.worth, range(alive)), *[0] * (turns - alive)]


def ticks(tile: Tile) -> bool:
    return tile.worth(1) < tile.worth(0)


def runs_evenly(tile: Tile, horizon: int) -> bool:
    """Whether it drops by 1 a turn, or never: tried on the first turns, and on its last."""
    last = lifetime(tile, horizon)
    turns = {*range(min(last, PROBED_TURNS)), last - 1, min(last, horizon - 1)}
    fall = int(ticks(tile))
    return all(tile.worth(turn) == tile.timer - fall * turn for turn in turns)
