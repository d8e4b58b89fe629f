"""PNG, JPEG and WebP files into sRGB pixels, by Pillow."""

import io
import math
import re
import warnings
from contextlib import suppress

import numpy as np
from PIL import Image, ImageOps

from wordplan.core.errors import InputError
from wordplan.core.pictures.colour_spaces import (
    CICP_CURVES,
    CICP_PRIMARIES,
    SRGB,
    SRGB_CURVE,
    converted,
)
from wordplan.core.pictures.opening import DAMAGED, MAX_PIXELS, TOO_LARGE, WORKING_PIXELS
from wordplan.core.pictures.pixels import Array

# What white may be in a deep grey picture: as a fraction, in 8 bits, in 16 and in 32.
WHITES = 1, 2**8 - 1, 2**16 - 1, 2**31 - 1
BACKDROP = "grey"  # shows through a transparent picture, so that black and white ink both stand out


def decoded(data: bytes) -> Array:
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data))
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            shrink = math.ceil(math.sqrt(picture.width * picture.height / (1.5 * WORKING_PIXELS)))
            picture.draft("RGB", (picture.width // shrink + 1, picture.height // shrink + 1))
            ImageOps.exif_transpose(picture, in_place=True)
            return _in_srgb(picture, data)
    except Image.DecompressionBombError:
        raise InputError(TOO_LARGE) from None
    except (OSError, SyntaxError, ValueError):
        raise InputError(DAMAGED) from None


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


def _in_srgb(picture: Image.Image, data: bytes) -> Array:
    """A file may name its colour space in three ways, tried here in PNG's order of precedence."""
    info = picture.info
    picture = picture if picture.mode == "CMYK" else in_rgb(picture)
    picture = picture.reduce(math.ceil(math.sqrt(picture.width * picture.height / WORKING_PIXELS)))
    chunks = data[: data.find(b"IDAT")] if data.startswith(b"\x89PNG") else b""
    if cicp := re.search(rb"(?s)\0\0\0\x04cICP(.)(.)", chunks):  # Pillow skips this chunk
        primaries, curve = CICP_PRIMARIES.get(ord(cicp[1])), CICP_CURVES.get(ord(cicp[2]))
        if primaries and curve is not None:
            return converted(np.asarray(picture), primaries, curve)
    if profile := info.get("icc_profile"):
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError):  # a broken profile is as good as none
            own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
            return np.asarray(ImageCms.profileToProfile(picture, own, srgb, intent, "RGB"))
    pixels = np.asarray(picture if picture.mode == "RGB" else picture.convert("RGB"))
    primaries, gamma = info.get("chromaticity", SRGB), info.get("gamma") or 1 / 2.2
    if "srgb" in info or len(primaries) != len(SRGB) or min(primaries) <= 0:
        return pixels
    usual = abs(gamma - 1 / 2.2) < 0.01  # which is how these chunks say "sRGB's curve"
    return converted(
        pixels, primaries, SRGB_CURVE if usual else np.linspace(0, 1, 256) ** (1 / gamma)
    )
