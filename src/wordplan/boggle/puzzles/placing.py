"""Fitting words into a grid, by CP-SAT (models/grids.md).

A *conflict* is a set of words that has no placing.
"""

import math
import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from ortools.sat.python.cp_model import CpModel, IntVar

from wordplan.boggle.puzzles.orders import is_within, letters_needed
from wordplan.boggle.puzzles.shapes import GridShape, Placing
from wordplan.boggle.rules.board import CellAt
from wordplan.core.clock import Clock
from wordplan.core.cpsat import run

# These make CP-SAT a plain SAT solver. If it does not reuse each variable's last value ("phase
# saving"), the tightest sets of words fit about ten times sooner.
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
    """The model, with a Boolean for each cell and letter, and each cell and place in a word."""

    def __init__(self, shape: GridShape, words: Iterable[str], rng: random.Random) -> None:
        self.cp, self._shape, self._rng = CpModel(), shape, rng
        words = _longest(words)
        needed = letters_needed(words)
        self._crowded = needed.total() > len(shape.cells)  # which needs no search to refute
        if self._crowded:
            return
        self._cells = rng.sample(shape.cells, len(shape.cells))  # so that a seed varies the board
        self._beside = {at: shape.beside(at) for at in shape.cells}
        self._holds = {(at, x): self.cp.new_bool_var("") for at in self._cells for x in needed}
        for at in self._cells:
            self.cp.add_at_most_one(self._holds[at, x] for x in needed)
        for letter, copies in needed.items():
            self.cp.add(sum(self._holds[at, letter] for at in self._cells) >= copies)
        # Each letter of each word, with the Booleans of where it lies.
        self._places = [pair for word in words for pair in zip(word, self._path(word))]
        self._share_letters(needed)
        if words:  # the letter that is held in place is the middle one of the longest word
            self._break_symmetry(self._places[len(words[0]) // 2][1])

    def _path(self, word: str) -> list[dict[CellAt, IntVar]]:
        """Add a word's path, and give for each of its letters the Booleans of where it lies."""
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
        """Put a letter on a cell only for some word's sake, and make the words share a lone copy.

        This rules out no placing, but shows CP-SAT how few second copies there is room for.
        """
        doubled = []
        for letter, copies in needed.items():
            places = [place for its_letter, place in self._places if its_letter == letter]
            for at in self._cells:
                self.cp.add_bool_or([~self._holds[at, letter], *(place[at] for place in places)])
            if copies == 1:
                doubled.append(twice := self.cp.new_bool_var(""))
                self.cp.add(sum(self._holds[at, letter] for at in self._cells) >= 1 + twice)
                for at, place in product(self._cells, places):
                    self.cp.add_bool_or([twice, ~self._holds[at, letter], place[at]])
        self.cp.add(sum(doubled) <= len(self._cells) - needed.total())

    def _break_symmetry(self, place: dict[CellAt, IntVar]) -> None:
        """Keep one letter off each cell that a turn or a flip of the board takes to an earlier one.

        No placing is lost, since any board can be turned until that holds.
        """
        order = self._cells.index
        for moved in self._shape.symmetries():
            for at, there in place.items():
                if order(moved[at]) < order(at):
                    self.cp.add(there == 0)

    def forbid(self, letters: Placing) -> None:
        """Rule out these letters lying on these cells together, however the board is turned."""
        for moved in self._shape.symmetries():
            self.cp.add_bool_or(~self._holds[moved[at], x] for at, x in letters.items())

    def solve(self, clock: Clock, effort: float = math.inf) -> Placing | None:
        """Find a placing, or give None if there is proved to be none. Else raise TimeoutError."""
        if self._crowded:
            return None
        ran = run(self.cp, clock, effort, random_seed=self._rng.randrange(1 << 30), **AS_CLAUSES)
        if not ran.settled:
            raise TimeoutError
        if not ran.found:
            return None
        chosen = ran.solver.value
        return {at: x for x, place in self._places for at, there in place.items() if chosen(there)}


def conflict(shape: GridShape, words: Sequence[str], clock: Clock) -> tuple[list[str], bool]:
    """Cut words that do not fit together down to fewer that do not, and say if each is needed."""
    core, minimal = _longest(words), True
    for word in core[::-1]:
        others = [other for other in core if other != word]
        try:
            clock.check()  # since a large model is slow to build
            if PlacingModel(shape, others, random.Random(0)).solve(clock, CONFLICT_EFFORT) is None:
                core = others
        except TimeoutError:
            minimal = False
    return core, minimal


def _longest(words: Iterable[str]) -> list[str]:
    """List, longest first, the words that do not lie within another."""
    kept: list[str] = []
    for word in sorted(words, key=len, reverse=True):
        kept += [] if is_within(word, kept) else [word]
    return kept
