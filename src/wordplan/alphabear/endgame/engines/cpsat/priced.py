"""The model of one goal on its pool, with the rows of models/pricing.md."""

from collections.abc import Sequence

import numpy as np
from ortools.sat.python.cp_model import IntVar

from wordplan.alphabear.endgame.bounds.pricing import SCALE, in_layer
from wordplan.alphabear.endgame.engines.cpsat.model import Terms, TurnModel, total
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.proof.pool import Pool, Quote
from wordplan.alphabear.rules import Turn
from wordplan.core.clock import Clock

MOST_ROWS = 40  # each has a term for every pair


class PricedModel(TurnModel):
    """The plans whose words make `level` points or more."""

    def __init__(self, endgame: Endgame, goal: Goal, pool: Pool, level: int, clock: Clock) -> None:
        super().__init__(endgame, [goal], pool.pairs, clock)
        self.goal, self.level = goal, level
        self.pool_size = len((pool.quotes[0] if pool.quotes else pool).pairs)  # at the first prices
        self.points = self.cp.new_int_var(level, max(endgame.ceiling, level), "points")
        self.cp.add(self.points + goal.area_score == self.score())
        self._stones = [self._left_of(group) for group in range(len(self.groups))]
        for quote in pool.quotes[: 1 if len(pool.quotes) > MOST_ROWS else None]:
            self.clock.check()
            self.reduced_costs(quote)

    def _left_of(self, group: int) -> IntVar:
        size = len(self.groups[group])
        stones = self.cp.new_int_var(0, size, f"stones_{self.groups[group][0]}")
        self.cp.add(stones + total(self.played[group]) == size)
        return stones

    def reduced_costs(self, quote: Quote) -> None:
        """The points, and what each choice gives up against the best at these prices, add up to
        no more than the price bound. It rules out no plan, but shows CP-SAT the hopeless choices.
        """
        if quote.opening is not None and (quote.opening, 0) not in self.plays:
            return
        best = quote.priced.best[: len(self.over)]
        bound = quote.priced.tile_side(self.goal.required) + int(best.sum())
        too_dear = max(bound - int(np.minimum(best, 0).sum()) - SCALE * self.level + 1, 1)
        costs = {(move, k): best[k] - v for move, k, v in quote.pairs.tolist() if k < len(best)}
        terms = [(play, costs.get(pair, too_dear)) for pair, play in self.plays.items()]
        terms = [(var, min(cost, too_dear)) for var, cost in (*terms, *self._tile_costs(quote))]
        row = self.cp.add(total([*terms, *zip(self.over, best), (self.points, SCALE)]) <= bound)
        if quote.opening is not None:
            row.only_enforce_if(self.plays[quote.opening, 0])

    def _tile_costs(self, quote: Quote) -> Terms:
        endgame, priced, tiles = self.endgame, quote.priced, self.representatives
        worth = priced.worth[tiles]
        worth = np.where(self.goal.required[tiles], worth, np.maximum(worth, 0))
        costs = [
            worth[:, None]
            - SCALE * endgame.tile_values(layer, tiles)
            + in_layer(endgame, priced.prices, layer).T[endgame.kind[tiles]]
            for layer in range(len(endgame.moves.layers))
        ]
        takes = ((y, costs[layer][group, turn]) for (group, turn, layer), y in self.takes.items())
        return [*takes, *zip(self._stones, np.maximum(worth, 0))]

    def prefer_familiar(self) -> None:
        """The objective: the most points, and for those the most familiar words."""
        levels = self.endgame.obscurity
        obscurity = total((play, levels[move]) for (move, _), play in self.plays.items())
        worst = max((int(levels[move]) for move, _ in self.plays), default=0) * len(self.over)
        self.cp.maximize((worst + 1) * self.points - obscurity)

    def start_from(self, turns: Sequence[Turn]) -> None:
        self.cp.clear_hints()  # type: ignore[no-untyped-call]
        lexicon, words = self.endgame.lexicon, self.endgame.moves.words
        wanted = {k: lexicon.number(lexicon.key(turn.word)) for k, turn in enumerate(turns)}
        for (move, turn), play in self.plays.items():
            if wanted.get(turn) == words[move]:
                self.cp.add_hint(play, True)
                del wanted[turn]
