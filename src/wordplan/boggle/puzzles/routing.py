"""Fitting words into a grid by laying one after another, each on its cheapest path.

A cell is free to a word where it has the right letter, and cheap where it is empty. Otherwise the
word *evicts* the words that lie there, which then wait to be laid again. A path also pays a *fine*
for each unsuitable word that it completes. The fine rises whenever all the words have fitted.
"""

import heapq
import random

import numpy as np
from numpy.typing import NDArray

from wordplan.boggle.puzzles.orders import traced, word_counter
from wordplan.boggle.puzzles.shapes import GridShape, Placing
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon

# These figures were chosen by trial. Costs are in evicted words.
STEPS_A_WORD = 50
EMPTY_COST, NOISE = 0.5, 0.1
FIRST_FINE, FINE_RISE, MOST_FINE = 0.4, 1.1, 5
MOST_FOLLOWED = 20  # partial paths of each length, in laying one word


class Router:
    """The words' paths on one shape, which change step by step. Cells go by their place."""

    def __init__(
        self, own: Lexicon, avoided: Lexicon, shape: GridShape, rng: random.Random
    ) -> None:
        self._avoided, self._count = avoided, word_counter(avoided)
        self._shape, self._rng, width = shape, rng, shape.width
        self._noise = np.random.default_rng(rng.getrandbits(32))
        self._beside = {
            r * width + c: [y * width + x for y, x in shape.beside((r, c))] for r, c in shape.cells
        }
        places = range(shape.height * width)
        # Eight neighbours for each place, some of them repeated, so that they make an array.
        self._around = np.array([((self._beside.get(n) or [n]) * 8)[:8] for n in places]).T
        self._words = [np.array([*word]) for word in own.keys]
        self._tiles = np.full(len(places), "")
        self._uses = np.zeros((len(self._words), len(places)), bool)  # by word and place
        self._fine, self._last_evictor = FIRST_FINE, 0

    def placing(self, effort: int, clock: Clock) -> Placing | None:
        """Carry on for a while, and give the placing with the fewest unsuitable words, if any."""
        best, fewest, rng, width = None, np.inf, self._rng, self._shape.width
        for _ in range(effort * STEPS_A_WORD * len(self._words)):
            if clock.expired():
                break
            if waiting := np.flatnonzero(~self._uses.any(axis=1)).tolist():
                self._lay(rng.choice(waiting))
                continue
            placing = {divmod(n, width): x for n, x in enumerate(self._tiles.tolist()) if x}
            if not (unsuitable := traced(self._shape.board(placing), self._avoided)):
                return placing
            if len(unsuitable) < fewest:
                best, fewest = placing, len(unsuitable)
            # Break up one of those words, most likely at a cell that few of the maker's use.
            path = [r * width + c for r, c in rng.choice(unsuitable).paths[0]]
            self._evict(rng.choices(path, [self._uses[:, n].sum() ** -2.0 for n in path]))
            self._fine = min(self._fine * FINE_RISE, MOST_FINE)
        if not best:
            self._fine /= 2
        return best

    def _evict(self, places: list[int]) -> None:
        """Lift every word that lies on one of these places, and the letters that no other uses."""
        self._uses[self._uses[:, places].any(axis=1)] = False
        self._tiles[~self._uses.any(axis=0)] = ""

    def _lay(self, word: int) -> None:
        """Lay a word on its cheapest path, and evict the words that are in its way."""
        # The last word to evict counts double, or two words would evict each other for ever.
        spelling, users = self._words[word], self._uses.sum(axis=0) + self._uses[self._last_evictor]
        costs = np.where(users, users * (self._tiles != spelling[:, None]), EMPTY_COST)
        if path := self._cheapest(
            spelling.tolist(), costs + NOISE * self._noise.random(costs.shape)
        ):
            if taken := [n for n, x in zip(path, spelling) if self._tiles[n] not in ("", x)]:
                self._evict(taken)
                self._last_evictor = word
            self._uses[word, path], self._tiles[path] = True, spelling

    def _cheapest(self, spelling: list[str], costs: NDArray[np.float64]) -> list[int]:
        """Find a cheap path by A*, given what each letter costs on each cell. It may find none."""
        # The least that the word can cost after each letter, if it could use cells twice.
        after = np.zeros_like(costs)
        for n in range(len(costs) - 1, 0, -1):
            after[n - 1] = (costs[n] + after[n])[self._around].min(axis=0)
        count, width, tiles = self._count, self._shape.width, self._tiles.tolist()
        own, rest, followed = costs.tolist(), after.tolist(), [0] * (len(spelling) + 1)
        # Each partial path comes after its estimated cost and its cost so far. Then come its board
        # and that board's unsuitable words, which lag a letter behind until the path is the best.
        heap = [(0.0, 0.0, list[int](), tiles, count(tiles, width))]
        while heap:
            estimate, spent, path, tiles, unsuitable = heapq.heappop(heap)
            if followed[done := len(path)] == MOST_FOLLOWED:
                continue
            if path and tiles[path[-1]] != spelling[done - 1]:
                tiles = [*tiles[: path[-1]], spelling[done - 1], *tiles[path[-1] + 1 :]]
                fine = self._fine * max((now := count(tiles, width)) - unsuitable, 0)
                heapq.heappush(heap, (estimate + fine, spent + fine, path, tiles, now))
            elif done == len(spelling):
                return path
            else:
                followed[done] += 1
                for n in self._beside[path[-1]] if path else self._beside:
                    if n not in path:
                        cost = spent + own[done][n]
                        heapq.heappush(
                            heap, (cost + rest[done][n], cost, [*path, n], tiles, unsuitable)
                        )
        return []
