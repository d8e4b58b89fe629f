"""Choosing a grid's other letters, by annealing among the boards that hold the maker's words.

Each step changes a letter or swaps two, and a worse board is accepted less and less often as the
temperature falls from HOT to COLD.
"""

import math
import random
from functools import cached_property
from itertools import islice
from typing import Literal

from wordplan.boggle.puzzles.orders import GridOrder, Measure, word_counter
from wordplan.boggle.puzzles.shapes import GridShape, Placing
from wordplan.boggle.rules.board import Board
from wordplan.core.clock import Clock

OtherWords = Literal["any", "few", "many"]  # how many words to aim at, besides the maker's own

# The schedule was chosen by trial.
STEPS_A_CELL, MOST_STEPS = 500, 15_000
HOT, COLD = 0.05, 0.005  # as shares of the number of words on the board
LETTERS_TRIED = 30  # for an empty cell, before annealing begins
SAMPLED_WORDS = 5000  # are enough to show how common each letter is


class Filler:
    """Fills the cells that a placing leaves empty. The referee has yet to check what it gives."""

    def __init__(self, order: GridOrder) -> None:
        self._order, listed, own = order, order.lexicon.keys, "".join(order.own.keys)
        self._own, self._offensive = word_counter(order.own), word_counter(order.offensive)
        self._avoided = word_counter(order.avoided)
        sample = "".join(islice(listed, 0, None, len(listed) // SAMPLED_WORDS + 1))
        # The list's letters are no use beside words of another alphabet.
        self._letters = sample if set(sample) & set(own) else own

    def filled(
        self,
        shape: GridShape,
        placing: Placing,
        others: OtherWords,
        rng: random.Random,
        clock: Clock,
    ) -> tuple[float, Board]:
        """Give the best board that is met, after its cost."""
        (_, width, cells), costs = shape, self._costs(others)
        places = [row * width + column for row, column in cells]
        tiles = self._first_tiles([*shape.board(placing).tiles], places, width, rng)
        best = (cost := sum(weight * measure(tiles, width) for weight, measure in costs)), tiles
        for step in range(steps := min(STEPS_A_CELL * len(cells), MOST_STEPS)):
            if not cost or clock.expired():
                break
            trial, (one, other) = tiles.copy(), rng.choices(places, k=2)
            if rng.random() < 0.5:  # half of the steps swap two letters, and half change one
                trial[one], trial[other] = trial[other], trial[one]
            else:
                trial[one] = rng.choice(self._letters)
            temperature = HOT * (COLD / HOT) ** (step / steps)
            new, most = 0.0, cost - temperature * math.log(1 - rng.random())
            for weight, measure in costs:  # most trials fail on the first, which spares the rest
                if (new := new + weight * measure(trial, width)) > most:
                    break
            else:
                cost, tiles = new, trial
                if cost < best[0]:  # the first of equals, or every seed would give the same board
                    best = cost, tiles
        return best[0], Board(tuple(best[1]), width)

    def _first_tiles(
        self, tiles: list[str], places: list[int], width: int, rng: random.Random
    ) -> list[str]:
        """Give each empty place a random letter that, if it can, spells no unsuitable word."""
        for place in (place for place in places if not tiles[place]):
            before = self._avoided(tiles, width)
            for letter in rng.choices(self._letters, k=LETTERS_TRIED):
                tiles[place] = letter
                if self._avoided(tiles, width) == before:
                    break
        return tiles

    def _costs(self, others: OtherWords) -> list[tuple[float, Measure]]:
        """List what counts against a board, by weights so far apart that none is traded away."""
        own = len(self._order.own)
        costs: list[tuple[float, Measure]] = [
            (1e8, lambda *board: own - self._own(*board)),
            (1e6, self._offensive),
            (1e2, self._avoided),
        ]
        if others != "any":
            # By its logarithm, the count's changes are shares of it, whatever the board's size.
            sign, least = (1, 0) if others == "few" else (-1, math.log(1e9))
            costs.append((1, lambda *board: least + sign * math.log1p(self._listed(*board))))
        if self._order.scoring.table.every_tile_used:
            costs.append((1e4, self._spare_tiles))
        return costs

    @cached_property
    def _listed(self) -> Measure:
        return word_counter(self._order.lexicon, self._order.scoring)

    @cached_property
    def _familiar(self) -> Measure:
        return word_counter(self._order.familiar, self._order.scoring)

    def _spare_tiles(self, tiles: list[str], width: int) -> int:
        """Count the tiles that could go with no familiar word lost, as every dead tile could."""
        words = self._familiar(tiles, width)
        without = ([*tiles[:at], "", *tiles[at + 1 :]] for at, tile in enumerate(tiles) if tile)
        return sum(self._familiar(rest, width) == words for rest in without)
