"""Suggest a few ways to use the bears before the next word, out of the many that are legal.

An *aim* is the cell, or the two cells, that an action is used on. Aims are rated by rough guesses,
with numbers set by hand. These need only put good aims near the top, because sampled games then
judge each way that is suggested.
"""

from collections.abc import Iterator
from itertools import product
from typing import get_args

from wordplan.alphabear.endgame.summons import summonings
from wordplan.alphabear.midgame.weights import fitted_weights
from wordplan.alphabear.rules import Action, Ice, Mark, Position, Tile, Turn, Use
from wordplan.alphabear.rules.actions import act, affects, asked_by, on_pair, on_tile, reach
from wordplan.alphabear.rules.powers import Do
from wordplan.alphabear.rules.scoring import area_score
from wordplan.alphabear.rules.spelling import urgency
from wordplan.alphabear.rules.uncovering import openable

AIMS = 2  # the best so many are tried for each action
MOST_TILES = 60  # only the tiles in most trouble are aimed at, which keeps a huge board quick
MOST_CELLS = 20_000  # that are gone through in all, to rate the stones that could be broken

Aims = Iterator[tuple[float, tuple[int, ...]]]  # each aim's rating, and the places aimed at


def ways_to_use_bears(position: Position) -> Iterator[Turn]:
    """Yield turns with no word yet: no bear, the summons, each action, and all actions together."""
    yield Turn("", ())
    yield from (Turn("", (), summons=bears) for bears, _ in summonings(position))
    for bear in position.actions:
        yield from (Turn("", (), actions=(use,)) for use in _best_uses(position, bear)[:AIMS])
    # In the order of `Do`, timers are added to before they are doubled, and scored after both.
    together: list[Use] = []
    for bear, action in sorted(position.actions.items(), key=lambda x: get_args(Do).index(x[1].do)):
        for _ in range(action.uses):
            if (uses := _best_uses(position, bear)) and not asked_by(position, uses[0]):
                position = act(position, uses[0])[0]
                together.append(uses[0])
    if len(together) > 1:
        yield Turn("", (), actions=tuple(together))


def _best_uses(position: Position, bear: int) -> list[Use]:
    """List the useful aims of a bear's action, best first by points made and trouble saved."""
    if not (action := position.actions.get(bear)) or not action.ready:
        return []
    tiles = sorted(zip(position.places, position.tiles), key=lambda both: -_trouble(both[1]))
    raters = {"break": _stones, "reveal": _openings, "summon": _openings}
    rate = _pairs if action.aims == 2 else raters.get(action.do, _spreads)
    aims = rate(position, action, dict(tiles[:MOST_TILES]))
    best = sorted(aims, key=lambda aim: -aim[0])
    return [Use(bear, tuple(map(position.at, places))) for rating, places in best if rating > 0]


def _awkward(tile: Tile) -> float:
    """Rate how hard a tile is to use, from about 0 for E to 13 for Z."""
    return 3 + fitted_weights().awkward(tile.letters)


def _trouble(tile: Tile) -> float:
    """Rate how likely a tile is to turn to stone. Ice counts as a very awkward letter."""
    return (_awkward(tile) + 5 * isinstance(tile, Ice)) / urgency(tile) ** 2


def _spreads(position: Position, action: Action, tiles: dict[int, Tile]) -> Aims:
    """Rate an action that changes each tile in its reach. Aims at the same tiles count as one."""

    def gain(tile: Tile) -> float:
        """Rate what the action does for one tile: the points that it adds, and trouble saved."""
        if action.do == "reroll":
            return _trouble(tile) * (2 if _awkward(tile) > 4 else 1)
        if action.do == "score":  # the timer would count in a word too, but it cannot drop first
            return 1 + 2 * _trouble(tile)
        after = on_tile(action, tile)
        return after.timer - tile.timer + 2 * (_trouble(tile) - _trouble(after))

    gains = {place: gain(tile) for place, tile in tiles.items() if affects(action, tile)}
    reached = {aim: reach(position, action, aim) for aim in tiles}
    aims = {tuple(at for at in gains if at in cells): aim for aim, cells in reached.items()}
    return ((sum(gains[place] for place in hit), (aim,)) for hit, aim in aims.items())


def _pairs(position: Position, action: Action, tiles: dict[int, Tile]) -> Aims:
    """Rate a swap or a copy onto one of the two tiles in most trouble."""
    for second, first in product(list(tiles)[:2], tiles):
        before = tiles[first], tiles[second]
        saved = sum(map(_trouble, before)) - sum(map(_trouble, on_pair(position, action, *before)))
        if action.do == "copy" and before[0].letters != before[1].letters:
            saved += 100  # a copy may be what makes a word at all, so some are always tried
        if first != second:
            yield saved, (first, second)


def _stones(position: Position, action: Action, tiles: dict[int, Tile]) -> Aims:
    """Rate breaking each stone, by the best area that could then be cleared."""
    free = [cell not in (Mark.STONE, Mark.VOID) for cell in position.cells]
    stones = [place for place, cell in enumerate(position.cells) if cell is Mark.STONE]
    for stone in stones[: 1 + MOST_CELLS // len(free)]:
        wider = [*free[:stone], True, *free[stone + 1 :]]
        yield area_score(position, wider), (stone,)


def _openings(position: Position, action: Action, tiles: dict[int, Tile]) -> Aims:
    """Rate a reveal or a summon by the cells that it opens or thaws."""
    aims: dict[tuple[int, ...], int] = {}
    for aim, tile in tiles.items():
        around = position.near(aim, 1)
        if action.do == "summon":
            aims[tuple(openable(position, around)[: len(action.letters)])] = aim
        elif not isinstance(tile, Ice):
            iced = [place for place in around if isinstance(position.cells[place], Ice)]
            aims[*openable(position, around), *iced] = aim
    return ((len(cells), (aim,)) for cells, aim in aims.items())
