"""Reading pictures of grid games."""

import json
from itertools import groupby, product
from pathlib import Path

import numpy as np
import pytest
from grid_painter import PLAIN, dice, faults, is_honest, photographed, screen, sent
from hypothesis import given
from hypothesis import strategies as st
from painter import JOURNEYS, NIGHT, SPECIAL, painted, random_rows
from PIL import Image, ImageDraw
from support import public

from wordplan import InputError, parse_position
from wordplan.core.pictures.letter_grid.spelling import ShapeLetters
from wordplan.core.pictures.letter_grid.texts import SHAPES, best, likely_texts
from wordplan.core.store import MemoryStore
from wordplan.vision import GridReading, Reading, learn, read_grid, read_picture, read_screenshot

pytestmark = pytest.mark.thorough  # reading a picture takes most of a second


def rows(text):
    return tuple(tuple(row.split()) for row in text.split(","))


CASES = Path(__file__).parents[1] / "cases/pictures"
BOARD = rows("w o r d, p l a n, g a m e, t i e s")


def read(drawn):
    return read_grid(np.asarray(drawn.picture))


def game(cells=BOARD, seed=1, **features):
    return screen(seed, cells=cells, **PLAIN | features)


@pytest.mark.parametrize(
    ("cells", "features"),
    [
        (BOARD, {"trace": True, "desktop": True}),
        (BOARD, {"values": True, "badges": True}),
        (BOARD, {"hints": True}),
        (BOARD, {"small": True}),
        (rows("qu a re- t, e u/m s l, n o th i, -ing b c y"), {}),
        (rows("_ a b c _, d e f g h, i j _ k l, m n o p q, _ r s t _"), {}),
        (rows("u v w x y z, h o u s e s, g a r d e n"), {}),
    ],
)
def test_a_drawn_game_is_read_exactly(cells, features):
    drawn = game(cells, **features)
    assert faults(drawn, read(drawn)) == set()


def test_a_clean_picture_leaves_no_cell_in_doubt_even_after_a_messenger():
    reading = read(sent(game(), 0.5, 60))
    assert (reading.cells, reading.doubtful) == (BOARD, ())


@pytest.mark.parametrize("subject", [game, lambda: dice(2)])
def test_a_photograph_is_read(subject):
    drawn = photographed(subject(), 3)
    assert faults(drawn, read(drawn)) == set()


@pytest.mark.parametrize("colour", ["white", "black", (224, 172, 140)])
@pytest.mark.parametrize("top", [0, 0.56])
def test_a_covered_cell_is_in_doubt_and_has_alternatives(colour, top):
    drawn = game()
    left, upper, right, _ = drawn.box
    pitch = (right - left) / 4
    x, y = left + 2 * pitch, upper + 3 * pitch
    ImageDraw.Draw(drawn.picture).rectangle((x, y + top * pitch, x + pitch, y + pitch), colour)
    reading = read(drawn)
    assert reading.doubtful == (*reading.alternatives,) == ((3, 2),)


@pytest.mark.parametrize("side", range(4))
@pytest.mark.parametrize("depth", [0.7, 1])
def test_a_cut_board_names_that_edge(side, depth):
    drawn = game()
    box, pitch = [0, 0, *drawn.picture.size], (drawn.box[2] - drawn.box[0]) / 4
    box[side] = drawn.box[side] + depth * pitch * (1 if side < 2 else -1)
    reading = read_grid(np.asarray(drawn.picture.crop(box)))
    assert ("left", "top", "right", "bottom")[side] in reading.doubtful_edges


def page_of_text():
    picture = Image.new("RGB", (700, 500), "white")
    words = "THE QUICK BROWN FOX jumps over the lazy dog, and a cat or I"
    ImageDraw.Draw(picture).text((9, 9), "\n".join(words[n:] for n in range(14)), 0, font_size=26)
    return np.asarray(picture)


@pytest.mark.parametrize(
    "make",
    [
        page_of_text,
        lambda: np.asarray(game(rows("1 2 3, 4 5 6, 7 8 9")).picture),
        lambda: np.random.default_rng(0).integers(0, 256, (200, 300, 3), np.uint8),
        lambda: np.zeros((1, 1, 3), np.uint8),
        lambda: np.zeros((1, 700_000, 3), np.uint8),
    ],
)
def test_a_picture_with_no_grid_is_told_so(make):
    with pytest.raises(InputError, match="no grid of letters"):
        read_grid(make())


def test_the_kind_of_a_picture():
    store, board = MemoryStore(), random_rows(5, 4, 5)
    night = np.asarray(painted(board, NIGHT, (360, 640)))
    learn(night, parse_position({"board": board}), store)
    pictures = np.asarray(painted(board, size=(360, 640))), night, np.asarray(game().picture)
    assert [type(read_picture(x, store)) for x in pictures] == [Reading, Reading, GridReading]
    with pytest.raises(InputError, match="no Alphabear board and no grid"):
        read_picture(page_of_text(), store)


def test_a_grid_game_given_to_alphabears_reader_is_sent_to_its_own():
    with pytest.raises(InputError, match=r"grid game.*`wordplan boggle`"):
        read_screenshot(np.asarray(game().picture))


def test_a_taught_look_of_alphabear_is_not_read_as_a_grid_game():
    board = random_rows(5, 4, 5)
    learn(night := np.asarray(painted(board, NIGHT, (360, 640))), parse_position({"board": board}))
    with pytest.raises(InputError, match="screenshot of Alphabear"):
        read_grid(night)


def test_a_taught_look_whose_tiles_are_doubtful_is_still_not_a_grid_game():
    store, boards = MemoryStore(), [random_rows(200 + n, 7, 7 + n, others=SPECIAL) for n in (0, 1)]
    pictures = [np.asarray(painted(board, NIGHT, (1080, 1920))) for board in boards]
    for picture, board in zip(pictures, boards):
        learn(picture, parse_position({"board": board}), store)
    assert isinstance(read_picture(pictures[0], store), Reading)
    assert isinstance(read_picture(np.asarray(game().picture), store), GridReading)


def test_a_16_bit_picture_is_read_with_its_small_print():
    reading = read_grid(CASES / "grey-16-bit.png")
    assert reading.cells == rows("p e r s, l a t g, s i n e, t e r s")
    assert (reading.multipliers[0], reading.values[0]) == (("", "tw", "", ""), (3, 1, 1, 4))


@pytest.mark.parametrize("pitch", [22, 28, 36])
@pytest.mark.parametrize("printed", [False, True])
def test_small_tiles_are_doubted_just_when_they_have_small_print(pitch, printed):
    drawn = game(values=printed, badges=printed)
    reading = read(sent(drawn, 4 * pitch / (drawn.box[2] - drawn.box[0]), 95))
    assert is_honest(drawn, reading)
    assert bool(reading.doubtful or reading.warnings) == printed


def test_a_bare_2x_is_taken_for_a_double_word_and_doubted():
    reading = read_grid(CASES / "badge-2x.png")
    assert (reading.multipliers[1][2], reading.multipliers[2][0]) == ("dw", "dl")
    assert (reading.doubts_about, reading.alternatives) == ({(1, 2): "multiplier"}, {(1, 2): ()})


def test_an_unknown_badge_is_a_doubt_about_the_multiplier():
    drawn = game(values=True)
    left, top, right, _ = drawn.box
    pitch, pen = (right - left) / 4, ImageDraw.Draw(drawn.picture)
    pen.circle(middle := (left + 1.15 * pitch, top + 1.15 * pitch), 0.17 * pitch, "crimson")
    pen.text(middle, "UP", "white", anchor="mm", font_size=0.16 * pitch)
    assert read(drawn).doubts_about == {(1, 1): "multiplier"}


@pytest.mark.parametrize("gap", [0.2, 0.5, 1, 2])
@pytest.mark.parametrize("sides", [("upper", "lower"), ("left", "right")])
def test_of_two_grids_one_is_read_and_named(gap, sides):
    boards = BOARD, rows("b e a r, s t o n, h i d e, c l u m")
    first, second = (x.picture.crop(x.box) for x in map(game, boards))
    step = round(first.width * (1 + gap / 4))
    x, y = (step, 0) if "left" in sides else (0, step)
    both = Image.new("RGB", (x + first.width, y + first.height), first.getpixel((0, 0)))
    both.paste(first)
    both.paste(second, (x, y))
    reading = read_grid(both)
    (warning,) = reading.warnings
    assert f"more than one grid, and the {sides[boards.index(reading.cells)]} one" in warning


def test_numbers_that_no_repeated_letter_bears_out_may_be_hints():
    reading = read(game(rows("a b c d, e f g h, i j k l, m n o p"), values=True))
    assert reading.values[0] == (1, 3, 3, 2)
    assert ["may be hints" in warning for warning in reading.warnings] == [True]


def test_a_tile_that_spells_nothing_is_doubted_since_it_may_be_a_letter():
    reading = read(game(rows("w o r d, p l a n, g a m e, t ! e s")))
    assert (reading.cells[3][1], reading.doubts_about) == ("_", {(3, 1): "letter"})


def test_a_heading_is_no_row_of_the_board():
    drawn = game(cells := rows("s e z p p, k n k p w, d n l d x, x e n c y"))
    left, top, right, _ = drawn.box
    pitch, pen = (right - left) / 5, ImageDraw.Draw(drawn.picture)
    pen.rectangle((0, 0, drawn.picture.width, top), "green")
    middle = (left + right) / 2, top - pitch / 2
    pen.text(middle, "Daily puzzle 311", "white", anchor="mm", font_size=0.3 * pitch)
    assert read(drawn).cells == cells


@pytest.mark.parametrize(
    ("alphabet", "shown", "cell"),
    [
        ("abcp", "P", "p"),
        ("абвр", "P", "р"),
        ("αβγρ", "P", "ρ"),
        ("абвз", "3", "з"),
        ("abc", "3", "_"),
        ("abnñ", "Ñ", "ñ"),
        ("abn", "Ñ", "n"),
        ("aıi", "I", "ı"),
        ("aıi", "İ", "i"),
        ("ail", "l", "i"),
        ("qu", "Qu", "qu"),
        ("abc", "Ж", ""),
        ("abc", "A-B", ""),
    ],
)
def test_a_shape_is_spelled_in_the_word_lists_alphabet(alphabet, shown, cell):
    assert best(ShapeLetters(alphabet).cells({shown: 1.0}))[0] == cell


def test_an_alphabet_that_the_network_does_not_know_is_refused():
    with pytest.raises(InputError, match="Latin, Greek, Cyrillic or Hebrew"):
        read_grid(np.asarray(game().picture), "あいうえお")


@given(st.lists(st.tuples(*[st.integers(1, 9)] * 3), min_size=1, max_size=3))
def test_the_beam_search_adds_up_every_path(columns):
    chances, expected = np.array(columns) / np.sum(columns, axis=1, keepdims=True), {}
    for path in product(range(3), repeat=len(columns)):
        text = "".join(SHAPES[shape] for shape, _ in groupby(path) if shape)
        expected[text] = expected.get(text, 0) + chances[range(len(path)), path].prod()
    assert likely_texts(chances) == pytest.approx(expected)


def real(number):
    folder = public("grids")
    case = json.loads((folder / "boards.jsonl").read_text().splitlines()[number - 1])
    return case, read_grid(folder / case["file"])


@pytest.mark.parametrize("number", [1, 3, 4, 7, 14, 16, 17, 20, 21, 26])
def test_real_pictures(number):
    """One of each kind. The benchmark reads them all."""
    case, reading = real(number)
    multipliers = "/".join(" ".join(x or "." for x in row) for row in reading.multipliers)
    assert reading.cells == tuple(map(tuple, case["board"]))
    assert multipliers == case["multipliers"] if "multipliers" in case else "t" not in multipliers


@pytest.mark.parametrize(
    ("number", "row", "values"),
    [
        (5, 2, (None,) * 5),  # Squaredle's numbers are hints
        (9, 2, (2, 20, 3, 2)),
        (15, 1, (1, 4, 1, 3)),  # Ruzzle shows an M on a double letter as 3
        (22, 2, (1, 1, 10, 1)),  # and Word Blitz a Q on a triple letter as 30
    ],
)
def test_real_values(number, row, values):
    assert real(number)[1].values[row] == values


def test_round_badges_do_not_make_dice_of_real_tiles():
    case, plain = real(15)
    picture = Image.open(public("grids") / case["file"]).convert("RGB")
    assert read_grid(JOURNEYS["black borders"](picture)) == plain
