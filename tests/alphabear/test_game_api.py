"""The Python API, as a bot or a notebook uses it."""

import pickle
import threading
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from support import EXAMPLES, KONG

import wordplan
from wordplan import Game, InputError
from wordplan.alphabear import format_position
from wordplan.core.workers import Workers
from wordplan.game import advise, choose_bears, play_game, simulate

WORDS = ["cat", "act", "at", "dog", "do", "go", "to"]
SHOT = EXAMPLES / "screenshot.png"


def rows(game):
    return format_position(game.position)["board"]


def texts(svg):
    return [node.text for node in ElementTree.fromstring(svg).iter() if node.text]


def test_a_position_is_taken_in_every_form(tmp_path):
    (file := tmp_path / "p.json").write_text('{"tiles": "C2 A2 T2"}')
    position = wordplan.parse_position("C2 A2 T2")
    for given in "C2 A2 T2", {"tiles": "C2 A2 T2"}, position, file, str(file):
        assert wordplan.solve(given, WORDS).score == 6
        assert wordplan.replay(given, ["cat"], WORDS).score == 6
        assert [one.cost for one in wordplan.review(given, "at", WORDS)] == [2]


def test_a_screenshot_is_taken_in_every_form():
    reading = wordplan.read_screenshot(SHOT)
    pixels = np.asarray(Image.open(SHOT).convert("RGB"))
    expected = wordplan.solve(reading.position, rollouts=3)
    for given in SHOT, str(SHOT), SHOT.read_bytes(), pixels, reading:
        assert wordplan.solve(given, rollouts=3) == expected
    assert Game(SHOT).position == reading.position


def test_bears_are_taken_in_every_form(tmp_path):
    (file := tmp_path / "bears.txt").write_text("3 letters +10\n")
    bear = wordplan.Bear(length=3, bonus=10)
    for given in "3 letters +10", ["3 letters +10"], bear, [{"length": 3, "bonus": 10}], file:
        assert wordplan.solve("C2 A2 T2", WORDS, bears=given).score == 16


def test_a_vocabulary_narrows_the_list():
    assert wordplan.solve("Z2 A2").score == 4
    assert wordplan.solve("Z2 A2", "everyday").score == 0
    assert wordplan.solve("Z2 A2", vocabulary="everyday").score == 0
    assert Game("Z2 A2", vocabulary="everyday").view.out_of_words


@pytest.mark.parametrize("wrong", [5, 2.5, [1, 2], object(), b"\0", Path("no.json"), "no-such.png"])
def test_what_cannot_be_used_is_an_input_error(wrong):
    game = Game("C2 A2 T2 ?", lexicon=WORDS)
    calls = [
        lambda: wordplan.solve(wrong),
        lambda: wordplan.solve("A1", wrong),
        lambda: wordplan.solve("A1", bears=wrong),
        lambda: wordplan.solve("A1", vocabulary=wrong),
        lambda: wordplan.solve("A1", game=wrong),
        lambda: wordplan.review(wrong, ["at"]),
        lambda: wordplan.review("A1 T1", wrong),
        lambda: wordplan.replay(wrong, []),
        lambda: wordplan.replay("A1 T1", wrong),
        lambda: wordplan.parse_position(wrong),
        lambda: wordplan.load_position(wrong),
        lambda: wordplan.read_screenshot(wrong),
        lambda: Game(wrong),
        lambda: Game("3x3", wrong),
        lambda: Game.resume(wrong),
        lambda: game.play(wrong),
        lambda: game.play("cat", wrong),
        lambda: game.fix(wrong, "A"),
        lambda: game.see(wrong),
        lambda: game.use(wrong),
    ]
    if wrong != 5:
        calls += [lambda: wordplan.solve("A1", target=wrong), lambda: game.set_points(wrong)]
    for call in calls:
        with pytest.raises(InputError):
            call()
    assert not game.view.can_undo


def test_a_result_prints_and_draws_itself(capsys):
    result = wordplan.solve(KONG, bears="<b>[red]: +0", optimal=True)
    assert "Best plan: 55 points, clearing every tile" in str(result)
    assert f"1. {result.turns[0].word.upper()}: 40 points" in texts(result._repr_svg_())
    assert capsys.readouterr().out == ""


def test_a_result_can_cross_to_another_process():
    result = wordplan.solve("C2 A2 T2", WORDS, progress=lambda *_: None, stop=threading.Event())
    assert str(pickle.loads(pickle.dumps(result))) == str(result)


def test_a_game_is_played_undone_saved_resumed_and_reviewed(tmp_path):
    game = Game("C2 A2 T2/? ? ?", lexicon=WORDS, bears="+50%")
    game.play("cat")
    assert game.awaiting == [(1, 0), (1, 1), (1, 2)]
    game.letters("dog")
    game.save(file := tmp_path / "game.json")
    game.play("do")
    assert (game.view.over, game.view.total) == (True, (6 + 6 + 4 * 4) * 3 // 2)
    assert [(one.word, one.better) for one in game.review()][1] == ("DO", "DOG")
    game.undo()

    again = Game.resume(file, WORDS)
    assert rows(again) == rows(game) == ["@ @ @", "D3 O3 G3"]
    again.play(again.advice().offers[0])
    assert again.view.words == ["CAT", "DOG"]
    again.undo(), again.undo()
    assert rows(again) == ["C2 A2 T2", "? ? ?"]


def test_a_game_prints_and_draws_its_advice():
    game = Game("D1 O2 G3", lexicon=WORDS)
    assert "Tap" not in str(game)
    game.advice()
    assert "Tap D 1,1  O 1,2  G 1,3" in str(game)
    assert "tap 3" in texts(game._repr_svg_())


def test_a_game_follows_the_next_board():
    game = Game("C2 A2 T2 O5/? ? ? ?", lexicon=WORDS)
    game.see("@ @ @ O4/D3 X3 G3 ?")
    assert game.view.points == 6


def test_a_saved_game_keeps_its_word_list(tmp_path):
    (words := tmp_path / "words.txt").write_text("zz\n")
    Game("Z1 Z1", lexicon=words).save(file := tmp_path / "game.json")
    assert Game.resume(file).advice().offers[0].word == "ZZ"
    Game("Z2 A2", vocabulary="everyday").save(file, overwrite=True)
    assert Game.resume(file).view.out_of_words


def test_saving_never_loses_another_game_or_file(tmp_path):
    Game("C2 A2 T2", lexicon=WORDS).save(file := tmp_path / "game.json")
    one, other = Game.resume(file, WORDS), Game.resume(file, WORDS)
    one.play("cat"), other.play("at")
    one.save(file)
    (notes := tmp_path / "notes.txt").write_text("mine")
    for save in (
        lambda: other.save(file),
        lambda: Game("D1 O1").save(file),
        lambda: one.save(notes, overwrite=True),
    ):
        with pytest.raises(InputError):
            save()
    assert (Game.resume(file).view.words, notes.read_text()) == (["CAT"], "mine")


def test_a_doubtful_screenshot_proves_nothing_and_starts_no_game():
    position = wordplan.parse_position("C2 A2/T2 @")
    sure = replace(wordplan.read_screenshot(SHOT), position=position, confidence=(1.0,) * 4)
    doubtful = replace(sure, confidence=(1.0, 0.0, 1.0, 1.0))
    assert wordplan.solve(sure, WORDS).status == "optimal"
    assert wordplan.solve(doubtful, WORDS).status == "feasible"
    with pytest.raises(InputError, match=r"cell \(0, 1\) is doubtful"):
        Game(doubtful)


def test_the_simulator_takes_a_level_and_bears_in_any_form(tmp_path):
    (file := tmp_path / "level.txt").write_text("C2 A2 T2\n@ @ @\n")
    for level in file, "C2 A2 T2/@ @ @", {"board": ["C2 A2 T2", "@ @ @"]}:
        assert simulate(level, "longest", 1, WORDS, workers=1).scores == [6 + 24]
    assert play_game("3x3", lambda position: None, lexicon=["zzzz"]).score == 4
    assert advise("C2 A2 T2 ?", WORDS).choices
    assert choose_bears(file, ["+9"], 2, Workers(1)).finalists[0][0][0].bonus == 9
    for call in lambda: simulate(5), lambda: advise(5), lambda: choose_bears(file, 5):
        with pytest.raises(InputError):
            call()
