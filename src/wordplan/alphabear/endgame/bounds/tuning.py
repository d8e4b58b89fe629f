"""Tuning prices, so that the bound which they give comes down (models/pricing.md).

`required` marks the tiles that a plan must play. `enough` is a score: once the bound is under it,
the question is settled and tuning can stop. This folder's __init__.py has the other terms.
"""

import numpy as np

from wordplan import _kernel
from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.bounds.pricing import SCALE, PriceBound, first_prices, price_bound
from wordplan.alphabear.endgame.bounds.relaxation import lp_bound
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock

# These were chosen by trial.
ASCENT_ROUNDS = 8  # how often one tuning looks at every move
PREMIUMS = 3, 6, 12, 24, 48, 96, 192  # tried in turn for a required word, in points
LEAST_GAIN = SCALE // 4  # a higher premium is kept only if it lowers the bound by this much


def tuned_in_kernel(
    endgame: Endgame,
    required: Array,
    prices: Array,
    enough: int,
    clock: Clock,
    share: float = thresholds.PRICING_SHARE,
) -> PriceBound | None:
    """Tune prices by subgradient steps in the kernel, which are quick at any size.

    The steps stop at a bound below `enough`, or after `share` of the time. Without the kernel the
    prices stay as they are. Returns None if the time ran out.
    """
    if _kernel.available():
        with clock.share(share):
            data = endgame.problem.better_prices(
                required=required.tolist(),
                prices=prices,
                rounds=ASCENT_ROUNDS,
                enough=(enough + endgame.rebate) * SCALE,
                should_stop=clock.poller(),
            )
        prices = np.frombuffer(data, np.int64).reshape(prices.shape)
    return price_bound(endgame, prices, clock)


def tuned_prices(
    endgame: Endgame, required: Array, prices: Array, clock: Clock, enough: int | None = None
) -> PriceBound | None:
    """Tune prices in the kernel or, where there is none, by the LP. None means out of time."""
    improve = tuned_in_kernel if _kernel.available() else lp_bound
    return improve(endgame, required, prices, endgame.floor if enough is None else enough, clock)


def set_premiums(endgame: Endgame, required: Array, clock: Clock) -> None:
    """Make the prices heed the required words, by giving each a premium over its real bonus.

    Each premium is raised for as long as that lowers the bound for the `required` tiles.
    """
    premiums = dict.fromkeys(endgame.constraints.require, 0)
    best = tuned_prices(endgame, required, first_prices(endgame, clock), clock)
    for word in premiums:
        for premium in PREMIUMS:
            if not best or best.bound(required) < endgame.floor:
                break
            endgame.pay_premiums(premiums | {word: premium})
            new = tuned_prices(endgame, required, best.prices, clock)
            if not new or new.scaled_bound(required) > best.scaled_bound(required) - LEAST_GAIN:
                break
            best, premiums[word] = new, premium
    endgame.pay_premiums(premiums)
