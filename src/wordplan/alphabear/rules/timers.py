"""How timers run, as data for the engines. All of it is read off `Tile.worth`."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import NamedTuple

from wordplan.alphabear.rules.cells import Ice, Tile
from wordplan.alphabear.rules.position import Position

PROBED_TURNS = 24  # on which a timer is tried: trying every turn of a huge one would be slow


def lifetime(tile: Tile, horizon: int) -> int:
    """Count on how many of the next `horizon` turns the tile is not yet a stone."""
    return bisect_left(range(horizon), True, key=lambda turn: tile.worth(turn) < 1)


def timers_of(tile: Tile, turns: int) -> list[int]:
    """List a tile's timer on each of the next turns, with 0 once it is a stone."""
    alive = lifetime(tile, turns)
    return [*map(tile.worth, range(alive)), *[0] * (turns - alive)]


def ticks(tile: Tile) -> bool:
    """Say whether a tile's timer drops."""
    return tile.worth(1) < tile.worth(0)


def runs_evenly(tile: Tile, horizon: int) -> bool:
    """Say whether a timer drops by 1 a turn or not at all, on its first turns and its last."""
    last = lifetime(tile, horizon)
    turns = {*range(min(last, PROBED_TURNS)), last - 1, min(last, horizon - 1)}
    fall = int(ticks(tile))
    return all(tile.worth(turn) == tile.timer - fall * turn for turn in turns)


NEVER = 1 << 30  # a turn later than any game has


class Thaw(NamedTuple):
    """An iced tile can be played after one of the tiles `beside` it, or from `free_from` on."""

    beside: tuple[int, ...]
    free_from: int = NEVER


def thaws(position: Position) -> dict[int, Thaw]:
    """Say for each iced tile, under its index, which tiles can thaw it."""
    index = {place: tile for tile, place in enumerate(position.places)}
    return {
        tile: Thaw(tuple(index[x] for x in position.neighbours(place) if x in index))
        for place, tile in index.items()
        if isinstance(position.cells[place], Ice)
    }


def first_turns(ice: Mapping[int, Thaw]) -> dict[int, int]:
    """Give each iced tile the first turn on which it might be played.

    Ice thaws one cell a turn at best, spreading from the tiles that are free.
    """
    first, turn = dict.fromkeys(ice, NEVER), 1
    wave = {tile for tile, thaw in ice.items() if any(x not in ice for x in thaw.beside)}
    while wave:
        first |= dict.fromkeys(wave, turn)
        wave = {x for tile in wave for x in ice[tile].beside if first.get(x) == NEVER}
        turn += 1
    return first
