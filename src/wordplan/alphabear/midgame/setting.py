"""Describe a position to the kernel: its cells, the numbers of the rules, and the level's bears.

The records are those of _kernel/rollout/game.hpp.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from string import ascii_lowercase

import numpy as np

from wordplan.alphabear.midgame.weights import Weights, fitted_weights, is_vowel
from wordplan.alphabear.midgame.word_index import LevelWords
from wordplan.alphabear.rules import cells
from wordplan.alphabear.rules.actions import letters_brought
from wordplan.alphabear.rules.position import STANDARD_SUPPLY, Position
from wordplan.alphabear.rules.scoring import TIMER_POINTS, rectangle_score, score_to_win
from wordplan.core.arrays import Array

with suppress(ImportError):  # without a kernel, nothing here is called
    from wordplan._kernel import _native

UNTIMED = 1 << 30  # the turns that are left on a level with no clock
# Players want a board without a stone for its own sake too, so it gets this share of the whole
# rectangle's score as a bonus. One who brings bears that score on words is mostly after points.
CLEARING, CLEARING_WITH_BEARS = 0.3, 0.08


def kernel_game(
    position: Position, index: LevelWords, setting: _native.KernelSetting
) -> _native.KernelGame:
    """Make the kernel's copy of a position. All the starts of one level can share a setting."""
    squares = [square_of(cell, position, index) for cell in position.cells]
    turns = UNTIMED if position.turns_left is None else position.turns_left
    return _native.KernelGame(setting, squares, turns, [x.uses for x in position.actions.values()])


def square_of(cell: cells.Cell, position: Position, index: LevelWords) -> _native.KernelSquare:
    """Make the kernel's record of one cell."""
    if isinstance(cell, cells.Tile):
        kind, iced = index.kinds.index(cell.letters), isinstance(cell, cells.Ice)
        return _native.KernelSquare(kind, cell.timer, cell.frozen, iced, bonus=cell.bonus)
    if isinstance(cell, cells.Hidden):
        plain = "NUMBERED" if cell.timer else "PLAIN"
        name = type(cell).__name__.upper() if isinstance(cell, cells.Special) else plain
        timer = cell.timer or position.new_timer
        return _native.KernelSquare(
            _native.NoTile.HIDDEN.value, timer, special=_native.HiddenKind[name]
        )
    return _native.KernelSquare(_native.NoTile[cell.name].value)


def kernel_setting(
    position: Position, index: LevelWords, weights: Weights
) -> _native.KernelSetting:
    """Gather all that stays the same while games are played on from a position."""
    kinds, needed = index.kinds, score_to_win(position)
    odds = position.letter_odds() if position.has_hidden else dict.fromkeys(kinds, 1.0)
    total, areas = sum(odds.values()), range(len(position.cells) + 1)
    # Each kind as it would open at timer 1, which shows what the bears do to it, and its chance.
    tiles = {position.new_tile(kind, 1): odds.get(kind, 0) / total for kind in kinds}
    unusual = _traits(tiles) - _usual_traits() if position.has_hidden else 0 * _usual_traits()
    return _native.KernelSetting(
        width=position.width or len(position.cells),
        new_timer=position.new_timer,
        max_timer=cells.MAX_TIMER,
        timer_points=TIMER_POINTS[position.game],
        sun=cells.Sun.first,
        moon=cells.Moon.first,
        bulb_reach=cells.BULB_REACH,
        faces=cells.DICE_FACES,
        by_area=[rectangle_score(position, area) if position.width else 0 for area in areas],
        every_rectangle=position.game == "alphabear1",
        kinds=[_tile_kind(tile, chance, weights) for tile, chance in tiles.items()],
        summons=[kinds.index(kind) for bear in position.bears for kind in bear.summons or ()],
        actions=[
            _native.BearAction(
                does=_native.ActionDoes[action.do.upper()],
                reach=_native.ActionReach[action.to.upper()],
                amount=action.amount,
                wait=action.wait,
                letters=[*map(kinds.index, letters_brought(action))],
                keeps_own_letters=action.do == "reroll" and bool(action.letters),
            )
            for action in position.actions.values()
        ],
        richness=index.richness,
        needed=math.inf if needed is None else needed,
        clearing=clearing_bonus(position),
        supply_traits=unusual.round(6).tolist(),
    )


def _tile_kind(tile: cells.Tile, chance: float, weights: Weights) -> _native.TileKind:
    """Describe a kind of tile. The network sees several letters as the most awkward of them."""
    letter = max(ascii_lowercase.find(max(tile.letters, key=weights.awkward)), 0)
    vowel, awkward = is_vowel(tile.letters), weights.awkward(tile.letters)
    return _native.TileKind(chance, tile.timer - 1, tile.frozen, vowel, awkward, letter)


def clearing_bonus(position: Position) -> float:
    """Give the points that a board without a stone is granted for its own sake.

    There are none where a target says what matters, or where a stone is there or can be broken.
    """
    breaks = any(bear.action and bear.action.do == "break" for bear in position.bears)
    stony = breaks or cells.Mark.STONE in position.cells
    if position.target is not None or stony or not position.width:
        return 0
    share = CLEARING_WITH_BEARS if any(bear.scores for bear in position.bears) else CLEARING
    return share * rectangle_score(position, len(position.cells))


def _traits(odds: Mapping[cells.Tile, float]) -> Array:
    """Average what the network is told of new tiles, each given as it would open at timer 1.

    The traits are the extra timer, that again by awkwardness, being frozen, the awkwardness, and
    being a vowel. Their factors make a usual bear's effect about 1, and are part of the fit.
    """
    traits = []
    for tile in odds:
        extra, hard = tile.timer - 1, fitted_weights().awkward(tile.letters)
        vowel = is_vowel(tile.letters)
        traits.append((extra, extra * hard / 2, 5 * tile.frozen, 3 * hard, 15 * vowel))
    means: Array = np.average(traits, axis=0, weights=[*odds.values()])
    return means


@cache
def _usual_traits() -> Array:
    return _traits({cells.Tile(letters, 1): odds for letters, odds in STANDARD_SUPPLY.items()})
