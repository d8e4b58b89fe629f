"""Forecast a game that is played by the advice, from games that were played by the quick policy.

Rollouts cannot look ahead on each turn as the advice does, so they end lower than the player will.
The *edge* is that difference. It is a small regression, which benchmarks/fit_edge.py fits on
advised games, and its numbers are in edge.json.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordplan.alphabear.rules import Position

EDGE_FILE = Path(__file__).with_name("edge.json")
LAST_CELLS = 3  # with so few hidden, the next word usually opens them, and leaves nothing to chance


class AdviceEdge(NamedTuple):
    """What the later turns' advice adds to a game."""

    spreads: float  # to the score, in standard deviations of the rollouts' scores
    log_odds: float  # to the chance of clearing

    def on_clearing(self, chance: float) -> float:
        """Turn the policy's chance of clearing into that of an advised player."""
        odds = math.exp(self.log_odds)
        return odds * chance / (odds * chance + 1 - chance)


def edge_inputs(position: Position) -> tuple[float, float]:
    """Say how much play is left: first if no bear scores on words, and second if one does."""
    # The edge grows as the hidden cells do, and the scores' spread as their root.
    left = math.sqrt(max(position.hidden_count - LAST_CELLS, 0))
    return (0, left) if any(bear.scores for bear in position.bears) else (left, 0)


def edge_in(position: Position) -> AdviceEdge:
    """Work out the edge of a player who follows the advice from this position on."""
    inputs, fitted = edge_inputs(position), _fitted()
    return AdviceEdge(
        *(sum(x * y for x, y in zip(inputs, fitted[name])) for name in AdviceEdge._fields)
    )


@cache
def _fitted() -> dict[str, list[float]]:
    numbers: dict[str, list[float]] = json.loads(EDGE_FILE.read_text(encoding="utf-8"))
    return numbers
