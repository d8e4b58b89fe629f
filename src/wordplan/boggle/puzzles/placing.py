"""Fitting words into a grid, by CP-SAT (models/grids.md)."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise, product
from operator import or_

from ortools.sat.python.cp_model import CpModel, IntVar

from wordplan.boggle.puzzles.shapes import At, Shape
from wordplan.core.clock import Clock
from wordplan.core.cpsat import run

Placing = dict[At, str]

# Plain clause learning. Without saved phases, the tightest sets fit about ten times sooner.
AS_CLAUSES = {
    "linearization_level": 0,
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "use_sat_inprocessing": False,
    "use_phase_saving": False,
}
CONFLICT_EFFORT = 2.0  # CP-SAT's deterministic seconds, to see if a conflict needs one word


class PlacingModel:
    """A Boolean for each cell and letter, and for each cell and place in a word."""

    def __init__(self, shape: Shape, words: Iterable[str], rng: random.Random) -> None:
        self.cp, self._shape, self._rng = CpModel(), shape, rng
        words = _longest(words)
        needed = _letters_needed(words)
        self._crowded = needed.total() > len(shape.cells)
        if self._crowded:
            return
        self._cells = rng.sample(shape.cells, len(shape.cells))  # so that a seed varies the board
        self._beside = {at: shape.beside(at) for at in shape.cells}
        self._holds = {(at, x): self.cp.new_bool_var("") for at in self._cells for x in needed}
        for at in self._cells:
            self.cp.add_at_most_one(self._holds[at, x] for x in needed)
        for letter, copies in needed.items():
            self.cp.add(sum(self._holds[at, letter] for at in self._cells) >= copies)
        self._paths = {word: self._path(word) for word in words}
        self._share_letters(needed)
        for word in words[:1]:
            self._break_symmetry(self._paths[word][len(word) // 2])

    def _path(self, word: str) -> list[dict[At, IntVar]]:
        """For each letter: on which cell it lies."""
        path = [{at: self.cp.new_bool_var("") for at in self._cells} for _ in word]
        for letter, place in zip(word, path):
            self.cp.add_exactly_one(place.values())
            for at, there in place.items():
                self.cp.add_implication(there, self._holds[at, letter])
        for at in self._cells:
            self.cp.add_at_most_one(place[at] for place in path)
        for one, other in (*pairwise(path), *pairwise(path[::-1])):
            for at, there in one.items():
                self.cp.add_bool_or([~there, *(other[x] for x in self._beside[at])])
        return path

    def _share_letters(self, needed: Counter[str]) -> None:
        """A letter is on a cell only for some word's sake; if on just one, every word has it there.

        This rules out no placing, but shows CP-SAT how few second copies there is room for.
        """
        doubled = []
        for letter, copies in needed.items():
            places = [
                x for word, path in self._paths.items() for x, y in zip(path, word) if y == letter
            ]
            for at in self._cells:
                self.cp.add_bool_or([~self._holds[at, letter], *(place[at] for place in places)])
            if copies == 1:
                doubled.append(twice := self.cp.new_bool_var(""))
                self.cp.add(sum(self._holds[at, letter] for at in self._cells) >= 1 + twice)
                for at, place in product(self._cells, places):
                    self.cp.add_bool_or([twice, ~self._holds[at, letter], place[at]])
        self.cp.add(sum(doubled) <= len(self._cells) - needed.total())

    def _break_symmetry(self, place: dict[At, IntVar]) -> None:
        """Any board can be turned so that this letter is on the first of its like cells."""
        order = self._cells.index
        for moved in self._shape.symmetries():
            for at, there in place.items():
                if order(moved[at]) < order(at):
                    self.cp.add(there == 0)

    def forbid(self, letters: Placing) -> None:
        """These cells may not all hold these letters, however the board is turned."""
        for moved in self._shape.symmetries():
            self.cp.add_bool_or(~self._holds[moved[at], x] for at, x in letters.items())

    def solve(self, clock: Clock, effort: float = math.inf) -> Placing | None:
        """None if it is proved that there is none. Raises TimeoutError if it is not settled."""
        if self._crowded:
            return None
        ran = run(self.cp, clock, effort, random_seed=self._rng.randrange(1 << 30), **AS_CLAUSES)
        if not ran.settled:
            raise TimeoutError
        if not ran.found:
            return None
        places = (pair for word, path in self._paths.items() for pair in zip(word, path))
        return {at: x for x, place in places for at, var in place.items() if ran.solver.value(var)}


def conflict(shape: Shape, words: Sequence[str], clock: Clock) -> tuple[list[str], bool]:
    """Of words that do not fit together: fewer that do not; and whether each of those is needed."""
    core, minimal = _longest(words), True
    for word in core[::-1]:
        others = [other for other in core if other != word]
        try:
            if PlacingModel(shape, others, random.Random(0)).solve(clock, CONFLICT_EFFORT) is None:
                core = others
        except TimeoutError:
            minimal = False
    return core, minimal


def is_within(word: str, others: Iterable[str]) -> bool:
    """Whether any board that holds the others holds it too, along one of their paths."""
    return any(word in other or word in other[::-1] for other in others)


def _longest(words: Iterable[str]) -> list[str]:
    kept: list[str] = []
    for word in sorted(words, key=len, reverse=True):
        kept += [] if is_within(word, kept) else [word]
    return kept


def _letters_needed(words: Iterable[str]) -> Counter[str]:
    return reduce(or_, map(Counter, words), Counter())
