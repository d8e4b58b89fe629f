"""The CP-SAT model of one goal, cut down by prices (models/pricing.md).

A *goal* is a set of tiles that must all be played. The model has only the *pool*: the moves, each
on a turn, that the prices cannot rule out of a plan whose words make `level` points.
../../bounds/__init__.py defines *price*, *value* and *profit*.
"""

import numpy as np
from ortools.sat.python.cp_model import IntVar

from wordplan.alphabear.endgame.bounds.pricing import SCALE, PriceBound, profits
from wordplan.alphabear.endgame.engines.cpsat.model import Terms, TurnModel, total
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.proof.pooled import Pool
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock


class PricedModel(TurnModel):
    """The model of one goal's plans whose words make `level` points or more."""

    def __init__(self, endgame: Endgame, goal: Goal, pool: Pool, level: int, clock: Clock) -> None:
        super().__init__(endgame, [goal], pool.pairs[:, :2], clock)
        self.goal, self.level = goal, level
        self.points = self.cp.new_int_var(level, max(endgame.ceiling, level), "points")
        self.cp.add(self.points + goal.area_score == self.score())
        if pool.priced:
            self.reduced_costs(pool.priced, pool.pairs)

    def _left_of(self, group: int) -> IntVar:
        """Make a variable for how many of a group's tiles are never played."""
        size = len(self.groups[group])
        stones = self.cp.new_int_var(0, size, f"stones_{self.groups[group][0]}")
        self.cp.add(stones + total(self.played[group]) == size)
        return stones

    def reduced_costs(self, priced: PriceBound, pairs: Array) -> None:
        """Add a row that rules out no plan, but shows CP-SAT the hopeless choices at once.

        The points, and what each choice gives up against the best at these prices, add up to no
        more than the price bound.
        """
        best = priced.best[: len(self.over)]
        bound = priced.tiles_side(self.goal.required) + int(best.sum())
        # Any higher cost rules a choice out just as surely, and would only make the numbers large.
        too_dear = max(bound - int(np.minimum(best, 0).sum()) - SCALE * self.level + 1, 1)
        costs = [(self.plays[move, k], best[k] - value) for move, k, value in pairs.tolist()]
        terms = [(var, min(cost, too_dear)) for var, cost in (*costs, *self._tile_costs(priced))]
        self.cp.add(total([*terms, *zip(self.over, best), (self.points, SCALE)]) <= bound)

    def _tile_costs(self, priced: PriceBound) -> Terms:
        """List what each way to play or leave a tile gives up against its best profit."""
        endgame, tiles = self.endgame, self.representatives
        profit = priced.profit[tiles]
        profit = np.where(self.goal.required[tiles], profit, np.maximum(profit, 0))
        tables = endgame.kind[tiles], endgame.shown[tiles], endgame.extra[tiles]
        layers = range(len(endgame.moves.layers))
        costs = [profit[:, None] - profits(endgame, priced.prices, n, *tables) for n in layers]
        takes = ((y, costs[layer][group, turn]) for (group, turn, layer), y in self.takes.items())
        stones = map(self._left_of, range(len(self.groups)))
        return [*takes, *zip(stones, np.maximum(profit, 0))]

    def prefer_familiar(self) -> None:
        """Set the objective: the most points, and for those the most familiar words."""
        levels = self.endgame.obscurity
        obscurity = total((play, levels[move]) for (move, _), play in self.plays.items())
        worst = max((int(levels[move]) for move, _ in self.plays), default=0) * len(self.over)
        # One point outweighs the most obscurity that any plan can have.
        self.cp.maximize((worst + 1) * self.points - obscurity)
