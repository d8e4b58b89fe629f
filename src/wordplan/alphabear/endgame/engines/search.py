"""The priced search: iterative deepening on the score, in the kernel, with guesses in between.

A *pass* looks for every plan that reaches a level of score, and proves a bound if it finishes. A
*guess* plays the end of the line again by beam search, and only finds plans.
The *line* is the moves of the last plan found; a *dive* makes the first. The *stride* is how many
points below the bound the next pass looks. A *scoreless* search asks only if there is any plan.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from wordplan._kernel._native import KernelProblem, KernelSearch, SearchMode
from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.bounds.pricing import SCALE
from wordplan.alphabear.endgame.problem.playing import turn_of
from wordplan.alphabear.endgame.proof.prover import EXHAUSTED, Prover

EAGER = False  # the tests make the kernel take its short cuts on pools of any size
# These were chosen by trial.
TIES_KEPT = 8  # plans of the best score, among which the most familiar is chosen
GROWTH = 10  # each level should cost about this many times the one before
RETRY_GROWTH = 3  # an unfinished pass is tried again with this many times the effort
TILES_A_POINT = 15  # the first stride is a point for every so many tiles
SHORTEST_ENDING, LONGER_ENDING = 40, 20  # in tiles: the first that a guess replays, and each next
QUICK_ENDING = 30  # in tiles: replayed first, on a small budget, to mend a dive's last words
MENDED_ENDINGS = 20, 30  # the same, after a brief guess
KEPT_FREE = 0.4  # the scoreless copy of the moves must leave this fraction of the memory for pools


class SearchProver(Prover):
    """Proves a goal with the kernel's search."""

    _guesses = _scoreless_effort = 0
    _guessed_briefly = False
    _line: Sequence[int] = ()

    def work(self) -> Iterator[None]:
        """Price the goal, guess where a proof may be slow to come, and then run passes."""
        yield from self.first_pricing()
        tiles = len(self.endgame.tiles)
        if tiles > thresholds.QUICK_TILES:
            yield from self._any_plan(thresholds.FIRST_PASS_EFFORT)
        far_off = self.bound > thresholds.GUESS_GAIN * self.leaderboard.best
        if self.leaderboard.hurried or (far_off and tiles > thresholds.QUICK_TILES):
            self._guess()
            yield
        elif self.guess_briefly():
            yield
        yield from self._passes()

    def guess_briefly(self) -> bool:
        """Run a narrow beam search, once, and only if the goal may hold a far better plan."""
        far_off = self.bound > thresholds.BRIEF_GUESS_GAIN * self.leaderboard.best
        if wanted := far_off and not self._guessed_briefly:
            self._guessed_briefly = True
            self._run(SearchMode.GUESS, self.needed, thresholds.BRIEF_GUESS_EFFORT)
            # Where every tile must be played, the beam often comes to a dead end at the last words.
            if self.goal.clears and self.bound > thresholds.FAR_GAIN * self.leaderboard.best:
                self._dive()
                for tiles in MENDED_ENDINGS:
                    self._replay_ending(tiles, 2 * thresholds.BRIEF_GUESS_EFFORT)
        return wanted

    def _passes(self) -> Iterator[None]:
        """Run pass after pass, each `stride` points below the bound; retry an unfinished one."""
        tiles = len(self.endgame.tiles)
        budget, stride = thresholds.FIRST_PASS_EFFORT, max(tiles // TILES_A_POINT, 1)
        previous = spent = 0  # the effort of the last level that was finished, and of this one
        while True:
            level = self.bound - self.goal.area_score - stride + 1
            # The levels that are left would each cost about as much as the last of them.
            barren = not self.leaderboard.plans and previous > thresholds.BARREN_PASS_EFFORT
            # So go straight to the last, as also if it is near or the stride has grown long.
            if level - self.needed <= stride // 2 or stride > tiles // 2 or barren:
                level = self.needed
            complete, effort = self._run(SearchMode.PROVE, level, budget)
            spent += effort
            if self._search.overflowed and not self.clock.expired():
                # A higher level has a smaller pool. When none fits, guesses are all that is left.
                if level < self.bound - self.goal.area_score and stride > 1 and not barren:
                    stride = min(stride, self.bound - self.goal.area_score - level + 1) // 2
                    continue
                yield from self._last_guesses()
            if EAGER or self.effort > thresholds.GLANCE_EFFORT:
                yield
                yield from self._any_plan(max(thresholds.FIRST_PASS_EFFORT, effort))
            if complete:
                stride = _next_stride(stride, previous, spent)
                previous, spent = spent, 0
                budget = max(budget, GROWTH * previous)
            else:
                yield
                near_proof = self.leaderboard.plans and tiles <= thresholds.PROVABLE_TILES
                patience = thresholds.PATIENCE_NEAR_A_PROOF if near_proof else thresholds.PATIENCE
                if budget >= patience * self._guess_effort:
                    self._guess()
                budget = min(RETRY_GROWTH * budget, 1 << 60)  # the kernel counts in 64 bits
            if tiles > thresholds.PROVABLE_TILES and self._guesses < thresholds.LARGE_GUESSES:
                yield
                self._guess()
            yield

    def _last_guesses(self) -> Iterator[None]:
        """Make the remaining guesses, and then give up, since no pass fits in memory."""
        while self._guesses < thresholds.GUESSES_WITHOUT_A_PROOF:
            self._guess()
            yield
        self.stuck = True
        yield

    def _any_plan(self, budget: int) -> Iterator[None]:
        """Look for any plan at all, if none is known. Leaving scores out can be far quicker."""
        # Beyond a first pass's worth, this gets a third of the prover's effort at most.
        had_its_share = self._scoreless_effort > thresholds.FIRST_PASS_EFFORT + self.effort // 3
        too_large = len(self.endgame.tiles) > thresholds.SCORELESS_TILES
        if self.leaderboard.plans or had_its_share or too_large or not self._scoreless:
            return
        self._scoreless_effort += self._run(SearchMode.ANY, 0, budget)[1]
        yield

    @cached_property
    def _scoreless(self) -> tuple[KernelSearch, KernelProblem] | None:
        """Make a search of the game without scores, or None if its moves find no room."""
        # The copy is reckoned at two thirds of the moves' bytes.
        memory, size = self.endgame.memory, self.endgame.moves.nbytes * 2 // 3
        if size > memory.spare(KEPT_FREE):
            return None
        memory.hold(self, size)
        return KernelSearch(self.endgame.memo), self.endgame.problem.scoreless()

    @cached_property
    def _search(self) -> KernelSearch:
        """Make the kernel's search for this goal, which remembers what its earlier runs learned."""
        return KernelSearch(self.endgame.memo)

    def glance(self) -> None:
        """Run one small pass, straight at the score that is needed."""
        self._run(SearchMode.PROVE, self.needed, thresholds.GLANCE_EFFORT)

    def offer_ties(self, score: int) -> None:
        """Search the plans of this score for those with the most familiar words."""
        if self.priced:
            self._run(SearchMode.TIES, score - self.goal.area_score, thresholds.TIE_EFFORT)

    def _run(
        self, mode: SearchMode, target: int, budget: int, first_moves: Sequence[int] = ()
    ) -> tuple[bool, int]:
        """Run the kernel, offer its plans, and lower the bound if that is proved.

        Returns whether the search finished, and how much effort it took.
        """
        assert self.priced
        if self.clock.expired():
            return False, 0
        endgame, prices, scored = self.endgame, self.priced.prices, mode is not SearchMode.ANY
        search, problem = self._search, endgame.problem
        if not scored and self._scoreless:
            search, problem = self._scoreless
            prices = prices - SCALE * np.outer(np.arange(endgame.turns), endgame.decay)
        keep = {SearchMode.PROVE: self.leaderboard.keep, SearchMode.TIES: TIES_KEPT}.get(mode, 1)
        complete, effort, plans = search.run(
            problem,
            mode,
            required=endgame.with_required_tickets(self.goal.required),
            prices=prices,
            first_moves=first_moves,
            target=target,
            keep=keep,
            effort=budget,
            memory=max(self.endgame.memory.free, 0),
            eager=EAGER,
            should_stop=self.clock.poller(),
        )
        self.effort += effort
        for score, self._line, tiles in reversed(plans):
            turns = [turn_of(self.endgame, *both) for both in zip(self._line, tiles)]
            self.leaderboard.offer(turns, score + self.goal.area_score if scored else 0)
        if complete and mode is SearchMode.PROVE:
            self.lower((self.endgame.floor if len(plans) == keep else target) - 1)
        if complete and not (scored or plans):
            self.bound = EXHAUSTED
        return complete, effort

    @property
    def _guess_effort(self) -> int:
        """Return the effort that the next guess gets for each turn."""
        return thresholds.FIRST_GUESS_EFFORT << self._guesses

    def _guess(self) -> None:
        """Look for better endings of the line by beam search: longer ones each time, and harder."""
        budget = self._guess_effort
        if not self._line:
            self._dive()
        self._guesses += 1
        self._replay_ending(QUICK_ENDING, budget // 8)
        for longer in range(self._guesses + 1):
            self._replay_ending(SHORTEST_ENDING + longer * LONGER_ENDING, budget // 2)

    def _dive(self) -> None:
        """Make a first line: the most promising move on each turn, with no way back."""
        assert self.priced
        endgame = self.endgame
        self._line, tiles = endgame.problem.dive(
            required=endgame.with_required_tickets(self.goal.required),
            prices=self.priced.prices,
            should_stop=self.clock.poller(),
        )
        if len(self._line) > len(endgame.first_words) and not endgame.ice:  # a dive ignores ice
            self.leaderboard.offer([turn_of(endgame, *both) for both in zip(self._line, tiles)])

    def _replay_ending(self, tiles: int, budget: int) -> None:
        """Look for a better way to play about so many of the line's last tiles."""
        left, kept = len(self.endgame.tiles), list[int]()
        for move in self._line:
            if left - (size := len(self.endgame.kinds_of(move))) < tiles:
                break
            left -= size
            kept.append(move)
        # A line that came to a dead end early leaves too many tiles for a small search.
        if left < tiles + LONGER_ENDING and (kept or left <= tiles):
            self._run(SearchMode.GUESS, self.needed, budget, kept)


def _next_stride(stride: int, previous: int, latest: int) -> int:
    """Choose how many points to give up next, by how the last stride multiplied the effort."""
    if not previous or latest <= previous:
        return 2 * stride
    per_point = math.log(latest / previous) / stride
    return max(1, min(2 * stride, round(math.log(GROWTH) / per_point)))
