import pytest

from wordplan import InputError, load_board, parse_board
from wordplan.boggle.notation import board_argument


def shape(board):
    return "/".join(",".join(row) for row in board.rows)


@pytest.mark.parametrize(
    "text",
    [
        "ABCDEFGHQ",
        "abc def ghq",
        '"abc def ghqu"',
        "((a,b,c), (d,e,f), (g,h,q))",
        "[['a','b','c'],\n ['d','e','f'],\n ['g','h','qu']]",
        "a b c d e f g h Qu",
        "a,b,c,d,e,f,g,h,q",
        "abc,def,ghq",
        "abc-def-ghq",
        "abc/def/ghq",
        "Abc/def/ghQu/",
        "a,b,c/d,e,f/g,h,qu",
        "\nabc\r\n\r\ndef\r\nghq\r\n",
        "a b c\nd e f\ng h Qu",
        "3 3\nA B C\nD E F\nG H Q",
        "3 3\nA B C D E F G H Qu",
    ],
)
def test_every_typed_form(text):
    assert shape(parse_board(text)) == "a,b,c/d,e,f/g,h,qu"


@pytest.mark.parametrize(
    "text",
    [
        "q,TH,\n_,é,qu\n",
        "\ufeffq; th;\r\n; e\u0301; Qu\r\n",
        "q\tth\t\n\té\tqu",
        ',,\n"q","th",""\n\n"_","É","qu"\n,,\n\n',
        "My board,,\n,,\nq,th,\n,é,qu\n",
        "sep=;\nq;th;\n;é;qu\n",
        "# rolled today\nq th _\n_ é qu\n",
        "q,th,\r,é,qu\r",
    ],
)
def test_every_saved_csv(tmp_path, text):
    (path := tmp_path / "board.CSV").write_bytes(text.encode())
    assert shape(load_board(path)) == "q,th,/,é,qu"


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("nxweotoquefhewle", "n,x,w,e/o,t,o,qu/u,e,f,h/e,w,l,e"),
        ("Qui/tx", "qu,i/t,x"),
        ("l,qu,a,y", "l,qu,a,y"),
        ("qu th\ner a", "qu,th/er,a"),
        ("a_/cd", "a,/c,d"),
        ("1 3\nA B C", "a,b,c"),
    ],
)
def test_close_calls(text, cells):
    assert shape(parse_board(text)) == cells


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("abc/de/fgh", "row 2 has 2 cells, not 3"),
        ("a,b\nc,d\ne", "row 3 has 1 cells, not 2"),
        ("2 3\nA B C\nD E", "row 2 has 2 cells, not 3"),
        ("3 2\nA B\nC D", "says 3 rows, but there are 2"),
        ("a,b\nc,4", "row 2, column 2"),
        ("ab?d", "3 letters do not"),
        ("ab_/d.f/ghi", "row 2 has 2 cells, not 3"),
        ("abcde", "5 letters do not make a square"),
        (" \n", "empty"),
        ("2000 2000\nA", "over the limit"),
    ],
)
def test_bad_boards(text, message):
    with pytest.raises(InputError, match=message):
        parse_board(text)


@pytest.mark.parametrize("name", ["boggle.csv", "data/b1.csv", "game2", "abcdef.txt"])
def test_a_missing_file_is_never_read_as_letters(name):
    with pytest.raises(InputError, match="no such file"):
        board_argument(name)
