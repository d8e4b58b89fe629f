"""What a board keeps when a player corrects some of its cells."""

from dataclasses import replace
from itertools import zip_longest

from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.multipliers import Multiplier
from wordplan.boggle.rules.scoring import Scoring
from wordplan.boggle.rules.tiles import faces_of

# Two shakes of the dice agree on about one cell in fifteen, and a picture is seldom misread in
# more than a few.
SHARE_UNCHANGED = 0.75


def retyped(before: Board, typed: Board) -> Board | None:
    """Take typed letters as a correction of a board. Give None if they are another board.

    If no value is typed the cells keep theirs, and so with multipliers.
    """
    same = sum(old == new for old, new in zip(before.tiles, typed.tiles))
    if not _same_shape(before, typed) or same < SHARE_UNCHANGED * len(typed.tiles):
        return None
    if not typed.values:
        # Unless the only change is that the multipliers were deleted.
        kept = before.multipliers if before.values or typed.tiles != before.tiles else ()
        typed = replace(typed, values=before.values, multipliers=typed.multipliers or kept)
    return with_own_values(before, typed)


def with_own_values(before: Board, after: Board) -> Board:
    """Give each changed tile that still has the old tile's value a value of its own.

    That is what the same tile is worth elsewhere on the board, or else what the rules say.
    """
    if not (before.values and after.values and _same_shape(before, after)):
        return after
    cells = [*zip(before.tiles, before.values, after.tiles, after.values)]
    worth = {new: value for old, _, new, value in cells if old == new and value is not None}
    values = (
        worth.get(new) if old != new and value == old_value else value
        for old, old_value, new, value in cells
    )
    return after.with_values(after.in_rows(tuple(values)))


def shown_values(board: Board, scoring: Scoring) -> list[int | None]:
    """List the value on each tile. Where some tiles have their own, the rest show the rules'."""
    if not (board.values and scoring.values_tiles):
        return [*board.values] or [None] * len(board.tiles)
    worth = scoring.cell_values(replace(board, multipliers=()), str.casefold)
    return [worth(at, faces_of(tile)[0]) if tile else None for at, tile in enumerate(board.tiles)]


def editable_text(board: Board, scoring: Scoring) -> str:
    """Write a board as a player would type it, with its values and multipliers."""
    # Values cannot be typed in a single column, nor for a game that reads a digit as a tile.
    if not board.values or board.width == 1 or scoring.dialect.blank_tiles:
        return board.to_csv().strip()
    marks = [f":{one}" * (one != Multiplier()) for one in board.multipliers]
    cells = (
        f"{tile or '_'}{'' if value is None else value}{mark or ''}"
        for tile, value, mark in zip_longest(board.tiles, board.values, marks)
    )
    return "\n".join(",".join(row) for row in board.in_rows(tuple(cells)))


def _same_shape(one: Board, other: Board) -> bool:
    return (one.width, one.height) == (other.width, other.height)
