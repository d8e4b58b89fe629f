"""Alphabear's questions: one review, and what a request may and may not do."""

import json
import sys
from pathlib import Path

import pytest
from hypothesis import assume, given
from oracles import best_scores
from strategies import games

import wordplan
from wordplan import Game, InputError, Lexicon
from wordplan.front.web.worker import Worker

COPIES = "U3 T4 R4 I3 I4 E5 V5 A1 S5 Z4 D5 F3 D5 D1 P1"


def ask(question, worker=None, **request):
    body = json.dumps(request).encode()
    reply = (worker or Worker()).answer(
        "POST", f"/ask/{question}", body, len(body), lambda: False, print
    )
    return reply.status, json.loads(reply.content)


@pytest.mark.parametrize("bears", [[], ["--bear", "100%"]])
def test_review_and_check_agree_where_the_copies_matter(cli, bears):
    given = COPIES, "privatized", "--json", "--time-limit", 30, *bears
    (reviewed,), checked = cli("review", *given).json["words"], cli("check", *given).json
    for key in "score", "cost", "proved", "reasons":
        assert reviewed[key] == checked[key]
    assert checked["score"] == 36


def test_a_cost_has_the_bears_percents():
    words = ["cat", "at"]
    assert wordplan.review("C2 A2 T2", "at", words, bears="100%")[0].cost == 4
    assert wordplan.check("C2 A2 T2", "at", words, bears="100%").cost == 4


@given(games())
def test_review_and_check_charge_what_brute_force_does(game):
    position, words = game
    lexicon = Lexicon.from_words(words)
    assume(turns := wordplan.solve(position, lexicon, engine="greedy").turns)
    word = turns[0].word
    cost = best_scores(position, words)[1] - best_scores(position, words, (word,))[1]
    (reviewed,) = wordplan.review(position, [word], lexicon)
    checked = wordplan.check(position, word, lexicon, time_limit=30)
    assert (reviewed.cost, checked.cost, reviewed.points) == (cost, cost, checked.points)


def test_a_check_names_its_tiles_unless_they_are_the_most_urgent():
    assert wordplan.check("A1 A5 T1", "at", ["at"]).says.endswith("on its best tiles at 1,2 1,3.")
    assert wordplan.check("A1 A5 T1", "at", ["at"], at=[(0, 0)]).cost == 4
    assert wordplan.check("A1 T1", "at", ["at"]).says == "Proved best."


def test_a_game_of_loose_tiles_says_that_it_expects_more_letters():
    assert "more letters will come" in Game("C2 A2 T2").check("cat").says
    assert "more letters" not in Game("C2/A2/T2").check("cat").says


@pytest.mark.parametrize("command", ["alphabear", "play", "practice", "words", "simulate", "bears"])
def test_another_games_board_is_sent_to_its_command(cli, command):
    run = cli(command, "pers/latg/sine/ters")
    assert (run.code, "`wordplan boggle`" in run.err) == (2, True)


@pytest.mark.parametrize("board", ["pers/latg/sine/ters", '[["a", "t"], ["e", "s"]]'])
@pytest.mark.parametrize("call", [wordplan.solve, Game])
def test_python_refuses_another_games_board_too(call, board):
    with pytest.raises(InputError, match="not an Alphabear board"):
        call(board)


def test_a_batch_refuses_faulty_options_before_any_line(cli):
    run = cli("alphabear", "--batch", "--top", 0, stdin="cat\ndog\n")
    assert (run.code, run.out) == (2, "")


def test_a_request_never_names_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("p.json").write_text('{"tiles": "Z9 O9 O9"}')
    Path("bears.txt").write_text("+100")
    Path("words.txt").write_text("cat")
    assert "zoo" not in str(ask("alphabear", position="p.json"))
    assert ask("alphabear", position="cat", bears=["bears.txt"])[0] in (400, 404)
    assert "cat" not in str(ask("alphabear", position="cat", require=["words.txt"]))
    assert ask("alphabear", position="cat", dictionary="words.txt")[0] == 400


@pytest.mark.parametrize(
    ("question", "more"),
    [("alphabear", {}), ("review", {"words": ["at"]}), ("check", {"word": "at"}), ("words", {})],
)
def test_a_request_is_held_to_the_pages_cells(question, more):
    status, answer = ask(question, position="at" * 201, **more)
    assert (status, "limit of 400" in answer["error"]) == (400, True)


def test_a_request_heeds_the_players_words_and_bears():
    worker, roster = Worker(), {"bears": [{"name": "Dice", "bonus": 10}]}
    worker.load([("rejected.txt", b"act\n", 0), ("roster.json", json.dumps(roster).encode(), 0)])
    found = ask("words", worker, position="C1 A1 T1", tiles=["c"], bears=["Dice"])[1]
    assert [(word["word"], word["worth"]) for word in found["words"]] == [("CAT", 13)]


@pytest.mark.parametrize("settings", [{"engine": "cpsat"}, {"engine": "sat"}])
def test_the_app_refuses_what_needs_a_solver_that_it_lacks(monkeypatch, settings):
    for name in [*sys.modules]:
        if name.startswith(("ortools", "pysat")) or ".cpsat" in name or ".engines.sat" in name:
            monkeypatch.delitem(sys.modules, name)
    for name in "ortools", "pysat":
        monkeypatch.setitem(sys.modules, name, None)
    status, answer = ask("alphabear", position="C2 A2 T2 S1 O3", **settings)
    assert (status, "the app lacks" in answer["error"]) == (400, True)
    assert ask("alphabear", position="C9 A9 T9", optimal=True)[1]["status"] == "optimal"
    assert ask("alphabear", position="C9 A9 T9", require=["at"])[1]["status"] == "optimal"
    assert ask("review", position="C9 A9 T9", words=["at"])[1]["words"][0]["proved"]


def test_review_and_check_agree_on_a_word_beyond_the_vocabulary(cli):
    for position, word in ("S2 R4 P1 L4 P2 T1 R3 T3", "st"), ("Q2 A2 T2 S3", "qat"):
        asked = position, word, "--vocabulary", "common"
        (reviewed,) = cli("review", *asked, "--json").json["words"]
        assert reviewed["cost"] == cli("check", *asked, "--json").json["cost"]
        assert word.upper() in cli("review", *asked).out


def test_half_a_character_is_no_word():
    for question, word in (wordplan.check, "a\ud800"), (wordplan.review, ["a\ud800"]):
        with pytest.raises(wordplan.InputError):
            question("C2 A2 T2", word)
