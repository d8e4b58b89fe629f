"""Boards with titles, ligatures, and values or multipliers written on their cells."""

from pathlib import Path

import pytest

from wordplan import InputError, load_lexicon, solve_boggle
from wordplan.boggle import parse_board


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
        ("C3 A1/S1:xx E1", "row 2, column 1: a multiplier is"),
        ("C3 A1/S1 1E", "row 2, column 2: a cell is like"),
        ("C3 A1/S1 E1/T1", "row 3 has 1 cells, not 2"),
        ("ab1/cde", "'1' is not a letter"),
    ],
)
def test_a_slip_among_values(board, message):
    with pytest.raises(InputError, match=message):
        parse_board(board)


def test_squaredles_digits_are_still_tiles():
    assert parse_board("a1 bc", scoring="squaredle").tiles == ("a", "", "b", "c")
