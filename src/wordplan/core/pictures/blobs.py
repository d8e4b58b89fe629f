"""Connected areas of pixels."""

from typing import NamedTuple

import numpy as np

from wordplan.core.pictures.pixels import Array


class Blob(NamedTuple):
    value: int
    left: int
    top: int
    right: int  # excluded, like the bottom
    bottom: int
    area: int
    solid: int  # its area with each row's gaps filled

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top


def blobs(values: Array, least_side: int = 1) -> list[Blob]:
    """The areas of one value, other than 0, whose pixels touch by their sides."""
    table = blob_table(values)
    large = np.minimum(table[:, 3] - table[:, 1], table[:, 4] - table[:, 2]) >= least_side
    return [Blob(*row) for row in table[large].tolist()]


def blob_table(values: Array) -> Array:
    """A row for each blob, and a column for each of its fields."""
    height, width = values.shape
    flat = np.pad(values, ((0, 0), (0, 1))).ravel()
    edges = np.flatnonzero(np.diff(flat, prepend=0))
    starts, ends = edges[:-1][flat[edges[:-1]] > 0], edges[1:][flat[edges[:-1]] > 0]
    if not len(starts):
        return np.zeros((0, len(Blob._fields)), np.intp)
    # Join each run of pixels to those below it, then give joined runs their least label.
    below = flat[width + 1 :]
    touching = np.flatnonzero(np.diff((below == flat[: len(below)]) * below, prepend=0) != 0)
    touching = touching[(below[touching] == flat[touching]) & (below[touching] > 0)]
    upper, lower = (
        np.searchsorted(starts, at, "right") - 1 for at in (touching, touching + width + 1)
    )
    label = np.arange(len(starts))
    while ((a := label[upper]) != (b := label[lower])).any():
        np.minimum.at(label, np.maximum(a, b), np.minimum(a, b))
        while ((jumped := label[label]) != label).any():
            label = jumped

    order = np.argsort(label, kind="stable")
    label, (rows, lefts), lengths = (
        label[order],
        np.divmod(starts[order], width + 1),
        (ends - starts)[order],
    )
    first = np.flatnonzero(np.diff(label, prepend=-1))
    line = np.flatnonzero(np.diff(label * height + rows, prepend=-1))
    spans = np.maximum.reduceat(lefts + lengths, line) - lefts[line]
    return np.column_stack(
        (
            flat[starts[order][first]],
            np.minimum.reduceat(lefts, first),
            rows[first],
            np.maximum.reduceat(lefts + lengths, first),
            np.maximum.reduceat(rows, first) + 1,
            np.add.reduceat(lengths, first),
            np.add.reduceat(spans, np.searchsorted(line, first)),
        )
    )
