"""The network that reads a strip, run with NumPy. tools/grid_reader/fit.py fits it."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from wordplan.core.pictures.pixels import Array

WEIGHTS = Path(__file__).with_name("weights.npz")
STRIDES = (2, 2), (1, 1), (2, 2), (1, 1), (2, 1), (1, 1), (1, 1)  # of each layer, down and across
BATCH = 32  # strips at a time, which bounds the memory


def shape_chances(inks: Array) -> Array:
    """By strip, by column of four pixels and by shape, the chance that the shape is there."""
    scores = np.concatenate([_scores(inks[n : n + BATCH]) for n in range(0, len(inks), BATCH)])
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    chances: Array = odds / odds.sum(axis=-1, keepdims=True)
    return chances


def _scores(inks: Array) -> Array:
    maps = inks[..., None].astype(np.float32)
    for depth, ((kernel, bias), stride) in enumerate(zip(_layers(), STRIDES)):
        maps = _convolved(np.maximum(maps, 0) if depth else maps, kernel, stride) + bias
    return maps[:, 0]


def _convolved(maps: Array, kernel: Array, stride: tuple[int, int]) -> Array:
    """A kernel's odd sides are padded. An even one takes in the whole height."""
    rows, columns, _, outputs = kernel.shape
    padding = [(side // 2 * (side % 2),) * 2 for side in (1, rows, columns, 1)]
    windows = sliding_window_view(np.pad(maps, padding), (rows, columns), (1, 2))
    windows = windows[:, :: stride[0], :: stride[1]].transpose(0, 1, 2, 4, 5, 3)
    flat: Array = windows.reshape(-1, kernel.size // outputs) @ kernel.reshape(-1, outputs)
    return flat.reshape(*windows.shape[:3], outputs)


@cache
def _layers() -> list[tuple[Array, Array]]:
    with np.load(WEIGHTS) as file:
        arrays = [file[name].astype(np.float32) for name in file.files]
    return list(zip(arrays[::2], arrays[1::2]))
