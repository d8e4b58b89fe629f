"""The points for a word and for the cleared cells, and the final score."""

from collections.abc import Sequence
from itertools import pairwise

from wordplan.alphabear.rules.bears import Bear, applying
from wordplan.alphabear.rules.cells import Mark, Tile
from wordplan.alphabear.rules.position import Edition, Position
from wordplan.alphabear.rules.rectangles import Rectangle, cut_up, largest_rectangle

TIMER_POINTS: dict[Edition, int] = {"alphabear2": 1, "alphabear1": 5}  # for each unit of a timer
BEAR_POWER = 1.85  # in Alphabear 1, a rectangle scores its area to this power


def word_score(bears: Sequence[Bear], tiles: Sequence[Tile], game: Edition = "alphabear2") -> int:
    """Give the points for tiles in spelling order, with their timers as they stand now."""
    word = "".join(tile.letters for tile in tiles)
    scoring = applying(bears, word, [tile.letters for tile in tiles if tile.timer == 1])
    multiplier = TIMER_POINTS[game] * max((bear.multiplier for bear in scoring), default=1)
    bonuses = sum(tile.bonus for tile in tiles) + sum(bear.points(word) for bear in scoring)
    return multiplier * sum(tile.timer for tile in tiles) + bonuses


def bear_points(bears: Sequence[Bear], tiles: Sequence[Tile], game: Edition) -> list[int]:
    """List what each bear adds to a word's score, on top of the bears before it."""
    scores = [word_score(bears[:count], tiles, game) for count in range(len(bears) + 1)]
    return [more - less for less, more in pairwise(scores)]


def cleared_rectangle(position: Position) -> Rectangle:
    """Find the largest rectangle of cleared cells. Loose tiles have an empty one."""
    return largest_rectangle(_cleared(position), position.width) if position.width else Rectangle()


def scoring_rectangles(position: Position) -> list[Rectangle]:
    """List the rectangles of cleared cells that would score, if the game ended now."""
    if not position.width or not position.area_bonus:
        return []
    if position.game == "alphabear1":
        return [*cut_up(_cleared(position), position.width)]
    return [largest] if (largest := cleared_rectangle(position)).area else []


def _cleared(position: Position) -> list[bool]:
    return [cell is Mark.CLEARED for cell in position.cells]


def rectangle_score(position: Position, area: int) -> int:
    """Give the points for one cleared rectangle of this area."""
    if position.game == "alphabear1" and position.area_bonus:
        return int(area**BEAR_POWER)
    return position.area_bonus * area


def area_score(position: Position, cleared: Sequence[bool] = ()) -> int:
    """Give the points at the end of a game for its cleared cells, or for these instead."""
    if position.width is None:
        return 0
    cleared = cleared if len(cleared) else _cleared(position)
    if position.game == "alphabear1":
        return sum(rectangle_score(position, one.area) for one in cut_up(cleared, position.width))
    return rectangle_score(position, largest_rectangle(cleared, position.width).area)


def area_ceiling(position: Position, largest: int, cells: int) -> int:
    """Give the most that so many cleared cells can score, in rectangles up to `largest`."""
    if position.game != "alphabear1" or not largest:
        return rectangle_score(position, min(largest, cells))
    whole, rest = divmod(cells, largest)
    return int(whole * largest**BEAR_POWER + rest**BEAR_POWER) if position.area_bonus else 0


def points_with(position: Position, more: int) -> int:
    """Add to the points so far, if the position keeps count: with a target, or some points."""
    return position.points + more if position.points or position.target is not None else 0


def percent(position: Position) -> int:
    """Give the final score as a percentage of the board's points: 100, plus the bears'."""
    return 100 + sum(bear.percent for bear in position.bears)


def worth(position: Position, points: int) -> int:
    """Turn points on the board into the target's unit, which has the bears' percents in it."""
    return points * percent(position) // 100


def final_score(position: Position, score: int) -> int:
    """Give the game's result, if `score` is still to be made on the board."""
    return worth(position, position.points + score)


def added_worth(position: Position, points: int) -> int:
    """Give what these points add to the total. Only totals are rounded, so such parts add up."""
    return final_score(position, points) - final_score(position, 0)


def score_to_win(position: Position) -> int | None:
    """Give the least that must still be made on the board to reach the target, if that is known."""
    if position.target is None or not position.points_known:
        return None
    return -(-100 * position.target // percent(position)) - position.points  # rounded up
