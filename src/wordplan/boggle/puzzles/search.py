"""Searching for a board of one shape, and for the smallest shape that has one.

A search goes in *rounds*. In each, CP-SAT and then the router try for a placing, with twice the
effort of the round before. Effort is counted, not timed, so a seed repeats unless time runs out.
"""

import random
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from wordplan.boggle.puzzles.filling import Filler, OtherWords
from wordplan.boggle.puzzles.orders import GridOrder, letters_needed, traced
from wordplan.boggle.puzzles.routing import Router
from wordplan.boggle.puzzles.shapes import USUAL_SHAPES, GridShape, Placing
from wordplan.boggle.rules.board import Board
from wordplan.core.clock import Clock

if TYPE_CHECKING:
    from wordplan.boggle.puzzles.placing import PlacingModel

# These figures were chosen by trial. CP-SAT's effort is in its deterministic seconds.
SAT_CELLS, SAT_EFFORT = 25, 0.1  # up to this size, CP-SAT is good at fitting words
PROOF_CELLS, PROOF_EFFORT = 100, 0.005  # up to this, it may still prove that they do not fit
PROOFS_FROM, MOST_EFFORT = 8, 10**6  # times the first round's effort
MORE_ROUNDS = 3  # to better a board: for fewer sensitive words, or for few or many others
CELLS_A_LETTER = 0.55  # with which words nearly always fit in the first round


class ShapeSearch:
    """The search of one shape, and how far it got."""

    def __init__(self, order: GridOrder, filler: Filler, shape: GridShape, seed: int) -> None:
        self._order, self._filler, self._rng = order, filler, random.Random(seed)
        self.shape = shape
        # The first router avoids every unsuitable word, and the second only the offensive.
        self._strict = Router(order.own, order.avoided, shape, self._rng)
        self._lenient = Router(order.own, order.offensive, shape, self._rng)
        self.board: Board | None = None  # the best so far, checked by the referee
        self.sensitive: tuple[str, ...] = ()  # its sensitive words, but for any within the maker's
        self.placed = False  # the words have been fitted at least once
        # Proved: no placing is left. Too many letters need no search to show it.
        self.exhausted = letters_needed(order.own.keys).total() > len(shape.cells)

    def run(self, clock: Clock, hasty: bool = False) -> "ShapeSearch":
        """Search until there is a board or a proof. If `hasty`, stop after one round."""
        effort, bettering = 1, 0
        while not self.exhausted and not clock.expired():
            for placing in filter(None, self._placings(effort, clock)):
                self.placed = True
                self._consider(self._filler.filled(self.shape, placing, "any", self._rng, clock)[1])
                if self.board and not self.sensitive:
                    return self
            bettering += bool(self.board)
            if hasty or bettering > MORE_ROUNDS:
                break
            # On a small board, a sensitive word is mostly forced, so more effort is no use.
            settled = self.board and len(self.shape.cells) <= SAT_CELLS
            effort = 1 if settled else min(2 * effort, MOST_EFFORT)
        return self

    def aim_at(self, others: OtherWords, clock: Clock) -> None:
        """Fill the board's placing afresh, and a few more, for few or many other words."""
        assert self.board
        order, shape, rng = self._order, self.shape, self._rng
        routers = (Router(order.own, order.avoided, shape, rng) for _ in range(MORE_ROUNDS))
        placings = chain(
            [{(r, c): self.board.rows[r][c] for r, c in shape.cells}],
            filter(None, (router.placing(1, clock) for router in routers)),
        )
        filled = [self._filler.filled(shape, one, others, rng, clock) for one in placings]
        for _, board in sorted(filled, key=lambda one: one[0], reverse=True):
            self._consider(board)

    def _consider(self, board: Board) -> None:
        """Take a board that the referee passes, unless it has more sensitive words than ours."""
        sensitive = tuple(one.word for one in traced(board, self._order.avoided))
        no_worse = not self.board or len(sensitive) <= len(self.sensitive)
        if no_worse and self._order.is_met_by(board):
            self.board, self.sensitive = board, sensitive

    def _placings(self, effort: int, clock: Clock) -> Iterator[Placing | None]:
        """Yield the placings of one round, and None for each try that fails."""
        small = (cells := len(self.shape.cells)) <= SAT_CELLS
        if small or (cells <= PROOF_CELLS and effort >= PROOFS_FROM and not self.placed):
            with suppress(TimeoutError):
                yield self._solved(effort * (SAT_EFFORT if small else PROOF_EFFORT), clock)
        if not self.exhausted:
            routing = 1 if small else effort  # there, more effort is better spent on CP-SAT
            yield self._strict.placing(routing, clock)
            if effort > 1 and not self.board:
                yield self._lenient.placing(routing, clock)

    def _solved(self, effort: float, clock: Clock) -> Placing | None:
        """Give CP-SAT's first placing with no offensive word, or note that there is none."""
        while (placing := self._model.solve(clock, effort)) is not None:
            self.placed = True
            if not (forced := traced(self.shape.board(placing), self._order.offensive)):
                return placing
            for word in forced:
                self._model.forbid({at: placing[at] for at in word.paths[0]})
        self.exhausted = True
        return None

    @cached_property
    def _model(self) -> "PlacingModel":
        # Imported here because it loads OR-Tools, which a large grid seldom needs.
        from wordplan.boggle.puzzles.placing import PlacingModel

        return PlacingModel(self.shape, self._order.own.keys, self._rng)


def roomy_search(
    order: GridOrder, filler: Filler, seed: int, clock: Clock, failed: GridShape | None = None
) -> ShapeSearch:
    """Find a usual shape, but not one that has `failed`, that takes the words with little effort.

    It tries a few larger ones while the board has a sensitive word. If no shape will do, it
    gives the search of the largest, which has had all the time that was left.
    """
    least = CELLS_A_LETTER * sum(map(len, order.own.keys))
    *shapes, largest = USUAL_SHAPES
    found: list[ShapeSearch] = []
    for shape in *[x for x in shapes if len(x.cells) >= least and x != failed][::2], largest:
        hasty = bool(found) or shape != largest
        if (search := ShapeSearch(order, filler, shape, seed).run(clock, hasty)).board:
            found.append(search)
            if not search.sensitive or len(found) > MORE_ROUNDS:
                break
    return min(found, key=lambda one: len(one.sensitive), default=search)


def smallest_search(
    order: GridOrder, filler: Filler, seed: int, clock: Clock, seconds: float
) -> ShapeSearch:
    """Find a board, and then smaller ones with no more sensitive words until `seconds` are up."""
    shrinking = Clock(seconds)
    best = roomy_search(order, filler, seed, clock)
    with clock.share(1, at_most=shrinking.remaining()):
        for shape in USUAL_SHAPES[: USUAL_SHAPES.index(best.shape)][::-1]:
            search = ShapeSearch(order, filler, shape, seed).run(clock)
            if not search.board or len(search.sensitive) > len(best.sensitive):
                break
            best = search
    return best
