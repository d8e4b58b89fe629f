"""Solve an endgame stage by stage. findings.py works out what may then be claimed.

`solve_endgame` lists the stages: quick plans come first, and then the proofs. A *leaderboard* keeps
the best plans found. A *goal* is a set of tiles that must all be played, and a *prover* looks for
its plans while lowering its *bound*, which no plan can beat. proof/__init__.py has the other terms.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property, partial
from importlib.util import find_spec

from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.analysis.explain import find_obstacle
from wordplan.alphabear.endgame.engines import choose_engine, prover_class
from wordplan.alphabear.endgame.engines.backtrack import backtrack
from wordplan.alphabear.endgame.engines.greedy import longest
from wordplan.alphabear.endgame.findings import Findings
from wordplan.alphabear.endgame.memory import Memory
from wordplan.alphabear.endgame.problem.alphabear1_goals import area_with_a_stone, subset_goals
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.goals import (
    Goal,
    cell_goals,
    clearing_goal,
    free_goal,
    rectangle_goals,
    reshapes,
)
from wordplan.alphabear.endgame.proof.goal_queue import GoalQueue
from wordplan.alphabear.endgame.proof.leaderboard import Leaderboard
from wordplan.alphabear.endgame.proof.playout import endgame_played_out, greedy_start
from wordplan.alphabear.endgame.proof.prover import ProverMaker
from wordplan.alphabear.endgame.proof.schedule_list import ScheduleList
from wordplan.alphabear.endgame.proof.scheduled import ScheduledProver
from wordplan.alphabear.endgame.proof.sketch import Sketcher, can_sketch
from wordplan.alphabear.endgame.result import Obstacle, Options, Result
from wordplan.alphabear.rules import Position, Turn
from wordplan.alphabear.rules.ceiling import breaks, most_area
from wordplan.alphabear.rules.rulebook import rules_of
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon


def solve_endgame(
    position: Position, lexicon: Lexicon, options: Options, first_turns: Sequence[Turn] = ()
) -> Result:
    """Find the best plan that starts with the words of `first_turns`.

    Every stage gives way when time or memory runs out, and the next starts from what is known.
    """
    lexicon.warm_up()
    clock, constraints = Clock(options.seconds, options.stop), options.constraints
    engine = choose_engine(options.engine, rules_of(position))
    words = [turn.word for turn in first_turns]
    endgame = Endgame(position, lexicon, words, clock, Memory(options.memory_mb), constraints)
    with closing(_Solve(endgame, engine, options, clock)) as solve:
        solve.sketch_plans()
        solve.play_greedily(first_turns)
        if solve.list_moves():
            solve.bound_a_large_position()
            solve.seek_best_clearing_plan()
            solve.seek_best_plan_with_stones()
            solve.finish_clearing_proof()
            solve.choose_familiar_words()
            solve.let_cpsat_prove_and_choose()
            solve.see_what_stones_would_make()
        return replace(solve.result(), obstacle=solve.obstacle())


class _Solve(Findings):
    """One solve, with a method for each stage. The stages add to what has been found."""

    @property
    def quick(self) -> bool:
        return len(self.endgame.tiles) <= thresholds.QUICK_TILES

    @property
    def large(self) -> bool:
        return len(self.endgame.tiles) > thresholds.PROVABLE_TILES

    def close(self) -> None:
        """Let go of the provers' arrays now, rather than at the next garbage collection."""
        for queue in self.queues.values():
            queue.close()

    # The stages

    def sketch_plans(self) -> None:
        """Get good plans from the quick beam search, before any pricing."""
        if self.options.engine != "auto" or not can_sketch(self.endgame):
            return
        sketcher = Sketcher(self.endgame)
        with self.clock.share(thresholds.LARGE_SKETCH_SHARE if self.large else 1):
            for attempt in range(0 if self.unclearable else thresholds.MOST_SKETCHES):
                if turns := sketcher.plan(True, attempt, self.clock):
                    self.clearing.offer(turns)
                enough = self.clearing.plans and attempt + 1 >= thresholds.FEWEST_SKETCHES
                if enough or self.clock.expired():
                    break
        if self.stones_matter or not self.overall.plans:
            self.overall.offer(sketcher.plan(False, 0, self.clock))

    def play_greedily(self, first_turns: Sequence[Turn]) -> None:
        """Make sure of a plan however short the time, and of none worse than `greedy` finds."""
        asked = self.options.engine
        if not all(turn.tiles for turn in first_turns):  # only a search can find their tiles
            return
        if self.endgame.constraints:
            self.overall.offer(greedy_start(self.endgame))
            return
        if asked != "greedy" and not self.overall.plans:
            self.overall.offer(first_turns)
        if asked == "greedy" or (asked == "auto" and self.stones_matter and self.has_time):
            self.overall.offer(endgame_played_out(self.endgame, first_turns, longest).turns)

    def list_moves(self) -> bool:
        """List the moves, and say whether the exact stages should follow.

        They should not for the two baselines, nor if the moves found no time or memory.
        """
        if self.engine == "greedy" or not self.endgame.turns:
            return False
        try:
            _ = self.endgame.moves
        except (TimeoutError, MemoryError):
            return False
        if self.engine == "backtrack":  # the baseline that needs the moves, but no prices
            self.unclearable = self.unclearable or backtrack(self.clearing, self.clock)
            return False
        as_bag = self.options.engine == "auto" and self.options.top == 1 and self.endgame.orderless
        # Only CP-SAT has a model with no turns in it, and a browser has no CP-SAT.
        if as_bag and self.options.optimal and find_spec("ortools"):
            self.engine = "cpsat"
        return True

    def bound_a_large_position(self) -> None:
        """Bound a large position first, as the hunt for a clearing plan may take all the time."""
        if self.large and self.answer is self.overall:
            self.work_on(self.overall, until=lambda: self.queues[self.overall].first.priced)

    def seek_best_clearing_plan(self) -> None:
        """Work on the plans that clear. Where stones are allowed, they give a score to beat."""
        options = self.options
        if self.unclearable or (options.allow_stones and self.quick):
            return

        def hunted_long_enough() -> bool:
            """Say whether to give up on clearing, where a plan with stones will do."""
            long = self.queues[self.clearing].effort > thresholds.CLEARING_HUNT_EFFORT
            return options.allow_stones and long and not self.clearing.plans

        share = thresholds.CLEARING_SHARE
        if options.allow_stones or self.to_win > 0:
            share = thresholds.CLEARING_SHARE_BEFORE_STONES
        with self.clock.share(share, unless=lambda: not self.stones_matter):
            self.work_on(self.clearing, until=hunted_long_enough)

    def seek_best_plan_with_stones(self) -> None:
        """Work on all plans, for as long as the answer might be one with stones."""
        if self.stones_matter:
            self.work_on(self.overall, until=lambda: not self.stones_matter)

    def finish_clearing_proof(self) -> None:
        """Go back to the plans that clear, with the time that those with stones have left over."""

        def nothing_to_learn() -> bool:
            """Say whether all that was left to ask, if the position clears, has its answer."""
            return self.options.allow_stones and bool(self.clearing.plans)

        if not (self.unclearable or nothing_to_learn()) and self.has_time:
            self.work_on(self.clearing, until=nothing_to_learn)

    def choose_familiar_words(self) -> None:
        """Look for more familiar words among the plans of the proved score."""
        queue = self.queues.get(self.answer)
        if queue and queue.done and self.answer.plans and self.options.top == 1:
            queue.prefer_familiar()

    def let_cpsat_prove_and_choose(self) -> None:
        """Have CP-SAT prove the search's answer again, if `optimal` was asked for.

        Where that is over its budget, the search's proof stands alone.
        """
        options = self.options
        asked = options.optimal and options.engine == "auto" and options.top == 1
        if not (asked and self.engine == "search" and self.proved and self.has_time):
            return
        if self.endgame.first_words or not find_spec("ortools"):  # a browser has none
            return
        with self.clock.paused():
            from wordplan.alphabear.endgame.engines.cpsat.second_proof import proved_again

        # An answer with stones that were not asked for rests on the best clearing score too.
        rests_on_clearing = not options.allow_stones and self.clearing in self.queues
        both = rests_on_clearing and self.answer is self.overall
        self.proved_twice = proved_again(
            [self.overall, self.clearing] if both else [self.answer],
            lambda old, new, engine: self.queue_for(old, new, self.with_schedules(engine)),
        )

    def see_what_stones_would_make(self) -> None:
        """Look for a plan with stones that beats the clearing answer, to tell the player of it.

        The look is short, unless such plans might make far more.
        """
        options = self.options
        asked = options.explain and not options.must_clear and self.answer is self.clearing
        if not (asked and self.engine == "search" and self.has_time):
            return

        def looked_long_enough() -> bool:
            """Say whether to stop seeking plans with stones. A large possible gain earns longer."""
            queue = self.queues[self.overall]
            effort = queue.effort + queue.steps * self.endgame.pricing_effort
            if queue.bound < thresholds.STONES_GAIN * self.clearing.best:
                return effort + self.endgame.pricing_effort > thresholds.STONES_LOOK_EFFORT
            return effort > thresholds.LONG_STONES_LOOK_EFFORT

        self.work_on(self.overall, until=looked_long_enough)

    def obstacle(self) -> Obstacle | None:
        """Find tiles that cannot all be saved, if the position is proved not to clear.

        Where bears summon, none are given: it may be a summoned tile that no plan can save.
        """
        endgame = self.endgame
        if not (self.unclearable and self.options.explain) or "summons" in endgame.rules:
            return None
        if endgame.constraints:  # they may be the cause, rather than any tiles
            return None
        if endgame.unplayable:
            return Obstacle((endgame.unplayable[0],), True)
        if self.clearing not in self.queues:  # no prover has run
            return None
        wanted = self.quick and not self.options.allow_stones
        seconds = thresholds.EXPLAIN_SECONDS if wanted else thresholds.SHORT_EXPLAIN_SECONDS
        with self.clock.share(1, at_most=seconds):
            return find_obstacle(endgame, self.make_prover, self.overall.plans, self.clock)

    # Their tools

    def work_on(self, board: Leaderboard, until: Callable[[], object]) -> None:
        """Work on one leaderboard's question until it is settled, time runs out, or `until()`."""

        def report_and_ask() -> object:
            """Tell the caller of the progress so far, and say whether to stop."""
            if self.options.progress and (bound := self.answer_bound) is not None:
                self.options.progress(self.answer.best if self.answer.plans else None, bound)
            return until()

        if board not in self.queues:
            self.queues[board] = self.queue_for(board, board, self.make_prover)
        if self.cpsat_may_help:
            self.take_turns_with_cpsat(board, report_and_ask)
        else:
            self.queues[board].run(report_and_ask)
        report_and_ask()
        if board is self.clearing and self.queues[board].done and not board.plans:
            self.unclearable = True

    @property
    def cpsat_may_help(self) -> bool:
        """Say whether side constraints name words, which can leave the search's bound loose."""
        by_search = self.options.engine == "auto" and self.engine == "search"
        named = self.endgame.constraints.name_words and not self.large
        return by_search and named and bool(find_spec("ortools"))

    def take_turns_with_cpsat(self, board: Leaderboard, until: Callable[[], object]) -> None:
        """Run the search and, while it stalls, CP-SAT too, each for ever longer at a time."""
        search, cpsat, effort = self.queues[board], None, thresholds.STALLED_EFFORT

        def stalled() -> bool:
            return search.effort > effort and not search.done

        search.run(lambda: until() or stalled())
        while stalled() and self.has_time and not until():
            if cpsat is None:
                with self.clock.paused():
                    engine = self.with_schedules(prover_class("cpsat"))
                cpsat = self.queue_for(board, board, engine)
            with self.clock.share(1, at_most=search.effort / thresholds.EFFORT_A_SECOND):
                cpsat.run(until)
            if cpsat.done:
                self.queues[board], self.engine = cpsat, "cpsat"
                return
            effort = 2 * search.effort
            search.run(lambda: until() or stalled())

    def queue_for(self, board: Leaderboard, into: Leaderboard, engine: ProverMaker) -> GoalQueue:
        """Queue the goals of `board`'s question. Their plans go `into` that board or another."""
        position, unplayable, clock = self.endgame.position, self.endgame.unplayable, self.clock
        first = clearing_goal(position) if board is self.clearing else free_goal(position)
        all_rectangles_score = position.game == "alphabear1" and most_area(position) > 0
        others: Iterable[Goal] = ()
        unlisted = None  # a ceiling on the area score of any plan that no goal covers
        if reshapes(position):
            others = cell_goals(position, first)
            if all_rectangles_score and (breaks(position) or not first.clears):
                unlisted = most_area(position)
        elif all_rectangles_score and not first.clears:
            with clock.share(thresholds.SUBSETS_SHARE):
                others, complete = subset_goals(position, unplayable, clock)
                unlisted = None if complete else area_with_a_stone(position, clock)
        elif not first.clears:
            others = rectangle_goals(position, unplayable)
        # The prices under which some plan clears are a good start for the plans with stones.
        earlier = self.queues.get(self.clearing) if self.clearing.plans else None
        hint = earlier.first.priced if earlier else None
        return GoalQueue(engine, first, into, clock, others, hint, unlisted)

    @cached_property
    def make_prover(self) -> ProverMaker:
        """Load the engine's prover. The import does not count against the time limit."""
        with self.clock.paused():
            return self.with_schedules(prover_class(self.engine))

    def with_schedules(self, engine: ProverMaker) -> ProverMaker:
        """Wrap an engine so that it tries every schedule, if the bears have powers to use."""
        if not self.endgame.scheduled:
            return engine
        # A schedule that another outdoes may still hold one of the best few plans.
        listed = ScheduleList(self.endgame, thorough=self.options.top > 1)
        return partial(ScheduledProver, listed=listed, engine=engine)
