"""Finding marks: the blobs, dark or light, that keep their outline as a threshold of grey moves.

A letter stands out sharply from its tile, so it is the same blob at several thresholds in a row.
A shadow or a gradient is not.
"""

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.pictures.blobs import ACROSS, AREA, DOWN, VALUE, X, Y, blobs

DARK, LIGHT = 1, 2  # a mark's VALUE
THRESHOLDS = 13  # from the darkest grey to the lightest; enough to catch a faint letter twice
MOST_BLOBS = 1000  # at one threshold, which bounds the time; the largest are kept
THINNEST = 0.05  # of the square on its longer side; a blob that fills less is a line or a frame
DRIFT_PIXELS, DRIFT_SHARE = 1.5, 0.1  # an outline may move by so much, and by this much of its size
CAPITAL_PER_WIDTH = 0.85  # a wide mark, such as an M or a letter on its side, is about so high


def marks(grey: Array, least: float, most: float) -> Array:
    """Make a table of the marks whose longer side has from `least` to `most` pixels."""
    chains: list[list[Array]] = []  # each is one mark, at one threshold after another
    before, open_chains = np.zeros((0, 0)), list[list[Array]]()
    for threshold in np.linspace(grey.min(), grey.max(), THRESHOLDS + 2)[1:-1]:
        table = blobs((grey > int(threshold)) + np.int8(DARK))
        longer = np.maximum(table[:, ACROSS], table[:, DOWN])
        fits = (longer >= least) & (longer <= most) & (table[:, AREA] > THINNEST * longer**2)
        table = table[fits][np.argsort(-longer[fits], kind="stable")[:MOST_BLOBS]]
        linked = [open_chains[n] if n >= 0 else [] for n in _same(table, before)]
        for blob, chain in zip(table, linked):
            chain.append(blob)
            if len(chain) == 2:
                chains.append(chain)
        before, open_chains = table, linked
    return np.reshape([chain[len(chain) // 2] for chain in chains], (-1, before.shape[1]))


def sizes(table: Array) -> Array:
    """Estimate the height of each mark's letter, whichever way up it lies."""
    return np.asarray(np.maximum(table[:, DOWN], CAPITAL_PER_WIDTH * table[:, ACROSS]))


def _same(table: Array, others: Array) -> list[int]:
    """Give, for each blob of a table, the row of `others` with nearly its outline, or else -1."""
    if not len(others):
        return [-1] * len(table)
    gaps = np.where(table[:, VALUE, None] == others[:, VALUE], np.float32(0), np.inf)
    for column, weight in (X, 2), (Y, 2), (ACROSS, 1), (DOWN, 1):  # a middle moves half as far
        np.maximum(gaps, weight * np.abs(table[:, column, None] - others[:, column]), out=gaps)
    near = gaps.min(axis=1) <= DRIFT_PIXELS + DRIFT_SHARE * sizes(table)
    return [*np.where(near, gaps.argmin(axis=1), -1)]
