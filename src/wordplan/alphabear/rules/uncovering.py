"""Which hidden cells open together."""

from collections.abc import Iterable

from wordplan.alphabear.rules.cells import BULB_REACH, Bulb, Hidden, Key, Lock
from wordplan.alphabear.rules.position import Position


def openable(position: Position, places: Iterable[int]) -> list[int]:
    """Those of these cells that are hidden, locks apart."""
    cells = position.cells
    return [p for p in places if isinstance(cells[p], Hidden) and not isinstance(cells[p], Lock)]


def opening_with(position: Position, first: Iterable[int]) -> dict[int, int]:
    """These cells and all that their bulbs and keys open, in order, each with its extra timer."""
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
    def steps(place: int) -> int:
        return sum(abs(a - b) for a, b in zip(position.at(place), position.at(bulb)))

    return [place for place in position.near(bulb, BULB_REACH) if steps(place) <= BULB_REACH]


def beside(position: Position, places: Iterable[int]) -> set[int]:
    """The cells that share a side with any of these."""
    return {other for place in places for other in position.neighbours(place)}


def opening_beside(position: Position, cleared: Iterable[int]) -> dict[int, int]:
    """The cells that open when these are cleared, as `opening_with` gives them."""
    return opening_with(position, openable(position, beside(position, cleared)))
