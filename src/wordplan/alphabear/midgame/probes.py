"""Rank many turns by probes: a word or two on a sampled deal, and then the network's appraisal.

A probe varies far less than a whole game and costs a tenth of one, so probes do the ranking. The
race that follows mostly measures the few turns that are left. The numbers were chosen by trial.
"""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.race import Contender, play_deals
from wordplan.core.clock import Clock

PROBES_A_ROLLOUT = 16  # allowed for each rollout that the user asks for
MOST_PROBES = 400_000  # more would sharpen nothing
# The number of words to probe grows with the square root of the probes that there is time for.
PROBES_A_SECOND, WORDS_A_ROOT, FEWEST_WORDS, MOST_WORDS = 15_000, 0.6, 8, 120
USUAL_SPREAD = 5.0  # points by which the gap between two turns varies from deal to deal
FEWEST_KEPT = 3  # turns that go on to the next heat


class Heat(NamedTuple):
    """One round of probes."""

    words_ahead: int
    share: float  # of the time and of the probes
    kept: float  # the share of the turns that goes on
    error: float  # points by which its verdict is off, however many deals it has


HEATS = Heat(1, 0.3, 0.4, 0), Heat(1, 0.3, 0.4, 1.0), Heat(2, 0.4, 1, 0.6)


def words_to_probe(options: Options) -> int:
    """Say how many words the time or the rollouts are enough for."""
    probes = min(_most_probes(options), (options.seconds or math.inf) * PROBES_A_SECOND)
    return min(max(round(WORDS_A_ROOT * math.sqrt(probes)), FEWEST_WORDS), MOST_WORDS)


def _most_probes(options: Options) -> int:
    return options.rollouts * PROBES_A_ROLLOUT if options.rollouts else MOST_PROBES


def probe(contenders: list[Contender], options: Options, clock: Clock) -> None:
    """Revise the contenders' priors, which start as prospects, and sort them best first."""
    # Each probe's score and chance of clearing.
    outcomes = {one: list[tuple[float, float]]() for one in contenders}
    deal = options.seed << 32 | 1 << 31  # far from the deals of the race
    running, time_left = len(contenders), 1.0
    contenders.sort(key=lambda one: -one.prior)
    for heat in HEATS:
        count = int(_most_probes(options) * heat.share / heat.words_ahead) // running
        trials = [replace(one) for one in contenders[:running]]  # copies, to hold the probes
        with clock.share(heat.share / time_left):
            play_deals(trials, range(deal, deal + count), clock, heat.words_ahead)
        if shared := min(len(trial.scores) for trial in trials):
            _revise(contenders[:running], trials, shared, heat.error)
        for one, trial in zip(contenders, trials):
            outcomes[one] += zip(trial.scores[:shared], trial.cleared)
        contenders.sort(key=lambda one: -one.prior)
        running = min(max(round(running * heat.kept), FEWEST_KEPT), running)
        deal, time_left = deal + count, time_left - heat.share
    # A forecast is the best turn's, plus the gap on the deals that both had, which has little luck.
    best = np.array(outcomes[contenders[0]])
    for one in filter(outcomes.get, contenders if len(best) else ()):
        ours = np.array(outcomes[one][: len(best)])
        score, clear = (best.mean(axis=0) + (ours - best[: len(ours)]).mean(axis=0)).tolist()
        one.probed = score, min(max(clear, 0), 1)


def _revise(contenders: list[Contender], trials: list[Contender], deals: int, error: float) -> None:
    """Weigh each prior against the probes on so many deals, by the inverse of their variances."""
    old, trust = np.array([(one.prior, one.prior_error**-2) for one in contenders]).T
    prospects = np.array([trial.scores[:deals] for trial in trials])
    prospects += [trial.rollouts.clearing * np.array(trial.cleared[:deals]) for trial in trials]
    prospects += old.mean() - prospects.mean(axis=0)  # takes out the luck that all turns had alike
    spread = (prospects.var(axis=1) * deals + 2 * USUAL_SPREAD**2) / (deals + 1)
    new_trust = deals / spread
    revised = (trust * old + new_trust * prospects.mean(axis=1)) / (trust + new_trust)
    errors = np.sqrt(1 / (trust + new_trust) + error**2)
    for one, prior, prior_error in zip(contenders, revised.tolist(), errors.tolist()):
        one.prior, one.prior_error = prior, prior_error
