"""The best plans found so far. A plan gets in only by way of the referee."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from wordplan.alphabear import Plan, Turn
from wordplan.alphabear.referee import follow
from wordplan.planner.problem.endgame import Endgame
from wordplan.planner.proof.playout import endgame_played_out, pressing


@dataclass
class Ledger:
    """Keeps the `keep` best plans that differ in more than order, anagrams or copies."""

    endgame: Endgame
    keep: int = 1
    wanted: Callable[[Plan], bool] = lambda plan: True
    share: Callable[[Plan], None] = lambda plan: None  # told of every plan offered
    hurried: bool = False  # any wanted plan will do, so a guess should come before a proof
    plans: list[Plan] = field(default_factory=list)  # best first; of equals, the most familiar
    words: dict[str, int] = field(default_factory=dict)  # each word met, and its best plan's score
    shortfall: int = -1  # the highest claim that a plan did not live up to
    _entries: dict[object, tuple[tuple[int, int], Plan]] = field(default_factory=dict)

    @property
    def target(self) -> int:
        """The least score that would change the list."""
        return self.plans[-1].score + 1 if len(self.plans) == self.keep else 0

    def offer(self, turns: Sequence[Turn], claimed: int = 0) -> Plan:
        """Replay some turns, finish the game if they do not, and consider the plan.

        `claimed` is what a solver makes of them. Only under Alphabear 1, where one more cleared
        cell can cut the rectangles up for the worse, may the referee find less.
        """
        endgame = self.endgame
        plan = endgame_played_out(endgame, turns, pressing)
        if plan.score < claimed:
            assert endgame.position.game == "alphabear1", "the referee scores a plan lower"
            self.shortfall = max(self.shortfall, claimed)
        self.consider(plan)
        self.share(plan)
        return plan

    def consider(self, plan: Plan) -> None:
        if not self.wanted(plan):
            return
        tiles, lexicon, score = self.endgame.tiles, self.endgame.lexicon, plan.score
        for turn in plan.turns:
            self.words[turn.word] = max(self.words.get(turn.word, 0), score)
        if self.endgame.scheduled:  # tiles may have been summoned, or given other letters
            tiles = tuple(follow(self.endgame.position, plan.turns, lexicon).tiles)
        words = (tuple(sorted(tiles[i].letters for i in turn.tiles)) for turn in plan.turns)
        signature = tuple(sorted(words))
        rank = -score, sum(lexicon.level(turn.word) ** 2 for turn in plan.turns)
        if signature not in self._entries or rank < self._entries[signature][0]:
            self._entries[signature] = rank, plan
            best = sorted(self._entries.items(), key=lambda entry: entry[1][0])[: self.keep]
            self._entries = dict(best)
            self.plans[:] = [plan for _, plan in self._entries.values()]
