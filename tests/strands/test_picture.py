"""Reading screenshots of Strands. Only those from `public` are real."""

import json
import subprocess
import sys
from functools import cache

import grid_painter
import numpy as np
import painter
import pytest
from msgspec import to_builtins
from PIL import Image, ImageDraw
from starlette.testclient import TestClient
from strands.screens import BLUE, INK, YELLOW, Pen, Puzzle, puzzle, screenshot
from support import EXAMPLES, public

from wordplan import InputError, solve_strands
from wordplan.core.pictures.readers import Clues, read_board
from wordplan.front.web.app import create_app
from wordplan.front.web.guard import Access
from wordplan.strands.picture import StrandsPicture, for_page, read_screenshot
from wordplan.strands.picture.direction import directed
from wordplan.vision import read_grid, read_picture

pytestmark = pytest.mark.thorough  # reading a picture takes most of a second

PHONE, DESKTOP = (375, 667, 2), (1366, 660, 1)
NO_COUNT = "The number of theme words could not be read in the picture."
DATES = "2025-08-02", "2025-08-04", "2025-09-27", "2025-11-06"
thorough = pytest.mark.thorough


def truth(shot, **changes):
    fields = {"board": [*shot.board], "count": shot.count, "found": shot.found}
    rest = {"spangram": shot.spangram, "doubtful": [], "notes": []}
    return StrandsPicture(**fields | rest | changes)


@cache
def half_solved(dark=True):
    shot = screenshot(4, dark, found=4, device=PHONE)
    assert shot.spangram
    return shot


def game_of(picture):
    return read_board(picture)[0].folder


def middle(shot, row, column):
    left, top, right, bottom = shot.box
    return left + (right - left) * (column + 0.5) / 6, top + (bottom - top) * (row + 0.5) / 8


@pytest.mark.parametrize("dark", [pytest.param(False, marks=thorough), True])
@pytest.mark.parametrize("device", [PHONE, pytest.param(DESKTOP, marks=thorough)])
@pytest.mark.parametrize(
    "state",
    [
        pytest.param({}, marks=thorough),
        pytest.param({"found": 3}, marks=thorough),
        pytest.param({"found": 1, "hint": True}, marks=thorough),
        {"found": 2, "hint": True, "tracing": True},
    ],
    ids=["fresh", "half solved", "hinted", "being traced"],
)
def test_a_screenshot_is_known_and_read(dark, device, state):
    shot = screenshot(1, dark, device=device, **state)
    assert read_board(shot.picture)[-1] == truth(shot)


@thorough
@pytest.mark.parametrize("count", range(6, 11))
def test_each_count_on_a_finished_board(count):
    shot = screenshot(count, count % 2, found=count, game=puzzle(count, count))
    assert read_screenshot(shot.picture) == truth(shot, count=count)


@thorough
@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("journey", ["messenger", "JPEG 40", "WebP", "black borders", "P3"])
def test_a_screenshot_that_was_passed_on(dark, journey):
    shot = half_solved(dark)
    passed_on = painter.JOURNEYS.get(journey, painter.in_display_p3)(shot.picture)
    assert read_screenshot(passed_on) == truth(shot)


def test_light_and_dark_letters_are_found_as_one_grid():
    grid, _ = Clues(np.asarray(half_solved().picture), None, "abc", None).grids
    assert len(grid.sites.lattice.marks) > 40  # 30 letters are dark, and 18 light
    assert grid.extent.shape == (8, 6)


def test_found_words_show_the_game_in_a_crop_that_has_no_count():
    shot = half_solved()
    assert read_board(shot.picture.crop(shot.box))[-1] == truth(shot, count=None, notes=[NO_COUNT])


def test_a_bare_board_is_strands_only_for_a_player_who_says_so():
    shot = screenshot(2, False, device=DESKTOP)
    bare = shot.picture.crop(shot.box)
    assert game_of(bare) == "boggle"
    assert read_screenshot(bare) == truth(shot, count=None, notes=[NO_COUNT])


@thorough
def test_the_card_or_the_count_alone_shows_the_game():
    shot = screenshot(2, False, device=PHONE)
    (width, height), (_, top, _, bottom) = shot.picture.size, shot.box
    assert read_board(shot.picture.crop((0, top, width, height)))[-1] == truth(shot)
    # The second crop cuts through the count, whose upper half must not be taken for a digit.
    for end in bottom, bottom + 97:
        reading = read_board(shot.picture.crop((0, 0, width, end)))[-1]
        assert reading == truth(shot, count=None, notes=[NO_COUNT])


def test_a_board_that_is_partly_out_of_view_is_refused():
    shot = half_solved()
    cut = shot.picture.crop((0, 0, shot.picture.width, middle(shot, 6.5, 0)[1]))
    with pytest.raises(InputError, match="the picture shows 7 rows of 6"):
        read_board(cut)


@thorough
def test_a_word_above_the_board_is_no_row_of_it():
    shot = screenshot(2, True, device=PHONE)
    x, y = middle(shot, -1, 2)
    ImageDraw.Draw(shot.picture).rectangle((0, 160, 750, y + 50), INK)
    Pen(shot.picture, 2).write(x / 2, y / 2, 18.5, "white", "W")
    assert read_screenshot(shot.picture) == truth(shot)


@thorough
def test_a_word_that_runs_under_a_cover_is_not_cut_short(tmp_path):
    game = puzzle(4)
    shot = screenshot(4, False, found=len(game.paths), device=PHONE)
    row, column = game.paths[shot.spangram][-1]
    ImageDraw.Draw(shot.picture).circle(middle(shot, row, column), 50, "grey")
    reading = read_screenshot(shot.picture)
    assert (reading.board[row][column], reading.doubtful) == ("?", [(row, column)])
    assert reading.spangram is None
    assert set() < {*reading.found} <= {*shot.found}
    assert reading.notes[0] == f"Check the letter at row {row + 1} column {column + 1}."
    assert reading.notes[1].startswith(f"The game says {shot.count} found, but the colours show")
    assert for_page(None, reading).board[row][column] == "x"
    shot.picture.save(file := tmp_path / "covered.png")
    with pytest.raises(InputError, match=f"row {row + 1}, column {column + 1} is covered"):
        solve_strands(file)


def in_rows(*words):
    """Draw a finished board whose words run to and fro along the rows."""
    tour = iter([(r, 5 - c if r % 2 else c) for r in range(8) for c in range(6)])
    paths = {word: [next(tour) for _ in word] for word in words}
    letters = {at: x for word in words for at, x in zip(paths[word], word)}
    board = tuple("".join(letters[r, c] for c in range(6)) for r in range(8))
    return screenshot(0, False, len(words), device=PHONE, game=Puzzle(board, paths))


SIX_WORDS = "lostandfound", "meadow", "violin", "pickle", "oyster", "grandmothers"


@thorough
def test_bars_that_branch_make_no_word():
    shot = in_rows(*SIX_WORDS)
    ImageDraw.Draw(shot.picture).line(
        [middle(shot, 2.35, 2), middle(shot, 2.65, 2)], BLUE, width=24
    )
    reading = read_screenshot(shot.picture)
    assert reading.found == ["grandmothers", "oyster", "pickle"]
    assert reading.notes[0] == "The game says 6 found, but the colours show 4 words."
    assert reading.notes[1].startswith(
        "No word was taken from the coloured cells at row 3 column 1"
    )


@thorough
def test_more_words_than_the_game_has_found_are_not_trusted():
    shot = in_rows(*SIX_WORDS)
    ImageDraw.Draw(shot.picture).circle(middle(shot, 6.5, 5), 18, "white")
    reading = read_screenshot(shot.picture)
    assert (reading.found, reading.spangram) == ([], None)
    assert reading.notes[0] == "The game says 6 found, but the colours show 7 words."


@pytest.mark.parametrize("word", ["walnut", "kayak", "lostandfound", "thatsawrap", "tacos"])
def test_a_word_or_phrase_is_turned_the_right_way(word):
    assert directed([word, word[::-1]]) == [(word, ""), (word, "")]


@pytest.mark.parametrize(
    ("letters", "why"),
    [("strap", "both can be read"), ("xqzvk", "neither is"), ("stan", "neither")],
)
def test_a_direction_that_is_not_plain_is_noted(letters, why):
    [(word, note)] = directed([letters])
    assert {word, word[::-1]} == {letters, letters[::-1]}
    assert note.startswith(f"{word.upper()} may be {word[::-1].upper()}")
    assert why in note


def test_the_read_command(cli, tmp_path):
    shot = half_solved()
    shot.picture.save(file := tmp_path / "shot.png", compress_level=1)
    assert cli("read", file, "--json").json == {
        "board": [*shot.board],
        "count": shot.count,
        "found": shot.found,
        "spangram": shot.spangram,
        "doubtful": [],
        "notes": [],
    }
    shown = cli("read", file)
    assert shown.out.splitlines()[7:] == [
        " ".join(shot.board[7].upper()),
        f"Count: {shot.count}",
        f"Found: {', '.join(shot.found).upper()}",
        f"Spangram: {shot.spangram.upper()}",
    ]
    assert shown.err == ""


@thorough
def test_boggle_still_takes_the_board():
    shot = half_solved()
    assert tuple(map("".join, read_grid(shot.picture).cells)) == shot.board
    assert read_picture(shot.picture) == read_grid(shot.picture)


def test_the_pages_upload():
    shot = half_solved()
    client = TestClient(
        create_app(Access(frozenset({"127.0.0.1"}), 8642, "")), "http://127.0.0.1:8642"
    )
    ppm = b"P6 %d %d 255\n" % shot.picture.size + shot.picture.tobytes()
    boards = client.post("/api/pictures", content=ppm).json()
    assert boards == {"alphabear": None, "boggle": None, "strands": to_builtins(truth(shot))}


@thorough
def test_the_board_is_english_whatever_the_word_list():
    shot = half_solved()
    assert read_board(shot.picture, alphabet="оеаинтсрвлкмдпуabcdefghijklmnopqrstuvwxyz")[
        -1
    ] == truth(shot)


@thorough
def test_it_needs_no_pillow(tmp_path):
    shot = half_solved()
    shot.picture.save(file := tmp_path / "shot.ppm")
    code = (
        "import sys; sys.modules['PIL'] = None\n"
        "from wordplan.strands.picture import read_screenshot\n"
        "print(read_screenshot(sys.argv[1]))"
    )
    printed = subprocess.check_output([sys.executable, "-c", code, file], text=True)
    assert printed.strip() == str(truth(shot))


@thorough
@pytest.mark.parametrize("seed", range(4))
def test_another_games_board_of_8_by_6_is_not_strands(seed):
    cells = tuple(map(tuple, puzzle(seed).board))
    assert game_of(grid_painter.screen(seed, cells=cells, trace=True).picture) == "boggle"


@thorough
@pytest.mark.parametrize(
    ("file", "command"), [("grid.png", "boggle"), ("screenshot.png", "alphabear")]
)
def test_another_games_picture_is_referred_to_its_command(file, command):
    with pytest.raises(InputError, match=f"no Strands board.*`wordplan {command}`"):
        read_screenshot(EXAMPLES / file)


@thorough
def test_real_pictures_of_other_games_are_not_strands():
    for folder, game in ("grids", "boggle"), ("screenshots", "alphabear"):
        lines = public(f"{folder}/boards.jsonl").read_text().splitlines()[::3]
        assert {game_of(public(folder) / json.loads(x)["file"]) for x in lines} == {game}


def real(date):
    puzzles = map(json.loads, public("strands/puzzles.jsonl").read_text().splitlines())
    return public(f"strands/{date}.png"), next(x for x in puzzles if x["date"] == date)


@thorough
@pytest.mark.parametrize("date", DATES)
def test_real_screenshots(date):
    file, day = real(date)
    assert read_board(file)[-1] == StrandsPicture(day["board"], day["count"], [], None, [], [])


@thorough
@pytest.mark.parametrize("date", DATES)
def test_found_words_painted_on_real_screenshots(date):
    file, day = real(date)
    picture = Image.open(file)
    pen = Pen(discs := Image.new("RGB", picture.size), 3)
    for path, colour in (day["spangram_path"], YELLOW), *((x, BLUE) for x in day["paths"][:3]):
        pen.strand([(55 + 55.6 * column, 325.5 + 54 * row) for row, column in path], colour)
    # The game's own letters are kept, and turn dark where they lie on a disc.
    ink = (np.asarray(picture.convert("L"))[..., None].clip(18, 248) - 18) / 230
    painted = np.where(np.any(discs, axis=2, keepdims=True), discs * (1 - ink) + 18 * ink, picture)
    pen = Pen(picture := Image.fromarray(painted.astype(np.uint8)), 3)
    pen.rounded((170, 775, 190, 795), 0, INK)
    pen.write(184, 785.5, 11, "white", "4")
    reading = read_screenshot(picture)
    assert (reading.board, reading.count) == (day["board"], day["count"])
    assert (reading.found, reading.spangram) == (sorted(day["words"][:3]), day["spangram"])
    assert all(" may be " in note for note in reading.notes)
