"""One solve of an endgame: which question to ask of which engine, and what may then be claimed."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from wordplan.alphabear import Position, Turn
from wordplan.alphabear.referee import follow
from wordplan.alphabear.rulebook import HIDDEN, rules_of
from wordplan.lexicon import Lexicon
from wordplan.planner.analysis.explain import find_obstacle
from wordplan.planner.engines import choose_engine, prover_class
from wordplan.planner.engines.backtrack import backtrack
from wordplan.planner.engines.greedy import longest
from wordplan.planner.problem.endgame import Endgame
from wordplan.planner.problem.goals import clearing_goal, free_goal, goal_of, rectangle_goals
from wordplan.planner.proof.ledger import Ledger
from wordplan.planner.proof.playout import play_out
from wordplan.planner.proof.prover import Prover
from wordplan.planner.proof.pursuit import Pursuit
from wordplan.planner.result import Engine, Obstacle, Options, Result, Status
from wordplan.support.clock import Clock

EXPLAIN_SECONDS = 1.0


def solve_endgame(
    position: Position, lexicon: Lexicon, options: Options, opening: Sequence[Turn] = ()
) -> Result:
    """The best plan that starts with the words of `opening`. Hidden cells and summons stay out."""
    lexicon.warm_up()
    clock = Clock(options.seconds, options.stop)
    engine = choose_engine(options.engine, rules_of(position) - {HIDDEN})
    endgame = Endgame(position, lexicon, [turn.word for turn in opening], clock)
    return _Solve(endgame, engine, options, clock).run(opening)


class _Solve:
    def __init__(self, endgame: Endgame, engine: Engine, options: Options, clock: Clock) -> None:
        self.endgame, self.engine, self.options, self.clock = endgame, engine, options, clock
        self.cleared = Ledger(endgame, options.top, wanted=lambda plan: plan.clears)
        self.scored = Ledger(endgame, options.top, share=self.cleared.consider)
        self.cleared.share = self.scored.consider
        self.clearing: Pursuit | None = None
        self.scoring: Pursuit | None = None
        self.refuted = bool(endgame.unplayable)  # proved: no plan clears

    def run(self, opening: Sequence[Turn]) -> Result:
        endgame, engine = self.endgame, self.options.engine
        if engine != "greedy":
            self.scored.offer(opening)  # so that there is an answer however short the time
        if engine == "greedy" or (engine == "auto" and not self.clock.expired()):
            # A solve that is cut short should do no worse than the longest word each turn.
            referee = follow(endgame.position, opening, endgame.lexicon)
            known = None if opening else endgame.candidates
            self.scored.offer(play_out(referee, longest, known, self.clock).turns)
        if engine == "greedy":
            return self.result()
        if not endgame.turns:
            return self.explained(self.result())
        try:
            _ = endgame.moves
        except TimeoutError:
            return self.result()
        if engine == "backtrack":
            self.refuted = self.refuted or backtrack(self.cleared, self.clock)
            return self.result()
        self.prove()
        effort = sum(pursuit.effort for pursuit in (self.clearing, self.scoring) if pursuit)
        return self.explained(replace(self.result(), effort=effort))

    def prove(self) -> None:
        options, clock, position = self.options, self.clock, self.endgame.position
        if not self.refuted:
            goal = clearing_goal(position)
            self.clearing = Pursuit(self.prover_class, goal, iter(()), self.cleared, clock)
            # Keep some time back for a plan with stones, in case none clears.
            share = 1 if options.must_clear else 0.4 if options.allow_stones else 0.8
            with clock.share(share, unless=lambda: self.asked is self.cleared):
                self.pursue(self.clearing, lambda: options.allow_stones and self.cleared.plans)
        if self.asked is self.scored:
            others = rectangle_goals(position, self.endgame.unplayable)
            hint = self.clearing.first.quote if self.clearing and self.cleared.plans else None
            self.scoring = Pursuit(
                self.prover_class, free_goal(position), others, self.scored, clock, hint
            )
            self.pursue(self.scoring, lambda: self.asked is not self.scored)
        if self.clearing:
            self.pursue(self.clearing, lambda: options.allow_stones and self.cleared.plans)
        if (pursuit := self.pursuit) and pursuit.done and self.asked.plans and options.top == 1:
            self.polish(pursuit)

    def pursue(self, pursuit: Pursuit, enough: Callable[[], object]) -> None:
        def after_step() -> object:
            if self.options.progress:
                plans = self.asked.plans
                self.options.progress(plans[0].score if plans else None, self.bound)
            return enough()

        pursuit.run(after_step)
        after_step()
        if pursuit is self.clearing and pursuit.done and not self.cleared.plans:
            self.refuted = True

    def polish(self, pursuit: Pursuit) -> None:
        """The score is proved. What is left is to say it in familiar words."""
        pursuit.prefer_familiar()
        final = self.options.optimal and self.options.engine == "auto"
        if final and not self.endgame.orderless and not self.clock.expired():
            with self.clock.paused():
                from wordplan.planner.engines.cpsat.prover import final_choice
            best = self.asked.plans[0]
            goals = [
                goal_of(self.endgame.position, best),
                *(p.goal for p in pursuit.tied(best.score)),
            ]
            final_choice(self.asked, goals, self.clock)

    @cached_property
    def prover_class(self) -> type[Prover]:
        as_bag = self.options.engine == "auto" and self.options.top == 1 and self.endgame.orderless
        with self.clock.paused():
            return prover_class("cpsat" if as_bag else self.engine)

    @property
    def clearable(self) -> bool | None:
        return True if self.cleared.plans else False if self.refuted else None

    @property
    def asked(self) -> Ledger:
        """The ledger that the answer comes from, as things stand."""
        clearing = self.options.must_clear or (self.clearable and not self.options.allow_stones)
        return self.cleared if clearing else self.scored

    @property
    def pursuit(self) -> Pursuit | None:
        return self.clearing if self.asked is self.cleared else self.scoring

    @property
    def bound(self) -> int:
        endgame = self.endgame
        if not endgame.turns:
            return self.scored.plans[0].score
        if self.pursuit:
            return self.pursuit.bound
        return endgame.ceiling + clearing_goal(endgame.position).area_score

    def result(self) -> Result:
        plans = tuple(self.asked.plans)
        if not plans:
            unplayed = tuple(range(len(self.endgame.tiles)))
            if self.refuted:
                return Result("infeasible", None, None, False, stones=unplayed)
            return Result("unknown", None, self.bound, None, stones=unplayed)
        best, bound = plans[0], self.bound
        # While it is open whether any plan clears, it is open which question is being answered.
        asked = self.clearable is not None or self.options.allow_stones
        ranked = self.options.top == 1 or not self.pursuit or self.pursuit.done
        status: Status = "optimal" if best.score == bound and asked and ranked else "feasible"
        details = best.turns, best.stones, best.area_score, plans
        return Result(status, best.score, bound, self.clearable, *details)

    def explained(self, result: Result) -> Result:
        if self.clearable is not False or not self.options.explain:
            return result
        if unplayable := self.endgame.unplayable:  # no solver need be loaded to say so
            return replace(result, obstacle=Obstacle((unplayable[0],), True))
        with self.clock.share(1, at_most=EXPLAIN_SECONDS):
            obstacle = find_obstacle(
                self.endgame, self.prover_class, [*self.scored.plans], self.clock
            )
        return replace(result, obstacle=obstacle)
