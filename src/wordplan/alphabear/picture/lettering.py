"""Writing as ink: a picture of a cell, from 0 on its bare top to 1 on its letters and timer.

A tile's *top* is its flat face of one colour. A *glyph* is the shape of a text in one of our fonts,
and a `Lettering` says how large, where and how bold to draw it. The named numbers were chosen by
trial on screenshots.
"""

import numpy as np

from wordplan.alphabear.picture.glyphs import SIZE, THICKEST, glyph
from wordplan.alphabear.picture.looks import INK, Lettering
from wordplan.core.arrays import Array
from wordplan.core.pictures.pixels import Colour, interpolated

# These are shares of the distance from the top's colour to the ink's.
NOISE = 0.05  # a pixel within this of either colour counts as wholly that colour
ASIDE = 0.3  # one that is further than this from any blend of the two begins to count as cover
FADE = 0.1  # one that lies beyond either colour is wholly cover after this much more


def drawn(text: str, style: Lettering) -> Array:
    """Draw a text's ink on a cell, INK pixels a side."""
    ink, middle, baseline = glyph(style.font, text, min(round(SIZE * style.bold), THICKEST))
    (height, width), side = ink.shape, 2 * INK  # drawn at twice the size, for smooth edges
    scale = SIZE / (style.size * side)  # the glyph's pixels to one of ours
    # Where our pixels fall in the glyph. Only the rows and columns that meet it are worked out.
    steps = np.arange(side, dtype=np.float32) + 0.5
    below = steps - (0.5 + style.y) * side
    y = baseline - 0.5 + scale * below
    rows = np.flatnonzero((y > 0) & (y < height - 1))[:, None]
    beside = steps - (0.5 + style.x) * side + style.slant * below[rows]
    x = middle - 0.5 + scale / style.stretch * beside
    columns = np.flatnonzero(((x > 0) & (x < width - 1)).any(axis=0))
    fine = np.zeros((side, side), np.float32)
    fine[rows, columns] = interpolated(ink[..., None], x[:, columns], y[rows])[..., 0]
    # Halve the size, by the mean of each square of four pixels.
    return (fine[::2, ::2] + fine[1::2, ::2] + fine[::2, 1::2] + fine[1::2, 1::2]) / 4


def softened(ink: Array) -> Array:
    """Blur ink a little, so that a shift of half a pixel or a blurred picture hardly matters."""
    for axis in (-1, -2):
        ink = 0.5 * ink + 0.25 * (np.roll(ink, 1, axis) + np.roll(ink, -1, axis))
    return ink


def ink_and_cover(pixels: Array, top: Array | Colour, ink: Array | Colour) -> tuple[Array, Array]:
    """Measure how far each pixel is from the top's colour towards the ink's, and its cover.

    The cover says, from 0 to 1, how surely the pixel is of something in front of the tile.
    """
    # Split each pixel's offset from the top's colour into a part along the line to the ink's
    # colour, and a part aside from it. `length` is that line's length squared.
    axis = np.asarray(ink, np.float32) - np.asarray(top, np.float32)
    offsets, length = pixels - np.asarray(top, np.float32), max(float(axis @ axis), 1)
    along = offsets @ axis / length
    aside_squared = np.einsum("...c,...c", offsets, offsets) / length - along**2
    off_line = np.clip(aside_squared / ASIDE**2 - 1, 0, 1)
    beyond = np.clip((np.maximum(-along, along - 1) - ASIDE) / FADE, 0, 1)
    strength = np.clip(along * (1 + 2 * NOISE) - NOISE, 0, 1)
    return strength * (1 - off_line), np.maximum(off_line, beyond)
