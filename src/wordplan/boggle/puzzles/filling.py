"""Choosing a grid's other letters, by annealing among the boards that hold the maker's words.

A *placing* has only the letters that the maker's words need. Each step changes a letter or swaps
two, and a worse board is accepted less and less often as the temperature falls from HOT to COLD.
The *unwanted* words are the offensive ones.
"""

import math
import random
from collections import Counter
from itertools import islice
from typing import Literal

from wordplan.boggle.bulk import BoardScorer
from wordplan.boggle.puzzles.shapes import GridShape
from wordplan.boggle.rules.scoring import Scoring
from wordplan.boggle.rules.tables import ScoreTable
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon

OtherWords = Literal["any", "few", "many"]  # how many words to aim at, besides the maker's own

# The schedule was chosen by trial.
STEPS_A_CELL = 500
HOT, COLD = 0.05, 0.005  # as shares of the number of words on the board
UNWANTED_COST = 1_000_000  # more than any number of other words
SAMPLED_WORDS = 5000  # are enough to show how common each letter is
A_POINT_EACH = ScoreTable({1: 1})  # under which a board's score is its number of words


class Filler:
    """Fills boards that hold the `own` words. Keeping `unwanted` words off them comes first."""

    def __init__(
        self,
        shape: GridShape,
        own: Lexicon,
        unwanted: Lexicon,
        lexicon: Lexicon,
        scoring: Scoring,
        others: OtherWords,
    ) -> None:
        self._shape, self._cost_a_word = shape, {"any": 0, "few": 1, "many": -1}[others]
        self._own, self._unwanted = (BoardScorer(x, Scoring(A_POINT_EACH)) for x in (own, unwanted))
        lengths = scoring.shortest, scoring.max_length
        self._listed = BoardScorer(lexicon, Scoring(A_POINT_EACH, *lengths))
        sample = islice(lexicon.keys, 0, None, len(lexicon.keys) // SAMPLED_WORDS + 1)
        self._letters = [*Counter("".join(sample) or "".join(own.keys)).elements()]

    def _cost(self, tiles: list[str]) -> int:
        """Say how far a board is from what the maker wants. Lower is better."""
        others = self._listed.keys(tiles, self._shape.width) if self._cost_a_word else 0
        unwanted = self._unwanted.keys(tiles, self._shape.width)
        return UNWANTED_COST * unwanted + self._cost_a_word * others

    def filled(self, bare: list[str], rng: random.Random, clock: Clock) -> tuple[int, list[str]]:
        """Fill the empty cells of a placing. Give the best board met, as its cost and its tiles."""
        _, width, cells = self._shape
        places, tiles = [row * width + column for row, column in cells], bare.copy()
        for place in places:
            tiles[place] = bare[place] or rng.choice(self._letters)
        steps, own_words = STEPS_A_CELL * len(cells), len(self._own.lexicon)
        best = (cost := self._cost(tiles)), tiles
        for step in range(steps):
            if (not self._cost_a_word and not cost) or clock.expired():
                break
            trial, (one, other) = tiles.copy(), rng.choices(places, k=2)
            if rng.random() < 0.5:  # half of the steps swap two letters, and half change one
                trial[one], trial[other] = trial[other], trial[one]
            else:
                trial[one] = rng.choice(self._letters)
            if self._own.keys(trial, width) < own_words:
                continue
            # The count of other words is what is left of the cost without the unwanted ones.
            words = abs(math.remainder(cost, UNWANTED_COST))
            temperature = HOT * (COLD / HOT) ** (step / steps)
            allowed = -temperature * words * math.log(1 - rng.random())
            if (new := self._cost(trial)) <= cost + allowed:
                cost, tiles = new, trial
                best = min(best, (cost, tiles))
        return best
