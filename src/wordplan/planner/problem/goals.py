"""The area score, turned into goals: sets of tiles that must all be played."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordplan.alphabear import Mark, Plan, Position, Tile
from wordplan.alphabear.rectangles import Rectangle, largest_rectangle, wide_rectangles
from wordplan.alphabear.scoring import cleared_rectangle
from wordplan.candidates.usages import Array


class Goal(NamedTuple):
    required: Array  # by tile
    area_score: int  # the least that a plan playing those tiles earns for its rectangle


def clearing_goal(position: Position) -> Goal:
    free = [cell is Mark.CLEARED or isinstance(cell, Tile) for cell in position.cells]
    area = largest_rectangle(free, position.width).area if position.width else 0
    return Goal(np.ones(len(position.tiles), bool), area * position.area_bonus)


def free_goal(position: Position) -> Goal:
    area = cleared_rectangle(position).area
    return Goal(np.zeros(len(position.tiles), bool), area * position.area_bonus)


def goal_of(position: Position, plan: Plan) -> Goal:
    """To play at least the tiles that a plan does."""
    return Goal(~np.isin(np.arange(len(position.tiles)), plan.stones), plan.area_score)


def rectangle_goals(position: Position, unplayable: list[int]) -> Iterator[Goal]:
    """The goals that earn more area than `free_goal`, largest first, made only as needed.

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
    least = cleared_rectangle(position).area
    heap = sorted((-found.area, found) for found in wide_rectangles(free, position.width))
    seen: set[bytes] = set()
    queued: set[Rectangle] = set()
    while heap and -heap[0][0] > least:
        top, left, bottom, right = rectangle = heapq.heappop(heap)[1]
        inside = (top <= rows) & (rows < bottom) & (left <= columns) & (columns < right)
        if (key := np.packbits(inside).tobytes()) not in seen:
            seen.add(key)
            yield Goal(inside, rectangle.area * position.area_bonus)
        for smaller in (
            rectangle._replace(top=int(rows[inside].min()) + 1),
            rectangle._replace(bottom=int(rows[inside].max())),
            rectangle._replace(left=int(columns[inside].min()) + 1),
            rectangle._replace(right=int(columns[inside].max())),
        ):
            if smaller not in queued:
                queued.add(smaller)
                heapq.heappush(heap, (-smaller.area, smaller))
