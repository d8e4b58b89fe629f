"""Fit the network that appraises a game, by self-play, and write it into the package.

Temporal-difference learning: the kernel plays games with the network as it stands, and a lesson is
what it should have expected after one word. Adam then fits the latest lessons. The deals are
sampled inside the kernel, so they have nothing in common with those of `wordplan simulate`.

    python benchmarks/fit_value.py [ROUNDS [RATE]]    # goes on from the network that is there
"""

import math
import random
import sys
from dataclasses import replace
from functools import cache

import numpy as np
from levels import random_level, random_team, scoring_team

from wordplan import Lexicon, Position, load_lexicon
from wordplan._kernel._native import Network, Policy
from wordplan.alphabear.midgame import word_index
from wordplan.alphabear.midgame.setting import kernel_game, kernel_setting
from wordplan.alphabear.midgame.weights import NETWORK_FILE, fitted_weights
from wordplan.game import load_level

SHAPES = (704, 192), (192, 32), (32,), (32, 2)  # the first layer, the second, its biases, the last
TRACE = 0.4  # the lambda of TD(lambda): how much a lesson trusts the rest of its game
STARTS, CELLS_A_START = 16, 2400  # in a round; a start's games have so many cells in all
KEPT, BATCH, STEPS = 250_000, 512, 60  # lessons remembered, lessons a step, steps a round
VOCABULARIES = {"common": 0.72, "all": 0.24, "broad": 0.02, "everyday": 0.02}
UNIT = 10  # points
CLEARING_WEIGHT = 4  # of the chance's loss, beside the regret's
INPUTS, NOTES = SHAPES[0][0], 6  # the two parts of a row that the kernel gives for a word

# Fitting meets more bears than a game does, so it keeps the words of every one.
word_index._word_bear = cache(word_index._word_bear.__wrapped__)


def layers_of(numbers: np.ndarray) -> list[np.ndarray]:
    """View the network's one long vector of numbers as its layers."""
    ends = np.cumsum([np.prod(shape) for shape in SHAPES])
    return [part.reshape(shape) for part, shape in zip(np.split(numbers, ends), SHAPES)]


def forward(numbers: np.ndarray, features: np.ndarray) -> tuple[np.ndarray, ...]:
    """Run the network, and return both hidden layers and the output."""
    first, second, biases, last = layers_of(numbers)
    wide = np.maximum(features @ first, 0)
    narrow = np.maximum(wide @ second + biases, 0)
    return wide, narrow, narrow @ last


def gradient(numbers: np.ndarray, batch: np.ndarray) -> np.ndarray:
    """Differentiate the regret's squared error plus the chance's log loss."""
    features, (regrets, clears, weights) = batch[:, :INPUTS], batch[:, INPUTS:].T
    _, second, _, last = layers_of(numbers)
    wide, narrow, said = forward(numbers, features)
    chances = 0.5 + 0.5 * np.tanh(said[:, 1] / 2)
    errors = weights * (said[:, 0] - regrets / UNIT), CLEARING_WEIGHT * (chances - clears)
    error = np.column_stack(errors) / len(batch)
    to_narrow = error @ last.T * (narrow > 0)
    to_wide = to_narrow @ second.T * (wide > 0)
    parts = features.T @ to_wide, wide.T @ to_narrow, to_narrow.sum(axis=0), narrow.T @ error
    return np.concatenate([part.ravel() for part in parts])


def in_points(numbers: np.ndarray, unit: float = UNIT) -> np.ndarray:
    """Rescale the regret, which is fitted in UNITs and stored in points."""
    scaled = numbers.copy()
    layers_of(scaled)[-1][:, 0] *= unit
    return scaled


def random_start(rng: random.Random) -> Position:
    """Draw a start. Half are the game's 7x7 with three bears that score, as players have it.

    Of the rest, about a third each are 7x7 with no bears, 7x7 with any bears, and any level.
    """
    seed, sort = rng.getrandbits(60), rng.random()
    if rng.random() < 0.5:
        level = load_level("7x7").with_bears(scoring_team(f"fitting {seed}"))
    elif sort < 0.64:
        level = load_level("standard" if 0.05 < sort < 0.36 else "7x7")
    else:
        level = random_level(f"fitting {seed}", plain=sort < 0.7)
    if not level.position.bears and sort > 0.32 and (sort < 0.64 or rng.random() < 0.6):
        level = level.with_bears(random_team(f"fitting {seed}"))
    # Any target takes away the bonus for clearing, and the network must meet such games too.
    start = replace(level.start(level.deal(seed), seed), target=rng.choice([None, 1]))
    return replace(start, area_bonus=rng.choice([0, 2, 8])) if rng.random() < 0.02 else start


def answers_for(notes: list[list[float]]) -> list[tuple[float, float]]:
    """Work out the regret and the chance of clearing that each word should have been given.

    `Policy::study` in the kernel says what the notes are. Going backwards, what followed a word is
    mixed with the network's appraisal of the best next word. After a slip, only the latter counts.
    """
    answers, score, clear = [], 0.0, 0.0
    stones_before = [0, *(stones for _, stones, *_ in notes[:-1])]
    for note, before in zip(notes[::-1], stones_before[::-1]):
        ideal, _, slipped, best_score, best_clear, best_stones = note
        if not math.isnan(ideal):
            answers.append((ideal - score, clear))
        trace = 0 if slipped else TRACE
        score = trace * score + (1 - trace) * best_score
        clear = 0 if best_stones > before else trace * clear + (1 - trace) * best_clear
    return answers[::-1]


def studied(
    start: Position, lexicon: Lexicon, network: Network, deals: range
) -> tuple[np.ndarray, np.ndarray]:
    """Play a game on each deal, and return the features and the answers after every word."""
    index, weights = word_index.index_for(start, lexicon), fitted_weights()
    game = kernel_game(start, index, kernel_setting(start, index, weights))
    policy = Policy(index.native, weights.native, network)
    rows = np.frombuffer(b"".join(policy.study(game, deal) for deal in deals), "f")
    features, notes = np.hsplit(rows.reshape(-1, INPUTS + NOTES), [INPUTS])
    answers = np.array(answers_for(notes.tolist()), "f").reshape(-1, 2)
    return features[~np.isnan(notes[:, 0])], answers


def lessons(
    numbers: np.ndarray, network: Network, lexicons: list[Lexicon], rng: random.Random
) -> np.ndarray:
    """Make a row for each word played from a random start: features, regret, chance, weight."""
    start, (lexicon,) = random_start(rng), rng.choices(lexicons, [*VOCABULARIES.values()])
    deals = range(first := rng.getrandbits(60), first + CELLS_A_START // len(start.cells))
    features, answers = studied(start, lexicon, network, deals)
    # Where luck swings the score widely, its noise must not drown the lessons of calmer games.
    misses = forward(numbers, features[::3])[2][:, 0] - answers[::3, 0] / UNIT
    weight = min(1.5 / (np.sum(misses**2) / max(len(misses), 1) + 0.5) ** 0.75, 1)
    return np.column_stack((features, answers, np.full(len(answers), weight, "f")))


def main(rounds: int, first_rate: float) -> None:
    lexicons = [load_lexicon(vocabulary=name) for name in VOCABULARIES]
    rng, starts = np.random.default_rng(rounds), random.Random(rounds)
    numbers = 0.05 * rng.standard_normal(sum(map(np.prod, SHAPES)), np.float32)
    if NETWORK_FILE.exists():
        numbers = in_points(np.load(NETWORK_FILE).astype(np.float32), 1 / UNIT)
    average, mean, square = numbers.copy(), np.zeros_like(numbers), np.full_like(numbers, 1e-4)
    kept, count = np.zeros((KEPT, INPUTS + 3), np.float32), 0
    for number in range(rounds):
        network = Network(in_points(average))
        for _ in range(STARTS * (1 if number else 5)):
            rows = lessons(average, network, lexicons, starts)
            kept[np.arange(count, count := count + len(rows)) % KEPT] = rows
        rate = np.float32(first_rate * (1 - 0.95 * number / rounds))
        for _ in range(STEPS):
            slope = gradient(numbers, kept[rng.integers(min(count, KEPT), size=BATCH)])
            mean += 0.1 * (slope - mean) + 1e-20  # which keeps it clear of slow, tiny numbers
            square += 0.002 * (slope * slope - square) + 1e-20
            numbers -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.02 * numbers)
            average += (numbers - average) / (20 + number // 2)
        if number % 20 == 19:
            np.save(NETWORK_FILE, in_points(average).astype(np.float16))
            print(
                f"round {number + 1}: {count:,} lessons, weight {kept[:count, -1].mean():.3f}",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1500, float(sys.argv[2]) if sys.argv[2:] else 1e-3)
