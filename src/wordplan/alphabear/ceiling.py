"""A ceiling on a game's score that holds whatever is revealed or summoned."""

from collections.abc import Sequence

from wordplan.alphabear import Hidden, Mark, Position
from wordplan.alphabear.bears import Bear
from wordplan.alphabear.rectangles import largest_rectangle
from wordplan.alphabear.spelling import MIN_LETTERS


def ceiling(position: Position) -> int:
    """Every tile played at its full timer, in a word of its own that pleases every bear."""
    bears, odds = position.bears, position.letter_odds() if position.has_hidden else {}
    summoned = [position.new_tile(letters) for bear in bears for letters in bear.summons or ()]
    hidden = [
        cell.timer or position.new_timer for cell in position.cells if isinstance(cell, Hidden)
    ]
    extra = max((position.new_tile(letters, 1).timer - 1 for letters in odds), default=0)
    known = [*position.tiles, *summoned]

    timers = sum(tile.timer for tile in known) + sum(hidden) + extra * len(hidden)
    letters = sum(len(t.letters) for t in known) + len(hidden) * max(map(len, odds), default=0)
    free = [cell not in (Mark.STONE, Mark.VOID) for cell in position.cells]
    area = largest_rectangle(free, position.width).area if position.width else 0
    return most_points(bears, timers, letters) + area * position.area_bonus


def most_points(bears: Sequence[Bear], timers: int, letters: int) -> int:
    """A ceiling on the words made of so many letters, whose timers add up to so much."""
    bonuses = sum(
        b.bonus * (letters // MIN_LETTERS) + sum(b.points_per_letter.values()) * letters
        for b in bears
    )
    return timers * max((b.multiplier for b in bears), default=1) + bonuses
