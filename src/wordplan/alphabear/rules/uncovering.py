"""Which hidden cells open together."""

from collections.abc import Iterable

from wordplan.alphabear.rules.cells import BULB_REACH, Bulb, Hidden, Key, Lock
from wordplan.alphabear.rules.position import Position


def openable(position: Position, places: Iterable[int]) -> list[int]:
    """List those of these cells that are hidden and are no locks."""
    cells = position.cells
    return [p for p in places if isinstance(cells[p], Hidden) and not isinstance(cells[p], Lock)]


def opening_with(position: Position, first: Iterable[int]) -> dict[int, int]:
    """Give these cells and all that their bulbs and keys open, in reading order.

    Each place comes with what is added to its timer, which is 1 for a cell that a bulb lights.
    """
    cells, extra = position.cells, dict.fromkeys(first, 0)
    queue = list(extra)
    for place in queue:
        more: dict[int, int] = {}
        if isinstance(cells[place], Bulb):
            more = dict.fromkeys(openable(position, _lit(position, place)), 1)
        elif isinstance(cells[place], Key):
            more = {other: 0 for other, cell in enumerate(cells) if isinstance(cell, Lock)}
        queue += more.keys() - extra.keys()
        extra = more | extra
    return dict(sorted(extra.items()))


def _lit(position: Position, bulb: int) -> list[int]:
    """List the cells within a bulb's reach."""

    def steps(place: int) -> int:
        return sum(abs(a - b) for a, b in zip(position.at(place), position.at(bulb)))

    return [place for place in position.near(bulb, BULB_REACH) if steps(place) <= BULB_REACH]


def beside(position: Position, places: Iterable[int]) -> set[int]:
    """Find the cells that share a side with any of these."""
    return {other for place in places for other in position.neighbours(place)}


def opening_timers(position: Position, tiles: Iterable[int]) -> dict[int, int]:
    """Give the cells that a word on these tiles opens, each with its timer before any bear's."""
    opening = opening_beside(position, (position.places[tile] for tile in tiles))
    return {place: position.opening_timer(place) + extra for place, extra in opening.items()}


def opening_beside(position: Position, cleared: Iterable[int]) -> dict[int, int]:
    """Give the cells that open when these are cleared, as `opening_with` does."""
    return opening_with(position, openable(position, beside(position, cleared)))
