"""After the search: CP-SAT proves the score again, and chooses among the plans that make it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.bounds.pricing import PriceBound
from wordplan.alphabear.endgame.engines.cpsat.priced import PricedModel
from wordplan.alphabear.endgame.engines.cpsat.prover import CpsatProver
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.proof.goal_queue import GoalQueue
from wordplan.alphabear.endgame.proof.leaderboard import Leaderboard
from wordplan.alphabear.endgame.proof.prover import ProverMaker
from wordplan.alphabear.rules import Turn
from wordplan.core.clock import Clock
from wordplan.core.cpsat import Run

QueueMaker = Callable[[Leaderboard, Leaderboard, ProverMaker], GoalQueue]


class _Budget:
    """What all the goals may spend together. None of it is read off a clock, so it repeats."""

    def __init__(self, start: Sequence[Turn]) -> None:
        self.start = start
        self.pairs, self.seconds = thresholds.SECOND_PROOF_PAIRS, thresholds.SECOND_PROOF_SECONDS
        self.used = self.overdrawn = False


def proved_again(boards: Sequence[Leaderboard], queue_for: QueueMaker) -> bool:
    """Whether CP-SAT, within its budget, comes to each board's best score or lack of a plan.

    It gets the search's plan as a hint, and takes none of its bounds on trust. The boards gain
    CP-SAT's plan if that has more familiar words.
    """
    budget = _Budget(boards[0].plans[0].turns if boards[0].plans else ())
    return all(_matched(board, queue_for, budget) for board in boards) and budget.used


def _matched(settled: Leaderboard, queue_for: QueueMaker, budget: _Budget) -> bool:
    score, board = settled.best, settled.to_be_matched()
    queue = queue_for(settled, board, partial(_SecondProver, budget))
    queue.run(lambda: budget.overdrawn or queue.steps > thresholds.SECOND_PROOF_STEPS)
    queue.close()
    assert board.best == score or not (board.plans or queue.done), "the two engines disagree"
    if queue.done and board.plans:
        queue.prefer_familiar()
    return queue.done


class _SecondProver(CpsatProver):
    """The score to match is known, so there is only one level."""

    def __init__(
        self,
        budget: _Budget,
        goal: Goal,
        leaderboard: Leaderboard,
        clock: Clock,
        bound: int,
        hint: PriceBound | None,
    ) -> None:
        super().__init__(goal, leaderboard, clock, bound, hint)
        self.budget = budget

    def work(self) -> Iterator[None]:
        yield from self.first_pricing()
        if self._exhausted(self.needed):
            self.lower(self.needed - 1)
        else:
            self.stuck = self.budget.overdrawn = True
        while True:
            yield

    def offer_ties(self, score: int) -> None:
        if self.priced and (level := score - self.goal.area_score) < self.chosen_from:
            self._exhausted(level)

    def _exhausted(self, level: int) -> bool:
        budget = self.budget
        if min(budget.pairs, budget.seconds) > 0 and (pool := self.pool_for(level, budget.pairs)):
            if len(pool.openings) > thresholds.SECOND_PROOF_OPENINGS:
                return False
            with suppress(TimeoutError):
                return self.exhaust_turns(self.sifted(pool, level), level)
        return False

    def solve(self, model: PricedModel, seconds: float) -> Run:
        budget = self.budget
        model.start_from(budget.start)
        ran = super().solve(model, max(budget.seconds, 0))
        budget.pairs -= model.pool_size + thresholds.SECOND_PROOF_MODEL_PAIRS
        budget.seconds -= ran.effort
        budget.used = True
        return ran
