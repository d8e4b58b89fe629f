"""Turning a picture, however it is given, into sRGB pixels. Compressed files need Pillow."""

import os
import re
from contextlib import AbstractContextManager, nullcontext

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.errors import InputError, located
from wordplan.core.files import MAX_PICTURE_BYTES, is_picture, label, read_bytes
from wordplan.core.pictures.pixels import reduced

MAX_PIXELS = 50_000_000
WORKING_PIXELS = 3_000_000  # more adds nothing that the reader can use
TOO_LARGE = f"the picture is over the limit of {MAX_PIXELS // 10**6} megapixels"
DAMAGED = "the picture is damaged, or cut short"

# The app decodes a picture in the browser, and hands it over as a PPM file: a header, then pixels.
_GAP = rb"(?:\s|#[^\r\n]*+)++"
_PPM_HEADER = re.compile(rb"P6%b(\d{1,9})%b(\d{1,9})%b(\d{1,5})\s" % (_GAP, _GAP, _GAP))

Picture = bytes | str | os.PathLike[str] | Array  # a file's content or its path, or RGB pixels


def open_picture(source: Picture) -> Array:
    """Give a picture's pixels as RGB, reduced if there are more than the readers can use."""
    if isinstance(source, str | os.PathLike):
        data = read_bytes(os.fspath(source), MAX_PICTURE_BYTES)
        with naming_picture(source):
            return open_picture(data)
    if isinstance(source, bytes | bytearray | memoryview):
        source = _decoded(bytes(source))
    elif hasattr(source, "convert"):  # one of Pillow's images, which may be grey or have a palette
        from wordplan.core.pictures.decoding import in_rgb

        source = np.asarray(in_rgb(source))  # type: ignore[arg-type]
    pixels = np.asarray(source)
    if pixels.dtype != np.uint8 or pixels.shape[2:] not in ((3,), (4,)) or not pixels.size:
        raise InputError("a picture is a file, or a uint8 array of rows by columns by RGB or RGBA")
    if pixels.shape[0] * pixels.shape[1] > MAX_PIXELS:
        raise InputError(TOO_LARGE)
    return reduced(pixels[..., :3], WORKING_PIXELS)[0]


def naming_picture(source: Picture) -> AbstractContextManager[object]:
    """Put the name of the picture's file, if it has one, before any error in a `with` block."""
    named = isinstance(source, str | os.PathLike)
    return located(label(str(source))) if named else nullcontext()


def _decoded(data: bytes) -> Array:
    """Decode a file's content, or say why that cannot be done."""
    if header := _PPM_HEADER.match(data):
        width, height, white = map(int, header.groups())
        if white != 255:
            raise InputError("a PPM picture must have 255 as its greatest value")
        if not 0 < (size := 3 * width * height) <= len(data) - header.end():
            raise InputError(DAMAGED)
        return np.frombuffer(data, np.uint8, size, header.end()).reshape(height, width, 3)
    if data[4:8] == b"ftyp" and data[8:12] not in (b"avif", b"avis"):
        raise InputError("HEIC pictures cannot be read; share the screenshot as PNG or JPEG")
    if not is_picture(data):
        raise InputError("not a picture: a screenshot is a PNG, JPEG or WebP file")
    try:
        from wordplan.core.pictures.decoding import decoded

        if (pixels := decoded(data, MAX_PIXELS, WORKING_PIXELS)) is not None:
            return pixels
    except ImportError:
        raise InputError("without Pillow, a picture must be an array or a PPM file") from None
    except (OSError, SyntaxError, ValueError):
        raise InputError(DAMAGED) from None
    raise InputError(TOO_LARGE)
