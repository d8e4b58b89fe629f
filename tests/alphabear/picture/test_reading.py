import json
import random
from functools import cache

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from painter import (
    COVERS,
    JOURNEYS,
    MEADOW,
    NIGHT,
    board_box,
    covered,
    cut,
    in_display_p3,
    painted,
    random_rows,
)
from PIL import Image, ImageDraw
from support import public

from wordplan import InputError, parse_position
from wordplan.core.pictures.blobs import AREA, blobs
from wordplan.vision import read_screenshot

pytestmark = pytest.mark.thorough  # reading a picture takes most of a second

SIDES = "left", "top", "right", "bottom"


def read(picture):
    return read_screenshot(picture if isinstance(picture, bytes) else np.asarray(picture))


def wrong(reading, rows):
    truth = parse_position({"board": rows})
    assert (reading.position.width, len(reading.position.cells)) == (truth.width, len(truth.cells))
    return [at for at, cell in enumerate(truth.cells) if cell != reading.position.cells[at]]


@cache
def real(number):
    """A real screenshot, and its rows."""
    folder = public("screenshots")
    case = json.loads((folder / "boards.jsonl").read_text().splitlines()[number - 1])
    return Image.open(folder / case["file"]), case["board"]


@pytest.mark.parametrize("seed", range(6))
def test_drawn_boards_of_any_shape_on_any_screen(seed):
    rows = random_rows(seed, *[(7, 7), (9, 9), (4, 9), (10, 6), (3, 3), (5, 10)][seed])
    size = [(720, 1280), (1170, 2532), (1536, 2048), (1600, 900)][seed % 4]
    reading = read(painted(rows, size=size, seed=seed))
    assert (wrong(reading, rows), reading.warnings, reading.position.game) == ([], (), "alphabear1")
    assert len(reading.doubtful) <= 2


def test_a_drawn_board_survives_resizing_compression_crops_and_borders():
    picture = painted(rows := random_rows(99), size=(864, 1536), seed=4)
    for name, change in JOURNEYS.items():
        assert wrong(read(change(picture)), rows) == [], name


@pytest.mark.parametrize("number", range(1, 16))
def test_the_real_screenshots(number):
    picture, rows = real(number)
    reading = read(picture)
    assert (wrong(reading, rows), reading.in_doubt) == ([], False)
    assert (reading.position.game, reading.position.new_timer) == ("alphabear1", 4)
    change = [JOURNEYS["messenger"], JOURNEYS["close, white borders"], in_display_p3][number % 3]
    reading = read(change(picture))
    assert (wrong(reading, rows), reading.doubtful) == ([], [])


@pytest.mark.parametrize(
    ("name", "cells", "edges"),
    [
        ("01-p3", [], ()),
        ("11-button", [6], ()),
        ("11-bubble", [6], ()),
        ("11-cut", [], ("bottom",)),
        ("11-banner", [0, 2, 3, 4, 5, 6], ("top",)),
    ],
)
def test_real_screenshots_as_a_phone_leaves_them(name, cells, edges):
    reading = read_screenshot(public("screenshots") / "changed" / f"{name}.png")
    assert (reading.doubtful, reading.doubtful_edges) == (cells, edges)
    rows = real(int(name[:2]))[1][: len(reading.confidence) // 7]
    assert set(wrong(reading, rows)) <= set(cells)


@pytest.mark.parametrize(
    "colour", ["white", "black", (255, 224, 189), (228, 142, 95), MEADOW.tops[5]]
)
def test_a_cell_that_is_covered_is_right_or_in_doubt(colour):
    picture = painted(rows := ["E7 ? R8 *", "@ QU6 B10 #", "? E9 @ P5"], size=(360, 640))
    grid = read(picture).grid
    for place, span, share in (0, 1.1, 1), (3, 0.7, 1), (5, 0.7, 0.6), (7, 1, 1), (9, 0.7, 0.4):
        left, top, right, bottom = grid.box(place // 4 + 0.05, place % 4, span)
        box = left, bottom - share * (bottom - top), right, bottom
        ImageDraw.Draw(changed := picture.copy()).rectangle(box, colour)
        assert set(wrong(reading := read(changed), rows)) <= set(reading.doubtful)


@pytest.mark.parametrize("kind", COVERS)
def test_a_real_board_that_is_covered_is_right_or_in_doubt(kind):
    picture, rows = real(11)
    clean, rng = read(picture), random.Random(1)
    for _ in range(3):
        reading = read(covered(picture, kind, board_box(clean), clean.grid.across, rng))
        assert set(wrong(reading, rows)) <= set(reading.doubtful)


@pytest.mark.parametrize("side", SIDES)
def test_a_board_that_is_cut_or_runs_under_a_banner_names_that_edge(side):
    picture = painted(random_rows(1, 5, 5), size=(360, 640))
    clean = read(picture)
    box, pitch = board_box(clean), clean.grid.across
    for depth in 0.5, 0.8, 1, 2:
        assert side in read(cut(picture, side, box, depth * pitch)).doubtful_edges
    banner, rest = Image.new("RGB", picture.size, (242, 242, 247)), cut(picture, side, box, pitch)
    moved = banner.width - rest.width, banner.height - rest.height
    banner.paste(rest, moved if side in ("left", "top") else (0, 0))
    assert read(banner).doubtful_edges == (side,)


@pytest.mark.parametrize(("rows", "skin"), [(["? ? *", "@ ? ?"], MEADOW), (random_rows(0), NIGHT)])
def test_a_picture_without_tiles_that_we_know_is_refused(rows, skin):
    with pytest.raises(InputError, match="no Alphabear board"):
        read(painted(rows, skin, (360, 640)))


@given(st.lists(st.lists(st.booleans(), min_size=7, max_size=7), min_size=1, max_size=7))
def test_blobs_equal_a_flood_fill(rows):
    left, areas = {(r, c) for r, row in enumerate(rows) for c, on in enumerate(row) if on}, []
    while left:
        patch = [left.pop()]
        for r, c in patch:
            patch += (near := left & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)})
            left -= near
        areas.append(len(patch))
    assert sorted(blobs(np.array(rows, np.int8))[:, AREA]) == sorted(areas)
