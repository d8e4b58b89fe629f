"""Put parts of a solve's result into words, so that the terminal and the page say the same."""

from collections.abc import Sequence

from wordplan.alphabear.endgame.result import Choice, Result
from wordplan.alphabear.rules.notation import format_cell
from wordplan.alphabear.rules.position import Position

MOST_NAMED = 25  # tiles in one sentence; the rest are only counted


def why_not_cleared(position: Position, result: Result) -> str:
    """Write a sentence, with a space before it, on the tiles that cannot be saved; or nothing."""
    if not (obstacle := result.obstacle):
        return ""
    named = name_tiles(position, obstacle.tiles)
    if len(obstacle.tiles) == 1:
        return f" No word can take {named} in time."
    if not obstacle.minimal and len(obstacle.tiles) == len(position.tiles):
        return ""
    rest = ", though any but one of them can" if obstacle.minimal else ""
    return f" These tiles cannot all be saved{rest}: {named}."


def name_tiles(position: Position, tiles: Sequence[int]) -> str:
    """Name tiles as they are typed. On a board, one that has a twin gets its row and column."""
    names = []
    for index in tiles[:MOST_NAMED]:
        names.append(format_cell(tile := position.tiles[index]))
        if position.width and position.tiles.count(tile) > 1:
            row, column = divmod(position.places[index], position.width)
            names[-1] += f" (row {row + 1}, column {column + 1})"
    return " ".join(names) + (f" and {len(tiles) - MOST_NAMED} more" if tiles[MOST_NAMED:] else "")


def name_chance(chance: float | None, choice: Choice) -> str:
    """Write a chance as a percentage. Games played out never show that it is 0% or 100%."""
    if chance is None or not choice.chances_known:
        return "?"
    shown = f"{chance:.0%}"
    certain = choice.exact and chance in (0, 1)
    return shown if certain else {"100%": ">99%", "0%": "<1%"}.get(shown, shown)
