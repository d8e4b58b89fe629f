"""Find good prices by a linear program (LP), in which a plan may play fractions of words.

The LP has a column for each *pair*, which is a move on a turn. They are too many to list, so it
starts with a few, and each round adds those that would improve it (column generation). GLOP is
OR-Tools' solver for it. This folder's __init__.py has the other terms.

The LP's answer is only a hint: its duals become prices, and `price_bound` gives the exact bound.
It serves the engines `cpsat` and `sat`, and an install without the kernel. The search has no LP.
"""

import math
from collections import Counter
from typing import Any

import numpy as np

from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.bounds.pricing import MAX_PRICE, SCALE, PriceBound, price_bound
from wordplan.alphabear.endgame.problem.endgame import IMPOSSIBLE, Endgame
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock

# These were chosen by trial.
COLUMNS_PER_TURN = 24  # the best pairs of each turn that one round offers the LP
MAX_ROUNDS = 100
SEED_VALUE = -2 * SCALE  # the LP starts with the pairs of a higher value than this
CLOSE_ENOUGH = 0.05  # in points: the gap between bound and LP at which rounds stop
LEAST_GAIN = SCALE / 100  # a pair joins the LP if it beats its turn's dual by more than this
RUINOUS = 4.0  # times the ceiling: the cost of breaking a rule, so that the LP always has duals
LONGEST_SOLVE = 60  # in seconds, for one round, since GLOP needs a finite limit


def lp_bound(
    endgame: Endgame, required: Array, prices: Array, enough: int, clock: Clock
) -> PriceBound | None:
    """Return the best prices met on the way to the LP optimum, or to a bound below `enough`."""
    start = price_bound(endgame, prices, clock, COLUMNS_PER_TURN)
    if not start or len(endgame.tiles) > thresholds.LP_TILES:
        return start
    master, best = _Master(endgame, required), start
    master.add(start.pairs[start.pairs[:, 2] > SEED_VALUE])
    for _ in range(MAX_ROUNDS):
        if best.bound(required) < enough or not master.solve(clock):
            break
        if best.scaled_bound(required) <= (master.value + CLOSE_ENOUGH) * SCALE:
            break
        if not (now := price_bound(endgame, master.prices(), clock, COLUMNS_PER_TURN)):
            break
        best = min(best, now, key=lambda one: one.scaled_bound(required))
        gains = now.pairs[:, 2] - SCALE * master.turn_duals()[now.pairs[:, 1]]
        if not master.add(now.pairs[gains > LEAST_GAIN]):
            break
    return best


class _Master:
    """The LP over the pairs met so far. A (turn, role) row is made when a pair first needs it."""

    def __init__(self, endgame: Endgame, required: Array) -> None:
        self.endgame = endgame
        self.value = -math.inf
        from ortools.linear_solver import pywraplp  # slow to load, and the search needs none

        self._lp = pywraplp.Solver.CreateSolver("GLOP")
        # Without presolve, each round starts from the basis of the last.
        self._lp.SetSolverSpecificParametersAsString("use_preprocessing:false")
        self._lp.Objective().SetMaximization()
        # A row for each turn allows it one word. A turn that must be played may buy its way out.
        self._turns = [self._lp.Constraint(0, 1) for _ in range(endgame.turns)]
        for turn in self._turns[: endgame.least_turns]:
            turn.SetLb(1)
            self._column(-RUINOUS * endgame.ceiling, [(turn, 1)])
        self._links: dict[tuple[int, int], Any] = {}
        self._columns: set[tuple[int, int]] = set()

        # A row for each group of interchangeable tiles says that each is played or left.
        tables = endgame.tables.followed_by(endgame.tickets.tables)
        groups = endgame.alike(required) + [[x] for x in range(len(required), len(tables.kind))]
        first = np.array([group[0] for group in groups])
        self._kind, shown, extra = (table[first] for table in tables)
        layers = range(len(endgame.moves.layers))
        self._values = [endgame.values_of(layer, self._kind, shown, extra) for layer in layers]
        self._stocks = [self._lp.Constraint(len(group), len(group)) for group in groups]
        # These columns leave tiles unplayed.
        for stock, must_play in zip(
            self._stocks, np.array(endgame.with_required_tickets(required))[first]
        ):
            self._column(-RUINOUS * endgame.ceiling * must_play, [(stock, 1)])

    def _column(self, value: float, rows: list[tuple[Any, int]]) -> None:
        """Add a variable, with its value in the objective and its coefficients in some rows."""
        column = self._lp.NumVar(0, math.inf, "")
        self._lp.Objective().SetCoefficient(column, float(value))
        for row, coefficient in rows:
            row.SetCoefficient(column, coefficient)

    def _link(self, turn: int, role: int) -> Any:
        """Return the row in which tiles supply what the words need of a role on a turn."""
        if (turn, role) not in self._links:
            link = self._links[turn, role] = self._lp.Constraint(0, 0)
            layer, kind = divmod(role, len(self.endgame.kinds))
            for group in np.flatnonzero(self._kind == kind).tolist():
                if (value := self._values[layer][group, turn]) > IMPOSSIBLE:
                    self._column(value, [(self._stocks[group], 1), (link, -1)])
        return self._links[turn, role]

    def add(self, pairs: Array) -> bool:
        """Add columns for the pairs, and say whether any was new."""
        new = [(m, turn) for m, turn, _ in pairs.tolist() if (m, turn) not in self._columns]
        for move, turn in new:
            roles = Counter(self.endgame.moves.parts.row(move))
            links = [(self._link(turn, role), count) for role, count in roles.items()]
            self._column(self.endgame.move_value(move, turn), [(self._turns[turn], 1), *links])
        self._columns.update(new)
        return bool(new)

    def solve(self, clock: Clock) -> bool:
        """Solve the LP, and say whether its optimum was reached in time."""
        milliseconds = int(1000 * min(clock.remaining(), LONGEST_SOLVE)) + 1
        self._lp.SetTimeLimit(milliseconds)
        if clock.expired() or self._lp.Solve() != self._lp.OPTIMAL:
            return False
        self.value = self._lp.Objective().Value()
        return True

    def turn_duals(self) -> Array:
        """Return, by turn, the value that a pair must beat to improve the LP."""
        return np.array([row.dual_value() for row in self._turns])

    def prices(self) -> Array:
        """Price each role on each turn at the most that a tile would gain there over its dual."""
        endgame = self.endgame
        duals = np.array([stock.dual_value() for stock in self._stocks])[:, None]
        gains = np.full((len(self._values), len(endgame.kinds), endgame.turns), float(IMPOSSIBLE))
        for of_layer, values in zip(gains, self._values):
            np.maximum.at(of_layer, self._kind, values - duals)
        prices = np.rint(SCALE * np.concatenate(gains).T).clip(-MAX_PRICE, MAX_PRICE)
        return np.ascontiguousarray(prices, np.int64)
