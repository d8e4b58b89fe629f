"""What a turn does to the position."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordplan.alphabear.cells import Cell, Hidden, Mark, Tile
from wordplan.alphabear.position import Position
from wordplan.support.errors import InputError


def opened_by(position: Position, tiles: Iterable[int]) -> list[int]:
    """The hidden cells that open when these tiles are played, in reading order."""
    around = {other for tile in tiles for other in position.neighbours(position.places[tile])}
    return sorted(place for place in around if isinstance(position.cells[place], Hidden))


def advance(
    position: Position, tiles: Sequence[int], revealed: Sequence[tuple[str, int | None]] = ()
) -> Position:
    """The position after a turn. `revealed` is for the cells of `opened_by`; see `opened`."""
    cells = [_ticked(cell) for cell in position.cells]
    for tile in tiles:
        cells[position.places[tile]] = Mark.CLEARED
    seconds = None if position.seconds is None else position.seconds - position.seconds_per_word
    new = dict(zip(opened_by(position, tiles), revealed, strict=True))
    return replace(position, cells=tuple(cells), seconds=seconds).opened(new)


def _ticked(cell: Cell) -> Cell:
    if not isinstance(cell, Tile):
        return cell
    return cell._replace(timer=cell.worth(1)) if cell.worth(1) else Mark.STONE


def summoners(position: Position) -> list[int]:
    """The bears that could summon now: each needs a cleared cell per tile on a board."""
    room = position.cells.count(Mark.CLEARED)
    return [
        index
        for index, bear in enumerate(position.bears)
        if bear.summons and (position.width is None or len(bear.summons) <= room)
    ]


def summon(position: Position, bear: int) -> Position:
    """Use a bear's summons, which takes no turn.

    Assumed: the tiles open on the first cleared cells in reading order, like revealed ones.
    """
    if bear not in summoners(position):
        raise InputError(f"bear {bear + 1} cannot summon now")
    tiles = [position.new_tile(letters) for letters in position.bears[bear].summons or ()]
    cells = list(position.cells)
    if position.width is None:
        cells += tiles
    else:
        for tile in tiles:
            cells[cells.index(Mark.CLEARED)] = tile
    spent = (replace(b, summons=None) if i == bear else b for i, b in enumerate(position.bears))
    return replace(position, cells=tuple(cells), bears=tuple(spent))
