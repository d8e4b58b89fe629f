"""Finding rectangles of cleared cells, which score at the end of a game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Rectangle(NamedTuple):
    """A rectangle of cells. Its `bottom` row and its `right` column are just outside it."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0

    @property
    def area(self) -> int:
        return (self.bottom - self.top) * (self.right - self.left)

    def holds(self, row: int, column: int) -> bool:
        return self.top <= row < self.bottom and self.left <= column < self.right

    def places(self, width: int) -> list[int]:
        """List its cells' places, on a board of this width."""
        columns = range(self.left, self.right)
        return [row * width + column for row in range(self.top, self.bottom) for column in columns]


def wide_rectangles(free: Sequence[bool], width: int) -> Iterator[Rectangle]:
    """Yield the free rectangles that cannot grow left, right or up, in linear time.

    Each row is a histogram of the free runs that end in it. A stack holds the bars still open.
    """
    heights = [0] * width
    for bottom, start in enumerate(range(0, len(free), width), 1):
        heights = [h + 1 if ok else 0 for h, ok in zip(heights, free[start : start + width])]
        open_bars: list[tuple[int, int]] = []
        for column, height in enumerate((*heights, 0)):
            left = column
            while open_bars and open_bars[-1][1] >= height:
                left, tall = open_bars.pop()
                if tall > height:
                    yield Rectangle(bottom - tall, left, bottom, column)
            open_bars.append((left, height))


def largest_rectangle(free: Sequence[bool], width: int) -> Rectangle:
    """Find the largest rectangle of free cells. It is empty if no cell is free."""
    return max(wide_rectangles(free, width), key=lambda found: found.area, default=Rectangle())


def cut_up(free: Sequence[bool], width: int) -> Iterator[Rectangle]:
    """Take out the largest rectangle again and again, as Alphabear 1 makes its bears.

    Of equally large ones, the first in reading order is taken.
    """
    left = list(free)
    while found := sorted(wide_rectangles(left, width)):
        most = max(one.area for one in found)
        for one in (one for one in found if one.area == most):
            places = one.places(width)
            if all(left[place] for place in places):
                yield one
                for place in places:
                    left[place] = False
