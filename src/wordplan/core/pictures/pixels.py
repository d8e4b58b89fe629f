"""Arithmetic on pictures, which are arrays of rows by columns by red, green and blue."""

import math
from collections.abc import Sequence
from itertools import product

import numpy as np

from wordplan.core.arrays import Array

Colour = tuple[int, int, int]
Region = tuple[float, float, float, float]  # its left, top, right and bottom, in pixels

SAME_SHADE = 12  # two pixels of one flat colour are at most this far apart, even in a JPEG
GLANCE_PIXELS = 150_000  # enough to find a plain border to within a few pixels
BORDER_SPECKS = 0.01  # the share of a plain border's pixels that may have another colour
MOST_SHRINK = 15  # the sum of a larger square of pixels might not fit in 16 bits


def reduced(picture: Array, pixels: int) -> tuple[Array, int]:
    """Average a picture down to about so many pixels or fewer, and return it with the factor."""
    height, width, _ = picture.shape
    factor = min(math.ceil(math.sqrt(width * height / pixels)), height, width, MOST_SHRINK)
    return shrunk(picture, factor), factor


def shrunk(picture: Array, factor: int) -> Array:
    """Average each square of `factor` pixels a side, at most MOST_SHRINK, into one pixel."""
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
    """Give each pixel's brightness, with the channels weighed about as the eye weighs them."""
    red, green, blue = (picture[..., n].astype(np.uint16) for n in range(3))
    return ((5 * red + 9 * green + 2 * blue) // 16).astype(np.uint8)


def thinned(picture: Array, pixels: int) -> tuple[Array, int]:
    """Keep every nth pixel each way, so that about so many are left, and return them with n."""
    step = math.ceil(math.sqrt(picture.size / 3 / pixels))
    return picture[step // 2 :: step, step // 2 :: step].astype(np.float32), step


def sampled(picture: Array, region: Region, size: tuple[int, int]) -> Array:
    """Resize a region of a picture to (across, down). What lies beyond the picture is black."""
    columns, across = _taps(region[0], region[2], size[0], picture.shape[1])
    rows, down = _taps(region[1], region[3], size[1], picture.shape[0])
    first = columns[0, 0]
    strip = picture[:, first : columns[-1, -1] + 1][rows].astype(np.float32)
    short = (down[:, None] @ strip.reshape(*rows.shape, -1)).reshape(size[1], -1, 3)
    turned = short.swapaxes(0, 1)[columns - first].reshape(*columns.shape, -1)
    return np.ascontiguousarray((across[:, None] @ turned).reshape(*size, 3).swapaxes(0, 1))


def _taps(start: float, stop: float, count: int, limit: int) -> tuple[Array, Array]:
    """List the old pixels under each of `count` new pixels of a line, and their weights.

    The weights are a sinc in Hamming's window, whose constants are the 0.54 and the 0.46.
    """
    step = (stop - start) / count
    reach, centres = max(step, 1), start + (np.arange(count)[:, None] + 0.5) * step
    places = np.floor(centres - reach + 0.5).astype(np.intp) + np.arange(math.ceil(2 * reach))
    offsets = np.minimum(np.abs(places + 0.5 - centres) / reach, 1)
    weights = np.sinc(offsets) * (0.54 + 0.46 * np.cos(np.pi * offsets))
    weights *= ((places >= 0) & (places < limit)) / weights.sum(axis=1, keepdims=True)
    return np.minimum(np.maximum(places, 0), limit - 1), weights.astype(np.float32)


def interpolated(picture: Array, x: Array, y: Array) -> Array:
    """Blend the four pixels around each (x, y), in any number of channels. Edges run on for ever.

    The middle of the first pixel is at (0, 0).
    """
    height, width, channels = picture.shape
    x, y, flat = np.clip(x, 0, width - 1), np.clip(y, 0, height - 1), picture.reshape(-1, channels)
    left, top = x.astype(np.intp), y.astype(np.intp)
    right, across, down = np.minimum(left + 1, width - 1), x[..., None] % 1, y[..., None] % 1
    upper, lower = (
        flat.take(row + left, axis=0) * (1 - across) + flat.take(row + right, axis=0) * across
        for row in (top * width, np.minimum(top + 1, height - 1) * width)
    )
    return np.asarray(upper + (lower - upper) * down)


def apart(pixels: Array, colour: Array | Colour) -> Array:
    """Measure how far each pixel is from a colour, in the channel where they differ most."""
    other = np.asarray(colour, np.float32)
    red, green, blue = (np.abs(pixels[..., n] - other[..., n]) for n in range(3))
    return np.asarray(np.maximum(np.maximum(red, green), blue))


def apart_from_all(pixels: Array, colours: Array | Sequence[Array | Colour]) -> Array:
    """Measure how far each pixel is from the nearest of some colours."""
    others = np.asarray(colours, np.float32).reshape(-1, *[1] * (pixels.ndim - 1), 3)
    return np.asarray(apart(pixels, others).min(axis=0, initial=255))


def usual_colour(pixels: Array) -> Array:
    """Give the median colour of a picture, or of a list of pixels."""
    return np.asarray(np.median(pixels.reshape(-1, 3), axis=0))


def as_colour(values: Array) -> Colour:
    """Round three levels to a colour of plain numbers, which can be stored."""
    red, green, blue = (round(level) for level in values.tolist())
    return red, green, blue


def main_colours(pixels: Array, least: float) -> tuple[Colour, ...]:
    """List the colours that `least` or more of a list of pixels have, the commonest first."""
    found, levels = [], 256 // SAME_SHADE + 1
    while len(pixels) > least:
        bins = (pixels // SAME_SHADE).astype(np.intp) @ (levels * levels, levels, 1)
        colour = as_colour(usual_colour(pixels[bins == np.bincount(bins).argmax()]))
        if (near := apart(pixels, colour) <= SAME_SHADE).sum() < least:
            break
        found.append(colour)
        pixels = pixels[~near]
    return tuple(found)


def without_frame(picture: Array) -> Region:
    """Find the region inside any plain borders, which are no part of a board."""
    pixels, step = thinned(picture, GLANCE_PIXELS)
    # The sides are numbered as in a Region: 0 is left, 1 top, 2 right and 3 bottom.
    edges = [0, 0, pixels.shape[1], pixels.shape[0]]
    # The left and right are trimmed again, since a bar above or below may have hidden them.
    for side in (0, 2, 1, 3, 0, 2):
        inside, inwards = pixels[edges[1] : edges[3], edges[0] : edges[2]], 1 if side < 2 else -1
        lines = (inside if side % 2 else inside.swapaxes(0, 1))[::inwards]
        if min(lines.shape[:2]) > 2:
            specks = (apart(lines, usual_colour(lines[0])) > SAME_SHADE).mean(axis=1)
            edges[side] += int((specks < BORDER_SPECKS).argmin()) * inwards
    left, top, right, bottom = (edge * step for edge in edges)
    return left, top, right, bottom
