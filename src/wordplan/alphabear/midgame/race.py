"""Moves race on the same sampled deals, in heats that drop the worse half."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from statistics import fmean

import numpy as np

from wordplan.alphabear.endgame.result import Choice, Options
from wordplan.alphabear.midgame.rollouts import Rollouts
from wordplan.alphabear.rules.cells import Hidden
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Turn
from wordplan.alphabear.rules.scoring import score_to_win
from wordplan.core.candidates.usages import Array
from wordplan.core.clock import Clock

PRIOR_ERROR = 6  # points: how far off the policy's opinion of a move usually is
USUAL_NOISE = 30  # points: how far apart two moves' games on one deal usually end
PRIOR_GAMES = 60  # rollouts that the network's chance of clearing counts as
# Advice looks ahead and rollouts do not, so it has so many times their odds of clearing or winning,
# with so many cells hidden or more. benchmarks/bench_games.py checks the result.
ADVISED_ODDS, ADVISED_CELLS = 1.3, 25
MOST_ROLLOUTS = 200_000  # more would sharpen nothing
WIN_POINTS = 10_000  # with a target, what a win is worth beside the score


@dataclass
class Contender:
    turn: Turn  # as the player sees it
    rest: Turn  # what is left of it once its bears have been used
    rollouts: Rollouts
    summon_next: bool = False
    prior: float = 0  # points behind the policy's favourite
    scores: list[int] = field(default_factory=list)
    cleared: list[bool] = field(default_factory=list)
    prior_error: float = PRIOR_ERROR
    prior_clear: float | None = None  # the network's chance of clearing


@dataclass(frozen=True)
class Race:
    contenders: list[Contender]
    position: Position

    @cached_property
    def needed(self) -> int | None:
        return score_to_win(self.position)

    def run(self, options: Options, clock: Clock) -> None:
        """Successive halving: the heats share the budget equally."""
        running = sorted(self.contenders, key=lambda contender: -contender.prior)
        budget = options.rollouts or MOST_ROLLOUTS
        heats = max((len(running) - 1).bit_length() - 1, 1)
        for remaining in range(heats, 0, -1):
            quota = max(budget // remaining // len(running), 1)
            budget -= quota * len(running)
            with clock.share(1 / remaining):
                _run_heat(running, quota, options.seed, clock)
            running = self._ranked(running)[: (len(running) + 1) // 2]

    def _ranked(self, contenders: list[Contender]) -> list[Contender]:
        leader = _leader(contenders)
        return sorted(
            contenders,
            key=lambda one: -_ahead(one, leader) - WIN_POINTS * (self._chance(one, leader) or 0),
        )

    def _chance(self, contender: Contender, leader: Contender) -> float | None:
        """Of winning: the leader's, and how much better this did on the deals that both had."""
        if self.needed is None or not leader.scores:
            return None
        theirs, played = _wins(leader.scores, self.needed), len(contender.scores)
        ahead = _wins(contender.scores, self.needed).sum() - theirs[:played].sum()
        hoped = (
            _wins(leader.scores, self.needed - (contender.prior - leader.prior)).mean()
            - theirs.mean()
        )
        weight = _prior_weight(contender, leader)
        gain = (ahead + weight * hoped) / (played + weight)
        return float(np.clip(theirs.mean() + gain, 0, 1))

    def choices(self, count: int) -> list[Choice]:
        best: dict[Turn, Contender] = {}
        for contender in self._ranked(self.contenders):
            best.setdefault(contender.turn, contender)
        return [self._choice(contender) for contender in islice(best.values(), count)]

    def best(self, wanted: Callable[[Turn], bool]) -> Choice | None:
        return next(
            (self._choice(x) for x in self._ranked(self.contenders) if wanted(x.turn)), None
        )

    def _choice(self, one: Contender) -> Choice:
        if not (played := len(one.scores)):
            return Choice(one.turn, None, None, None, 0)
        leader = _leader(self.contenders)
        clears, wins = _clear_chance(one, leader), self._chance(one, leader)
        expected = fmean(leader.scores) + _ahead(one, leader)
        wins = None if wins is None else self._as_advised(_tempered(wins, len(leader.scores)))
        if not any(bear.scores for bear in self.position.bears):  # with those, it aims at points
            clears = self._as_advised(clears)
        return Choice(one.turn, expected, _error(one.scores), clears, played, wins)

    def _as_advised(self, chance: float) -> float:
        """A rollout's chance, raised to that of a player who follows the advice on every turn."""
        hidden = sum(isinstance(cell, Hidden) for cell in self.position.cells)
        odds = 1 + (ADVISED_ODDS - 1) * min(hidden / ADVISED_CELLS, 1)
        return odds * chance / (odds * chance + 1 - chance)


def _clear_chance(one: Contender, leader: Contender) -> float:
    """The leader's, and how much better this did on the deals that both had."""
    if one.prior_clear is None or leader.prior_clear is None:
        return _tempered(fmean(one.cleared), len(one.cleared))
    games, played = len(leader.cleared) + PRIOR_GAMES, len(one.cleared)
    theirs = (sum(leader.cleared) + PRIOR_GAMES * leader.prior_clear) / games
    ahead = sum(one.cleared) - sum(leader.cleared[:played])
    weight = max(_prior_weight(one, leader), PRIOR_GAMES)
    gain = (ahead + weight * (one.prior_clear - leader.prior_clear)) / (played + weight)
    return _tempered(min(max(theirs + gain, 0), 1), games)


def _tempered(share: float, games: int) -> float:
    """Half a game each way is added: a few games show neither certainty nor impossibility."""
    return (share * games + 0.5) / (games + 1)


def _run_heat(running: list[Contender], quota: int, seed: int, clock: Clock) -> None:
    goal = (level := min(len(contender.scores) for contender in running)) + quota
    while level < goal and not clock.expired():
        level = min(level + 1 + level // 8, goal)
        for contender in running:
            done = len(contender.scores)
            deals = (seed << 32) + done, max(level - done, 0)
            outcomes = contender.rollouts.run(contender.rest, contender.summon_next, *deals, clock)
            for points, cleared in outcomes:
                contender.scores.append(contender.turn.score + points)
                contender.cleared.append(cleared)


def _error(scores: Sequence[int]) -> float | None:
    """Of the mean. In NumPy, because `statistics` takes milliseconds that the time limit lacks."""
    return float(np.std(scores, ddof=1)) / math.sqrt(len(scores)) if len(scores) > 1 else None


def _leader(contenders: list[Contender]) -> Contender:
    return max(contenders, key=lambda contender: len(contender.scores))


def _ahead(contender: Contender, leader: Contender) -> float:
    """Points ahead of the leader, on the deals that both had, tempered by the prior."""
    played = len(contender.scores)
    ahead: float = sum(contender.scores) - sum(leader.scores[:played])
    weight = _prior_weight(contender, leader)
    return (ahead + weight * (contender.prior - leader.prior)) / (played + weight)


def _prior_weight(contender: Contender, leader: Contender) -> float:
    """In rollouts. The less the games leave to luck, the less the policy's opinion counts."""
    gaps = np.subtract(contender.scores, leader.scores[: (played := len(contender.scores))])
    doubt = 2 / (2 + played**2 / 4)  # a few games say little about their own spread
    noise = doubt * USUAL_NOISE**2 + (1 - doubt) * (gaps.var() if played else 0)
    return float(noise) / max(contender.prior_error, leader.prior_error) ** 2


def _wins(scores: Sequence[int], needed: float) -> Array:
    """1 or 0 for each game, blurred while they are few: a near miss says something too."""
    margins = np.array(scores, float) - needed + 0.5
    blur = margins.std() / math.sqrt(len(margins)) if len(margins) else 0
    wins: Array = 0.5 + 0.5 * np.tanh(margins / max(blur, 1e-9))
    return wins
