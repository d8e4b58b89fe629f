import ast
import csv
import random

import pytest
from hypothesis import given
from oracles import boggle_paths
from strategies import boggle_games
from support import public

from wordplan import (
    Board,
    InputError,
    Lexicon,
    load_board,
    load_lexicon,
    parse_board,
    score_boards,
    solve_boggle,
)
from wordplan._kernel._native import scorer_paths
from wordplan.boggle import Scoring, roll

EVERY_LENGTH = Scoring(min_length=1)


def board_of(rows):
    return Board(tuple(tile for row in rows for tile in row), len(rows[0]))


@pytest.mark.usefixtures("either_path")
@given(boggle_games())
def test_words_and_paths_equal_a_naive_search(game):
    rows, words = game
    expected, lexicon = boggle_paths(rows, words), Lexicon.from_words(words)
    every = solve_boggle(board_of(rows), lexicon, EVERY_LENGTH, all_paths=True)
    assert {word.word: set(word.paths) for word in every.words} == expected
    one = solve_boggle(board_of(rows), lexicon, EVERY_LENGTH)
    assert [word.word for word in one.words] == sorted(expected)
    assert all(len(word.paths) == 1 and word.paths[0] in expected[word.word] for word in one.words)


@pytest.mark.parametrize("path", scorer_paths())
@given(boggle_games(most=10))
def test_scores_alone_equal_the_python_walk(monkeypatch, path, game):
    """Up to 100 cells, which takes in the vector, the one-word and the windowed kernels."""
    board, lexicon = board_of(game[0]), Lexicon.from_words(game[1])
    monkeypatch.setenv("WORDPLAN_SCORER", path)
    monkeypatch.setenv("WORDPLAN_NO_KERNEL", "")
    (fast,) = score_boards([board], lexicon, threads=1)
    words = [word.word for word in solve_boggle(board, lexicon).words]
    monkeypatch.setenv("WORDPLAN_NO_KERNEL", "1")
    slow = solve_boggle(board, lexicon)
    assert (fast, words) == (slow.score, [word.word for word in slow.words])


@given(boggle_games())
def test_rotation_and_reflection_change_nothing(game):
    rows, lexicon = game[0], Lexicon.from_words(game[1])
    views = rows, rows[::-1], list(zip(*rows[::-1]))
    assert (
        len({tuple(w.word for w in solve_boggle(board_of(v), lexicon).words) for v in views}) == 1
    )


@pytest.mark.parametrize(
    ("rules", "points"),
    [
        ("standard", [0, 1, 1, 2, 3, 5, 11, 11, 11]),
        ("big", [0, 0, 1, 2, 3, 5, 11, 11, 11]),
        ("super-big", [0, 0, 1, 2, 3, 5, 11, 18, 20]),
    ],
)
def test_scoring_tables(rules, points):
    assert [Scoring(rules).points(letters) for letters in range(2, 11)] == points


@pytest.mark.parametrize(
    ("q", "found"), [("qu", ["quat"]), ("plain", ["qat"]), ("either", ["qat", "quat"])]
)
def test_q(q, found):
    lexicon = Lexicon.from_words(["qat", "quat", "quota"])
    assert [word.word for word in solve_boggle(parse_board("qa/tx", q), lexicon).words] == found
    assert list(score_boards(["qatx"], lexicon, q=q)) == [len(found)]


@pytest.mark.usefixtures("either_path")
def test_a_board_of_one_letter_ends_and_caps_its_paths():
    lexicon = Lexicon.from_words(["a" * n for n in range(3, 30)] + ["a" * 14 + "b"])
    found = solve_boggle("a" * 16, lexicon, all_paths=True, max_paths=500)
    assert (len(found.words), found.truncated) == (14, True)
    assert 500 <= sum(len(word.paths) for word in found.words) <= 500 + 14
    assert not solve_boggle("aaaa", lexicon, all_paths=True, max_paths=48).truncated


@pytest.mark.parametrize("side", [5, 9])
def test_words_are_whole_when_the_first_walk_gives_up(side):
    fitting = {*("a" * n for n in range(3, 20)), "aab", "baa", "aba"}
    lexicon = Lexicon.from_words([*fitting, "a" * side**2, "abba"])
    found = solve_boggle("a" * (side**2 - 1) + "b", lexicon)
    assert {one.word for one in found.words} == fitting


@pytest.mark.parametrize("threads", [1, 3])
def test_many_boards_keep_their_order(english, threads):
    rng = random.Random(0)
    boards = ["".join(rng.choices("aeinrstlq", k=rng.choice([4, 9, 16, 25]))) for _ in range(30)]
    boards += ["ca/tx", roll(size=(3, 5), seed=1)]
    expected = [solve_boggle(board, english).score for board in boards]
    assert list(score_boards(boards, english, threads=threads)) == expected
    with pytest.raises(InputError, match="board 33: 3 letters"):
        list(score_boards([*boards, "cat"], english, threads=threads))


def test_vanderkams_best_board():
    found = solve_boggle("perslatgsineters", load_lexicon(public("enable2k.txt")))
    assert (found.score, len(found.words)) == (3625, 1045)


@pytest.mark.thorough
def test_princetons_boards():
    folder, lists = public("princeton"), {"yawl": load_lexicon(public("yawl.txt"))}
    lists |= {name: load_lexicon(folder / f"dictionary-{name}.txt") for name in ("algs4", "16q")}
    rows = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    assert len(rows) > 40
    for row in rows:
        board, lexicon = load_board(folder / row["board"]), lists[row["dictionary"]]
        found = solve_boggle(board, lexicon)
        assert (len(found.words), found.score) == (int(row["words"]), int(row["score"])), row
        assert list(score_boards([board], lexicon, threads=1)) == [found.score]


def test_bogglers_pairs():
    lines = (line.split(" ", 1) for line in public("boggler-b8-paths.txt").read_text().splitlines())
    expected = sorted((word, tuple(ast.literal_eval(path))) for word, path in lines)
    board, lexicon = load_board(public("boggler-b8.csv")), load_lexicon(public("dwyl"))
    found = solve_boggle(board, lexicon, EVERY_LENGTH, all_paths=True)
    assert sorted((word.word, path) for word in found.words for path in word.paths) == expected
    assert len(expected) == 259
