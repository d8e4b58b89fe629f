"""Finding blobs: the connected areas of a picture that have one value.

Blobs come as a *table*, an array with a row for each, so that thousands can be sifted at once.
"""

import numpy as np

from wordplan.core.arrays import Array

# The columns of a table. X and Y are the middle of the upright rectangle around a blob, and ACROSS
# and DOWN are its size. SOLID is the AREA that the blob would have with each row's gaps filled.
X, Y, ACROSS, DOWN, VALUE, AREA, SOLID = range(7)


def blobs(values: Array, least_side: int = 1) -> Array:
    """Make a table of the areas of one value, other than 0, whose pixels touch by their sides."""
    height, width = values.shape
    # A *run* is a stretch of one value in a row. A column of zeros keeps the rows' runs apart.
    flat = np.pad(values.astype(np.int8, copy=False), ((0, 0), (0, 1))).ravel()
    edges = np.flatnonzero(np.diff(flat, prepend=0))
    starts, ends = edges[:-1][flat[edges[:-1]] > 0], edges[1:][flat[edges[:-1]] > 0]  # of the runs
    labels = _joined(flat, starts, width + 1)

    # With the runs sorted by blob, each column of the table is a sum or an extreme over a stretch.
    order = np.argsort(labels, kind="stable")
    labels, starts, lengths = labels[order], starts[order], (ends - starts)[order]
    rows, lefts = np.divmod(starts, width + 1)
    first = np.flatnonzero(np.diff(labels, prepend=-1))  # each blob's first run
    line = np.flatnonzero(np.diff(labels * height + rows, prepend=-1))  # and its first in each row
    spans = np.maximum.reduceat(lefts + lengths, line) - lefts[line]
    corner = np.array([np.minimum.reduceat(lefts, first), rows[first]])
    size = np.maximum.reduceat([lefts + lengths, rows + 1], first, axis=1) - corner
    areas = np.add.reduceat(lengths, first), np.add.reduceat(spans, np.searchsorted(line, first))
    table = np.column_stack((*(corner + size / 2), *size, flat[starts[first]], *areas))
    return np.asarray(table[size.min(axis=0) >= least_side], np.float32)


def _joined(flat: Array, starts: Array, row_length: int) -> Array:
    """Label each run with the number of the first run of its blob."""
    # Find one pixel in each stretch where a run lies on a run of the same value, and those two
    # runs.
    below = flat[row_length:]
    touching = np.flatnonzero(np.diff((below == flat[: len(below)]) * below, prepend=0) != 0)
    touching = touching[(below[touching] == flat[touching]) & (below[touching] > 0)]
    upper, lower = np.searchsorted(starts, [touching, touching + row_length], "right") - 1
    # Two runs that touch take the lower label. Labels are then followed until they stop changing.
    labels = np.arange(len(starts))
    while ((one := labels[upper]) != (other := labels[lower])).any():
        np.minimum.at(labels, np.maximum(one, other), np.minimum(one, other))
        while ((jumped := labels[labels]) != labels).any():
            labels = jumped
    return labels


def window(blob: Array, margin: int = 0) -> tuple[slice, slice]:
    """Give the rows and columns of the rectangle around one blob, to index a picture with."""
    left, top = (blob[[X, Y]] - blob[[ACROSS, DOWN]] / 2).astype(int) - margin
    right, bottom = (blob[[X, Y]] + blob[[ACROSS, DOWN]] / 2).astype(int) + margin
    return slice(max(top, 0), bottom), slice(max(left, 0), right)
