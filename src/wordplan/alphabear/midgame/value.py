"""The network that appraises a game just after a word. benchmarks/fit_value.py fits it.

It expects the regret: how far the game will end below its ideal, in which every tile is played at
its present timer and no further stone is made. It also gives the chance of losing no more tiles.
`_kernel/rollout/features.cpp` lists its inputs.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING

import numpy as np

from wordplan.alphabear.midgame.weights import fitted_weights, is_vowel
from wordplan.alphabear.rules.cells import Mark, Tile
from wordplan.alphabear.rules.position import STANDARD_SUPPLY, Position
from wordplan.alphabear.rules.scoring import rectangle_score
from wordplan.core.candidates.usages import Array

if TYPE_CHECKING:
    from wordplan._kernel import _native

FILE = Path(__file__).with_name("value.npy")
SHAPES = (704, 192), (192, 32), (32,), (32, 2)  # the first layer, the second, its biases, the last
# A board without a stone is wanted for its own sake too, by this share of its rectangle's score.
# A player who brings bears that score on words is after points.
CLEARING, CLEARING_WITH_BEARS = 0.3, 0.08
COMMON_USAGES, ALL_USAGES = 55_000, 235_000  # about, in the shipped list
LEAST_RICHNESS = -0.5  # the everyday vocabulary is just above


def richness(usages: int) -> float:
    """Of a word list, by its sets of letters: 0 for the common words, and 1 for all."""
    return min(math.log(max(usages, 1) / COMMON_USAGES) / math.log(ALL_USAGES / COMMON_USAGES), 1)


def clearing_bonus(position: Position) -> float:
    """Nothing where a target says what matters, or where a stone is there or can be broken."""
    breaks = any(bear.action and bear.action.do == "break" for bear in position.bears)
    if position.target is not None or Mark.STONE in position.cells or breaks or not position.width:
        return 0
    share = CLEARING_WITH_BEARS if any(bear.scores for bear in position.bears) else CLEARING
    return share * rectangle_score(position, len(position.cells))


def letter_number(kind: str) -> int:
    """From A. To the network, a tile of several letters is the most awkward of them."""
    return max(ascii_lowercase.find(max(kind, key=fitted_weights().awkward)), 0)


def supply_traits(odds: Mapping[Tile, float]) -> list[float]:
    """How new tiles differ from the usual. `odds` has each as it would open at timer 1.

    The mean extra timer; that again by awkwardness; the share of frozen tiles, the mean awkwardness
    and the share of vowels. The last three are scaled to about 1 for the game's bears.
    """
    differences: list[float] = (_mean_traits(odds) - _usual_traits()).round(6).tolist()
    return differences


def _mean_traits(odds: Mapping[Tile, float]) -> Array:
    traits = []
    for tile in odds:
        extra, hard = tile.timer - 1, fitted_weights().awkward(tile.letters)
        traits.append(
            (extra, extra * hard / 2, 5 * tile.frozen, 3 * hard, 15 * is_vowel(tile.letters))
        )
    means: Array = np.average(traits, axis=0, weights=[*odds.values()])
    return means


@cache
def _usual_traits() -> Array:
    return _mean_traits({Tile(letters, 1): odds for letters, odds in STANDARD_SUPPLY.items()})


@cache
def fitted_network() -> _native.Network:
    from wordplan._kernel import _native

    return _native.Network(np.load(FILE).astype(np.float32))
