"""After the search: CP-SAT proves the score again, and chooses among the plans that make it.

A *board* here is a leaderboard, which stands for one question, such as the best plan that clears.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.engines.cpsat.priced import PricedModel
from wordplan.alphabear.endgame.engines.cpsat.prover import CpsatProver
from wordplan.alphabear.endgame.proof.goal_queue import GoalQueue
from wordplan.alphabear.endgame.proof.leaderboard import Leaderboard
from wordplan.alphabear.endgame.proof.prover import ProverMaker
from wordplan.core.cpsat import Run

# Makes a queue of goals from a settled board, the board that new plans go to, and an engine.
QueueMaker = Callable[[Leaderboard, Leaderboard, ProverMaker], GoalQueue]


@dataclass
class _Budget:
    """What all the goals may spend together. None of it is read off a clock, so it repeats."""

    pairs: int  # of a move and a turn, in all the pools handed to CP-SAT
    seconds: float  # in CP-SAT's deterministic time
    used: bool = False  # CP-SAT has run
    overdrawn: bool = False  # some goal could not be proved with what was left


def proved_again(boards: Sequence[Leaderboard], queue_for: QueueMaker) -> bool:
    """Say whether CP-SAT, within its budget, comes to each board's best score or lack of a plan.

    It takes none of the search's bounds on trust. The boards gain CP-SAT's plan if that has more
    familiar words.
    """
    budget = _Budget(thresholds.SECOND_PROOF_PAIRS, thresholds.SECOND_PROOF_SECONDS)
    return all(_matched(board, queue_for, budget) for board in boards) and budget.used


def _matched(settled: Leaderboard, queue_for: QueueMaker, budget: _Budget) -> bool:
    """Ask CP-SAT one board's question again, and say whether it finished."""
    score, board = settled.best, settled.to_be_matched()
    queue = queue_for(settled, board, partial(_SecondProver, budget=budget))
    queue.run(lambda: budget.overdrawn or queue.steps > thresholds.SECOND_PROOF_STEPS)
    queue.close()
    assert board.best == score or not (board.plans or queue.done), "the two engines disagree"
    if queue.done and board.plans:
        queue.prefer_familiar()
    return queue.done


@dataclass(eq=False)
class _SecondProver(CpsatProver):
    """Proves a goal in one pass, since the score to match is already known."""

    budget: _Budget

    def work(self) -> Iterator[None]:
        """Price the goal and run the one pass. If that is over the budget, the whole proof ends."""
        yield from self.first_pricing()
        if self._exhausted(self.needed):
            self.lower(self.needed - 1)
        else:
            self.stuck = self.budget.overdrawn = True
        while True:  # there is no more to do, however often the queue asks
            yield

    def offer_ties(self, score: int) -> None:
        """Let CP-SAT choose among the plans of this score, if it has not and the budget allows."""
        if self.priced and (level := score - self.goal.area_score) < self.chosen_from:
            self._exhausted(level)

    def _exhausted(self, level: int) -> bool:
        """Search the pool of one level if the budget allows, and say whether that finished."""
        budget = self.budget
        if min(budget.pairs, budget.seconds) > 0 and (pool := self.pool_for(level, budget.pairs)):
            if len(pool.openings) > thresholds.SECOND_PROOF_OPENINGS:
                return False
            budget.pairs -= len(pool.pairs)
            with suppress(TimeoutError):
                return self.exhaust_turns(self.sifted(pool, level), level)
        return False

    def solve(self, model: PricedModel, seconds: float) -> Run:
        """Run CP-SAT, and charge the model and its time to the budget."""
        budget = self.budget
        ran = super().solve(model, max(budget.seconds, 0))
        budget.pairs -= thresholds.SECOND_PROOF_MODEL_PAIRS
        budget.seconds -= ran.effort
        budget.used = True
        return ran
