"""The priced search: iterative deepening on the score, in the kernel, with guesses in between."""

import math, os, time
from collections.abc import Iterator, Sequence
from functools import cached_property

from wordplan._kernel._native import Search
from wordplan.planner.prover import Prover

# Budgets are in the kernel's units of work, not seconds, so that a finished solve repeats exactly.
FIRST_BUDGET = 4_000_000
TIE_BUDGET = 1_500_000
TIES_KEPT = 8
DBG=os.environ.get("DBG")
GROWTH = float(os.environ.get("GROWTH",5))  # each level should cost about this many times the one before


class SearchProver(Prover):
    def work(self) -> Iterator[None]:
        yield from self.first_quote()
        large = len(self.endgame.tiles) > 70
        if large:
            self.guess()
            yield
        t=time.time()
        self.price_exactly()
        if DBG: print("lp",time.time()-t,self.quote.scaled_bound(self.goal.required)/1024)
        yield
        budget, stride, previous, spent = FIRST_BUDGET, 1, 0, 0
        while True:
            level = max(self.bound - self.goal.area_score - stride + 1, self.needed)
            complete, work = self._run((), level, budget)
            spent += work
            if complete:
                stride = _next_stride(stride, previous, spent)
                previous, spent = spent, 0
            else:
                yield
                self.guess()
                budget *= 2
            yield

    def _run(
        self, prefix: Sequence[int], target: int, budget: int, width: int = 0, ties: bool = False
    ) -> tuple[bool, int]:
        assert self.quote
        keep = TIES_KEPT if ties else 1 if width else self.ledger.keep
        t=time.time()
        complete, work, plans = self._search.run(
            self.endgame.table,
            self.goal.required.tolist(),
            self.quote.prices,
            prefix,
            target,
            keep,
            ties,
            budget,
            width,
            self.clock.expired,
        )
        if DBG: print("run",len(prefix),target,"w",width,complete,work,[p[0] for p in plans],round(time.time()-t,3))
        for score, moves, tiles in reversed(plans):
            plan = self.ledger.offer(list(map(self.endgame.turn_of, moves, tiles)))
            assert plan.score >= score + self.goal.area_score, "the referee scores a plan lower"
            self._line = moves
        if not width and not ties:
            self.stuck = self._search.overflowed
            if complete:
                self.lower(-1 if len(plans) == keep else target - 1)
        return complete, work

    _guesses = 0
    _line: Sequence[int] = ()

    @cached_property
    def _search(self) -> Search:
        return Search()

    def guess(self) -> None:
        """Search narrowly from ever earlier turns of the best line so far."""
        assert self.quote
        endgame = self.endgame
        if not self._line:
            t=time.time()
            required = self.goal.required.tolist()
            self._line = endgame.table.plunge(required, self.quote.prices, self.clock.expired)
            if DBG: print("plunge",time.time()-t,len(self._line))
        self._guesses += 1
        width, budget = 1 + self._guesses, FIRST_BUDGET // 4 << self._guesses
        tail = 30
        while not self.clock.expired():
            prefix = self._leaving(tail)
            self._run(prefix, self.needed, budget, width + 100//tail)
            if not prefix or tail > 60 + 20 * self._guesses:
                break
            tail += 14

    def _leaving(self, tiles: int) -> Sequence[int]:
        """The longest start of the line that leaves at least so many tiles."""
        left = len(self.endgame.tiles)
        for turn, move in enumerate(self._line):
            left -= len(self.endgame.moves.parts.row(move))
            if left < tiles:
                return self._line[:turn]
        return self._line

    def offer_ties(self, score: int) -> None:
        if self.quote:
            self._run((), score - self.goal.area_score, TIE_BUDGET, ties=True)


def _next_stride(stride: int, previous: int, latest: int) -> int:
    """How many points to give up next, judging by how the last stride multiplied the work."""
    if not previous or latest <= previous:
        return 2 * stride
    per_point = math.log(latest / previous) / stride
    return max(1, min(2 * stride, round(math.log(GROWTH) / per_point)))
