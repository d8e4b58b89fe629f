"""Other games' presets, and the forms in which their boards are typed."""

import json
from pathlib import Path

import pytest

from wordplan import InputError, load_lexicon, parse_board, score_boards, solve_boggle
from wordplan.boggle import ScoreTable
from wordplan.boggle.notation.boards import board_argument

DONUT = "_bre_/cload/sh_tw/ipunk/_gem_"
CROSS = "ab_cd/efghi/_jkl_/mnopr/st_uv"


def scores(board, words, rules):
    return {one.word: one.score for one in solve_boggle(board, words.split(), rules).words}


@pytest.mark.parametrize(
    ("rules", "board", "expected"),
    [
        # Ten letters are 1400 and four times 400.
        ("word-hunt", "pers/latg/sine/ters", {"pat": 100, "plastering": 3000}),
        ("Word Hunt", "qat/xxx", {"qat": 100}),
        ("squaredle", "pers/latg/sine/ters", {"pate": 4, "plastering": 10}),
        # An either tile is 20 and earns no bonus. Five letters count half as much again: 33 -> 49.
        ("wordament", "p,l,x\ns,g,u/m", {"lugs": 29, "plugs": 49}),
        # CH is 3 + 4 + 2. Six letters count double, and the digram then adds 5.
        ("wordament", "ch,i,r\nx,s,p", {"chirps": 43}),
        ("wordament", "de-,a,l\nx,x,-er", {"deal": 17, "dealer": 58}),
        # Eight letters count 2.5 times: 2+2+2+2+2+4+1+2 = 17.
        ("wordament", "stra/regn", {"stranger": 42}),
        # (1+1+10+2+1) x 3 x 2, and 9 for five letters.
        ("word-blitz", "raz\nxee\n\n. . tw\n. dw dl", {"razee": 99, "za": 36}),
    ],
)
def test_presets(rules, board, expected):
    assert scores(board, " ".join(expected), rules) == expected


def test_the_digrams_bonus_can_decide_the_best_path():
    table = ScoreTable(letters={"a": 1, "t": 3, "c": 1, "at": 2}, digram_bonus=5)
    (word,) = solve_boggle("c,a\nat,t", ["cat"], table).words
    assert (word.score, word.paths) == (8, (((0, 0), (1, 0)),))


@pytest.mark.parametrize(("rules", "score"), [("ruzzle", 6 * 3 + 7), ("word-blitz", 6 * 3 + 7 + 4)])
def test_a_shown_value_wins_and_is_multiplied_once(rules, score):
    board = {"board": [[*"été"]], "multipliers": ["tl . ."], "values": [[6, None, 6]]}
    assert scores(board, "été", rules) == {"été": score}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("bre/cload/shtw/ipunk/gem", DONUT),
        ("bre cload shtw ipunk gem", DONUT),
        ("BRECLOADSHTWIPUNKGEM", DONUT),
        ("  b r e\nc l o a d\n s h t w\ni p u n k\n  g e m\n", DONUT),
        (" bre\ncload\nsh tw\nipunk\n gem", DONUT),
        ("b,r,e\nc,l,o,a,d\ns,h,t,w\ni,p,u,n,k\ng,e,m", DONUT),
        (",b,r,e,\nc,l,o,a,d\ns,h,,t,w\ni,p,u,n,k\n,g,e,m,", DONUT),
        (json.dumps([[*row] for row in DONUT.replace("_", "").split("/")]), DONUT),
        ("abcd\nefghi\njkl\nmnopr\nstuv", CROSS),
        ('["abcd", "efghi", "jkl", "mnopr", "stuv"]', CROSS),
        ("abcdefghijklmnoprstuv", CROSS),
        ("bre../cload/.shtw/ipunk/..gem", "bre__/cload/_shtw/ipunk/__gem"),
        ("abcde/fghij/klmno/prstu", "abcde/fghij/klmno/prstu"),
    ],
)
def test_word_hunts_shapes(text, expected):
    assert parse_board(text, scoring="word-hunt") == parse_board(expected)


def test_only_word_hunt_knows_its_shapes():
    with pytest.raises(InputError, match="ragged"):
        parse_board("bre/cload/shtw/ipunk/gem")


@pytest.mark.parametrize(
    "text",
    [
        "wel/d0n/ex!",
        "w e l\nd 5 n\ne x !",
        "w,e,l\nd,2,n\ne,x,!",
        "3 3\nwel d1n ex!",
        "wel d1n ex2",
    ],
)
def test_squaredles_tiles_that_spell_nothing(text):
    assert board_argument(text, scoring="squaredle") == parse_board("wel/d_n/ex_")


@pytest.mark.parametrize("name", ["day1", "data/day1", "puzzle123", "b1.csv"])
def test_a_missing_file_is_no_squaredle(name):
    with pytest.raises(InputError, match="no such file"):
        board_argument(name, scoring="squaredle")


@pytest.mark.parametrize(
    "text",
    [
        "mo\nte\n\ndl .\n. tw",
        "MO\r\nTE\r\n\r\n\r\nDL -\r\n- TW\r\n\r\n",
        "mo/te\n\ndl ./. tw",
        "mote\n\ndl.\n.tw",
        "m o\nt e\n\n# bonuses\n2L ..\n.. 3W",
        "m,o\nt,e\n,\ndl,\n,tw\n",
        "m\to\nt\te\n\ndl\t\n\ttw\n",
        "2 2\nm o\nt e\n\ndl .\n. tw",
        "mo\n\nte\n\ndl .\n\n. tw",
        '{"board": "mote", "multipliers": "dl ./. tw"}',
        '{"Board": ["mo", "te"], "Multipliers": ["DL .", ". TW"]}',
        '{"board": ["mo", "te"], "multipliers": [["dl", null], ["", "tw"]]}',
    ],
)
def test_every_way_to_write_multipliers(text):
    board = parse_board(text)
    assert board.to_json() == {"board": [[*"mo"], [*"te"]], "multipliers": ["dl .", ". tw"]}
    answer = json.dumps(solve_boggle(board, ["met"]).to_json())
    assert parse_board(board.to_csv()) == parse_board(answer) == board


@pytest.mark.parametrize(
    ("text", "rows"), [("mo\nte\n\n. .\n. .", "mo/te"), ("mo\n\ntw", "mo/tw"), ("a\n\nb", "a/b")]
)
def test_what_follows_an_empty_line_need_not_multiply(text, rows):
    assert parse_board(text) == parse_board(rows)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mo\nte\n\ndl . .\n. tw .", "second grid: the multipliers are for a 2x3 board"),
        ("mo\nte\n\ndl .", "for a 1x2 board"),
        ("mo\nte\n\ndl .\n. xw", "'xw' is not"),
        ('{"board": "mote", "multiplier": []}', "did you mean 'multipliers'"),
        ('{"board": "mote", "words": ["met"]}', "unknown key 'words'"),
        ('{"board": "mote", "multipliers": {"0-0": "tl"}}', "multipliers: write rows"),
        ('{"board": "mote", "multipliers": [[2, 1], [1, 1]]}', "'2' is not"),
        ('{"board": "mote", "values": [[1, -1], [1, 1]]}', "whole numbers from 0"),
        ('{"board": "mote", "values": [[1, 1]]}', "values are for a 1x2 board"),
        ('{"board": "mote", "board": "tome"}', "given twice"),
    ],
)
def test_bad_multipliers_and_keys(text, message):
    with pytest.raises(InputError, match=message):
        parse_board(text)


def test_a_boards_multipliers_count_in_bulk_too():
    boards = ['{"board": "mote", "multipliers": "tw ./. ."}', "mote"]
    assert list(score_boards(boards, ["met", "toe"])) == [4, 2]


@pytest.mark.parametrize(
    ("board", "rules", "note"),
    [
        ("qui/xet", None, "a plain Q gains 2 words"),
        ("qui/xet", "word-hunt", None),
        ("q,u,i\nx,e,t", None, None),
        ("qxu/ixx/txx", None, None),  # the Q is beside no U
        ("qux/xxx", None, None),  # neither reading has a word
        ("mo\nte\n\ndl .\n. .", None, "ignore letter multipliers"),
        ({"board": "mote", "values": [[4, 2], [2, 1]]}, "word-hunt", "ignore the tiles' values"),
    ],
)
def test_notes(board, rules, note):
    notes = [one.text for one in solve_boggle(board, ["quit", "quiet"], rules).notes]
    assert [note in text for text in notes] == [True] * bool(note)


@pytest.mark.parametrize(("word", "board"), [("cæsar", "cae/ras"), ("Œuf", "oe/fu")])
def test_folding_reads_a_ligature_as_two_letters(word, board):
    found = solve_boggle(board, load_lexicon([word], fold_accents=True))
    assert [one.word for one in found.words] == [word.lower()]


@pytest.mark.parametrize("text", ["cat\nact\n", "\ufeffCAT, act # refused\r\n", '["cat", "act"]'])
def test_exclude_takes_a_file(tmp_path, text):
    (path := Path(tmp_path, "refused.txt")).write_text(text, "utf-8")
    for given in path, str(path), [path, "dog"]:
        assert [*load_lexicon(["act", "cat", "cats"], exclude=given)] == ["cats"]
