"""CP-SAT as an engine of its own, and as a second proof of what the search has found.

A *pool* is the moves, each on a turn, that could be in a plan whose words make `level` points. With
no pool, the plan is sought as a *bag* of words in no order. ../../proof/pooled.py picks the levels.
"""

import math
from contextlib import suppress

from wordplan.alphabear.endgame.engines.cpsat.model import BagModel
from wordplan.alphabear.endgame.engines.cpsat.priced import PricedModel
from wordplan.alphabear.endgame.proof.pooled import Pool, PooledProver
from wordplan.alphabear.endgame.thresholds import TIE_PAIRS, TIE_SECONDS
from wordplan.core.cpsat import Run, run

# On a pool, presolve, probing and cuts take longer than they save.
ON_A_POOL = {
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "cut_level": 0,
    "add_lp_constraints_lazily": False,
}


class CpsatProver(PooledProver):
    """Proves a goal by handing each pool to CP-SAT."""

    chosen_from = math.inf  # the lowest level at which CP-SAT has had the choice of every plan

    def exhaust(self, pool: Pool | None, level: int) -> bool:
        """Hand a pool, or the bag of words, to CP-SAT. Running out of time proves nothing."""
        try:
            return self._exhaust_bag() if pool is None else self.exhaust_turns(pool, level)
        except TimeoutError:
            return False

    def offer_ties(self, score: int) -> None:
        """Let CP-SAT choose among the plans of this score, unless it already has."""
        level = score - self.goal.area_score
        if self.priced and level < self.chosen_from and (pool := self.pool_for(level, TIE_PAIRS)):
            with suppress(TimeoutError):
                self.exhaust_turns(self.sifted(pool, level), level, TIE_SECONDS)

    def solve(self, model: PricedModel, seconds: float) -> Run:
        """Run CP-SAT on a model, for at most `seconds` of its deterministic time."""
        return run(model.cp, self.clock, seconds, **ON_A_POOL)

    def exhaust_turns(self, pool: Pool, level: int, seconds: float = math.inf) -> bool:
        """Offer a pool's best plans until no more can enter, and say whether none was missed."""
        board, area = self.leaderboard, self.goal.area_score
        model = PricedModel(self.endgame, self.goal, pool, level, self.clock)
        model.prefer_familiar()
        while (ran := self.solve(model, seconds)).found:
            points = ran.solver.value(model.points)
            plan = board.offer(model.turns(ran.solver), points + area)
            if not ran.settled or points < self.needed:
                break
            model.cp.add(model.points <= points)  # the next plan need not prove this again
            model.cp.add(model.points >= self.needed)
            moves = model.chosen(ran.solver)
            # The referee plays on if a word is left, so the model's plan was not a whole game.
            if len(plan.turns) > len(moves):
                model.playing_on(plan.turns[len(moves)].tiles)
            else:
                model.forbid(moves)
        if ran.settled:
            self.chosen_from = level
        return ran.settled

    def _exhaust_bag(self) -> bool:
        """Offer any bag of words or, once there is a plan, the best. Say whether that is all."""
        model, board = BagModel(self.endgame, [self.goal], self.clock), self.leaderboard
        # Whether there is a plan at all is the quicker question, so it comes first.
        if best_wanted := bool(board.plans):
            model.cp.maximize(score := model.score())
            model.cp.add(score >= board.to_enter)
        if (ran := run(model.cp, self.clock)).found:
            board.offer(model.turns(ran.solver))
        return ran.settled and (best_wanted or not ran.found)
