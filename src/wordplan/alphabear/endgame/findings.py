"""What a solve has found so far, and what may be claimed of its answer.

A *leaderboard* keeps the best plans found, and a *bound* is a score that no plan can beat.
"""

from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.proof.goal_queue import GoalQueue
from wordplan.alphabear.endgame.proof.leaderboard import Leaderboard
from wordplan.alphabear.endgame.proof.prover import EXHAUSTED
from wordplan.alphabear.endgame.result import Engine, Options, Result, Status
from wordplan.alphabear.rules import Plan
from wordplan.alphabear.rules.ceiling import most_area
from wordplan.alphabear.rules.scoring import score_to_win
from wordplan.core.clock import Clock


class Findings:
    """The plans and the proofs of one solve, as they stand.

    Two questions are asked, each with its own leaderboard and queue of goals: which is the best
    plan that clears, and which is the best of all. The options say which of them gives the answer.
    """

    def __init__(self, endgame: Endgame, engine: Engine, options: Options, clock: Clock) -> None:
        self.endgame, self.engine, self.options, self.clock = endgame, engine, options, clock
        self.overall = Leaderboard(endgame, options.top)
        self.clearing = Leaderboard(endgame, options.top, lambda plan: plan.clears, self.overall)
        self.queues: dict[Leaderboard, GoalQueue] = {}  # the work begun on each question
        self.unclearable = bool(endgame.unplayable)  # proved
        self.proved_twice = False
        self.to_win = score_to_win(endgame.position) or 0

    @property
    def has_time(self) -> bool:
        return not self.clock.expired()

    @property
    def answer(self) -> Leaderboard:
        """Return the leaderboard that the answer comes from, as things stand."""
        if self.options.must_clear:
            return self.clearing
        only_stones_win = self.clearing.best < self.to_win <= self.overall.best
        if self.options.allow_stones or not self.clearing.plans or only_stones_win:
            return self.overall
        return self.clearing

    @property
    def stones_matter(self) -> bool:
        """Say whether the answer is, or may turn out to be, the best plan with stones allowed."""
        if self.options.must_clear or self.answer is self.overall:
            return not self.options.must_clear
        return self.clearing.best < self.to_win <= self.bound(self.overall)

    @property
    def question_is_settled(self) -> bool:
        """Say whether the answer will stay on its leaderboard, however much more work is done."""
        if self.options.must_clear or self.options.allow_stones or self.unclearable:
            return True
        if self.answer is self.clearing:
            return not self.stones_matter
        return bool(self.clearing.plans) and self.bound(self.clearing) == self.clearing.best

    def bound(self, board: Leaderboard) -> int:
        """Return the lowest proved ceiling on the plans of one leaderboard."""
        endgame, queue = self.endgame, self.queues.get(board)
        if not endgame.turns:
            return max(self.overall.best, 0)
        if not queue or not endgame.moves.complete:
            return endgame.ceiling + most_area(endgame.position)
        return queue.bound

    @property
    def answer_bound(self) -> int | None:
        """Return the ceiling that a caller is told, or None if no plan can exist."""
        bound = self.bound(self.overall if self.stones_matter else self.answer)
        return None if bound == EXHAUSTED or self.status == "infeasible" else bound

    @property
    def status(self) -> Status:
        """Say how much has been proved of the answer."""
        board, queue = self.answer, self.queues.get(self.answer)
        if not board.plans:
            exhausted = not self.endgame.turns or (queue and self.bound(board) == EXHAUSTED)
            none = self.unclearable if board is self.clearing else exhausted
            return "infeasible" if none else "unknown"
        # Where several plans were asked for, the runners-up must be proved too.
        ranked = self.options.top == 1 or not queue or queue.done
        proved = board.best == self.bound(board) and self.question_is_settled and ranked
        return "optimal" if proved else "feasible"

    @property
    def proved(self) -> bool:
        """Say whether the answer is proved: the best plan, or that there is none."""
        return self.status in ("optimal", "infeasible")

    def result(self) -> Result:
        """Gather the answer, with only those claims that have been proved."""
        board, status, position = self.answer, self.status, self.endgame.position
        engines: tuple[Engine, ...] = (
            (self.engine, "cpsat") if self.proved_twice else (self.engine,)
        )
        best = board.plans[0] if board.plans else Plan(stones=tuple(range(len(position.tiles))))
        stones_gain = bool(self.clearing.plans) and self.overall.best > self.clearing.best
        for_target = stones_gain and board is self.overall and not self.options.allow_stones
        # Nothing else makes these engines stop with time in hand and no proof.
        provable = self.engine not in ("greedy", "backtrack") and position.game != "alphabear1"
        return Result(
            status,
            score=best.score if board.plans else None,
            bound=self.answer_bound,
            clearable=True if self.clearing.plans else False if self.unclearable else None,
            turns=best.turns,
            stones=best.stones,
            area_score=best.area_score,
            plans=tuple(board.plans),
            effort=sum(queue.effort for queue in self.queues.values()),
            proved_by=engines if self.proved else (),
            with_stones=self.overall.best if stones_gain and board is self.clearing else None,
            best_clearing=self.clearing.best if for_target else None,
            leaves_out_offensive=self.endgame.spells_held_back_word(),
            out_of_memory=not self.proved and provable and self.has_time,
        )
