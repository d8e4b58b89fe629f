"""The priced search: iterative deepening on the score, in the kernel, with guesses in between.

A *pass* looks for every plan that reaches a level of score, and proves a bound if it finishes. A
*guess* is a beam search, which only finds plans. The *line* is the moves of the best plan so far.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from wordplan._kernel._native import Problem, Search, SearchMode
from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.bounds.pricing import SCALE
from wordplan.alphabear.endgame.proof.prover import EXHAUSTED, Prover

EAGER = False  # the tests make the kernel take its short cuts on pools of any size
TIES_KEPT = 8
GROWTH = 10  # each level should cost about this many times the one before


class SearchProver(Prover):
    _guesses = _scoreless_effort = 0
    _line: Sequence[int] = ()

    def work(self) -> Iterator[None]:
        yield from self.first_pricing()
        tiles = len(self.endgame.tiles)
        if tiles > thresholds.PROVABLE_TILES or self.leaderboard.hurried:
            self._guess(whole_game=False)
            yield
        if tiles > thresholds.QUICK_TILES:
            yield from self._any_plan(thresholds.FIRST_PASS_EFFORT)
            self._guess()
            yield
        yield from self._passes()

    def _passes(self) -> Iterator[None]:
        """Each level is `stride` points below the bound. An unfinished pass gets more effort."""
        tiles = len(self.endgame.tiles)
        budget, stride, previous, spent = thresholds.FIRST_PASS_EFFORT, max(tiles // 15, 1), 0, 0
        while True:
            level = self.bound - self.goal.area_score - stride + 1
            # The levels that are left would each cost about as much as the last of them.
            barren = not self.leaderboard.plans and previous > thresholds.BARREN_PASS_EFFORT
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
            yield from self._guess_if_far_ahead()
            if EAGER or self.effort > thresholds.GLANCE_EFFORT:
                yield
                yield from self._any_plan(max(thresholds.FIRST_PASS_EFFORT, effort))
            if complete:
                stride = _next_stride(stride, previous, spent)
                previous, spent = spent, 0
                budget = max(budget, GROWTH * previous)
            else:
                yield
                proof_in_sight = self.leaderboard.plans and tiles <= thresholds.PROVABLE_TILES
                if budget >= (60 if proof_in_sight else 4) * self._guess_effort:
                    self._guess()
                budget = min(3 * budget, 1 << 60)
            if tiles > thresholds.PROVABLE_TILES and self._guesses < 3:
                yield
                self._guess()
            yield

    def _guess_if_far_ahead(self) -> Iterator[None]:
        """Once, after the first pass, if the goal may hold a far better plan than any known."""
        ahead = self.bound > thresholds.GUESS_GAIN * self.leaderboard.best > 0
        if ahead and not self._guesses:
            self._guesses = 1
            self._run(SearchMode.GUESS, self.needed, thresholds.QUICK_GUESS_EFFORT)
            yield

    def _last_guesses(self) -> Iterator[None]:
        while self._guesses < thresholds.GUESSES_WITHOUT_A_PROOF:
            self._guess()
            yield
        self.stuck = True
        yield

    def _any_plan(self, budget: int) -> Iterator[None]:
        """With no plan known, look for one with scores left out, which can be far quicker."""
        assert self.priced
        endgame = self.endgame
        had_its_share = self._scoreless_effort > thresholds.FIRST_PASS_EFFORT + self.effort // 3
        too_large = len(endgame.tiles) > thresholds.SCORELESS_TILES
        if self.leaderboard.plans or had_its_share or too_large or not self._scoreless:
            return
        search, problem = self._scoreless
        complete, effort, plans = search.run(
            problem,
            SearchMode.ANY,
            required=self.goal.required.tolist(),
            prices=self.priced.prices - SCALE * np.outer(np.arange(endgame.turns), endgame.decay),
            first_moves=(),
            target=0,
            keep=1,
            effort=budget,
            memory=max(endgame.memory.free, 0),
            eager=EAGER,
            should_stop=self.clock.expired,
        )
        self.effort += effort
        self._scoreless_effort += effort
        for _, self._line, tiles in plans:
            self.leaderboard.offer(list(map(endgame.turn_of, self._line, tiles)))
        if complete and not plans:
            self.bound = EXHAUSTED
        yield

    @cached_property
    def _scoreless(self) -> tuple[Search, Problem] | None:
        """None if there is no room for a second copy of the moves."""
        memory, size = self.endgame.memory, self.endgame.moves.nbytes * 2 // 3
        if size > memory.spare(0.4):
            return None
        memory.hold(self, size)
        return Search(self.endgame.memo), self.endgame.problem.scoreless()

    @cached_property
    def _search(self) -> Search:
        return Search(self.endgame.memo)

    def glance(self) -> None:
        self._run(SearchMode.PROVE, self.needed, thresholds.GLANCE_EFFORT)

    def offer_ties(self, score: int) -> None:
        if self.priced:
            self._run(SearchMode.TIES, score - self.goal.area_score, thresholds.TIE_EFFORT)

    def _run(
        self, mode: SearchMode, target: int, budget: int, first_moves: Sequence[int] = ()
    ) -> tuple[bool, int]:
        """Says whether the search finished, and how much effort it took."""
        assert self.priced
        if self.clock.expired():
            return False, 0
        keep = {SearchMode.TIES: TIES_KEPT, SearchMode.GUESS: 1}.get(mode, self.leaderboard.keep)
        complete, effort, plans = self._search.run(
            self.endgame.problem,
            mode,
            required=self.goal.required.tolist(),
            prices=self.priced.prices,
            first_moves=first_moves,
            target=target,
            keep=keep,
            effort=budget,
            memory=max(self.endgame.memory.free, 0),
            eager=EAGER,
            should_stop=self.clock.expired,
        )
        self.effort += effort
        for score, self._line, tiles in reversed(plans):
            turns = list(map(self.endgame.turn_of, self._line, tiles))
            self.leaderboard.offer(turns, score + self.goal.area_score)
        if complete and mode is SearchMode.PROVE:
            self.lower((self.endgame.floor if len(plans) == keep else target) - 1)
        return complete, effort

    @property
    def _guess_effort(self) -> int:
        return thresholds.FIRST_GUESS_EFFORT << self._guesses

    def _guess(self, whole_game: bool = True) -> None:
        """Beam searches: of the whole game, and of ever longer endings of the line."""
        assert self.priced
        endgame, required, budget = self.endgame, self.goal.required, self._guess_effort
        if not self._line:
            self._dive()
        self._guesses += whole_game
        self._replay_ending(30, budget // 8)
        if whole_game:
            # A high target prunes so much that good plans are found sooner than fair ones.
            hope = self.priced.bound(required) - len(endgame.tiles) * self._guesses * 3 // 10
            self._run(SearchMode.GUESS, max(hope, self.needed), budget)
        for tiles in range(40, 41 + 20 * max(self._guesses, 1), 20):
            self._replay_ending(tiles, budget // 2)

    def _dive(self) -> None:
        """A first line: the most promising move on each turn, with no way back."""
        assert self.priced
        endgame = self.endgame
        self._line, tiles = endgame.problem.dive(
            required=self.goal.required.tolist(),
            prices=self.priced.prices,
            should_stop=self.clock.expired,
        )
        if len(self._line) > len(endgame.first_words) and not endgame.ice:  # a dive ignores ice
            self.leaderboard.offer(list(map(endgame.turn_of, self._line, tiles)))

    def _replay_ending(self, tiles: int, budget: int) -> None:
        """Look for a better way to play about so many of the line's last tiles."""
        left, kept = len(self.endgame.tiles), list[int]()
        for move in self._line:
            if left - (size := len(self.endgame.kinds_of(move))) < tiles:
                break
            left -= size
            kept.append(move)
        # A line that came to a dead end early leaves too many tiles for a small search.
        if left < tiles + 20 and (kept or left <= tiles):
            self._run(SearchMode.GUESS, self.needed, budget, kept)


def _next_stride(stride: int, previous: int, latest: int) -> int:
    """How many points to give up next, judging by how the last stride multiplied the effort."""
    if not previous or latest <= previous:
        return 2 * stride
    per_point = math.log(latest / previous) / stride
    return max(1, min(2 * stride, round(math.log(GROWTH) / per_point)))
