import gzip
import json
from contextlib import suppress
from functools import cache

import numpy as np
import pytest
from painter import JOURNEYS, MEADOW, NIGHT, SPECIAL, painted, random_rows
from PIL import ImageDraw
from support import CASES, public

from wordplan import InputError, parse_position
from wordplan.alphabear import format_position
from wordplan.core.store import MemoryStore
from wordplan.vision import NothingToLearn, forget_lessons, learn, lessons, read_screenshot, unlearn

pytestmark = pytest.mark.thorough  # reading a picture takes most of a second

PLAIN = "E7 ? R8 *", "@ S6 O2 #", "? N4 T3 ?"
UNUSUAL, UNUSUAL_AGAIN = ("A4 ?key T3", "? ~E5 R10"), ("~E5 O2 ?", "?key S4 N6")


def board(rows):
    return parse_position({"board": list(rows)})


@cache
def shot(rows, night=False):
    return np.asarray(painted(rows, NIGHT if night else MEADOW, (480, 850)))


def sure_rows(picture, store):
    """None if anything is in doubt."""
    reading = read_screenshot(picture, store)
    return None if reading.in_doubt else tuple(format_position(reading.position)["board"])


def with_cell(rows, place, cell):
    cells = [row.split() for row in rows]
    cells[place // len(cells[0])][place % len(cells[0])] = cell
    return board(map(" ".join, cells))


@pytest.fixture
def store():
    return MemoryStore()


def test_a_new_look_is_learned_from_two_screenshots(store):
    boards = [random_rows(seed, *[(7, 7), (7, 7), (6, 9)][seed % 3], SPECIAL) for seed in range(5)]
    shots = [painted(rows, NIGHT, seed=seed) for seed, rows in enumerate(boards)]
    for picture, rows in zip(shots[:2], boards):
        learn(np.asarray(picture), board(rows), store)
    mistakes = doubts = 0
    for picture, rows in zip(shots[2:], boards[2:]):
        sent = JOURNEYS["messenger"](picture) if len(rows) == 6 else np.asarray(picture)
        reading = read_screenshot(sent, store)
        assert (reading.look, reading.position.game, reading.warnings) == (
            "look 1",
            "alphabear2",
            (),
        )
        wrong = {at for at, x in enumerate(board(rows).cells) if x != reading.position.cells[at]}
        assert wrong <= set(reading.doubtful)
        mistakes, doubts = mistakes + len(wrong), doubts + len(reading.doubtful)
    assert (mistakes <= 1, doubts <= 15) == (True, True)
    assert read_screenshot(shot(PLAIN), store).position.game == "alphabear1"


def test_another_game_with_the_same_tiles_is_not_called_alphabear_1(store):
    picture = np.asarray(
        painted(PLAIN, MEADOW._replace(page=(40, 30, 70), hidden=(90, 140, 200)), (480, 850))
    )
    learn(picture, board(PLAIN), store)
    assert read_screenshot(picture, store).position == board(PLAIN)


def test_corrections_teach_new_cells_and_are_undone_one_by_one(store):
    assert read_screenshot(shot(UNUSUAL_AGAIN), store).doubtful == [0, 3]
    key, ice = learn(shot(UNUSUAL), board(UNUSUAL), store)
    assert [x.summary for x in lessons(store)] == [
        "row 1, column 2 is a key",
        "row 2, column 2 is E5 in ice",
    ]
    assert sure_rows(shot(UNUSUAL_AGAIN), store) == UNUSUAL_AGAIN
    assert read_screenshot(shot(UNUSUAL), store).position.game == "alphabear1"
    unlearn(key.id, store)
    assert (lessons(store), read_screenshot(shot(UNUSUAL_AGAIN), store).doubtful) == ([ice], [3])
    with pytest.raises(InputError, match="no lesson"):
        unlearn(key.id, store)


@pytest.mark.parametrize("night", [False, True])
def test_no_wrong_correction_spoils_what_was_read_rightly(store, night):
    if night:
        learn(shot(PLAIN, night), board(PLAIN), store)
    mistakes = (
        (11, "?key"),
        (11, "#"),
        (1, "A4"),
        (2, "B8"),
        (5, "S9"),
        (6, "~O2"),
        (7, "?"),
        (4, "?sun"),
        (0, "@"),
        (3, "?"),
    )
    for place, cell in mistakes:
        with pytest.raises(NothingToLearn, match="looks just like"):
            learn(shot(PLAIN, night), with_cell(PLAIN, place, cell), store)
    assert sure_rows(shot(PLAIN, night), store) == PLAIN


def test_one_slip_in_a_taught_board_does_not_rename_the_cells_like_it(store):
    learn(shot(PLAIN, night=True), with_cell(PLAIN, 11, "?key"), store)
    assert sure_rows(shot(PLAIN, night=True), store) == PLAIN


def test_a_key_on_a_real_lawn_teaches_nothing(store):
    read = read_screenshot(path := public("screenshots") / "01.png").position
    with pytest.raises(NothingToLearn, match="row 7, column 7 looks just like a hidden cell"):
        learn(path, with_cell(format_position(read)["board"], 48, "?key"), store)
    assert store.files == {}


@pytest.mark.parametrize("night", [False, True])
@pytest.mark.parametrize("place", [1, 2, 7])
def test_what_covers_a_cell_is_not_learned_as_that_cell(store, night, place):
    if night:
        learn(shot(PLAIN, night), board(PLAIN), store)
    grid = read_screenshot(shot(PLAIN, night), store).grid
    pen = ImageDraw.Draw(picture := painted(PLAIN, NIGHT if night else MEADOW, (480, 850)))
    pen.rectangle(grid.box(place // 4 + 0.05, place % 4), (0, 90, 250))
    pen.ellipse(grid.box(place // 4, place % 4, 0.4), "white")
    with suppress(NothingToLearn):
        learn(np.asarray(picture), board(PLAIN), store)
    assert place in read_screenshot(np.asarray(picture), store).doubtful


def test_a_large_bear_of_a_new_colour_is_learned(store):
    rows = "@ @ @ A4", "@ @ @ T3", "@ @ @ ?"
    grid = read_screenshot(shot(rows), store).grid
    pen = ImageDraw.Draw(picture := painted(rows, size=(480, 850)))
    pen.rectangle((*grid.box(0.09, 0, 0.7)[:2], *grid.box(2.09, 2, 0.7)[2:]), (120, 130, 220))
    for column in 0.4, 1.6:
        pen.ellipse(grid.box(1.4, column, 0.2), "black")
    assert 5 in read_screenshot(np.asarray(picture), store).doubtful
    learn(np.asarray(picture), board(rows), store)
    assert sure_rows(np.asarray(picture), store) == rows


def test_a_board_that_is_not_the_pictures_teaches_nothing(store):
    with pytest.raises(InputError, match="check its rows"):
        learn(shot(("A4 ? ? ?", "? ? ? T3")), board(["A4 T3 E2", "R1 S2 N4"]), store)
    assert store.files == {}


def test_a_file_of_version_1_opens_and_its_wrong_corrections_do_no_harm(store):
    """The first release wrote it: from UNUSUAL, from PLAIN with seven wrong cells, and at night."""
    old = gzip.decompress((CASES / "looks-version-1.json.gz").read_bytes())
    store.files["looks.json"], night = old, ("C3 A3 T2 ?", "@ # E5 ?sun")
    assert sure_rows(shot(PLAIN), store) == PLAIN
    assert sure_rows(shot(UNUSUAL_AGAIN), store) == UNUSUAL_AGAIN
    corrections, look = lessons(store)
    unlearn(corrections.id, store)
    assert (json.loads(store.files["looks.json"])["version"], lessons(store)) == (2, [look])
    assert read_screenshot(np.asarray(painted(night, NIGHT)), store).position == board(night)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b'{"version": 3}', "version 3"),
        (b'{"version": 1}', "damaged"),
        (b'{"version": 2, "lessons": [1]}', "damaged"),
    ],
)
def test_a_file_of_looks_that_cannot_be_used_is_named_and_can_be_forgotten(store, text, message):
    store.files["looks.json"] = text
    with pytest.raises(InputError, match=f"looks.json: .*{message}"):
        read_screenshot(shot(PLAIN), store)
    forget_lessons(store)
    assert lessons(store) == []
