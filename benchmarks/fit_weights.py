"""Fit the rollout policy's weights by self-play, and write them into the package.

An evolution strategy, starting from the weights that are there: each round tries pairs of opposite
nudges on the same deals, and steps towards the better side. The levels are those of levels.py and
the standard one, a quarter of them under the common vocabulary. The deals are sampled inside the
kernel, so they have nothing in common with those of `wordplan simulate` or the benchmark.

    python benchmarks/fit_weights.py [ROUNDS]
"""

import json
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from levels import random_level

from wordplan import Lexicon, Position, load_lexicon
from wordplan._kernel._native import GameStep, Policy
from wordplan.alphabear.midgame.setting import kernel_game, kernel_setting
from wordplan.alphabear.midgame.weights import WEIGHTS_FILE, Weights, fitted_weights
from wordplan.alphabear.midgame.word_index import LevelWords, index_for
from wordplan.game import load_level

PAIRS, STARTS, GAMES_PER_START = 48, 3, 24
CLEARING = 30  # points: a cleared board is wanted for its own sake too

# The size of a nudge, for a whole group or for each of its weights.
NUDGES = {
    "timer": [4, 0.8, 0.5, 0.5, 0.5, 0.5, 0],
    "awkward": [0.5, 0.25, 0.2, 0.2, 0.25, 0.25, 0],
    "harm": [4, 0.8, 0.5, 0.5, 0.5, 0.5, 0],
    "load": [0, 0.3, 0.2, 0.15, 0.15, 0.1, 0],
    "duplicate": 0.5,
    "due": [0.3, 0.12, 0.04],
    "strain": [0.04, 0.8, 0.05],
    "points": 0,
    "opens": [1.5, 1, 0.4, 0.6, 0.8, 0.7, 0],
    "opens_load": [0.6, 0.4, 0.15, 0.2, 0.2, 0.15, 0],
    "opens_harm": [1.5, 1],
    "beyond": 0.25,
    "sun": 1.5,
    "dice": 0.35,
    "egg": [1.5, 0.5, 0.35],
    "megaphone": [0.25, 5, 0.2],
    "bulb": 0.5,
    "key": [4, 0.4, 3, 0.8],
    "thaw": [0, 6, 3, 2, 1.5, 1, 0],
    "ice": [0.3, 4, 0.7],
    "rush": [0.5, 1.5, 1],
    "shedding": [0, 0.3, 0.2, 0.15],
    "vowel_share": 0.025,
    "balance": 5,
    "reveal": 0.35,
    "rack": 2,
}
LETTER_NUDGE = 0.4

Games = list[tuple[Position, LevelWords, int]]  # each start, with its words and its first deal


def unpack(vector: np.ndarray) -> Weights:
    """Cut one long vector into the groups of weights, and then the letters'."""
    numbers, start = iter(vector.round(3).tolist()), fitted_weights()
    groups = {name: [next(numbers) for _ in start.groups[name]] for name in NUDGES}
    return Weights(groups, dict(zip(start.letters, numbers)))


def mean_score(weights: Weights, games: Games) -> float:
    """Play the games by these weights alone, without the network."""
    total = 0.0
    for start, index, deal in games:
        game = kernel_game(start, index, kernel_setting(start, index, weights))
        policy = Policy(index.native, weights.native, None)
        outcomes = policy.run(game, GameStep([], 0), False, 0, deal, GAMES_PER_START, bool)
        total += sum(score + CLEARING * cleared for score, cleared in outcomes)
    return total / len(games) / GAMES_PER_START


def draw_games(lexicons: list[Lexicon], rng: np.random.Generator) -> Games:
    games = []
    for seed in rng.integers(1 << 60, size=STARTS).tolist():
        level = random_level(f"fitting {seed}") if seed % 7 else load_level()
        start = level.start(level.deal(f"fitting {seed}"))
        games.append((start, index_for(start, lexicons[seed % 4 == 0]), seed))
    return games


def save(weights: Weights) -> None:
    rows = ",\n".join(f'    "{name}": {values}' for name, values in weights.groups.items())
    letters = json.dumps(weights.letters)
    WEIGHTS_FILE.write_text(f'{{\n  "groups": {{\n{rows}\n  }},\n  "letters": {letters}\n}}\n')


def main(rounds: int) -> None:
    lexicons, start = [load_lexicon(), load_lexicon(vocabulary="common")], fitted_weights()
    vector = np.concatenate([*map(start.groups.get, NUDGES), [*start.letters.values()]])
    sizes = [np.broadcast_to(size, len(start.groups[name])) for name, size in NUDGES.items()]
    scale = np.concatenate([*sizes, np.full(len(start.letters), LETTER_NUDGE)])
    rng, average = np.random.default_rng(rounds), vector.copy()

    def gap(nudge: np.ndarray, games: Games) -> list[float]:
        return [mean_score(unpack(vector + sign * scale * nudge), games) for sign in (1, -1)]

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for number in range(rounds):
            nudges = rng.standard_normal((PAIRS, len(vector)))
            games = [draw_games(lexicons, rng) for _ in nudges]
            scores = np.array(list(pool.map(gap, nudges, games)))
            rate = 0.15 * (1 - 0.8 * number / rounds)
            vector += rate * scale * ((scores[:, 0] - scores[:, 1]) @ nudges) / PAIRS
            average += (vector - average) / (1 + number / 6)
            save(unpack(average))
            print(f"round {number + 1}: {scores.mean():.1f}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 700)
