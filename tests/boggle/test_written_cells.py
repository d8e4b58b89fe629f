"""Boards with titles, ligatures, and values or multipliers written on their cells."""

import json
from pathlib import Path

import pytest

from wordplan import InputError, load_lexicon, solve_boggle
from wordplan.boggle import parse_board
from wordplan.boggle.notation.boards import board_argument


def test_a_json_board_as_other_solvers_store_it(cli):
    run = cli("boggle", '{"my title": "x", "grid": [["c", "a"], ["t", "s"]]}', "--json")
    assert run.json["board"] == [["c", "a"], ["t", "s"]]
    assert "note: the board's text under 'my title' was not used\n" in run.err
    assert "unknown key 'size'" in cli("boggle", '{"size": 2, "grid": ["ca", "ts"]}').err
    assert "not both" in cli("boggle", '{"board": "cats", "grid": "dogs"}').err


@pytest.mark.parametrize(
    ("board", "language", "listed", "tile", "score"),
    [
        ("Ĳst/reb/knl", "nl", "rijst", "ij", 2),
        ("ĳstrebknl", None, "rĳst", "ij", 2),
        ('["ĳst", "reb", "knl"]', None, "rijst", "ij", 2),
        ("rij/xts", "nl", "rĳst", "j", 2),
        ("ǈu/ib", "hr", "ljubi", "lj", 2),
        ("ﬁs/xh", None, "fish", "fi", 1),
        ("ﬁs/xhx", None, "ﬁsh", "f", 1),
        ("c,o,l·l;a,l,e", "ca", "col·le", "l·l", 2),
        ("c,o,ĿL;a,l,e", None, "col·le", "l·l", 2),
        ("COL·L/ALE", "ca", "coŀle", "l·l", 2),
        ("c o l•l/a l e", "ca", "col·le", "l·l", 2),
    ],
)
def test_a_ligature_is_one_tile_of_two_letters(board, language, listed, tile, score):
    found = solve_boggle(board, load_lexicon([listed], language=language))
    assert [(x.word, x.score) for x in found.words] == [(listed, score)]
    assert tile in found.board.tiles


def test_the_catalan_dot_tells_words_apart(cli):
    Path("ca.txt").write_text("col·le\ncolle\n", "utf-8")
    catalan = "-d", "ca.txt", "--language", "ca"
    assert cli("boggle", "c,o,l·l;a,x,e", *catalan).out == "COL·LE\n"
    assert cli("boggle", "col/xel", *catalan).out == "COLLE\n"
    assert parse_board("l·l/abc").tiles == ("l", "", "l", "a", "b", "c")


@pytest.mark.parametrize(
    "board",
    [
        "C3 A1 T1/S1DL E1 R1DW",
        "C3,A1,T1;S1:dl,E1,R1:2w",
        "c3,a1,t1/s1dl,e1,r1dw",
        "C3 A1 T1; S1:DL E1 R1:DW",
        "Round 1;;\r\nC3;A1;T1\r\nS1DL;E1;R1DW\r\n;;\r\n",
        "C3 A1 T1\nS1 E1 R1\n\n. . .\ndl . dw",
        '["C3 A1 T1", "S1DL E1 R1DW"]',
        '[["C3", "A1", "T1"], ["S1DL", "E1", "R1:dw"]]',
    ],
)
def test_values_and_multipliers_on_the_cells(cli, board):
    Path("words.txt").write_text("cars\ncase\n")
    answer = cli("boggle", board, "--rules", "ruzzle", "-d", "words.txt", "--json").json
    assert answer["board"] == [[*"cat"], [*"ser"]]
    assert answer["values"] == [[3, 1, 1], [1, 1, 1]]
    assert answer["multipliers"] == [". . .", "dl . dw"]
    assert answer["score"] == 3 + 1 + 2 + 1


@pytest.mark.parametrize(
    ("board", "message"),
    [
        ("C3 A1/S1:xx E1", "row 2: 'xx' is not a multiplier"),
        ("C3 A1/S1 1E", "row 2: '1e' cannot be read"),
        ("C3 A1/S1 E1/T1", "row 3 has 1 cell, not 2"),
        ("ab1/cde", "'1' is not a letter"),
    ],
)
def test_a_slip_among_values(board, message):
    with pytest.raises(InputError, match=message):
        parse_board(board)


def test_squaredles_digits_are_still_tiles():
    assert parse_board("a1 bc", scoring="squaredle").tiles == ("a", "", "b", "c")


@pytest.mark.parametrize(
    ("key", "text", "meant"),
    [
        ("multiplier", "dl ./. tw", "multipliers"),
        ("Multiplyers", "none", "multipliers"),
        ("bonus", "dl .\n. tw", "multipliers"),
        ("value", "3 1/1 1", "values"),
        ("vals", "3 1/1 1", "values"),
        ("gird", "ab/cd", "grid"),
    ],
)
def test_a_near_miss_of_a_key_is_refused(key, text, meant):
    with pytest.raises(InputError, match=f"unknown key '{key.lower()}'; did you mean '{meant}'"):
        solve_boggle({"board": "ca/ts", key: text}, ["cats"])


def test_a_misspelt_board_is_named():
    with pytest.raises(InputError, match="did you mean 'board'"):
        parse_board('{"bord": "ca/ts"}')


@pytest.mark.parametrize("key", ["title", "id", "date", "name", "rules", "board_id", "grid name"])
def test_other_text_is_only_remarked_on(key):
    assert parse_board(json.dumps({"board": "ca/ts", key: "2024/01/02"})).unused_keys == (key,)


@pytest.mark.parametrize(
    "text",
    [
        "re-10,b/c20;st5,-ing12dw",
        "re-10 b/c20\nst5 -ing12:dw",
        "re-10 b/c20; st5 -ing12dw",
        '[["re-10", "b/c20"], ["st5", "-ing12:dw"]]',
    ],
)
def test_special_tiles_may_all_have_values(text):
    board = board_argument(text)
    assert (board.tiles, board.values) == (("re-", "b/c", "st", "-ing"), (10, 20, 5, 12))
    assert board.multiplier_rows() == [". .", ". dw"]


POSITIONS = [
    "W3 O2 R4",
    "W3 O2 R4 QU2",
    "C3 A3 T2/S1 E4! RE4+15",
    "? ? ?/C3 A3 T2/@ @ #",
    "ab;cde;;f",
    '{"tiles": "W3 O2 R4"}',
    '{"board": ["C3 A3", "T2 S1"]}',
    '{"board": ["C3 A3", "T2 S1"], "bears": [{"length": 3, "bonus": 5}]}',
]


@pytest.mark.parametrize("position", POSITIONS)
@pytest.mark.parametrize("command", [["hint"], ["swipe"], ["score-players", "-p", "Ann: cat"]])
def test_a_position_of_alphabear_is_sent_to_its_command(cli, command, position):
    Path("words.txt").write_text("cat\n")
    Path("position.txt").write_text(position.replace("/", "\n"))
    for given in position, "position.txt":
        run = cli(*command, given, "-d", "words.txt")
        assert not run.out
        assert "a position of Alphabear, which `wordplan alphabear` takes" in run.err


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        ("C3 A1 T1/S1DL E1 R1DW", "standard"),
        ("C3 A1 T1/S1DL E1 R1DW", "squaredle"),
        ("C3 A1 T1/S1 E1 R1", "ruzzle"),
        ("C3 A1 S1 T1", "ruzzle"),
        ("cat1/ser2/abc3", "squaredle"),
        ("c;a;t;qu", "standard"),
    ],
)
def test_a_grid_with_numbers_is_still_a_grid(cli, board, rules):
    Path("words.txt").write_text("cat\n")
    assert cli("hint", board, "--rules", rules, "-m", 3, "-d", "words.txt", "--json").json["left"]
