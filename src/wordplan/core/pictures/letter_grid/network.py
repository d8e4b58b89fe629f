"""The small network that reads a strip, run with NumPy. tools/grid_reader/fit.py fits it.

A *strip* is a small picture of some writing. Its *ink* is the same with one number for each pixel,
and a *shape* is one of the characters that the network tells apart: see texts.py.

The weights were fitted on inks made with the numbers here, so changing one takes a new fit.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wordplan.core.arrays import Array

WEIGHTS = Path(__file__).with_name("weights.npz")
STRIDES = (2, 2), (1, 1), (2, 2), (1, 1), (2, 1), (1, 1), (1, 1)  # of each layer, down and across
BATCH = 32  # strips at a time, which bounds the memory

HEIGHT, WIDTH = 32, 48  # of a strip, in its own pixels
CAPITAL = 16  # the height that a capital letter should have in it
GROUND = 10  # pixels from the middle: a ring just outside the letter, which shows what it is on
STROKE = 10  # full ink is what so many pixels reach, so that one bright speck does not set it
FAINTEST = 24  # levels; a fainter mark is not scaled up to full ink
DEEPEST = 1.25  # times full ink; anything stronger is cut off


def inks(strips: Array, reaches: Array) -> Array:
    """Turn RGB strips into inks: near 1 on writing of any colour, and near 0 on what it is on.

    All that is further from a strip's middle than its reach belongs to a neighbour, and is erased.
    """
    count, height, width, _ = strips.shape
    y, x = (np.abs(np.arange(side) + 0.5 - side / 2) for side in (height, width))
    out, pixels = np.maximum(y[:, None], x), strips.astype(np.float32)
    # Take away the colour of the ground, and measure what is left along the colour of the ink.
    offsets = pixels - np.median(pixels[:, np.abs(out - GROUND) < 1], axis=1)[:, None, None]
    middle = offsets[:, out < CAPITAL / 2]
    axis = np.linalg.eigh(middle.swapaxes(1, 2) @ middle)[1][:, :, -1:]  # the ink's colour
    along = (middle @ axis)[..., 0]
    # The axis may point either way. The ink is on the side to which the pixels stray furthest.
    sign = np.where((along * along * along).sum(axis=1) < 0, -1, 1)
    full = np.maximum(np.sort(np.abs(along), axis=1)[:, -STROKE], FAINTEST)
    ink = (offsets.reshape(count, -1, 3) @ axis).reshape(count, height, width)
    ink *= (sign / full)[:, None, None]
    return np.asarray(np.clip(ink, -DEEPEST, DEEPEST) * (out < reaches[:, None, None]))


def shape_chances(inks: Array) -> Array:
    """Give, by strip, by column of four pixels and by shape, the chance that the shape is there."""
    scores = np.concatenate([_scores(inks[n : n + BATCH]) for n in range(0, len(inks), BATCH)])
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def _scores(inks: Array) -> Array:
    """Run the layers, each a convolution of the positive part of the one before."""
    maps, weights = inks[..., None].astype(np.float32), _weights()
    for depth, (kernel, bias, stride) in enumerate(zip(weights[::2], weights[1::2], STRIDES)):
        maps = _convolved(np.maximum(maps, 0) if depth else maps, kernel, stride) + bias
    return maps[:, 0]


def _convolved(maps: Array, kernel: Array, stride: tuple[int, int]) -> Array:
    """Slide a kernel over some maps. Its odd sides are padded; an even one spans their height."""
    rows, columns, _, outputs = kernel.shape
    padding = [(side // 2 * (side % 2),) * 2 for side in (1, rows, columns, 1)]
    windows = sliding_window_view(np.pad(maps, padding), (rows, columns), (1, 2))
    windows = windows[:, :: stride[0], :: stride[1]].transpose(0, 1, 2, 4, 5, 3)
    flat: Array = windows.reshape(-1, kernel.size // outputs) @ kernel.reshape(-1, outputs)
    return flat.reshape(*windows.shape[:3], outputs)


@cache
def _weights() -> list[Array]:
    """Load each layer's kernel and then its bias."""
    with np.load(WEIGHTS) as file:
        return [file[name].astype(np.float32) for name in file.files]
