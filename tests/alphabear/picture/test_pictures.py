"""The forms and colour spaces that a picture may come in."""

import io
import json
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from painter import NIGHT, in_display_p3, painted, screenshot
from PIL import Image, ImageCms
from PIL.PngImagePlugin import PngInfo

from wordplan import InputError
from wordplan.core.pictures.opening import open_picture
from wordplan.core.pictures.pixels import sampled
from wordplan.vision import read_screenshot

ROWS = ["C1 A2 T3 ?", "@ QU4 E10 #"]


def saved(picture, form="PNG", **options):
    picture.save(file := io.BytesIO(), form, **options)
    return file.getvalue()


def p3_profile():
    """sRGB's profile, with the red, green and blue of Display P3."""
    data = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    primaries = {
        b"rXYZ": (0.5151, 0.2412, -0.0011),
        b"gXYZ": (0.292, 0.6922, 0.0419),
        b"bXYZ": (0.1571, 0.0666, 0.7841),
    }
    for tag, xyz in primaries.items():
        (start,) = struct.unpack_from(">I", data, data.index(tag) + 4)
        struct.pack_into(">3i", data, start + 8, *(round(65536 * x) for x in xyz))
    return bytes(data)


def chunk(name, content):
    (info := PngInfo()).add(name, content)
    return {"pnginfo": info}


@pytest.mark.parametrize(
    ("form", "mode", "options"),
    [
        ("PNG", "RGB", {"icc_profile": p3_profile()}),
        ("PNG", "RGBA", {"icc_profile": p3_profile()}),
        ("PNG", "P", {"icc_profile": p3_profile()}),
        ("JPEG", "RGB", {"icc_profile": p3_profile(), "quality": 98}),
        ("WEBP", "RGB", {"icc_profile": p3_profile(), "lossless": True}),
        ("PNG", "RGB", chunk(b"cICP", bytes([12, 13, 0, 1]))),
        (
            "PNG",
            "RGB",
            chunk(
                b"cHRM", struct.pack(">8I", 31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000)
            ),
        ),
    ],
)
def test_a_file_in_display_p3_gives_its_srgb_colours(form, mode, options):
    for colour in (232, 77, 35), (62, 179, 82), (229, 237, 137):
        wide = in_display_p3(Image.new("RGB", (16, 16), colour))
        data = saved(wide.convert(mode, palette=Image.Palette.ADAPTIVE), form, **options)
        assert open_picture(data)[8, 8].tolist() == pytest.approx(colour, abs=4)


def test_a_lost_or_broken_profile_changes_no_reading():
    picture = painted(ROWS, size=(360, 640))
    expected = read_screenshot(saved(picture)).position
    for data in saved(in_display_p3(picture)), saved(picture, icc_profile=b"not a profile"):
        reading = read_screenshot(data)
        assert (reading.position, reading.in_doubt) == (expected, False)
    # A profile that was added by mistake clips the strongest colours, so some doubt is fair.
    assert read_screenshot(saved(picture, icc_profile=p3_profile())).position == expected


def test_a_path_a_ppm_and_an_array_give_the_same_pixels(tmp_path):
    pixels = np.random.default_rng(0).integers(0, 256, (5, 7, 4), np.uint8)
    pixels[0, 0, 0] = ord("\n")  # which is not part of the header
    Image.fromarray(pixels[..., :3]).save(path := tmp_path / "a.png")
    ppm = b"P6 # a comment\n7 5\n255\n" + pixels[..., :3].tobytes()
    for source in path, str(path), ppm, bytearray(ppm), pixels:
        assert np.array_equal(open_picture(source), pixels[..., :3])


GREYS = np.arange(256, dtype=np.uint8).reshape(16, 16)


@pytest.mark.parametrize(
    ("kind", "white"),
    [("<u2", 65535), (">u2", 65535), ("i4", 65535), ("i4", 255), ("f4", 1), ("f4", 255)],
)
def test_deep_grey_gives_the_same_pixels_as_8_bits(kind, white):
    picture = Image.fromarray((GREYS.astype(float) * white / 255).astype(kind))
    assert np.array_equal(open_picture(picture), np.dstack([GREYS] * 3))


@pytest.mark.parametrize("mode", ["L", "LA", "P", "1", "CMYK"])
def test_a_file_of_any_mode_gives_black_and_white(mode):
    squares = np.kron([[0, 255], [255, 0]], np.ones((8, 8))).astype(np.uint8)
    data = saved(Image.fromarray(squares).convert(mode), "JPEG" if mode == "CMYK" else "PNG")
    assert np.array_equal(open_picture(data), np.dstack([squares] * 3))


@pytest.mark.parametrize("ink", [0, 255])
def test_ink_on_a_transparent_page_stands_out(ink):
    picture = Image.new("LA", (2, 1), (ink, 0))
    picture.putpixel((0, 0), (ink, 255))
    assert open_picture(saved(picture))[0, :, 0].tolist() == [ink, 128]


@pytest.mark.parametrize("size", [(12, 12), (64, 30), (200, 90)])
def test_sampling_agrees_with_pillow(size):
    pixels, box = (
        np.random.default_rng(0).integers(0, 256, (150, 170, 3), np.uint8),
        (20.3, 18.6, 140.2, 131),
    )
    expected = Image.fromarray(pixels).resize(size, Image.Resampling.HAMMING, box)
    assert np.abs(sampled(pixels, box, size) - expected).max() < 1.5


def claiming(width, height):
    """A PNG whose header gives this size."""
    data, header = (
        saved(Image.new("1", (1, 1))),
        b"IHDR" + struct.pack(">2I5B", width, height, 1, 0, 0, 0, 0),
    )
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: saved(Image.new("RGB", (500, 800), "white")), "no Alphabear board"),
        (lambda: saved(Image.new("RGB", (1, 1)), "GIF"), "no Alphabear board"),
        (lambda: saved(Image.new("RGB", (4000, 2)), "WEBP"), "no Alphabear board"),
        (lambda: np.zeros((1, 700_000, 3), np.uint8), "no Alphabear board"),
        (lambda: screenshot(["A1 T2"], size=(360, 640))[:2000], "damaged"),
        (lambda: screenshot(["A1 T2"], size=(360, 640), form="JPEG")[:2000], "damaged"),
        (lambda: b"P6 9 9 255\n123", "damaged"),
        (lambda: b"P6 0 0 255\n", "damaged"),
        (lambda: b"P6 1 1 65535\n123456", "255"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(50), "HEIC"),
        (lambda: b"W3 O2 R4", "not a picture"),
        (lambda: np.zeros((9, 9)), "uint8 array"),
        (lambda: None, "uint8 array"),
        (lambda: claiming(8000, 7000), "50 megapixels"),
        (lambda: claiming(20000, 20000), "50 megapixels"),
    ],
)
def test_what_cannot_be_read_gets_a_message(make, message):
    with pytest.raises(InputError, match=message):
        read_screenshot(make())


AS_IN_A_BROWSER = """
import json, sys, threading
sys.modules.update(PIL=None, marisa_trie=None, ortools=None)
threading.Thread.start = None
from wordplan.alphabear import format_position, parse_position
from wordplan.core.store import MemoryStore
from wordplan.vision import learn, read_screenshot

store = MemoryStore()
learn("night.ppm", parse_position({"board": sys.argv[1:]}), store)
readings = [read_screenshot(name, store) for name in ("meadow.ppm", "night.ppm")]
print(json.dumps([format_position(reading.position)["board"] for reading in readings]))
"""


def test_reading_and_learning_need_no_pillow(tmp_path):
    painted(ROWS, size=(360, 640)).save(tmp_path / "meadow.ppm")
    painted(ROWS, NIGHT, (360, 640)).save(tmp_path / "night.ppm")
    command = sys.executable, "-c", AS_IN_A_BROWSER, *ROWS
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert json.loads(run.stdout or "null") == [ROWS, ROWS], run.stderr
