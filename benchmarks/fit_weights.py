"""Fit the rollout policy's weights by self-play, and write them into the package.

An evolution strategy: each round tries pairs of opposite nudges on the same deals, half of them
under the common vocabulary, and steps towards the better side. The deals are sampled inside the
kernel, so they have nothing in common with those of `wordplan simulate` or the benchmark.

    python benchmarks/fit_weights.py [ROUNDS]
"""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from wordplan import Lexicon, load_lexicon
from wordplan.game import load_level
from wordplan.game.rollouts import KernelRollouts, rollouts_for
from wordplan.game.weights import FILE, Weights
from wordplan.support.clock import Clock

PAIRS, STARTS, GAMES_PER_START = 32, 4, 60

# (starting values, size of a nudge); the start is a guess, in points.
LAST_RACK, OTHER_RACK = [0, -27, -12, -9, -4, 0, 0, 0, 0], [-25, -20, -14, -9, -5, -1, 0, 0, 0]
GROUPS = {
    "timer": ([35, 4, 1.5, 1, 1, 0], [3, 0.5, 0.3, 0.3, 0, 0]),
    "awkward": ([1, 1.7, 1.6, 1.5, 1, 1], [0.4, 0.2, 0.15, 0.15, 0, 0]),
    "harm": ([20, 1.5, 1, 1, 0, 0], [4, 0.7, 0.4, 0.4, 0, 0]),
    "duplicate": ([2, 2], 0.4),
    "due": ([1, 0.4, 0.1], [0.2, 0.12, 0.03]),
    "points": ([1], 0),
    "shedding": ([0, 0, 0, 0], [0, 0.3, 0.2, 0.15]),
    "vowel_share": ([0.45] * 4, 0.03),
    "balance": ([22, 20, 18, 16], 3),
    "reveal": ([0, 0, 0, 0], 0.3),
    "rack": (LAST_RACK + 3 * OTHER_RACK, 1.5),
}
LETTERS = dict.fromkeys("aelnrst", -1.2) | dict.fromkeys("cdghimop", 0.0)
LETTERS |= dict.fromkeys("bfkuwy", 1.3) | dict.fromkeys(("j", "qu", "v", "x", "z"), 4.5)


def unpack(vector: np.ndarray) -> Weights:
    numbers = iter(vector.round(3).tolist())
    groups = {name: [next(numbers) for _ in start] for name, (start, _) in GROUPS.items()}
    for name in ("timer", "awkward", "harm"):  # the standard level has no longer timers to fit
        groups[name][4] = groups[name][3]
    return Weights(groups, dict(sorted(zip(LETTERS, numbers))))


def mean_score(weights: Weights, games: list[tuple[KernelRollouts, int]]) -> float:
    total = 0.0
    for template, deal in games:
        rollouts = KernelRollouts(template.position, template.lexicon, template.book, weights)
        for _, turn in rollouts.moves(1):
            first = sum(template.position.tiles[tile].timer for tile in turn.tiles)
            outcomes = rollouts.run(turn, False, deal, GAMES_PER_START, Clock())
            total += first + np.mean([score for score, _ in outcomes])
    return total / len(games)


def draw_games(
    lexicons: list[Lexicon], rng: np.random.Generator
) -> list[tuple[KernelRollouts, int]]:
    level, games = load_level(), []
    for at, seed in enumerate(rng.integers(1 << 60, size=STARTS).tolist()):
        start = level.start(level.deal(f"fitting {seed}"))
        games.append((rollouts_for(start, lexicons[at % 2], Clock()), seed))
    return games


def main(rounds: int) -> None:
    lexicons = [load_lexicon(), load_lexicon(vocabulary="common")]
    vector = np.array(
        [*(x for start, _ in GROUPS.values() for x in start), *LETTERS.values()], float
    )
    sizes = [np.broadcast_to(size, len(start)) for start, size in GROUPS.values()]
    scale = np.concatenate([*sizes, np.full(len(LETTERS), 0.4)])
    rng, late = np.random.default_rng(0), []

    def gap(nudge: np.ndarray, games: list[tuple[KernelRollouts, int]]) -> list[float]:
        return [mean_score(unpack(vector + sign * scale * nudge), games) for sign in (1, -1)]

    with ThreadPoolExecutor() as pool:
        for number in range(rounds):
            nudges = rng.standard_normal((PAIRS, len(vector)))
            scores = np.array(
                list(pool.map(gap, nudges, [draw_games(lexicons, rng) for _ in nudges]))
            )
            rate = 0.5 * (1 - 0.8 * number / rounds)
            vector += rate * scale * ((scores[:, 0] - scores[:, 1]) @ nudges) / PAIRS
            late += [vector.copy()] * (number >= 0.75 * rounds)
            print(f"round {number + 1}: {scores.mean():.1f}", flush=True)
    groups, letters = unpack(np.mean(late, axis=0))
    rows = ",\n".join(f'    "{name}": {values}' for name, values in groups.items())
    FILE.write_text(f'{{\n  "groups": {{\n{rows}\n  }},\n  "letters": {json.dumps(letters)}\n}}\n')


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 700)
