"""Telling a pictured board's game, and never guessing it."""

import json

import pytest
from grid_painter import screen
from support import public

from wordplan import parse_board
from wordplan.boggle.pictures import board_of, read_grid
from wordplan.boggle.recognising import game_shown
from wordplan.core.pictures.letter_grid.reading import GridLook

PLAIN = "pers/latg/sine/ters"
WORDAMENT, SCRABBLE = "p4 e1 r2/l3 a2 t2/s2 i2 n2", "p3 e1 r1/l1 a1 t1/s1 i1 n1"
WHITE, GREEN, TAN, BLUE = (255, 255, 255), (70, 100, 70), (225, 195, 140), (70, 150, 205)


@pytest.mark.parametrize(
    ("board", "look", "game"),
    [
        (PLAIN, (BLUE, WHITE, True), "standard"),
        ("abcde/" * 4 + "abcde", (BLUE, WHITE, True), "big"),
        ("abc/def", (BLUE, WHITE, True), None),
        (PLAIN, (BLUE, WHITE, False), None),
        (PLAIN, (GREEN, TAN, False), "word-hunt"),
        (PLAIN, (GREEN, WHITE, False), None),
        (PLAIN, (WHITE, TAN, False), None),
        (PLAIN, (WHITE, (225, 225, 225), False), "squaredle"),
        (WORDAMENT, (BLUE, TAN, False), "wordament"),
        ("p4 e1/l3 a2", (BLUE, TAN, False), None),
        (SCRABBLE, (GREEN, TAN, False), None),
        (f"{SCRABBLE}:dw", (BLUE, WHITE, False), "ruzzle"),
        (f"{SCRABBLE}:dw", ((30, 10, 60), WHITE, False), "word-blitz"),
        (f"{SCRABBLE}:dw", (GREEN, TAN, False), None),
    ],
)
def test_a_game_needs_two_signs(board, look, game):
    assert game_shown(parse_board(board), GridLook(*look)) == game


def game_in(picture):
    reading = read_grid(picture)
    return game_shown(board_of(reading), reading.look)


def test_a_screen_of_no_game_is_given_none():
    assert game_in(screen(1).picture) is None


@pytest.mark.thorough
def test_no_real_picture_is_given_another_game():
    pictures = [*map(json.loads, public("grids/boards.jsonl").read_text().splitlines())]
    told = [(game_in(public("grids") / x["file"]), x["game"]) for x in pictures]
    named = [(shown.replace("standard", "boggle"), game) for shown, game in told if shown]
    assert [shown for shown, _ in named] == [game for _, game in named]
    assert len(named) >= 24
