from itertools import permutations, product

import pytest

from wordplan import Board, InputError, Lexicon, load_board, score_boards, solve_boggle
from wordplan.boggle import best_board, load_dice, roll


@pytest.mark.parametrize(
    ("name", "dice", "side"),
    [("classic", 16, 4), ("new", 16, 4), ("big", 26, 5), ("super-big", 36, 6)],
)
def test_published_sets_roll_squares(name, dice, side):
    assert [len(die) for die in load_dice(name)] == [6] * dice
    board = roll(load_dice(name), seed=1)
    assert (board.width, len(board.tiles)) == (side, side * side)
    assert board == roll(load_dice(name), seed=1) != roll(load_dice(name), seed=2)


def test_each_die_is_used_once_before_any_twice(tmp_path):
    (path := tmp_path / "dice.txt").write_text("My dice,,\n# mine\nA,a\n\nb;B # two\nc c\nd,d,,\n")
    assert sorted(roll(load_dice(path)).tiles) == [*"abcd"]
    assert sorted(roll(load_dice(path), (2, 4)).tiles) == [*"aabbccdd"]


def test_a_bad_die_names_its_line(tmp_path):
    (path := tmp_path / "dice.txt").write_text("a,b\nc,4\n")
    with pytest.raises(InputError, match="line 2"):
        load_dice(path)


@pytest.mark.parametrize("size", [(9, 9), (1, 9), (1, 1), (9, 1)])
def test_a_rolled_board_reads_back(tmp_path, size):
    for seed in range(20):
        board = roll(load_dice("super-big"), size, seed)
        (path := tmp_path / "piped").write_text(board.to_csv())
        assert [row[: size[1]] for row in load_board(path).rows] == board.rows


def test_annealing_finds_the_best_board_that_the_dice_allow(english):
    dice = tuple(map(tuple, ["ae", "st", "rx", "pz", "io"]))
    boards = {Board(faces, 2) for some in permutations(dice, 4) for faces in product(*some)}
    board, score = best_board((2, 2), english, dice=dice, seed=0, restarts=1, time_limit=None)
    assert board in boards
    assert score == solve_boggle(board, english).score == max(score_boards(boards, english))


def test_annealing_uses_the_lists_own_alphabet():
    lexicon = Lexicon.from_words(["кот", "ток", "кто", "кит"])
    assert best_board((2, 2), lexicon, seed=0, restarts=1, time_limit=None)[1] == 4


def test_a_search_fills_its_dices_square(english):
    board, _ = best_board(lexicon=english, dice=["cat"] * 5 + [["s", "t"]] * 4, target=0)
    assert (board.height, board.width) == (3, 3)
