"""The area score, turned into goals: sets of tiles that must all be played."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.rules import Mark, Position, Tile
from wordplan.alphabear.rules.ceiling import breaks
from wordplan.alphabear.rules.rectangles import Rectangle, largest_rectangle, wide_rectangles
from wordplan.alphabear.rules.scoring import area_score, cleared_rectangle, rectangle_score
from wordplan.core.candidates.usages import Array


class Goal(NamedTuple):
    required: Array  # by tile
    area_score: int  # the least that a plan playing those tiles earns for its cleared cells
    # Where bears summon tiles or break stones, tiles do not say it all:
    clears: bool = False  # summoned tiles must be played too
    rectangle: Rectangle = Rectangle()  # every cell of it must end up cleared


def clearing_goal(position: Position) -> Goal:
    free = [cell is Mark.CLEARED or isinstance(cell, Tile) for cell in position.cells]
    area = area_score(position, free)
    if breaks(position) and position.width:  # under Alphabear 1, only this much is sure to remain
        area = rectangle_score(position, largest_rectangle(free, position.width).area)
    return Goal(np.ones(len(position.tiles), bool), area, clears=True)


def free_goal(position: Position) -> Goal:
    area = 0 if _summons(position) else cleared_rectangle(position).area
    return Goal(np.zeros(len(position.tiles), bool), rectangle_score(position, area))


def _summons(position: Position) -> bool:
    return any(bear.summons for bear in position.bears)


def reshapes(position: Position) -> bool:
    """Whether bears can clear a cell without a word, or fill a cleared one."""
    return bool(position.width and position.area_bonus and (breaks(position) or _summons(position)))


def cell_goals(position: Position, base: Goal) -> Iterator[Goal]:
    """`base`, with each rectangle that would earn more, largest first. For `reshapes`."""
    assert position.width
    blocked = (Mark.VOID,) if breaks(position) else (Mark.VOID, Mark.STONE)
    free = [cell not in blocked for cell in position.cells]
    queued = set(wide_rectangles(free, position.width))
    heap = sorted((-found.area, found) for found in queued)
    while heap and (score := rectangle_score(position, -heap[0][0])) > base.area_score:
        top, left, bottom, right = rectangle = heapq.heappop(heap)[1]
        yield base._replace(area_score=score, rectangle=rectangle)
        for smaller in {
            rectangle._replace(top=top + 1),
            rectangle._replace(bottom=bottom - 1),
            rectangle._replace(left=left + 1),
            rectangle._replace(right=right - 1),
        } - queued:
            queued.add(smaller)
            heapq.heappush(heap, (-smaller.area, smaller))


def rectangle_goals(
    position: Position, unplayable: list[int], least: int | None = None
) -> Iterator[Goal]:
    """The goals of over `least` cells (by default, `free_goal`'s), largest first.

    A rectangle with fewer tiles than another inside which it lies must lose the outermost row or
    column of tiles on some side, so shrinking the maximal ones side by side reaches them all.
    """
    if not position.width or not position.area_bonus:
        return
    lost = {position.places[tile] for tile in unplayable}
    free = [
        cell is Mark.CLEARED or (isinstance(cell, Tile) and place not in lost)
        for place, cell in enumerate(position.cells)
    ]
    rows, columns = np.divmod(np.array(position.places, int), position.width)
    least = cleared_rectangle(position).area if least is None else least
    heap = sorted((-found.area, found) for found in wide_rectangles(free, position.width))
    seen: set[bytes] = set()
    queued: set[Rectangle] = set()
    while heap and -heap[0][0] > least:
        top, left, bottom, right = rectangle = heapq.heappop(heap)[1]
        inside = (top <= rows) & (rows < bottom) & (left <= columns) & (columns < right)
        if (key := np.packbits(inside).tobytes()) not in seen:
            seen.add(key)
            yield Goal(inside, rectangle_score(position, rectangle.area))
        if not inside.any():
            continue
        for smaller in (
            rectangle._replace(top=int(rows[inside].min()) + 1),
            rectangle._replace(bottom=int(rows[inside].max())),
            rectangle._replace(left=int(columns[inside].min()) + 1),
            rectangle._replace(right=int(columns[inside].max())),
        ):
            if smaller not in queued:
                queued.add(smaller)
                heapq.heappush(heap, (-smaller.area, smaller))
