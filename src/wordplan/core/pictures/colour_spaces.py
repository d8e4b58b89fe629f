"""Converting a phone's wider colours to sRGB, in which the readers' colours are measured.

The numbers in the primaries and the curves are those of the standards that they are named after.
A space's *primaries* say which red, green, blue and white it has. PQ is the curve of HDR pictures.
"""

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.pictures.pixels import Colour, apart_from_all, thinned

Primaries = tuple[float, ...]  # the chromaticities x and y of white, red, green and blue

SRGB: Primaries = 0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06
DISPLAY_P3: Primaries = 0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06
BT2020: Primaries = 0.3127, 0.329, 0.708, 0.292, 0.17, 0.797, 0.131, 0.046

# A curve gives the light that each of the 256 levels stands for, where white is 1.
_LEVELS = np.linspace(0, 1, 256)
SRGB_CURVE = np.where(_LEVELS < 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
_VIDEO_CURVE = np.where(_LEVELS < 0.081, _LEVELS / 4.5, ((_LEVELS + 0.099) / 1.099) ** (1 / 0.45))
_ROOT = _LEVELS ** (1 / 78.84375)
_PQ_CURVE = (np.maximum(_ROOT - 0.8359375, 0) / (18.8515625 - 18.6875 * _ROOT)) ** 6.27739 / 0.0203

# The keys are the numbers of ITU-T H.273, by which a PNG's cICP chunk names its colour space.
CICP_PRIMARIES = {1: SRGB, 9: BT2020, 12: DISPLAY_P3}
CICP_CURVES = {8: _LEVELS, 13: SRGB_CURVE, 16: _PQ_CURVE}
CICP_CURVES |= dict.fromkeys((1, 6, 14, 15), _VIDEO_CURVE)

SAME_PRIMARY = 0.002  # files round their chromaticities, by up to this much
_STEPS = 4095  # of light, in the table that gives the sRGB level of each
_LEVEL_OF_LIGHT = np.interp(np.linspace(0, 1, _STEPS + 1), SRGB_CURVE, range(256)).round()


def converted(
    pixels: Array, source: Primaries, curve: Array = SRGB_CURVE, target: Primaries = SRGB
) -> Array:
    """Give the pixels that look the same in the target's primaries, on sRGB's curve."""
    if curve is SRGB_CURVE and np.allclose(source, target, atol=SAME_PRIMARY):
        return pixels
    matrix = (_STEPS * np.linalg.solve(_to_xyz(target), _to_xyz(source))).astype(np.float32)
    red, green, blue = (curve.astype(np.float32).take(pixels[..., n]) for n in range(3))
    result, levels = np.empty(pixels.shape, np.uint8), _LEVEL_OF_LIGHT.astype(np.uint8)
    for channel, shares in enumerate(matrix):
        light = shares[0] * red + shares[1] * green + shares[2] * blue + 0.5
        result[..., channel] = levels.take(light.astype(np.intp), mode="clip")
    return result


def _to_xyz(primaries: Primaries) -> Array:
    """Make the matrix that takes light in these primaries to the CIE's XYZ."""
    x, y = np.reshape(primaries, (4, 2)).T
    xyz = np.array([x, y, 1 - x - y]) / y
    return np.asarray(xyz[:, 1:] * np.linalg.solve(xyz[:, 1:], xyz[:, 0]))


SAMPLED_PIXELS = 12_000  # enough to tell which colour space a picture is in
NEAR_COLOUR = 10  # a pixel counts towards an expected colour less and less, up to this distance
PLAINLY_BETTER = 1.5, 5  # a conversion must fit this many times better, and by so many more pixels


def restored(picture: Array, expected: tuple[Colour, ...]) -> Array:
    """Undo a Display P3 profile that was lost, or wrongly added, if the expected colours say so."""
    some = thinned(picture, SAMPLED_PIXELS)[0].astype(np.uint8)

    def fit(spaces: tuple[Primaries, Primaries]) -> float:
        gaps = apart_from_all(converted(some, spaces[0], target=spaces[1]), expected)
        return float(np.maximum(1 - gaps / NEAR_COLOUR, 0).sum())

    mend = max((DISPLAY_P3, SRGB), (SRGB, DISPLAY_P3), key=fit)
    plainly_better = fit(mend) > PLAINLY_BETTER[0] * fit((SRGB, SRGB)) + PLAINLY_BETTER[1]
    return converted(picture, mend[0], target=mend[1]) if plainly_better else picture
