"""The few ways to use the bears now that are worth a trial."""

from collections.abc import Iterator
from itertools import product
from typing import get_args

from wordplan.alphabear.endgame.summons import summonings
from wordplan.alphabear.midgame.weights import fitted_weights
from wordplan.alphabear.rules.actions import act, affects, asked_by, on_pair, on_tile, reach
from wordplan.alphabear.rules.cells import Ice, Mark, Tile
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Action, Do, Use
from wordplan.alphabear.rules.scoring import area_score
from wordplan.alphabear.rules.spelling import urgency
from wordplan.alphabear.rules.uncovering import openable

AIMS = 2  # for each action
MOST_TILES = 60  # the most pressing ones; past that, aims are not told apart

Way = tuple[tuple[int, ...], tuple[Use, ...]]  # the summons, then the actions


def ways_to_use_bears(position: Position) -> Iterator[Way]:
    """Nothing; the summons; each action at its best aims; and all that are ready, together."""
    yield (), ()
    yield from ((bears, ()) for bears, _ in summonings(position))
    for bear in position.actions:
        yield from (((), (use,)) for use in best_uses(position, bear)[:AIMS])
    together: list[Use] = []
    for bear, action in sorted(position.actions.items(), key=lambda x: get_args(Do).index(x[1].do)):
        for _ in range(action.uses):
            if (uses := best_uses(position, bear)) and not asked_by(position, uses[0]):
                position = act(position, uses[0])[0]
                together.append(uses[0])
    if len(together) > 1:
        yield (), tuple(together)


def best_uses(position: Position, bear: int) -> list[Use]:
    """Best first, by a rough guess at the points made and the trouble saved."""
    if not (action := position.actions.get(bear)) or not action.ready:
        return []
    tiles = sorted(zip(position.places, position.tiles), key=lambda both: -_trouble(both[1]))
    rated = _RATERS.get(action.do, _spreads)(position, action, dict(tiles[:MOST_TILES]))
    best = sorted(((merit, places) for merit, places in rated if merit > 0), key=lambda x: -x[0])
    return [Use(bear, tuple(map(position.at, places))) for _, places in best]


def _awkward(tile: Tile) -> float:
    return 3 + fitted_weights().awkward(tile.letters)


def _trouble(tile: Tile) -> float:
    """How likely it is to turn to stone."""
    return (_awkward(tile) + 5 * isinstance(tile, Ice)) / urgency(tile) ** 2


Rated = Iterator[tuple[float, tuple[int, ...]]]


def _spreads(position: Position, action: Action, tiles: dict[int, Tile]) -> Rated:
    def merit(tile: Tile) -> float:
        if action.do == "reroll":
            return _trouble(tile) * (1 + (_awkward(tile) > 4))
        if action.do == "score":  # the timer would count in a word too, but it cannot drop first
            return 1 + 2 * _trouble(tile)
        after = on_tile(action, tile)
        return after.timer - tile.timer + 2 * (_trouble(tile) - _trouble(after))

    merits = {place: merit(tile) for place, tile in tiles.items() if affects(action, tile)}
    aims = {
        tuple(x for x in merits if x in cells): aim
        for aim in tiles
        if (cells := reach(position, action, aim))
    }
    return ((sum(map(merits.__getitem__, hit)), (aim,)) for hit, aim in aims.items())


def _pairs(position: Position, action: Action, tiles: dict[int, Tile]) -> Rated:
    for second, first in product(list(tiles)[:2], tiles):
        before = tiles[first], tiles[second]
        saved = sum(map(_trouble, before)) - sum(map(_trouble, on_pair(position, action, *before)))
        if first != second:
            # A copy may be what makes a word at all, so some are always tried.
            yield (
                saved + 100 * (action.do == "copy" and before[0].letters != before[1].letters),
                (first, second),
            )


def _breaks(position: Position, action: Action, tiles: dict[int, Tile]) -> Rated:
    free = [cell not in (Mark.STONE, Mark.VOID) for cell in position.cells]
    stones = [place for place, cell in enumerate(position.cells) if cell is Mark.STONE]
    for stone in stones[: 1 + 20_000 // len(free)]:
        wider = [*free[:stone], True, *free[stone + 1 :]]
        yield area_score(position, wider), (stone,)


def _openings(position: Position, action: Action, tiles: dict[int, Tile]) -> Rated:
    aims: dict[tuple[int, ...], int] = {}
    for aim, tile in tiles.items():
        around = position.near(aim, 1)
        if action.do == "summon":
            aims[tuple(openable(position, around)[: len(action.letters)])] = aim
        elif not isinstance(tile, Ice):
            iced = [place for place in around if isinstance(position.cells[place], Ice)]
            aims[*openable(position, around), *iced] = aim
    return ((len(cells), (aim,)) for cells, aim in aims.items())


_RATERS = {
    "swap": _pairs,
    "copy": _pairs,
    "break": _breaks,
    "reveal": _openings,
    "summon": _openings,
}
