"""Where the network can appraise a game: many turns are looked at a word or two ahead.

A look varies far less than a whole game and costs a tenth of one, so looks rank the turns. The
rollouts that follow mostly measure the few that are left.
"""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.prepared import Prepared
from wordplan.alphabear.midgame.rollouts import KernelRollouts
from wordplan.alphabear.rules.referee import Turn
from wordplan.core.clock import Clock

LOOKS_A_SECOND, LOOKS_A_ROLLOUT = 15_000, 16  # the first only guides how many words are tried
FEWEST_WORDS, MOST_WORDS, WORDS_A_ROOT = 8, 120, 0.6
MOST_LOOKS = 400_000
FIRST_ERROR = 3.0  # points: how far off the network is about two words' difference
USUAL_SPREAD = 5.0  # points: how much that difference varies from deal to deal


class Heat(NamedTuple):
    words_ahead: int
    share: float  # of the time and the looks
    kept: float  # the share of the turns that goes on
    error: float  # points: how far off its verdict is after any number of deals


HEATS = Heat(1, 0.3, 0.4, 0), Heat(1, 0.3, 0.4, 1.0), Heat(2, 0.4, 1, 0.6)


@dataclass(eq=False)
class Opinion:
    """Of a turn: the bears of `prepared`, and then `word`, which is empty if it must wait."""

    prepared: Prepared
    rollouts: KernelRollouts
    word: Turn
    worth: float  # in points, from any zero that all the opinions share
    error: float = FIRST_ERROR
    clears: list[float] = field(default_factory=list)  # by look, the chance of clearing

    def look(self, words: int, deals: range, clock: Clock) -> list[tuple[float, float]]:
        """By deal: (worth, chance of clearing)."""
        turn = self.word if self.word.word else self.prepared.bears
        looks = self.rollouts.look_ahead(turn, words + (not turn.word), deals, clock)
        earlier, bonus = self.prepared.points, self.rollouts.clearing
        return [(earlier + score + bonus * clear, clear) for score, clear in looks]


def words_to_rank(options: Options) -> int:
    looks = min(_most_looks(options), (options.seconds or math.inf) * LOOKS_A_SECOND)
    return min(max(round(WORDS_A_ROOT * math.sqrt(looks)), FEWEST_WORDS), MOST_WORDS)


def _most_looks(options: Options) -> int:
    return options.rollouts * LOOKS_A_ROLLOUT if options.rollouts else MOST_LOOKS


def look_ahead(opinions: list[Opinion], options: Options, clock: Clock) -> None:
    """Revises the opinions, and sorts them best first."""
    running, deal, time_left = len(opinions), options.seed << 32 | 1 << 31, 1.0
    opinions.sort(key=lambda opinion: -opinion.worth)
    for heat in HEATS:
        count = int(_most_looks(options) * heat.share / heat.words_ahead) // running
        deals = range(deal, deal + count)
        with clock.share(heat.share / time_left):
            looks = _looks(opinions[:running], heat.words_ahead, deals, clock)
        _revise(opinions[:running], looks, heat.error)
        opinions.sort(key=lambda opinion: -opinion.worth)
        running = min(max(round(running * heat.kept), 3), running)
        deal, time_left = deals.stop, time_left - heat.share


Looks = list[list[tuple[float, float]]]  # by opinion and deal


def _looks(opinions: list[Opinion], words: int, deals: range, clock: Clock) -> Looks:
    """On each of the deals that there was time to try with all of them."""
    looks: Looks = [[] for _ in opinions]
    done = 0
    while some := deals[done : done + 2 + done // 6]:
        for opinion, found in zip(opinions, looks):
            found += opinion.look(words, some, clock)
            if clock.expired():
                return [found[:done] for found in looks]
        done += len(some)
    return looks


def _revise(opinions: list[Opinion], looks: Looks, error: float) -> None:
    """Weighs each old opinion against the new looks, by the inverse of their variances."""
    if not (count := len(looks[0])):
        return
    worths, clears = np.array(looks).transpose(2, 0, 1)
    old, trust = np.array([(opinion.worth, opinion.error**-2) for opinion in opinions]).T
    worths += old.mean() - worths.mean(axis=0)  # the luck that all turns had alike
    spread = (worths.var(axis=1) * count + 2 * USUAL_SPREAD**2) / (count + 1)
    new_trust = count / spread
    revised = (trust * old + new_trust * worths.mean(axis=1)) / (trust + new_trust)
    errors = np.sqrt(1 / (trust + new_trust) + error**2)
    for opinion, worth, new_error, chances in zip(opinions, revised, errors, clears.tolist()):
        opinion.worth, opinion.error = float(worth), float(new_error)
        opinion.clears += chances
