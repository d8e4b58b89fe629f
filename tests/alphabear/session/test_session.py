"""The game service, with no terminal and no server."""

import json
import subprocess
import sys

import pytest
from support import CASES

from wordplan import InputError, Lexicon
from wordplan.alphabear import parse_bear
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.session import shapes as do
from wordplan.alphabear.session.saving import GameFile, checked, history_from, saved_form
from wordplan.alphabear.session.session import Session
from wordplan.alphabear.session.setup import Setup
from wordplan.alphabear.session.starting import read_level, started
from wordplan.core.errors import Conflict
from wordplan.core.lexicon.personal import PlayerWords, WordChoice
from wordplan.core.store import MemoryStore

WORDS = Lexicon.from_words(["at", "cat", "act", "dog", "god", "do", "go", "zag", "ox", "to"])
FEW = Options(rollouts=20)


def game(board, *bears, letters="", **settings):
    level = read_level(board, Setup([*map(parse_bear, bears)], **settings))
    words = PlayerWords(MemoryStore(), lambda choice: WORDS)
    return Session(started(level, letters, WordChoice()), words)


def play(session, *moves):
    """A text is a word, or if the game is asking, the letters."""
    for move in moves:
        if isinstance(move, str):
            move = do.Spell(move) if session.view().asking is None else do.Letters(move)
        result = session.apply(move)
    return result


def board(session):
    return " ".join(cell.text for cell in session.view().cells)


def test_a_size_opens_at_4_and_brings_new_tiles_at_3():
    session = game("3x5", letters="catxxxxx")
    play(session, "cat", "do")
    assert board(session).startswith("D3 @ @ @ O3 ? X3")


@pytest.mark.parametrize(
    ("settings", "timer"),
    [({"game": "alphabear1"}, 4), ({"game": "alphabear1", "new_timer": 3}, 3), ({}, 3)],
)
def test_new_tiles_follow_the_game_unless_a_timer_is_given(settings, timer):
    session = game("A2 T2 ?", **settings)
    play(session, "at", "x")
    assert board(session) == f"@ @ X{timer}"


MOVES = [
    do.Spell("cat"),
    do.Spell("tac", accept=True),
    do.Reject("cat"),
    do.Forgive("dog"),
    do.Fix(0, "E7"),
    do.Score(40),
    do.UseBear(0, (0,)),
    do.UseBear(1, (2,), "e"),
    do.MoveDice([do.Die(4, 13)]),
    do.ChangeSettings(target=9, vocabulary="common", bears=["+1"]),
    do.See("@ @ @ X5/D3 O3 G3 ?"),
    do.See("@ @ @ X1/@ @ @ E3"),
    do.End(),
]


@pytest.mark.parametrize("move", MOVES, ids=repr)
def test_undo_takes_back_one_whole_move_even_after_saving(move):
    session = game("C3 A3 T3 X3/? ? ? ?dice", "double", "score tile")
    play(session, do.Reject("dog"))
    before, lists = session.history, (session.words.rejected(), session.words.accepted())
    session.apply(move)
    assert session.history != before
    session.history = history_from(saved_form(session.history))
    undone = session.view().undo
    assert play(session, do.Undo()).news == f"Took back {undone}."
    assert saved_form(session.history) == saved_form(before)
    assert (session.words.rejected(), session.words.accepted()) == lists
    assert ("cat" in session.lexicon, "dog" in session.lexicon) == (True, False)


def test_undoing_a_refusal_brings_back_the_word_that_it_took_back():
    session = game("C3 A3 T3/? ? ?")
    play(session, "cat", do.Reject("cat"))
    assert (session.view().words, "cat" in session.lexicon) == ([], False)
    play(session, do.Undo(), "dog")
    assert (board(session), "cat" in session.lexicon) == ("@ @ @ D3 O3 G3", True)


def test_a_step_holds_its_tiles_and_actions():
    session = game("A1 A5 T2 X4", "score tile", "2 letters +3")
    turn = do.TurnShape("at", [1, 2], actions=[do.UseShape(0, [(0, 3)])])
    play(session, do.Play(turn))
    step = json.loads(saved_form(session.history))["steps"][-1]
    assert (step["tiles"], step["actions"], step["score"]) == ([1, 2], [[0, [[0, 3]]]], 4 + 7 + 3)
    assert [bear.added for bear in session.view().bears] == [4, 3]


def test_corrections_while_letters_are_awaited_keep_the_word():
    session = game("C3 A3 T3 X3/?sun ? ? .")
    play(session, "cat", do.Fix(3, "Z"), do.ChangeSettings(target=5), do.Fix(6, "g"), "do")
    assert (board(session), session.view().words) == ("@ @ @ Z2 D12 O3 G3 .", ["CAT"])


def test_the_clock_never_ends_a_game_but_the_player_can():
    session = game("A9 T9 D9 O9 G9 O9/T9 O9 A9 T9 G9 O9", seconds=17)
    play(session, "at", "do", "go")
    view = session.view()
    assert (view.turns_left, view.over, "time would be up" in view.notes[0]) == (0, False, True)
    advice = session.advice()
    assert (bool(advice.offers), "cannot be cleared" in advice.summary) == (True, False)
    play(session, do.ChangeSettings(seconds=40))
    assert session.view().turns_left == 5
    play(session, do.End())
    assert (session.view().over, session.advice().offers) == (True, [])


@pytest.mark.parametrize(
    ("start", "seen", "least"),
    [
        ("C5 A5 T5 X9/D5 O5 G5 .", "@ @ @ X7/@ @ @ .", 15 + 12 + 100),
        ("C5 A5 T5 X9/? ? ? .", "@ @ @ X7/@ @ @ .", 15 + 9 + 100),
    ],
)
def test_a_guessed_score_counts_the_bears_and_carries_no_verdict(start, seen, least):
    session = game(start, "3 letters +50", target=100)
    assert "guess" in play(session, do.See(seen)).news
    view = session.view()
    assert (view.guessed, view.points) == (True, least + 24)
    assert "wins" not in session.advice().summary
    play(session, do.Score(view.points))
    assert (session.view().guessed, "That wins" in session.advice().summary) == (False, True)


def test_a_guessed_score_gives_no_chance_of_winning():
    session = game("C5 A5 T5 O9 X9/? ? ? . ?", target=30)
    assert session.advice(FEW).offers[0].win_chance
    play(session, do.See("@ @ @ O7 X7/@ @ @ . ?"))
    assert [offer.win_chance for offer in session.advice(FEW).offers] == [""]


def test_anagrams_of_different_scores_make_the_score_a_guess():
    session = game("C5 A5 T5 X9 ?", "starts c +9")
    play(session, do.See("@ @ @ X8 ?"))
    assert session.view().guessed
    play(session, do.Undo(), do.See("@ @ @ X8 ?", likely=["cat"]))
    assert (session.view().guessed, session.view().points) == (False, 24 + 12)


def test_a_score_action_is_worked_out_from_a_screenshot():
    session = game("C5 A5 T5 X9 ?", "score tile")
    assert "You used bear 1" in play(session, do.See("@ @ @ @ E2", likely=["cat"])).news
    assert (session.view().points, session.view().bears[0].added) == (15 + 9 + 16, 9)


def test_a_screenshot_of_another_word_takes_the_place_of_the_awaited_one():
    session = game("C3 A3 T3/? ? ?")
    play(session, "at", do.See("@ @ @/D3 O3 G3"))
    assert session.view().points == 9
    play(session, do.Undo())
    assert (session.view().words, session.view().asking) == (["AT"], [4, 5])


def test_every_figure_is_in_the_targets_unit_and_there_is_one_total():
    session = game("C3 A3 T3/@ @ @", "Rich: 3 letters +1, 100%", target=70)
    advice = session.advice()
    assert (advice.offers[0].worth, advice.offers[0].shares) == (20, "Rich +2")
    assert advice.summary == "68 points in all, clearing every tile. That is 2 short of the target."
    assert play(session, "cat").news == "You played CAT for 20."
    assert (session.view().total, session.view().points) == (68, 34)
    play(session, do.Score(35))
    assert session.advice().summary == "70 points, 48 of them for the rectangle. That wins."
    assert session.view().total == 70


@pytest.mark.parametrize(
    ("bear", "tile"), [("freezes z", "Z3!"), ("extends z +3", "Z4"), ("extends x +3", "Z1")]
)
@pytest.mark.parametrize("start", ["? A9 T9 D9 O9 G9 O9", "A9 T9 D9 O9 G9 O9"])
def test_a_typo_put_right_later_gives_the_timer_that_the_letter_would_have(bear, tile, start):
    session, loose = game(start, bear), "?" not in start
    play(session, "at", "x", "do", *[do.Letters("")] * loose, "go", *[do.Letters("")] * loose)
    play(session, do.Fix(0, "z"))
    assert board(session).split()[0] == tile


def test_the_dice_are_asked_for_once_and_undone_with_their_turn():
    session = game("A3 T3 ? . ?dice ? O9")
    play(session, "at", "x")
    assert session.view().asking_dice
    play(session, do.MoveDice([do.Die(5, 13)]))
    assert (session.view().asking_dice, board(session)) == (False, "@ @ X3 . ? ?dice13 O8")
    assert play(session, do.Undo()).news == "Took back AT."


def test_a_review_blames_no_advised_word_and_none_for_a_typo():
    session = game("C3 A3 T3/? ? ?")
    session.apply(do.Play(session.advice(FEW).offers[0].turn))
    play(session, "dog", "do", do.Fix(5, "x"))  # DOG was never there
    assert [(one.cost, one.better) for one in session.review(FEW)] == [(0, None)] * 2


def test_a_review_counts_actions_and_tells_tiles_apart():
    session = game("X4 A1 A5 T5 T5/. . . . .", "score tile")
    play(session, do.UseBear(0, (0,)), do.Spell("at", (2, 3)))
    (verdict,) = session.review()
    assert (verdict.points, verdict.better, verdict.proved) == (
        14,
        "AT (first score tile at 1,1) on other tiles",
        True,
    )


def test_a_file_is_written_only_over_what_was_read(tmp_path):
    one, other = game("A3 T3"), game("D3 O3")
    first, second = GameFile.at(tmp_path / "g.json"), GameFile.at(tmp_path / "g.json")
    first.write(one.history)
    with pytest.raises(Conflict):
        other.apply(do.Reject("do"), second.write)
    assert (tmp_path / "g.json").read_bytes() == saved_form(one.history)
    assert (len(other.history.steps), other.words.rejected()) == (1, [])


def test_a_version_2_game_gains_its_turns_and_keeps_its_new_timer():
    old = json.loads(data := (CASES / "saved-game-2.json").read_bytes())
    history = history_from(saved_form(checked(history_from(data))))
    for was, now in zip(old["steps"], history.steps, strict=True):
        assert (now.saved, now.score) == (was["position"] | {"new_timer": 4}, was["score"])
    turns = [(turn.word, turn.tiles, len(turn.actions)) for _, turn in history.turns()]
    assert turns == [("", (), 1), ("", (), 1), ("cat", (0, 1, 2), 0), ("xis", (0, 3, 1), 0)]
    session = Session(history, PlayerWords(MemoryStore(), lambda choice: WORDS))
    assert ([x.added for x in session.view().bears], history.struck) == ([0, 6, 10], ("korai",))
    play(session, "abcd")
    assert board(session) == "@ @ @ @ @ O2 @ . A5 B4 C5 D4 ?dice10 ?sun ?"


@pytest.mark.parametrize(
    "damage", [{"asking": [[99, 3]]}, {"position": {"tiles": 5}}, {"did": "x"}, {"tiles": "a"}]
)
def test_a_damaged_step_is_refused(damage):
    data = json.loads(saved_form(game("A3 T3 ?").history))
    data["steps"][0] |= damage
    with pytest.raises(InputError):
        checked(history_from(json.dumps(data).encode()))


def test_the_service_and_its_routes_load_no_terminal_server_or_solver():
    code = (
        "import sys; from wordplan.front.web.routes import find; find('GET', '/games', 0);"
        "print({'rich', 'typer', 'starlette', 'uvicorn', 'ortools', 'pysat'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_tiles_bonus_is_typed_kept_and_scored():
    session = game("D2 O2/? ?", "x2")
    play(session, "do", "at+15 c")
    assert (board(session), session.view().cells[2].bonus) == ("@ @ AT3+15 C3", 15)
    play(session, do.See("@ @/AT3 C3"))  # a picture does not show it
    assert (board(session), session.advice().offers[0].points) == ("@ @ AT3+15 C3", 2 * 6 + 15)
    play(session, do.Fix(3, "c+4"))
    assert board(Session(history_from(saved_form(session.history)), session.words)).endswith("C3+4")
    assert play(session, "cat").news == "You played CAT for 31."


@pytest.mark.parametrize("letters", ["+15 a b", "a+ b", "a+1+2 b", "a+9999999 b", "a +5 b"])
def test_a_bonus_that_cannot_be_read_is_refused(letters):
    play(session := game("D2 O2/? ?"), "do")
    with pytest.raises(InputError):
        play(session, letters)
