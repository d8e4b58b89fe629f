"""Correcting some of a board's cells, and what the board keeps when a player does that."""

from dataclasses import replace

from wordplan.boggle.notation.marked import parse_cell
from wordplan.boggle.rules.board import Board, BoardCell
from wordplan.boggle.rules.scoring import Scoring
from wordplan.boggle.rules.tiles import faces_of
from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import lower
from wordplan.core.rows.notation import is_tile, tile_meant

# Two shakes of the dice agree on about one cell in fifteen, and a picture is seldom misread in
# more than a few.
SHARE_UNCHANGED = 0.75  # of the cells, for typed letters to count as a correction


def checked_tile(written: str) -> str:
    """Read one tile as a person writes it, or refuse it."""
    if (tile := tile_meant(lower(written).strip(), "plain")) and not is_tile(tile):
        raise InputError(
            f"{quoted(written)} cannot be a tile. "
            "A tile has letters, like e, qu, re-, -ing or b/c, or is * for any letter"
        )
    return tile


def with_cell(board: Board, number: int, written: str) -> Board:
    """Change one cell as a person corrects it: "e", "qu", "e4", "e:dl" or "e4:dl"."""
    cells, text = board.cells, lower(written).strip()
    cell = parse_cell(text, cells[number])
    cells[number] = cell._replace(tile=checked_tile(cell.tile))
    fixed = replace(
        board.with_cells(cells),
        assumed_qu=tuple(x for x in board.assumed_qu if x != number),
        doubts=tuple(x for x in board.doubts if x.cell != number),
    )
    return with_own_values(board, fixed) if parse_cell(text).value is None else fixed


def retyped(before: Board, typed: Board) -> Board | None:
    """Take typed letters as a correction of a board. Give None if they are another board.

    If no value is typed the cells keep theirs, and so with multipliers.
    """
    same = sum(old == new for old, new in zip(before.tiles, typed.tiles))
    if not _same_shape(before, typed) or same < SHARE_UNCHANGED * len(typed.tiles):
        return None
    if not typed.values:
        # The multipliers go only if deleting them is the one change that was made.
        kept = before.multipliers if before.values or typed.tiles != before.tiles else ()
        typed = replace(typed, values=before.values, multipliers=typed.multipliers or kept)
    return with_own_values(before, typed)


def with_own_values(before: Board, after: Board) -> Board:
    """Give each changed tile that still has the old tile's value a value of its own.

    That is the value of the same tile elsewhere on the board, or else the one in the rules.
    """
    if not (before.values and after.values and _same_shape(before, after)):
        return after
    cells = [*zip(before.tiles, before.values, after.tiles, after.values)]
    value_of = {new: value for old, _, new, value in cells if old == new and value is not None}
    values = (
        value_of.get(new) if old != new and value == old_value else value
        for old, old_value, new, value in cells
    )
    return replace(after, values=tuple(values))


def shown_values(board: Board, scoring: Scoring) -> list[int | None]:
    """List the value on each tile. Where some tiles have their own, the rest show the rules'."""
    if not (board.values and scoring.table.letters):
        return [cell.value for cell in board.cells]
    value_of, cells = scoring.valuer(str.casefold), map(BoardCell, board.tiles, board.values)
    return [value_of(cell, faces_of(cell.tile)[0]) if cell.tile else None for cell in cells]


def editable_text(board: Board, scoring: Scoring) -> str:
    """Write a board as a player would type it, with its values and multipliers."""
    # Values cannot be typed in a single column, nor for a game that reads a digit as a tile.
    if not board.values or board.width == 1 or scoring.table.blank_tiles:
        return board.to_csv().strip()
    cells = tuple((cell.tile or "_") + cell.marks for cell in board.cells)
    return "\n".join(",".join(row) for row in board.in_rows(cells))


def _same_shape(one: Board, other: Board) -> bool:
    return (one.width, one.height) == (other.width, other.height)
