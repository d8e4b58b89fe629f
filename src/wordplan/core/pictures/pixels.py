"""Arithmetic on pictures, which are arrays of rows by columns by red, green and blue."""

import math
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

FRAME_TOLERANCE = 14

Array = NDArray[Any]
At = tuple[int, int]  # a row and a column
Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]  # left, top, right, bottom


def reduced(picture: Array, pixels: int) -> tuple[Array, int]:
    """The picture averaged down to at most about so many pixels, and by what factor."""
    height, width, _ = picture.shape
    factor = min(math.ceil(math.sqrt(width * height / pixels)), height, width, 15)
    return shrunk(picture, factor), factor


def shrunk(picture: Array, factor: int) -> Array:
    """Each square of so many pixels a side, 15 at most, averaged into one."""
    if factor == 1:
        return picture
    height, width, _ = picture.shape
    whole = picture[: height - height % factor, : width - width % factor]
    rows = whole[::factor].astype(np.uint16)
    for row in range(1, factor):
        rows += whole[row::factor]
    total = np.full((height // factor, width // factor, 3), factor**2 // 2, np.uint16)
    for column, channel in product(range(factor), range(3)):  # NumPy is slow along an axis of 3
        total[..., channel] += rows[:, column::factor, channel]
    return (total // factor**2).astype(np.uint8)


def greyed(picture: Array) -> Array:
    red, green, blue = (picture[..., n].astype(np.uint16) for n in range(3))
    return ((5 * red + 9 * green + 2 * blue) >> 4).astype(np.uint8)


def thinned(picture: Array, pixels: int) -> tuple[Array, int]:
    """Every nth pixel each way, so that about so many are left, and that n."""
    step = math.ceil(math.sqrt(picture.size / 3 / pixels))
    return picture[step // 2 :: step, step // 2 :: step].astype(np.float32), step


def sampled(picture: Array, box: Box, size: tuple[int, int]) -> Array:
    """A part of the picture, resized to (across, down). Beyond the picture's edge is black."""
    columns, across = _taps(box[0], box[2], size[0], picture.shape[1])
    rows, down = _taps(box[1], box[3], size[1], picture.shape[0])
    first = columns[0, 0]
    strip = picture[:, first : columns[-1, -1] + 1][rows].astype(np.float32)
    short = (down[:, None] @ strip.reshape(*rows.shape, -1)).reshape(size[1], -1, 3)
    turned = short.swapaxes(0, 1)[columns - first].reshape(*columns.shape, -1)
    small: Array = (across[:, None] @ turned).reshape(*size, 3).swapaxes(0, 1)
    return np.ascontiguousarray(small)


def _taps(start: float, stop: float, count: int, limit: int) -> tuple[Array, Array]:
    """For each new pixel of a line: the old pixels under it, and their Hamming weights."""
    step = (stop - start) / count
    reach, centres = max(step, 1), start + (np.arange(count)[:, None] + 0.5) * step
    places = np.floor(centres - reach + 0.5).astype(np.intp) + np.arange(math.ceil(2 * reach))
    offsets = np.minimum(np.abs(places + 0.5 - centres) / reach, 1)
    weights = np.sinc(offsets) * (0.54 + 0.46 * np.cos(np.pi * offsets))
    weights *= ((places >= 0) & (places < limit)) / weights.sum(axis=1, keepdims=True)
    return np.minimum(np.maximum(places, 0), limit - 1), weights.astype(np.float32)


def apart(pixels: Array, colour: Array | Colour) -> Array:
    """How far each pixel is from a colour, in its most different channel."""
    other = np.asarray(colour, np.float32)
    red, green, blue = (np.abs(pixels[..., n] - other[..., n]) for n in range(3))
    most: Array = np.maximum(np.maximum(red, green), blue)
    return most


def apart_from_all(pixels: Array, colours: Array | tuple[Colour, ...]) -> Array:
    """How far each pixel is from the nearest of some colours."""
    others = np.asarray(colours, np.float32).reshape(-1, *[1] * (pixels.ndim - 1), 3)
    least: Array = apart(pixels, others).min(axis=0, initial=255)
    return least


def as_colour(values: Array) -> Colour:
    red, green, blue = (round(x) for x in values.tolist())
    return red, green, blue


def main_colours(pixels: Array, least: float) -> tuple[Colour, ...]:
    """The colours that `least` or more of a list of pixels have, the commonest first."""
    found = []
    while len(pixels) > least:
        bins = (pixels // 12).astype(np.intp) @ (22 * 22, 22, 1)
        colour = as_colour(np.median(pixels[bins == np.bincount(bins).argmax()], axis=0))
        if (near := apart(pixels, colour) <= 12).sum() < least:
            break
        found.append(colour)
        pixels = pixels[~near]
    return tuple(found)


def without_frame(picture: Array) -> Box:
    """What is left inside any plain borders, which are no part of a board."""
    pixels, step = thinned(picture, 150_000)
    edges = [0, 0, pixels.shape[1], pixels.shape[0]]
    for side in (0, 2, 1, 3, 0, 2):
        inside = pixels[edges[1] : edges[3], edges[0] : edges[2]]
        lines = (inside if side % 2 else inside.swapaxes(0, 1))[:: -1 if side > 1 else 1]
        if min(lines.shape[:2]) > 2:
            marked = apart(lines, np.median(lines[0], axis=0)) > FRAME_TOLERANCE
            edges[side] += int((marked.mean(axis=1) < 0.01).argmin()) * (-1 if side > 1 else 1)
    left, top, right, bottom = (edge * step for edge in edges)
    return left, top, right, bottom


def falling(value: float, sure: float, hopeless: float) -> float:
    """A confidence: 1 at `sure`, 0 at `hopeless`, and a straight line between."""
    return min(max((hopeless - value) / (hopeless - sure), 0.0), 1.0)
