"""First prices for a large position, from a smoothed problem without deadlines or bears.

A *kind* is the letters on a tile, and a *usage* is the kinds that a word takes, in no order.

Give each kind one price. On turn k a word's value is then its tiles' prices less k for each tile.
If each turn chooses its word by softmax, the demand for each kind is smooth in the prices, and
Newton's method can match it to the supply. Subgradient steps from a flat guess take far longer.
"""

import numpy as np

from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock

# These were chosen by trial. With them, a second's bound at 130 to 900 tiles was within 2% of the
# plan; from a flat guess it was 4% to 32% above it.
SAMPLE = 12_000  # usages that stand for all of them
TEMPERATURES = 12, 6, 3, 2  # of the softmax, in points: ever closer to the real problem
# The temperatures suit so many tiles. They are scaled to a position's size, down to LEAST_SCALE.
USUAL_TILES, LEAST_SCALE = 200, 0.5
STEPS = 4  # of Newton's method, at each temperature
HALVINGS = 6  # of a step that fails to lower the smoothed bound
DAMPING = 0.1  # keeps Newton's matrix invertible
TILES_A_TURN = 9  # about what a good plan's words take, for the flat guess
MAX_KINDS = 64  # with more, a step takes too long
ONE_THREAD_PRODUCT = 250_000  # multiplications; BLAS takes more threads for a larger product


def kind_prices(endgame: Endgame, clock: Clock) -> Array:
    """Price each kind, in turns: about the last turn on which playing it still pays."""
    copies = np.array(endgame.copies, float)
    prices = np.full(len(copies), min(endgame.turns, copies.sum() / TILES_A_TURN + 1))
    usages = endgame.candidates.usages
    large = copies.sum() >= thresholds.SMOOTHED_PRICES_TILES
    if (count := len(usages.sizes)) < SAMPLE or len(copies) > MAX_KINDS or not large:
        return prices
    needs = usages.take(np.linspace(0, count - 1, SAMPLE, dtype=int)).counts(len(copies))
    market = _Market(needs.astype(np.float32), copies, endgame.turns)
    scale = max(copies.sum() / USUAL_TILES, LEAST_SCALE)
    for temperature in TEMPERATURES:
        for _ in range(STEPS):
            if not clock.expired():
                prices = market.step(prices, scale * temperature)
    return prices


def _cross(a: Array, b: Array) -> Array:
    """Return `a.T @ b`, worked out in small blocks.

    On a busy machine, BLAS threads wait seconds for each other.
    """
    rows = ONE_THREAD_PRODUCT // (a.shape[1] * b.shape[1])
    blocks = [a[at : at + rows].T @ b[at : at + rows] for at in range(0, len(a), rows)]
    product: Array = np.sum(blocks, axis=0)
    return product


class _Market:
    """The smoothed problem. `needs` counts each kind in each word, and `copies` is the supply."""

    def __init__(self, needs: Array, copies: Array, turns: int) -> None:
        self.needs = needs[np.argsort(needs.sum(axis=1), kind="stable")]
        self.copies = copies
        sizes = self.needs.sum(axis=1)
        # The words are grouped by size: each size, its first word, and each word's group.
        self.sizes, self.first, self.group = np.unique(
            sizes, return_index=True, return_inverse=True
        )
        self.waiting = np.outer(np.arange(turns), self.sizes)  # points lost, by turn and size

    def choices(self, prices: Array, temperature: float) -> tuple[float, Array, Array]:
        """Let every turn choose its word by softmax.

        Returns the smoothed bound, each word's share among the words of its size, and the chance of
        each size on each turn.
        """
        # Words of one size lose alike by waiting, so their shares are the same on every turn.
        values = np.einsum("wk,k->w", self.needs, prices.astype(np.float32)) / temperature
        tops = np.maximum.reduceat(values, self.first)
        shares = np.exp(values - tops[self.group])
        totals = np.add.reduceat(shares, self.first)
        logits = tops + np.log(totals) - self.waiting / temperature
        turns = np.logaddexp(np.logaddexp.reduce(logits, axis=1), 0)  # a turn may have no word
        bound = temperature * turns.sum() - prices @ self.copies
        return bound, shares / totals[self.group], np.exp(logits - turns[:, None])

    def step(self, prices: Array, temperature: float) -> Array:
        """Take one Newton step towards the prices at which demand meets supply."""
        bound, shares, chances = self.choices(prices, temperature)
        # The demand for each kind: from a word of each size, and then from each turn.
        by_size = np.add.reduceat(self.needs * shares[:, None], self.first)
        by_turn = np.einsum("ts,sk->tk", chances, by_size)
        plays = (shares * chances.sum(axis=0)[self.group]).astype(np.float32)  # expected, by word
        # The covariance of the demands says how they respond to the prices.
        spread = _cross(self.needs * plays[:, None], self.needs) - _cross(by_turn, by_turn)
        spread = spread + DAMPING * np.eye(len(prices))
        move = temperature * np.linalg.solve(spread, self.copies - by_turn.sum(axis=0))
        for halvings in range(HALVINGS):
            if self.choices(trial := prices + move / 2**halvings, temperature)[0] < bound:
                return np.asarray(trial)
        return prices
