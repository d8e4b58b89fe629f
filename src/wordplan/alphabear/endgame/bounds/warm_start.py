"""First prices for a large position, from a smoothed problem without deadlines or bears.

Give each kind one price. On turn k a word is then worth its tiles' prices less k for each tile.
If each turn chooses its word by softmax, the demand for each kind is smooth in the prices, and
Newton's method can match it to the supply. Subgradient steps from a flat guess take far longer.
"""

import numpy as np

from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.core.candidates.usages import Array
from wordplan.core.clock import Clock

SAMPLE = 12_000
TEMPERATURES = 12, 6, 3, 2
STEPS = 4
MAX_KINDS = 64
ONE_THREAD_PRODUCT = 250_000  # multiplications; BLAS takes more threads for a larger product


def kind_prices(endgame: Endgame, clock: Clock) -> Array:
    """By kind, in turns: about the last turn on which it is worth playing."""
    copies = np.array(endgame.copies, float)
    prices = np.full(len(copies), min(endgame.turns, copies.sum() / 9 + 1))
    usages = endgame.candidates.usages
    large = copies.sum() >= thresholds.SMOOTHED_PRICES_TILES
    if (count := len(usages.sizes)) < SAMPLE or len(copies) > MAX_KINDS or not large:
        return prices
    needs = usages.take(np.linspace(0, count - 1, SAMPLE, dtype=int)).counts(len(copies))
    market = _Market(needs.astype(np.float32), copies, endgame.turns)
    scale = max(copies.sum() / 200, 0.5)
    for temperature in TEMPERATURES:
        for _ in range(STEPS):
            if not clock.expired():
                prices = market.step(prices, scale * temperature)
    return prices


def _cross(a: Array, b: Array) -> Array:
    """`a.T @ b`, in small blocks: on a busy machine, BLAS threads wait seconds for each other."""
    rows = ONE_THREAD_PRODUCT // (a.shape[1] * b.shape[1])
    blocks = [a[at : at + rows].T @ b[at : at + rows] for at in range(0, len(a), rows)]
    product: Array = np.sum(blocks, axis=0)
    return product


class _Market:
    def __init__(self, needs: Array, copies: Array, turns: int) -> None:
        self.needs = needs[np.argsort(needs.sum(axis=1), kind="stable")]
        self.copies = copies
        sizes = self.needs.sum(axis=1)
        self.sizes, self.first, self.group = np.unique(
            sizes, return_index=True, return_inverse=True
        )
        self.waiting = np.outer(np.arange(turns), self.sizes)

    def choices(self, prices: Array, temperature: float) -> tuple[float, Array, Array]:
        """The smoothed bound; each word's share of its size; each size's chance on each turn."""
        values = np.einsum("wk,k->w", self.needs, prices.astype(np.float32)) / temperature
        tops = np.maximum.reduceat(values, self.first)
        shares = np.exp(values - tops[self.group])
        totals = np.add.reduceat(shares, self.first)
        logits = tops + np.log(totals) - self.waiting / temperature
        turns = np.logaddexp(np.logaddexp.reduce(logits, axis=1), 0)  # a turn may have no word
        bound = temperature * turns.sum() - prices @ self.copies
        return bound, shares / totals[self.group], np.exp(logits - turns[:, None])

    def step(self, prices: Array, temperature: float) -> Array:
        bound, shares, chances = self.choices(prices, temperature)
        by_size = np.add.reduceat(self.needs * shares[:, None], self.first)
        by_turn = np.einsum("ts,sk->tk", chances, by_size)
        weighted = (
            self.needs * (shares * chances.sum(axis=0)[self.group]).astype(np.float32)[:, None]
        )
        spread = _cross(weighted, self.needs) - _cross(by_turn, by_turn) + 0.1 * np.eye(len(prices))
        move = temperature * np.linalg.solve(spread, self.copies - by_turn.sum(axis=0))
        for halvings in range(6):
            if self.choices(trial := prices + move / 2**halvings, temperature)[0] < bound:
                return np.asarray(trial)
        return prices
