"""Decoding PNG, JPEG and WebP files into sRGB pixels, with Pillow, which the app does not have."""

import io
import math
import re
import warnings
from contextlib import suppress

import numpy as np
from PIL import Image, ImageOps

from wordplan.core.arrays import Array
from wordplan.core.pictures import colour_spaces as spaces

# What white may be in a deep grey picture: as a fraction, in 8 bits, in 16 and in 32.
WHITES = 1, 2**8 - 1, 2**16 - 1, 2**31 - 1
BACKDROP = "grey"  # shows through a transparent picture, so that black and white ink both stand out
USUAL_GAMMA = 1 / 2.2  # a gAMA chunk within 0.01 of this is how a PNG says "sRGB's curve"
DRAFT_SPARE = 1.5  # a JPEG is decoded at a fraction of its size only if it is this much too large


def decoded(data: bytes, most_pixels: int, working_pixels: int) -> Array | None:
    """Decode a file, and reduce it to about `working_pixels`. Give None if it is over the limit.

    A damaged file raises Pillow's own errors: OSError, SyntaxError or ValueError.
    """
    with warnings.catch_warnings(action="ignore"), suppress(Image.DecompressionBombError):
        picture = Image.open(io.BytesIO(data))
        if (pixels := picture.width * picture.height) <= most_pixels:
            shrink = math.ceil(math.sqrt(pixels / (DRAFT_SPARE * working_pixels)))
            picture.draft("RGB", (picture.width // shrink + 1, picture.height // shrink + 1))
            ImageOps.exif_transpose(picture, in_place=True)
            return _in_srgb(picture, data, working_pixels)
    return None


def in_rgb(picture: Image.Image) -> Image.Image:
    """Convert a picture of any of Pillow's modes to 8-bit RGB that looks the same."""
    if picture.mode.startswith(("I", "F")):  # Pillow's own conversion cuts these off at 255
        levels = np.nan_to_num(np.asarray(picture, np.float32), posinf=0).clip(0)
        # Resizing overshoots, so the brightest pixel may be somewhat above white.
        white = next((x for x in WHITES if levels.max(initial=0) < 2 * x), WHITES[-1])
        picture = Image.fromarray((levels * (255 / white)).round().clip(0, 255).astype(np.uint8))
    elif picture.has_transparency_data:
        backdrop = Image.new("RGBA", picture.size, BACKDROP)
        picture = Image.alpha_composite(backdrop, picture.convert("RGBA"))
    return picture if picture.mode == "RGB" else picture.convert("RGB")


def _in_srgb(picture: Image.Image, data: bytes, working_pixels: int) -> Array:
    """Reduce a picture, and convert it from the colour space that its file names.

    A file may do that in three ways, which are tried in PNG's order of precedence.
    """
    info = picture.info
    picture = picture if picture.mode == "CMYK" else in_rgb(picture)
    picture = picture.reduce(math.ceil(math.sqrt(picture.width * picture.height / working_pixels)))
    chunks = data[: data.find(b"IDAT")] if data.startswith(b"\x89PNG") else b""
    if cicp := re.search(rb"(?s)\0\0\0\x04cICP(.)(.)", chunks):  # Pillow skips this chunk
        curve = spaces.CICP_CURVES.get(ord(cicp[2]))
        if (primaries := spaces.CICP_PRIMARIES.get(ord(cicp[1]))) and curve is not None:
            return spaces.converted(np.asarray(picture), primaries, curve)
    if profile := info.get("icc_profile"):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # a broken profile is as good as none
            own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
            return np.asarray(ImageCms.profileToProfile(picture, own, srgb, intent, "RGB"))
    pixels = np.asarray(picture if picture.mode == "RGB" else picture.convert("RGB"))
    primaries, gamma = info.get("chromaticity", spaces.SRGB), info.get("gamma") or USUAL_GAMMA
    if "srgb" in info or len(primaries) != len(spaces.SRGB) or min(primaries) <= 0:
        return pixels
    if abs(gamma - USUAL_GAMMA) < 0.01:
        return spaces.converted(pixels, primaries)
    return spaces.converted(pixels, primaries, np.linspace(0, 1, 256) ** (1 / gamma))
