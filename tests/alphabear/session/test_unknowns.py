"""A game asks or says what it does not know: the score, the level, and what rarer words do."""

import itertools
import json
import threading

import pytest
from painter import screenshot
from support import public

import wordplan
from wordplan import Game, InputError, parse_position
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.session import shapes as do
from wordplan.alphabear.session.following import AnotherGame, check_follows, witnesses
from wordplan.alphabear.session.practice import dealt
from wordplan.alphabear.session.progress import Reviewable, progress_over
from wordplan.alphabear.session.session import Session
from wordplan.alphabear.session.setup import Setup
from wordplan.core.lexicon.personal import PlayerWords, WordChoice
from wordplan.core.store import MemoryStore

RARE_ENDING = "@ @ @/D3 O3 G3/Z5 E5 K5/@ @ @"
MIDWAY = ["@ @ @", "C3 A3 T3", "@ @ @"]


def test_a_game_goes_on_while_a_rarer_word_is_left():
    game = Game(RARE_ENDING, vocabulary="everyday", target=55)
    summary = game.advice().summary
    assert "Only everyday words were tried. With rarer words it can be won" in summary
    game.play("dog")
    assert (game.view.over, game.view.out_of_words) == (False, True)
    offer = game.advice().offers[0]
    assert (offer.word, offer.rare) == ("ZEK", True)
    game.play("zek")
    assert game.view.over
    assert "That wins" in game.advice().summary


def test_a_game_goes_on_while_a_word_that_we_do_not_suggest_is_left():
    game = Game("@ @ @/W3 G3 O3")
    game.reject("go")
    for word in "ow", "wo":
        game.reject(word)
    assert (game.view.over, game.advice().offers) == (False, [])
    assert "the game takes others" in game.view.notes[0]
    assert "Game over" not in str(game)


@pytest.mark.thorough
def test_the_score_of_a_pictured_game_is_not_taken_for_0(cli, tmp_path):
    (shot := tmp_path / "shot.png").write_bytes(screenshot(MIDWAY))
    run = cli("alphabear", shot, "--target", 1500, "--json")
    assert {"final_score", "win_chance"}.isdisjoint(run.json)
    assert "give --points" in run.err
    assert cli("alphabear", shot, "--target", 1500, "--points", 1440, "--json").json["win_chance"]
    assert "not known" in str(wordplan.solve(shot, target=1500))
    assert "Score not known" in cli("play", shot, "--target", 1500).out

    game = Game(shot, target=1500)
    assert game.view.unscored
    assert "short" not in game.advice().summary
    game.set_points(1440)
    assert not game.view.unscored
    assert "That wins" in game.advice().summary


def test_a_pictured_first_board_has_no_points_yet():
    assert not Game(screenshot(["? ? ?", "C3 A3 T3", "? @ ?"])).view.guessed


FIRST = "? ? ? ? ?/? K4 I4 T4 ?/? H4 @ G4 ?/? ? ? ? ?"


@pytest.mark.parametrize(
    "later",
    [
        "@ @ @ @ @/@ @ @ @ @/@ E3 @ @ @/@ @ @ @ W1",  # another letter where a tile was
        "@ @ @ @ @/@ @ @ @ @/@ @ # @ @/@ @ @ @ W1",  # a stone where a cell was cleared
        "@ @ A4 ? ?/B4 # # # ?/? # @ # ?/? ? ? ? ?",  # play that no word could have reached
    ],
)
def test_a_board_of_another_level_is_refused(later):
    with pytest.raises(InputError, match="another level"):
        Game(FIRST).see(later)


def test_one_mistyped_letter_is_no_other_level():
    (game := Game(FIRST)).see("? A3 B3 C3 ?/D3 @ @ @ E3/? N3 @ G3 ?/? ? ? ? ?")
    assert game.view.words == ["KIT"]


def test_no_real_screenshot_is_taken_for_a_later_state_of_another_level_unremarked():
    rows = map(json.loads, public("screenshots/boards.jsonl").read_text().splitlines())
    boards = {row["file"]: parse_position({"board": row["board"]}) for row in rows}
    followed = set()
    for first, later in itertools.permutations(boards, 2):
        try:
            check_follows(boards[first], boards[later])
        except AnotherGame:
            continue
        followed.add((first[:2], later[:2], witnesses(boards[first], boards[later])))
    same_game = ["01 02 07 06", "10 03 04", "13 12"]  # by their stars and letters, in order of play
    pairs = {pair for game in same_game for pair in itertools.combinations(game.split(), 2)}
    assert {pair[:2] for pair in followed if pair[2]} <= pairs <= {pair[:2] for pair in followed}
    assert ("09", "11", 0) not in followed


def practice(*moves, target=None, hints=True):
    history = dealt("C3 A3 T3/D4 O4 G4", 1, Setup(target=target), WordChoice())
    session = Session(history.changed(hints=hints), PlayerWords(MemoryStore()))
    for move in moves:
        session.hint(move) if isinstance(move, int) else session.apply(move)
    return session


def progress(*sessions, stop=None, tell=lambda *_: None):
    games = (Reviewable(n, lambda x=session: x) for n, session in enumerate(sessions))
    return progress_over(games, Options(stop=stop), tell)


def test_giving_up_is_no_win_and_no_game_without_mistakes():
    session = practice(do.Spell("cat"), do.End(), target=1)
    assert session.advice().summary.startswith("You gave up, at 21 points")
    assert "wins" not in session.advice().summary
    assert progress(session).summary.endswith("Left out: 1 game that you gave up.")


@pytest.mark.parametrize(("hint", "hints", "counts"), [(4, True, 0), (1, False, 0), (2, True, 1)])
def test_a_word_that_was_shown_is_not_the_players_find(hint, hints, counts):
    session = practice(hint, hints=hints)
    session.apply(do.Spell(session.current_advice.offers[0].word))
    assert len(progress(session).games) == counts


def test_progress_that_was_stopped_says_so():
    stop, sessions = threading.Event(), [practice(do.Spell("cat")) for _ in range(3)]
    trend = progress(*sessions, stop=stop, tell=lambda done, _: done and stop.set())
    assert (trend.unreviewed, trend.summary[:39]) == (2, "Stopped after 1 of 3 games. Over 1 game")
