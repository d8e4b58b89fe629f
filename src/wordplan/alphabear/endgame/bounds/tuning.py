"""Tuning prices, so that the bound which they give comes down (models/pricing.md).

`required` marks the tiles that a plan must play. `enough` is a score: once the bound is under it,
the question is settled and tuning can stop. This folder's __init__.py has the other terms.
"""

import numpy as np

from wordplan import _kernel
from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.bounds.pricing import SCALE, PriceBound, price_bound
from wordplan.alphabear.endgame.bounds.relaxation import lp_bound
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock

ASCENT_ROUNDS = 8  # how often one tuning looks at every move; chosen by trial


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
                required=endgame.with_required_tickets(required),
                prices=prices,
                rounds=ASCENT_ROUNDS,
                enough=enough * SCALE,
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
