"""What a turn does to the position."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordplan.alphabear.cells import (
    DICE_FACES,
    PLACEABLE,
    Cell,
    Dice,
    Hidden,
    Ice,
    Mark,
    Tile,
    thawed,
)
from wordplan.alphabear.opening import openable, opening_with
from wordplan.alphabear.position import Position
from wordplan.alphabear.scoring import points_with, word_score
from wordplan.support.errors import InputError


def _opening(position: Position, tiles: Iterable[int]) -> dict[int, int]:
    return opening_with(position, openable(position, _beside(position, tiles)))


def _beside(position: Position, tiles: Iterable[int]) -> set[int]:
    return {other for tile in tiles for other in position.neighbours(position.places[tile])}


def opened_by(position: Position, tiles: Iterable[int]) -> list[int]:
    """The hidden cells that open when these tiles are played, in reading order."""
    return list(_opening(position, tiles))


def advance(
    position: Position, tiles: Sequence[int], revealed: Sequence[tuple[str, int | None]] = ()
) -> Position:
    """The position after a word. `revealed` is for the cells of `opened_by`; see `opened`.

    Dice stay as they are: `roll_dice` is for a game that is simulated.
    """
    score = word_score(position.bears, [position.tiles[tile] for tile in tiles], position.game)
    cells = [_ticked(cell, score) for cell in position.cells]
    for tile in tiles:
        cells[position.places[tile]] = Mark.CLEARED
    for place in _beside(position, tiles):
        if isinstance(ice := cells[place], Ice):
            cells[place] = thawed(ice)
    for place, new in position.new_tiles(_opening(position, tiles), revealed).items():
        cells[place] = new
    return replace(
        position,
        cells=tuple(cells),
        bears=tuple(bear.after_turn() for bear in position.bears),
        seconds=None if position.seconds is None else position.seconds - position.seconds_per_word,
        points=points_with(position, score),
    )


def _ticked(cell: Cell, word_score: int) -> Cell:
    if isinstance(cell, Tile):
        return cell._replace(timer=cell.worth(1)) if cell.worth(1) > 0 else Mark.STONE
    return cell.after_turn(word_score) if isinstance(cell, Hidden) else cell


def plain_places(position: Position) -> list[int]:
    return [place for place, cell in enumerate(position.cells) if cell == Hidden()]


def roll_dice(position: Position, rng: random.Random) -> Position:
    """Each die changes place with a plain hidden cell, if there is one, and is rolled."""
    plain, changed = plain_places(position), dict[int, Cell]()
    for place in [place for place, cell in enumerate(position.cells) if isinstance(cell, Dice)]:
        if plain:
            changed[place] = Hidden()
            pick = rng.randrange(len(plain))
            place, plain[pick] = plain[pick], place
        changed[place] = Dice(rng.choice(DICE_FACES))
    return position.with_cells(changed) if changed else position


def put_down(position: Position, rng: random.Random) -> Position:
    """The bears' `places`, on as many plain hidden cells as there are."""
    wanted = [(name, n) for bear in position.bears for name, n in bear.places.items()]
    cells = [PLACEABLE[name] for name, n in wanted for _ in range(n)]
    rng.shuffle(plain := plain_places(position))
    return position.with_cells(dict(zip(plain, cells))) if cells else position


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
