"""Turn the area score into goals: sets of tiles that must all be played.

The *area score* is what the largest rectangle of cleared cells earns at the end of a game. With a
goal for each rectangle, an engine need only ask for the best words that play the goal's tiles.
"""

import heapq
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.rules import Mark, Position, Tile
from wordplan.alphabear.rules.ceiling import breaks, clearable_cells
from wordplan.alphabear.rules.rectangles import Rectangle, largest_rectangle, wide_rectangles
from wordplan.alphabear.rules.scoring import area_score, cleared_rectangle, rectangle_score
from wordplan.core.arrays import Array


class Goal(NamedTuple):
    """A set of tiles that must all be played, and the area score that this earns."""

    required: Array  # by tile
    area_score: int  # the least that a plan playing those tiles earns for its cleared cells
    # Where bears summon tiles or break stones, tiles do not say it all:
    clears: bool = False  # summoned tiles must be played too
    rectangle: Rectangle = Rectangle()  # every cell of it must end up cleared


def clearing_goal(position: Position) -> Goal:
    """Make the goal of playing every tile."""
    free = [cell is Mark.CLEARED or isinstance(cell, Tile) for cell in position.cells]
    area = area_score(position, free)
    if breaks(position) and position.width:  # under Alphabear 1, only this much is sure to remain
        area = rectangle_score(position, largest_rectangle(free, position.width).area)
    return Goal(np.ones(len(position.tiles), bool), area, clears=True)


def free_goal(position: Position) -> Goal:
    """Make the goal that requires nothing, and earns only the area that is sure to stay cleared."""
    area = 0 if position.has_summons else cleared_rectangle(position).area
    return Goal(np.zeros(len(position.tiles), bool), rectangle_score(position, area))


def reshapes(position: Position) -> bool:
    """Say whether area scores, and bears can clear a cell without a word or fill a cleared one."""
    area_scores = position.width and position.area_bonus
    return bool(area_scores and (breaks(position) or position.has_summons))


def cell_goals(position: Position, base: Goal) -> Iterator[Goal]:
    """Yield `base` with each rectangle that would earn more, largest first.

    These are the goals of a position that `reshapes`, where tiles alone do not say what is cleared.
    """
    assert position.width
    for rectangle in _largest_first(clearable_cells(position), position.width, lambda whole: whole):
        if (score := rectangle_score(position, rectangle.area)) <= base.area_score:
            return
        yield base._replace(area_score=score, rectangle=rectangle)


def rectangle_goals(
    position: Position, unplayable: list[int], least: int | None = None
) -> Iterator[Goal]:
    """Yield a goal for each set of tiles that completes a rectangle, the largest first.

    Only rectangles of over `least` cells count: by default, those larger than any already cleared.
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

    def tiles_in(rectangle: Rectangle) -> Array:
        """Say, by tile, whether it lies in a rectangle."""
        top, left, bottom, right = rectangle
        return np.asarray((top <= rows) & (rows < bottom) & (left <= columns) & (columns < right))

    def around_tiles(rectangle: Rectangle) -> Rectangle | None:
        """Find the smallest rectangle that has the same tiles, if there are any."""
        if not (inside := tiles_in(rectangle)).any():
            return None
        down, across = rows[inside].tolist(), columns[inside].tolist()
        return Rectangle(min(down), min(across), max(down) + 1, max(across) + 1)

    seen: set[bytes] = set()
    for rectangle in _largest_first(free, position.width, around_tiles):
        if rectangle.area <= least:
            return
        if (key := np.packbits(inside := tiles_in(rectangle)).tobytes()) not in seen:
            seen.add(key)
            yield Goal(inside, rectangle_score(position, rectangle.area))


def _largest_first(
    free: list[bool], width: int, core_of: Callable[[Rectangle], Rectangle | None]
) -> Iterator[Rectangle]:
    """Yield the maximal rectangles of free cells and those inside them, the largest first.

    `core_of` gives the part of a rectangle that is hard to clear. An easier rectangle inside it
    must lose the core's outer row or column on some side, so shrinking each side reaches them all.
    """
    queued = set(wide_rectangles(free, width))
    heap = sorted((-found.area, found) for found in queued)
    while heap:
        yield (rectangle := heapq.heappop(heap)[1])
        if not (core := core_of(rectangle)):
            continue
        for smaller in {
            rectangle._replace(top=core.top + 1),
            rectangle._replace(bottom=core.bottom - 1),
            rectangle._replace(left=core.left + 1),
            rectangle._replace(right=core.right - 1),
        } - queued:
            queued.add(smaller)
            heapq.heappush(heap, (-smaller.area, smaller))
