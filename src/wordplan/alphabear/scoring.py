"""The points for a word, and for the cleared cells at the end."""

from collections.abc import Sequence

from wordplan.alphabear.bears import Bear, applying
from wordplan.alphabear.cells import Mark, Tile
from wordplan.alphabear.position import Position
from wordplan.alphabear.rectangles import Rectangle, largest_rectangle


def word_score(bears: Sequence[Bear], tiles: Sequence[Tile]) -> int:
    """The points for tiles in spelling order, with their timers as they stand now."""
    word = "".join(tile.letters for tile in tiles)
    scoring = applying(bears, word, [tile.letters for tile in tiles if tile.timer == 1])
    multiplier = max((bear.multiplier for bear in scoring), default=1)
    return multiplier * sum(t.timer for t in tiles) + sum(bear.points(word) for bear in scoring)


def cleared_rectangle(position: Position) -> Rectangle:
    """The largest rectangle of cleared cells."""
    if position.width is None:
        return Rectangle()
    return largest_rectangle([cell is Mark.CLEARED for cell in position.cells], position.width)
