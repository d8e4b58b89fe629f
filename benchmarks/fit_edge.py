"""Fit how much better advised games end than rollouts do, and write that into the package.

It plays games by the advice, with no edge in its forecasts, and finds the edge that makes those
forecasts right on average. Run it again after any change to the network or to the advice.

    python benchmarks/fit_edge.py [GAMES]
"""

import json
import random
import sys

import numpy as np
from forecasts import advised_game
from levels import random_level, random_team, scoring_team

from wordplan import load_lexicon
from wordplan.alphabear.midgame.edge import EDGE_FILE, AdviceEdge, edge_inputs
from wordplan.core.workers import Workers
from wordplan.game import Level, load_level

FIRST_DEAL = 1_000_000  # far from those of the benchmarks
NEWTON_STEPS = 20


def some_level(seed: str) -> Level:
    """Draw a level. About half have bears that score on words."""
    sort = random.Random(seed).random()
    if sort < 0.4:
        return load_level("7x7").with_bears(scoring_team(seed))
    if sort < 0.8:
        return load_level("standard" if sort < 0.65 else "7x7")
    return random_level(seed).with_bears(random_team(seed))


def in_spreads(inputs: np.ndarray, spreads: np.ndarray, misses: np.ndarray) -> np.ndarray:
    """Find the weights under which the points' misses add up to nothing, along each input."""
    return np.linalg.solve(inputs.T @ (inputs * spreads[:, None]), inputs.T @ misses)


def in_log_odds(inputs: np.ndarray, said: np.ndarray, came: np.ndarray) -> np.ndarray:
    """Do the same for chances, which is a logistic regression."""
    weights = np.zeros(inputs.shape[1])
    for _ in range(NEWTON_STEPS):
        chances = np.array(
            [AdviceEdge(0, x).on_clearing(y) for x, y in zip(inputs @ weights, said)]
        )
        slopes = inputs.T @ (inputs * (chances * (1 - chances))[:, None])
        weights += np.linalg.solve(slopes, inputs.T @ (came - chances))
    return weights


def write(spreads: list[float], log_odds: list[float]) -> None:
    EDGE_FILE.write_text(json.dumps({"spreads": spreads, "log_odds": log_odds}) + "\n")


def main(count: int) -> None:
    write([0, 0], [0, 0])
    jobs = [(some_level(f"edge {number}"), FIRST_DEAL + number) for number in range(count)]
    games = []
    for vocabulary, some in ("all", jobs[: count // 5]), ("common", jobs[count // 5 :]):
        games += Workers().map(advised_game, load_lexicon(vocabulary=vocabulary), some)
    turns = [turn for game in games for turn in game.turns]
    inputs = np.array([edge_inputs(turn.position) for turn in turns])
    spreads = np.array([(turn.choice.error or 0) * turn.choice.rollouts**0.5 for turn in turns])
    misses = np.array([turn.points.without_luck - turn.points.said for turn in turns])
    said, _, came = np.array([turn.clears for turn in turns]).T
    fitted = in_spreads(inputs, spreads, misses), in_log_odds(inputs, said, came)
    write(*(weights.round(4).tolist() for weights in fitted))
    print(f"{len(turns):,} turns: {EDGE_FILE.read_text()}", end="")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
