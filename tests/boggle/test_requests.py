"""What a request about a grid may not do, and what the screen's routes share with the questions."""

import json

import pytest

from wordplan.front.web.worker import Worker

BOARD = "wcas/esgt/npen/apri"


def ask(path, **request):
    body = json.dumps(request).encode()
    return json.loads(Worker().answer("POST", path, body, len(body), lambda: False, print).content)


def test_no_question_reads_a_file(tmp_path):
    (words := tmp_path / "words.txt").write_text("cast\n")
    (board := tmp_path / "board.txt").write_text("ca/ts\n")
    (dice := tmp_path / "dice.csv").write_text("a,b\n")
    assert "error" in ask("/ask/boggle", board=str(board))
    assert "the dice cannot be" in ask("/ask/roll", dice=str(dice))["error"]
    assert "cast" in str(ask("/ask/swipe", board="ca/ts", have=[str(words)])["words"])
    table = {"board": "ca/ts", "players": {"Ann": str(words)}}
    assert ask("/ask/score-players", **table)["players"][0]["words"] == []
    assert "error" in ask("/ask/score-players", board="ca/ts", players=[f"Ann: {words}"])
    assert "not a word" in ask("/ask/score-players", **table, allow=[str(words)])["error"]


@pytest.mark.parametrize(
    ("path", "asked", "message"),
    [
        ("/ask/roll", {"size": "21"}, "441 cells are over the page's limit"),
        ("/ask/swipe", {"board": "a" * 441}, "441 cells are over the page's limit"),
        ("/ask/boggle", {"board": BOARD, "max_paths": 200_001}, "at most 200000"),
        ("/boggle", {"grid": {"cells": [{"tile": "a"}] * 441, "width": 21}}, "page's limit"),
    ],
)
def test_a_question_is_held_to_the_pages_limits(path, asked, message):
    assert message in ask(path, **asked)["error"]


def test_the_screen_has_the_questions_defaults():
    assert ask("/boggle/hints", text=BOARD)["left"] == ask("/ask/hint", board=BOARD)["left"]
    planned = [one["word"].upper() for one in ask("/ask/swipe", board=BOARD)["words"]]
    assert [one["word"] for one in ask("/boggle/swipes", text=BOARD)] == planned


@pytest.mark.parametrize("vocabulary", [None, "everyday"])
def test_the_rare_words_are_named_whatever_the_vocabulary(vocabulary):
    rare = ask("/boggle", text=BOARD, vocabulary=vocabulary)["rare"]
    assert ("PRENT" in rare, "SPENT" in rare) == (True, False)


@pytest.mark.parametrize("tile", ["$", "3", "a b", "a:b"])
def test_a_bad_tile_is_refused_with_no_row_or_column(tile):
    error = ask("/boggle", grid={"cells": [{"tile": tile}], "width": 1})["error"]
    assert error.startswith(f"'{tile}' cannot be a tile")


def test_a_ruling_does_not_cost_a_player_a_rare_word():
    table = {"players": [{"name": "Ann", "words": "prent gesw"}], "allow": ["gesw"]}
    (ann,) = ask("/boggle/standings", text=BOARD, vocabulary="common", **table)["players"]
    assert [one["word"] for one in ann["scored"]] == ["PRENT", "GESW"]
