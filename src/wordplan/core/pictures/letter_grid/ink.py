"""What the network sees: a strip of the picture around some writing, as ink on nothing."""

import numpy as np

from wordplan.core.pictures.pixels import Array

HEIGHT, WIDTH = 32, 48  # of a strip, in its own pixels
CAPITAL = 16  # the height that a capital letter should have in it
FAINTEST = 24  # levels; a fainter mark is not scaled up to full ink


def inks(strips: Array, reaches: Array) -> Array:
    """From RGB strips. Ink is near 1 whatever its colour, and what it is written on is near 0.

    All that is further from a strip's middle than its reach belongs to a neighbour, and is erased.
    """
    count, height, width, _ = strips.shape
    y, x = (np.abs(np.arange(side) + 0.5 - side / 2) for side in (height, width))
    out = np.maximum(y[:, None], x)
    pixels = strips.astype(np.float32)
    offsets = pixels - np.median(pixels[:, (out > 9) & (out < 11)], axis=1)[:, None, None]
    middle = offsets[:, out < 8]
    axis = np.linalg.eigh(middle.swapaxes(1, 2) @ middle)[1][:, :, -1:]
    along = (middle @ axis)[..., 0]
    sign = np.where((along * along * along).sum(axis=1) < 0, -1, 1)
    full = np.maximum(np.sort(np.abs(along), axis=1)[:, -10], FAINTEST)
    ink = (offsets.reshape(count, -1, 3) @ axis).reshape(count, height, width)
    ink *= (sign / full)[:, None, None]
    near: Array = np.clip(ink, -1.25, 1.25) * (out < reaches[:, None, None])
    return near
