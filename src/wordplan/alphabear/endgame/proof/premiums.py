"""Premiums make prices heed the required words (models/pricing.md)."""

from wordplan.alphabear.endgame.bounds.pricing import SCALE, first_prices
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.proof.prover import improved
from wordplan.core.candidates.usages import Array
from wordplan.core.clock import Clock

FIRST_PREMIUM, MOST_DOUBLINGS = 3, 7
LEAST_GAIN = SCALE // 4


def set_premiums(endgame: Endgame, required: Array, clock: Clock) -> None:
    """Raise each word's premium for as long as that lowers the bound on this goal."""
    premiums = dict.fromkeys(endgame.constraints.require, 0)
    best = improved(endgame, required, first_prices(endgame, clock), clock)
    for word in premiums:
        for premium in (FIRST_PREMIUM << n for n in range(MOST_DOUBLINGS)):
            if not best or best.bound(required) < endgame.floor:
                break
            endgame.pay_premiums(premiums | {word: premium})
            new = improved(endgame, required, best.prices, clock)
            if not new or new.scaled_bound(required) > best.scaled_bound(required) - LEAST_GAIN:
                break
            best, premiums[word] = new, premium
    endgame.pay_premiums(premiums)
