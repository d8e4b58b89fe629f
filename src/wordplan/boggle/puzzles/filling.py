"""Choosing a grid's other letters, by annealing among the boards that hold the maker's words."""

import math
import random
from collections import Counter
from collections.abc import Callable
from itertools import islice, product
from typing import Literal

from wordplan.boggle.bulk import BoardScorer
from wordplan.boggle.puzzles.placing import Placing
from wordplan.boggle.puzzles.shapes import Shape
from wordplan.boggle.rules.scoring import Scoring
from wordplan.boggle.rules.tables import ScoreTable
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon

Others = Literal["any", "few", "many"]

STEPS_A_CELL = 500
HOT, COLD = 0.05, 0.005  # as shares of the number of words on the board
UNWANTED_COST = 1_000_000  # more than any number of other words


class Filler:
    """`unwanted` words are kept off the board before anything else is aimed at."""

    def __init__(
        self,
        shape: Shape,
        words: Lexicon,
        unwanted: Lexicon,
        lexicon: Lexicon,
        scoring: Scoring,
        others: Others,
    ) -> None:
        self._shape, self._sign = shape, {"any": 0, "few": 1, "many": -1}[others]
        self._own_count = len(words)
        self._own, self._unwanted = self._counter(words, 1), self._counter(unwanted, 1)
        self._listed = self._counter(lexicon, scoring.shortest, scoring.max_length)
        sample = islice(lexicon.keys, 0, None, len(lexicon.keys) // 5000 + 1)
        self._letters = [*Counter("".join(sample) or "".join(words.keys)).elements()]

    def _counter(
        self, lexicon: Lexicon, shortest: int, longest: int | None = None
    ) -> Callable[[list[str]], int]:
        scorer = BoardScorer(lexicon, Scoring(ScoreTable({1: 1}), shortest, longest))
        return lambda tiles: scorer.keys(tiles, self._shape.width)

    def _cost(self, tiles: list[str]) -> int:
        return UNWANTED_COST * self._unwanted(tiles) + (
            self._sign and self._sign * self._listed(tiles)
        )

    def filled(self, placing: Placing, rng: random.Random, clock: Clock) -> tuple[int, list[str]]:
        """The best board met, as its cost and its tiles in reading order."""
        height, width, cells = self._shape
        tiles = [
            placing.get(at) or (rng.choice(self._letters) if at in cells else "")
            for at in product(range(height), range(width))
        ]
        places, steps = [row * width + column for row, column in cells], STEPS_A_CELL * len(cells)
        best = (cost := self._cost(tiles)), tiles
        for step in range(steps):
            if (not self._sign and not cost) or clock.expired():
                break
            trial, (one, other) = tiles.copy(), rng.choices(places, k=2)
            if rng.random() < 0.5:
                trial[one], trial[other] = trial[other], trial[one]
            else:
                trial[one] = rng.choice(self._letters)
            if self._own(trial) < self._own_count:
                continue
            words = abs(math.remainder(cost, UNWANTED_COST))
            allowed = -HOT * (COLD / HOT) ** (step / steps) * words * math.log(1 - rng.random())
            if (new := self._cost(trial)) <= cost + allowed:
                cost, tiles = new, trial
                best = min(best, (cost, tiles))
        return best
