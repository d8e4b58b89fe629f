"""Race turns against each other on the same sampled deals, in heats that drop the worse half.

A few games say little, so each contender also has a *prior*: what the policy or the probes made of
it. The *leader* is the contender with the most games. Every figure is the leader's, plus how much
better a contender did on the deals that both had, which takes most of the luck out of it.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np

from wordplan.alphabear.endgame.result import Choice, Options
from wordplan.alphabear.midgame.edge import AdviceEdge, edge_in
from wordplan.alphabear.midgame.rollouts import Rollouts, rollouts_for
from wordplan.alphabear.midgame.simulator import CheckedTurn
from wordplan.alphabear.rules import Position, Turn
from wordplan.alphabear.rules.scoring import score_to_win
from wordplan.core.clock import Clock
from wordplan.core.estimates import standard_error
from wordplan.core.lexicon.lexicon import Lexicon

# These three were chosen by trial.
PRIOR_ERROR = 6  # points by which the policy's opinion of a turn is usually off
USUAL_NOISE = 30  # points by which two turns' games on one deal usually differ
PRIOR_GAMES = 60  # rollouts that the probes' own forecast counts as
MOST_ROLLOUTS = 200_000  # more would sharpen nothing
WIN_POINTS = 10_000  # what a win counts for beside the score, so that winning comes first


@dataclass(eq=False)
class Contender:
    """A turn that is being tried against others, and the games that it has had so far."""

    turn: Turn  # as the player sees it
    step: Turn  # what is left of it to play in the position of `rollouts`
    rollouts: Rollouts
    prior: float = 0  # in points, from a zero that all the contenders share
    prior_error: float = PRIOR_ERROR
    probed: tuple[float, float] | None = None  # its probes' mean score and chance of clearing
    summon_next: bool = False  # its games use the bears' summons on the next turn
    scores: list[float] = field(default_factory=list, init=False)  # one for each deal
    cleared: list[float] = field(default_factory=list, init=False)


def contender_for(checked: CheckedTurn, lexicon: Lexicon, clock: Clock) -> Contender:
    """Enter a given turn, with no opinion of it."""
    return Contender(checked.turn, checked.step, rollouts_for(checked.position, lexicon, clock))


def play_deals(contenders: list[Contender], deals: range, clock: Clock, words: int = 0) -> None:
    """Have every contender play those of the deals that it has not had: as probes, with `words`.

    They take turns at a few deals each, so that they are about level whenever the time ends.
    """
    goal = min(len(one.scores) for one in contenders)
    while goal < len(deals) and not clock.expired():
        goal += 1 + goal // 8  # so that none is ever more than about an eighth ahead
        for one in contenders:
            some, from_actions = deals[len(one.scores) : goal], one.turn.score - one.step.score
            for score, cleared in one.rollouts.run(one.step, some, clock, one.summon_next, words):
                one.scores.append(from_actions + score)
                one.cleared.append(cleared)


def race(contenders: list[Contender], position: Position, options: Options, clock: Clock) -> None:
    """Play the heats, which share the time and the rollouts equally (successive halving)."""
    running = sorted(contenders, key=lambda one: -one.prior)
    # Each seed has its own run of 2**32 deals.
    budget, first = options.rollouts or MOST_ROLLOUTS, options.seed << 32
    for heats_left in range(max((len(running) - 1).bit_length() - 1, 1), 0, -1):
        quota = max(budget // heats_left // len(running), 1)
        budget -= quota * len(running)
        played = min(len(one.scores) for one in running)
        with clock.share(1 / heats_left):
            play_deals(running, range(first, first + played + quota), clock)
        running = _ranked(running, position)[: (len(running) + 1) // 2]


def ranked_choices(contenders: list[Contender], position: Position) -> Iterator[Choice]:
    """Yield the figures of each different turn after a race, the best first."""
    best: dict[Turn, Contender] = {}
    for one in _ranked(contenders, position):
        best.setdefault(one.turn, one)
    return (_choice(one, _leader(contenders), position) for one in best.values())


def _leader(contenders: list[Contender]) -> Contender:
    return max(contenders, key=lambda one: len(one.scores))


def _ranked(contenders: list[Contender], position: Position) -> list[Contender]:
    """Sort contenders by their chance of winning, and then by their points."""
    leader, edge = _leader(contenders), edge_in(position)
    needed = _needed(leader, position, edge)

    def standing(one: Contender) -> float:
        wins = 0 if needed is None else _win_chance(one, leader, needed)
        return _points_ahead(one, leader) + WIN_POINTS * wins

    return sorted(contenders, key=standing, reverse=True)


def _choice(one: Contender, leader: Contender, position: Position) -> Choice:
    """Work out the figures that a player is shown for a contender."""
    if not one.scores:
        return Choice(one.turn, None, None, None, 0)
    edge, wins = edge_in(position), None
    if (needed := _needed(leader, position, edge)) is not None:
        games = len(leader.scores) + (PRIOR_GAMES if leader.probed else 0)
        wins = _tempered(_win_chance(one, leader, needed), games)
    clears = edge.on_clearing(_clear_chance(one, leader))
    expected = fmean(leader.scores) + _lift(leader, edge) + _points_ahead(one, leader)
    return Choice(one.turn, expected, standard_error(one.scores), clears, len(one.scores), wins)


def _lift(leader: Contender, edge: AdviceEdge) -> float:
    """Estimate how far above the leader's rollouts an advised game ends, on average.

    That is the edge, and what the probes show of those few games' bad luck.
    """
    games = len(leader.scores)
    luck = leader.probed[0] - fmean(leader.scores) if leader.probed else 0
    spread = (standard_error(leader.scores) or 0) * math.sqrt(games)
    return luck * PRIOR_GAMES / (games + PRIOR_GAMES) + edge.spreads * spread


def _needed(leader: Contender, position: Position, edge: AdviceEdge) -> float | None:
    """Give the score of a rollout that stands for a win, or None with no target or no games."""
    needed = score_to_win(position)
    return None if needed is None or not leader.scores else needed - _lift(leader, edge)


def _gain(ours: Sequence[float], theirs: Sequence[float], prior: float, weight: float) -> float:
    """Average our lead on the deals that both had, with a prior lead that counts `weight` times."""
    return (sum(ours) - sum(theirs[: len(ours)]) + weight * prior) / (len(ours) + weight)


def _points_ahead(one: Contender, leader: Contender) -> float:
    """Estimate by how many points a contender is ahead of the leader."""
    return _gain(one.scores, leader.scores, one.prior - leader.prior, _prior_weight(one, leader))


def _win_chance(one: Contender, leader: Contender, needed: float) -> float:
    """Estimate the chance that a contender's game makes so many points."""
    ours, theirs = _wins(one.scores, needed), _wins(leader.scores, needed)
    # The prior is in points, so see how often the leader would have won with so many more.
    hoped = fmean(_wins(leader.scores, needed - (one.prior - leader.prior))) - fmean(theirs)
    return min(max(fmean(theirs) + _gain(ours, theirs, hoped, _prior_weight(one, leader)), 0), 1)


def _clear_chance(one: Contender, leader: Contender) -> float:
    """Estimate a contender's chance of clearing, from its games and any probes."""
    if not (one.probed and leader.probed):
        return _tempered(fmean(one.cleared), len(one.cleared))
    games = len(leader.cleared) + PRIOR_GAMES
    theirs = (sum(leader.cleared) + PRIOR_GAMES * leader.probed[1]) / games
    weight = max(_prior_weight(one, leader), PRIOR_GAMES)
    gain = _gain(one.cleared, leader.cleared, one.probed[1] - leader.probed[1], weight)
    return _tempered(min(max(theirs + gain, 0), 1), games)


def _prior_weight(one: Contender, leader: Contender) -> float:
    """Say how many games a prior counts as. The less the games leave to luck, the fewer."""
    gaps = np.subtract(one.scores, leader.scores[: (played := len(one.scores))])
    doubt = 2 / (2 + played**2 / 4)  # a few games say little about their own spread
    noise = doubt * USUAL_NOISE**2 + (1 - doubt) * (gaps.var() if played else 0)
    return float(noise) / max(one.prior_error, leader.prior_error) ** 2


def _wins(scores: Sequence[float], needed: float) -> list[float]:
    """Give 1 or 0 for each game, blurred while they are few: a near miss says something too."""
    margins = np.array(scores) - needed + 0.5
    blur = margins.std() / math.sqrt(len(margins)) if len(margins) else 0
    wins: list[float] = (0.5 + 0.5 * np.tanh(margins / max(blur, 1e-9))).tolist()
    return wins


def _tempered(share: float, games: int) -> float:
    """Add half a game each way, since a few games show neither certainty nor impossibility."""
    return (share * games + 0.5) / (games + 1)
