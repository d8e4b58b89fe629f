"""Finding marks: connected patches, dark or light, that keep their outline as a threshold moves."""

import numpy as np

from wordplan.core.pictures.blobs import blob_table
from wordplan.core.pictures.pixels import Array

THRESHOLDS = 13
MOST_MARKS = 1000  # at one threshold; the largest are kept
X, Y, ACROSS, DOWN, LIGHT = range(5)  # the columns of a table of marks


def marks(grey: Array, least: float, most: float) -> Array:
    """A table of the marks whose longer side is between so many pixels."""
    chains: list[list[Array]] = []  # each is one mark, at one threshold after another
    before, open_chains = np.zeros((0, 5), np.float32), list[list[Array]]()
    for threshold in np.linspace(grey.min(), grey.max(), THRESHOLDS + 2)[1:-1]:
        boxes = _boxes(grey > int(threshold), least, most)
        linked = [open_chains[n] if n >= 0 else [] for n in _same(boxes, before)]
        for box, chain in zip(boxes, linked):
            chain.append(box)
            if len(chain) == 2:
                chains.append(chain)
        before, open_chains = boxes, linked
    return np.array([chain[len(chain) // 2] for chain in chains], np.float32).reshape(-1, 5)


def sizes(table: Array) -> Array:
    """About the height of a capital, whichever way up the letter lies."""
    larger: Array = np.maximum(table[:, DOWN], 0.85 * table[:, ACROSS])
    return larger


def _boxes(light: Array, least: float, most: float) -> Array:
    value, left, top, right, bottom, area, _ = blob_table(light.astype(np.int8) + 1).T
    across, down = right - left, bottom - top
    longer = np.maximum(across, down)
    kept = np.flatnonzero((longer >= least) & (longer <= most) & (area > 0.05 * longer**2))
    kept = kept[np.argsort(-longer[kept], kind="stable")[:MOST_MARKS]]
    table = np.column_stack(((left + right) / 2, (top + bottom) / 2, across, down, value - 1))
    return table[kept].astype(np.float32)


def _same(boxes: Array, others: Array) -> list[int]:
    """For each box, which of the others it nearly equals, or -1."""
    if not len(others):
        return [-1] * len(boxes)
    gaps = np.where(boxes[:, LIGHT, None] == others[:, LIGHT], np.float32(0), np.inf)
    for column, weight in (X, 2), (Y, 2), (ACROSS, 1), (DOWN, 1):
        np.maximum(gaps, weight * np.abs(boxes[:, column, None] - others[:, column]), out=gaps)
    near = gaps.min(axis=1) <= 1.5 + 0.1 * sizes(boxes)
    found: list[int] = np.where(near, gaps.argmin(axis=1), -1).tolist()
    return found
