"""A file's pixels, and the parts of them that the reader looks at."""

import io
import math
import warnings

import numpy as np
from PIL import Image, ImageOps

from wordplan.candidates.usages import Array
from wordplan.support.errors import InputError
from wordplan.support.files import is_picture

MAX_PIXELS = 50_000_000
WORKING_PIXELS = 3_000_000  # more adds nothing that the reader can use
FRAME_TOLERANCE = 14

Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]  # left, top, right, bottom


def open_picture(data: bytes) -> Image.Image:
    if data[4:8] == b"ftyp" and data[8:12] not in (b"avif", b"avis"):
        raise InputError("HEIC pictures cannot be read; share the screenshot as PNG or JPEG")
    if not is_picture(data):
        raise InputError("not a picture: a screenshot is a PNG, JPEG or WebP file")
    too_large = InputError(f"the picture is over the limit of {MAX_PIXELS // 10**6} megapixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(data))
            if picture.width * picture.height > MAX_PIXELS:
                raise too_large
            shrink = math.ceil(math.sqrt(picture.width * picture.height / (1.5 * WORKING_PIXELS)))
            picture.draft("RGB", (picture.width // shrink + 1, picture.height // shrink + 1))
            picture = (ImageOps.exif_transpose(picture) or picture).convert("RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError):
        raise InputError("the picture is damaged, or cut short") from None
    return reduced(picture, WORKING_PIXELS)[0]


def reduced(picture: Image.Image, pixels: int) -> tuple[Image.Image, int]:
    """With no more than about so many pixels, and by what factor."""
    factor = math.ceil(math.sqrt(picture.width * picture.height / pixels))
    return picture.reduce(factor), factor


def sampled(picture: Image.Image, box: Box, size: tuple[int, int]) -> Array:
    """A part of the picture at another size. Beyond its edge is black."""
    left, top, right, bottom = (
        math.floor(box[0]),
        math.floor(box[1]),
        math.ceil(box[2]),
        math.ceil(box[3]),
    )
    inner = box[0] - left, box[1] - top, box[2] - left, box[3] - top
    part = picture.crop((left, top, right, bottom)).resize(size, Image.Resampling.HAMMING, inner)
    return np.asarray(part, np.float32)


def apart(pixels: Array, colour: Array | Colour) -> Array:
    """How far each pixel is from a colour, in its most different channel."""
    gaps = np.abs(pixels - np.asarray(colour, np.float32))
    most: Array = np.maximum(np.maximum(gaps[..., 0], gaps[..., 1]), gaps[..., 2])
    return most


def without_frame(picture: Image.Image) -> Box:
    """What is left inside any plain borders, which are no part of a board."""
    small, factor = reduced(picture, 150_000)
    pixels = np.asarray(small, np.float32)
    edges = [0, 0, small.width, small.height]
    for side in (0, 2, 1, 3, 0, 2):
        inside = pixels[edges[1] : edges[3], edges[0] : edges[2]]
        lines = (inside if side % 2 else inside.swapaxes(0, 1))[:: -1 if side > 1 else 1]
        if min(lines.shape[:2]) > 2:
            plain = (apart(lines, np.median(lines[0], axis=0)) > FRAME_TOLERANCE).mean(
                axis=1
            ) < 0.01
            edges[side] += int(plain.argmin()) * (-1 if side > 1 else 1)
    left, top, right, bottom = (edge * factor for edge in edges)
    return left, top, right, bottom
