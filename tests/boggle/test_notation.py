from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordplan import InputError, load_board, parse_board
from wordplan.boggle.notation.boards import board_argument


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
        ("a,b\nc,d\ne", "row 3 has 1 cell, not 2"),
        ("2 3\nA B C\nD E", "row 2 has 2 cells, not 3"),
        ("3 2\nA B\nC D", "says 3 rows, but there are 2"),
        ("a,b\nc,4", "row 2, column 2"),
        ("abc / de / fgh", "row 2 has 2 cells, not 3"),
        ("a b c d e f", "6 letters do not make a square"),
        ("a+c\n+ef\ngh+", "row 1, column 2: a cell holds letters.*not '\\+'"),
        ("# a t x\nc # e\nr o w", "row 1 has 4 cells, not 3"),
        ("a b c\nd e\nf g h", "row 2 has 2 cells, not 3"),
        ("a,b,c/d,e/g,h,i", "row 2 has 2 cells, not 3"),
        ("2 2\nca.\n.ts", "row 1 has 3 cells, not 2"),
        ("-a-,b\nc,d", "row 1, column 1"),
        ("a,b/c/d,e", "end the rows with ;"),
        ('{"rows": ["ab", "cd"]}', 'under "board"'),
        ('{"board": ["ab", "cd"', "cut short at line 1"),
        ("[[1, 2]]", "row 1: a row is letters in quotation marks"),
        ("abcde", "5 letters do not make a square"),
        (" \n", "empty"),
        ("2000 2000\nA", "over the limit"),
    ],
)
def test_bad_boards(text, message):
    with pytest.raises(InputError, match=message):
        parse_board(text)


@pytest.mark.parametrize(
    "name", ["boggle.csv", "data/b1.csv", "game2", "abcdef.txt", "data/b.py", "../ab"]
)
def test_a_missing_file_is_never_read_as_letters(name):
    with pytest.raises(InputError, match="no such file"):
        board_argument(name)


FORMS = {
    "json": [
        ('[["s", "t", "qu"], ["q", null, "."]]', "s,t,qu/q,,"),
        ('{"Board": [["\\u00c9", "?"], ["re-", "b/c"]], "score": 3}', "é,*/re-,b/c"),
        ('["d g", "ots", " ae"]', "d,,g/o,t,s/,a,e"),
        ('["a", "b", "c", "qu"]', "a,b/c,qu"),
        ('{"board": "tapesmile"}', "t,a,p/e,s,m/i,l,e"),
        ('"ca./.ts"', "c,a,/,t,s"),
    ],
    "headed": [
        ("2 3\nca.\n.ts", "c,a,/,t,s"),
        ("2 3\nca \n ts", "c,a,/,t,s"),
        ("2 3\n# a t\nc * e", ",a,t/c,*,e"),
        ("2 3\na-b\nc-d", "a,,b/c,,d"),
        ("2 2\na-b\nc-d", "a,b/c,d"),
        ("2 2\na-b/c-d", "a,b/c,d"),
    ],
    "csv": [
        ("#,-,.\na,*,?", ",,/a,*,*"),
        ("-ing,,\nre-,b/c,d", "-ing,,/re-,b/c,d"),
        ("b/c,a/t,s", "b/c,a/t,s"),
        ("a,b/c;d/e,f", "a,b/c/d/e,f"),
    ],
    "rows run together": [
        ("ca.\n.ts", "c,a,/,t,s"),
        ("-re/tap/os-", ",r,e/t,a,p/o,s,"),
        ("d g\nots\nae", "d,,g/o,t,s/a,e,"),
        ("a b\n c \nd e", "a,,b/,c,/d,,e"),
        (".a.b\nc.d.", ",a,,b/c,,d,"),
        ("a bc\nde f", "a,,b,c/d,e,,f"),
        ("##at\ncrow", ",,a,t/c,r,o,w"),
        ("abc\n---\ndef", "a,b,c/,,/d,e,f"),
        ("qu.a\nb*d", "qu,,a/b,*,d"),
        ("## Monday\n abc\ndef\nghi", "a,b,c/d,e,f/g,h,i"),
        ("ab / cd", "a,b/c,d"),
        ("- abc\n- def", "a,b,c/d,e,f"),
    ],
    "rows of spaced cells": [
        ("# a t\nc # e", ",a,t/c,,e"),
        ("# a t/# o g", ",a,t/,o,g"),
        ("# by me\na b c\n-----\nd e f", "a,b,c/d,e,f"),
        ("a   b c\nd e   f", "a,,b,c/d,e,,f"),
        ("a - b - c\nd - e - f", "a,b,c/d,e,f"),
        ("c-a\nt-s", "c,a/t,s"),
        ("a  b\nxy c", "a,b/xy,c"),
        ("re- a d\nb/c t -ing", "re-,a,d/b/c,t,-ing"),
        ("| a | b |\n|---|---|\n| c |   |", "a,b/c,"),
        ("[['a','','b'],['c','d','e']]", "a,,b/c,d,e"),
    ],
    "one line": [
        ("mile stun ward", "m,i,l,e/s,t,u,n/w,a,r,d"),
        ("c-a-t d-o-g", "c,a,t/d,o,g"),
        ("quab cde", "qu,a,b/c,d,e"),
        ("ca. .ts", "c,a,/,t,s"),
        ("abcdefg.i", "a,b,c/d,e,f/g,,i"),
        ("ab?d", "a,b/*,d"),
    ],
}


@pytest.mark.parametrize(
    ("text", "cells"),
    [pytest.param(*case, id=f"{form}: {case[0]}") for form in FORMS for case in FORMS[form]],
)
def test_each_form(text, cells):
    assert shape(board := parse_board(text)) == cells
    assert parse_board(board.to_csv()).tiles == board.tiles


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        (" ab\ncd", ["'ab/cd' (2x2)", "'_ab/cd_' (2x3)"]),
        ("ab cd\nef gh", ["'abcd/efgh' (2x4)", "'ab_cd/ef_gh' (2x5)"]),
        ("abcd.efgh", ["'abcd/efgh' (2x4)", "'abc/d_e/fgh' (3x3)"]),
    ],
)
def test_two_readings_are_both_named(text, readings):
    with pytest.raises(InputError) as refusal:
        parse_board(text)
    assert " or ".join(readings) in str(refusal.value)


@given(st.randoms(use_true_random=True))
def test_a_mark_never_moves_a_cell(rng):
    """Whatever the layout, a board reads back as written or is refused."""
    read = 0
    for _ in range(100):
        height, width = rng.randint(2, 5), rng.randint(3, 5)
        rows = [
            rng.choices(["", "*", *"aeioutshr"], [3, *[1] * 10], k=width) for _ in range(height)
        ]
        rows[0][rng.randrange(width)] = "z"
        full = rng.randrange(height)  # without one, marks may be between all letters
        rows[full] = [tile or "x" for tile in rows[full]]
        rows[-1][0] = rows[-1][0] or "y"
        hole, between = rng.choice([*product(".-#_", ["", " ", ",", "\t"]), (" ", "")])
        lines = [between.join(tile or hole for tile in row) for row in rows]
        if not all(map(str.strip, lines)):
            continue
        text = rng.choice(["\n", "\r\n", "/"]).join(lines)
        assert parse_board(text).rows == [*map(tuple, rows)], text
        read += 1
    assert read > 50


@pytest.mark.parametrize("argument", [".ab/cde/f.g", "ca./.ts", "ab.c/d.ef/g.hi", '["a.b", "cde"]'])
def test_dots_in_a_typed_board_name_no_file(argument):
    assert board_argument(argument) == parse_board(argument)
