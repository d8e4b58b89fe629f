"""What each of the bears' actions does to a position. powers.py describes the actions.

A *use* is one triggering of an action, *aimed* at a cell or two. Its *reach* is the cells that it
may then change, such as that cell's row. A *place* is a cell's number in reading order.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import cast

from wordplan.alphabear.rules.cells import (
    MAX_TIMER,
    Cell,
    Ice,
    Mark,
    NewLetters,
    NewTile,
    Tile,
    thawed,
)
from wordplan.alphabear.rules.position import STANDARD_SUPPLY, Position
from wordplan.alphabear.rules.powers import Action, Use
from wordplan.alphabear.rules.scoring import points_with
from wordplan.alphabear.rules.uncovering import beside, openable, opening_beside, opening_with
from wordplan.core.errors import InputError


def reach(position: Position, action: Action, place: int) -> Sequence[int]:
    """Give the places that an action aimed at one may change. `affects` has the last word."""
    width = position.width or len(position.cells)
    if action.to == "row":
        return range(place - place % width, place - place % width + width)
    if action.to == "column":
        return range(place % width, len(position.cells), width)
    if action.to == "cross":
        return sorted([place, *position.neighbours(place)])
    return [place] if action.to == "tile" else range(len(position.cells))


def affects(action: Action, tile: Tile) -> bool:
    """Say whether an action changes a tile within its reach.

    A reroll keeps a letter that it could bring, and `due` takes only the tiles at timer 1.
    """
    kept = action.do == "reroll" and tile.letters in action.letters
    return not kept and (action.to != "due" or tile.timer == 1)


def on_tile(action: Action, tile: Tile) -> Tile:
    """Give a tile as it is after add, double or stop."""
    if action.do == "stop":
        return tile._replace(frozen=True)
    gain = tile.timer if action.do == "double" else action.amount
    return tile._replace(timer=min(tile.timer + gain, MAX_TIMER))


def on_pair(position: Position, action: Action, first: Tile, second: Tile) -> tuple[Tile, Tile]:
    """Give two tiles as they are after swap or copy."""
    if action.do == "swap":
        return first._replace(timer=second.timer), second._replace(timer=first.timer)
    return first, position.lettered(second, first.letters)


def reroll_letters(action: Action) -> Sequence[str]:
    """Give the tiles that a reroll may bring, which are all equally likely."""
    return action.letters or sorted(STANDARD_SUPPLY)


def letters_brought(action: Action) -> Sequence[str]:
    """List the tiles that a summon or a reroll can put on the board. Other actions bring none."""
    return reroll_letters(action) if action.do == "reroll" else action.letters


def aimed(position: Position, use: Use) -> tuple[Action, list[int]]:
    """Give a use's action and the places that it is aimed at, or raise InputError if illegal."""
    if not (action := position.actions.get(use.bear)):
        raise InputError(f"bear {use.bear + 1} has no action left")
    if action.wait:
        raise InputError(f"bear {use.bear + 1} must wait for {action.wait} more of your words")
    places = [position.place(at) for at in use.at]
    if not places and action.to in ("all", "due"):
        places = [*position.places[:1]]
    if len(set(places)) != action.aims or len(places) != action.aims:
        raise InputError(f"aim this bear at {('one cell', 'two cells')[action.aims - 1]}")
    for cell in (position.cells[place] for place in places):
        if action.do == "break" and cell is not Mark.STONE:
            raise InputError("aim this bear at a stone")
        if action.do != "break" and not isinstance(cell, Tile):
            raise InputError("aim this bear at an open tile")
        if action.do == "reveal" and isinstance(cell, Ice):
            raise InputError("aim this bear at a tile that is not iced")
    return action, places


def _tiles_in_reach(position: Position, action: Action, place: int) -> dict[int, Tile]:
    """Find the tiles, under their places, that an action aimed at `place` changes."""
    cells = ((other, position.cells[other]) for other in reach(position, action, place))
    return {other: c for other, c in cells if isinstance(c, Tile) and affects(action, c)}


def _uncovered(
    position: Position, action: Action, place: int
) -> tuple[dict[int, str], dict[int, int]]:
    """Find the hidden cells that an action opens.

    The first result has the letters of those that a summon fills. The second has every one of them,
    with what is added to its timer.
    """
    if action.do == "score":
        return {}, opening_beside(position, _tiles_in_reach(position, action, place))
    if action.do not in ("reveal", "summon"):
        return {}, {}
    around = openable(position, position.near(place, 1))
    known = dict(zip(around, action.letters))
    extra = opening_with(position, known if action.do == "summon" else around)
    return known, extra | dict.fromkeys(known, action.amount)


def asked_by(position: Position, use: Use) -> list[int]:
    """List the places, in reading order, to which a use gives letters that nobody knows yet."""
    action, (place, *_) = aimed(position, use)
    if action.do == "reroll":
        return list(_tiles_in_reach(position, action, place))
    known, extra = _uncovered(position, action, place)
    return [other for other in extra if other not in known]


def points_of(position: Position, use: Use) -> int:
    """Give a use's points. Only `score` makes any: its tiles' timers, with no multiplier."""
    action, (place, *_) = aimed(position, use)
    scored = _tiles_in_reach(position, action, place) if action.do == "score" else {}
    return sum(tile.timer for tile in scored.values())


def act(position: Position, use: Use, letters: NewLetters = ()) -> tuple[Position, int]:
    """Give the position after a use, and its points. `letters` fill the places of `asked_by`."""
    action, places = aimed(position, use)
    if len(asked := asked_by(position, use)) != len(letters):
        raise InputError(
            f"{action.do} brings letters that are not known, so no word can be planned"
        )
    new = {place: NewTile(*one) for place, one in zip(asked, letters)}
    after = position.with_cells(_changes(position, action, places, new))
    bears = (b.after_use() if n == use.bear else b for n, b in enumerate(position.bears))
    points = points_of(position, use)
    return replace(after, bears=tuple(bears), points=points_with(position, points)), points


def _changes(
    position: Position, action: Action, places: list[int], new: Mapping[int, NewTile]
) -> Mapping[int, Cell]:
    """Give the cells that an action changes, under their places."""
    cells, place = position.cells, places[0]
    if action.do == "break":
        return {place: Mark.CLEARED}
    if action.aims == 2:
        pair = cast(list[Tile], [cells[one] for one in places])
        return dict(zip(places, on_pair(position, action, *pair)))
    known, extra = _uncovered(position, action, place)
    opened = position.new_tiles(extra, [new.get(at) or NewTile(known[at]) for at in extra])
    if action.do == "summon":
        return opened
    if action.do == "reveal":
        return opened | _thawing(position, position.near(place, 1))
    tiles = _tiles_in_reach(position, action, place)
    if action.do == "score":
        freed = _thawing(position, beside(position, tiles))
        return opened | freed | dict.fromkeys(tiles, Mark.CLEARED)
    if action.do == "reroll":
        return {at: position.lettered(tile, new[at].letters) for at, tile in tiles.items()}
    return {at: on_tile(action, tile) for at, tile in tiles.items()}


def _thawing(position: Position, places: Iterable[int]) -> dict[int, Cell]:
    """Free from ice the tiles at these places."""
    return {at: thawed(cell) for at in places if isinstance(cell := position.cells[at], Ice)}
