"""Keep the best plans found so far. A plan gets in only once the referee has replayed it.

A solve has a *leaderboard*, or *board*, for each of its questions: one for the plans that clear,
and one for all plans. The two are *linked*, so that a plan found for either is offered to both.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.proof.playout import endgame_played_out, pressing
from wordplan.alphabear.rules import Plan, Turn
from wordplan.alphabear.rules.referee import follow


class _Entry(NamedTuple):
    """A plan, with what it is ranked and told apart by."""

    rank: tuple[int, int]  # lower is better: by score, and then by how familiar the words are
    usages: object  # equal for plans that differ only in order, anagrams or copies
    plan: Plan


@dataclass
class _Ranking:
    """The list behind a leaderboard. Linked boards share these, so that they form no cycle."""

    keep: int
    wanted: Callable[[Plan], bool]
    entries: list[_Entry] = field(default_factory=list)
    least: int = 0  # lower scores are of no interest

    def add(self, new: _Entry) -> None:
        """Take in a plan if it is wanted, and better than any kept that has the same usages."""
        if not self.wanted(new.plan) or new.plan.score < self.least:
            return
        if not any(old.usages == new.usages and old.rank <= new.rank for old in self.entries):
            others = (old for old in self.entries if old.usages != new.usages)
            self.entries = sorted([*others, new], key=lambda entry: entry.rank)[: self.keep]


class Leaderboard:
    """Keeps the `keep` best `wanted` plans. Linked boards see the plans offered to any of them."""

    def __init__(
        self,
        endgame: Endgame,
        keep: int = 1,
        wanted: Callable[[Plan], bool] = lambda plan: True,
        linked_to: "Leaderboard | None" = None,
        hurried: bool = False,
    ) -> None:
        self.endgame, self.keep = endgame, keep
        self.hurried = hurried  # any wanted plan will do, so a guess should come before a proof
        self.shortfall = -1  # the highest score that an engine claimed and its plan did not make
        self._ranking = _Ranking(keep, wanted)
        self._linked: list[_Ranking] = linked_to._linked if linked_to else []
        self._linked.append(self._ranking)

    @property
    def plans(self) -> list[Plan]:
        """List the plans kept, the best first."""
        return [entry.plan for entry in self._ranking.entries]

    @property
    def best(self) -> int:
        """Return the best score, or -1 while there is no plan."""
        return -self._ranking.entries[0].rank[0] if self._ranking.entries else -1

    @property
    def to_enter(self) -> int:
        """Return the least score that would change the list."""
        entries = self._ranking.entries
        return 1 - entries[-1].rank[0] if len(entries) == self.keep else self._ranking.least

    def to_be_matched(self) -> "Leaderboard":
        """Make an empty board, linked to this one, for the plans that are as good as its best."""
        board = Leaderboard(self.endgame, 1, self._ranking.wanted, self)
        board._ranking.least = max(self.best, 0)
        return board

    def offer(self, turns: Sequence[Turn], claimed: int = 0) -> Plan:
        """Replay some turns, finish the game unless side constraints let it stop, and rank it.

        `claimed` is what an engine makes of them. Only under Alphabear 1, where one more cleared
        cell can cut the rectangles up for the worse, may the referee find less.
        """
        endgame, lexicon = self.endgame, self.endgame.lexicon
        if not endgame.constraints:
            plan = endgame_played_out(endgame, turns, pressing)
        else:
            plan = follow(endgame.position, turns, lexicon).score()
            if not endgame.constraints.met_by([lexicon.key(turn.word) for turn in turns]):
                assert not claimed, "an engine has broken a side constraint"
                return plan
        if plan.score < claimed:
            assert endgame.position.game == "alphabear1", "the referee scores a plan lower"
            self.shortfall = max(self.shortfall, claimed)
        tiles = endgame.tiles
        if endgame.scheduled:  # tiles may have been summoned, or given other letters
            tiles = tuple(follow(endgame.position, plan.turns, lexicon).tiles)
        usages = sorted(sorted(tiles[i].letters for i in turn.tiles) for turn in plan.turns)
        # A rarer word has a higher level. It is squared as in `Endgame.obscurity`.
        obscurity = sum(lexicon.level(turn.word) ** 2 for turn in plan.turns)
        for ranking in self._linked:
            ranking.add(_Entry((-plan.score, obscurity), usages, plan))
        return plan
