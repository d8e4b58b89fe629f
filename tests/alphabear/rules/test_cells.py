"""Each special cell, and each action, by a turn in which it changes the result."""

import random
from dataclasses import replace

import pytest

from wordplan import IllegalPlan, InputError, Lexicon, Turn, parse_position, replay, solve
from wordplan.alphabear import Use, format_position
from wordplan.alphabear.midgame.levels import level_from_json
from wordplan.alphabear.rules.actions import asked_by
from wordplan.alphabear.rules.cells import Tile
from wordplan.alphabear.rules.referee import Referee
from wordplan.game import play_turn

WORDS = Lexicon.from_words(["at", "cat", "quit", "it"])


def after(board, word, letters="xxxxxxxxxxxxxxxx", actions=(), **keys):
    """(the rows after a word, its score). Cells open with `letters`, in reading order."""
    position, new = parse_position({"board": board, "new_timer": 3, **keys}), iter(letters)
    referee = Referee(position, WORDS)
    referee.prepare(Turn("", (), actions=actions if word else ()))
    turn = replace(referee.turn_for(word), actions=actions)
    position, score = play_turn(position, turn, lambda _: next(new), WORDS, random.Random(0))
    return format_position(position)["board"], score


def test_cells_open_at_what_they_showed_and_the_rest_change():
    board = ["A2 T3 ?sun .", "?moon ?egg4 . ?sun", "?egg ?megaphone . ?moon"]
    assert after(board, "at")[0] == ["@ @ X12 .", "X2 X4 . ?moon", "?egg2 ?megaphone5 . ?sun"]


def test_a_megaphone_takes_the_word_with_its_bears_but_not_an_actions_points():
    bears, use = ["x2 +1", "score tile"], (Use(1, ((0, 0),)),)
    rows, score = after(["X5 A2 T3 . ?megaphone9"], "at", actions=use, bears=bears)
    assert (rows, score) == (["@ @ @ . ?megaphone11"], 11 + 5)


def test_score_uses_its_tiles_up_and_opens_their_sides_with_no_timer_dropping():
    board, use = ["X5 A2 T3", "? ~C2 ?"], (Use(0, ((0, 0),)),)
    assert after(board, "", "eo", use, bears=["score row"]) == (["@ @ @", "E3 C2 O3"], 10)
    with pytest.raises(IllegalPlan, match="cannot spell"):
        after(["A2 T3"], "at", actions=use, bears=["score tile"])


def test_a_reroll_keeps_the_letters_that_it_could_bring():
    position = parse_position({"board": ["A2 X3 E4"], "bears": ["reroll all from aeio"]})
    assert asked_by(position, Use(0)) == [1]


def test_a_die_changes_place_with_a_plain_cell_and_shows_each_face():
    position, seen = parse_position({"board": ["A2 T2 . ?dice ?5 ? * ? ?egg"]}), set()
    for seed in range(100):
        moved, _ = play_turn(position, Turn("at", (0, 1)), str, WORDS, random.Random(seed))
        seen.add(
            format_position(moved)["board"][0].removeprefix("@ @ . ? ?5 ").removesuffix(" ?egg2")
        )
    faces = ["?dice1", "?dice4", "?dice", "?dice10", "?dice13"]
    assert seen == {form.format(x) for x in faces for form in ("{} * ?", "? * {}")}


def test_a_bulb_lights_two_steps_and_sets_off_bulbs_and_keys():
    board = ["A2 T2 ?bulb ?lock ?bulb ? * ?", ". . ?key ?sun . . . ?lock", "? . ? ? . . . ?"]
    assert after(board, "at")[0] == [
        "@ @ X3 X5 X4 X4 X11 ?",
        ". . X6 X13 . . . X5",
        "? . X4 ? . . . ?",
    ]


def test_only_a_key_opens_a_lock():
    assert after(["A2 T2 ?lock"], "at")[0] == ["@ @ ?lock"]
    assert after(["?key A2 T2 . ?lock"], "at")[0] == ["X5 @ @ . X5"]


def test_ice_runs_and_thaws_only_beside_a_word():
    assert after(["A2 T2 ~C3 ~I3", "~C1 . ~I2 ."], "at")[0] == ["@ @ C2 ~I2", "# . ~I1 ."]
    with pytest.raises(IllegalPlan, match="still iced"):
        replay(parse_position({"board": ["~C3 A2 T2"]}), [Turn("cat", (0, 1, 2))], WORDS)


BOARD = ["A2 T3 C1 #", "I4 ~C2 I1 ?", "C5 ?lock ? ?"]


@pytest.mark.parametrize(
    ("power", "at", "rows", "score"),
    [
        ("add 2", [(1, 1)], ["@ @ # #", "I3 C3 # ?", "C4 ?lock ? ?"], 5),
        ("add 2 row", [(0, 2)], ["@ @ C2 #", "I3 C1 # ?", "C4 ?lock ? ?"], 9),
        ("add 2 due", [], ["@ @ C2 #", "I3 C1 I2 ?", "C4 ?lock ? ?"], 5),
        ("double column", [(1, 0)], ["@ @ # #", "I7 C1 # ?", "C9 ?lock ? ?"], 7),
        ("stop cross", [(1, 1)], ["@ @ # #", "I4! C2! I1! ?", "C4 ?lock ? ?"], 5),
        ("swap", [(0, 0), (1, 2)], ["@ @ # #", "I3 C1 I1 ?", "C4 ?lock ? ?"], 4),
        ("copy", [(0, 1), (2, 0)], ["@ @ # #", "I3 C1 # ?", "T4 ?lock ? ?"], 5),
        ("break", [(0, 3)], ["@ @ # @", "I3 C1 # ?", "C4 ?lock ? ?"], 5),
        ("summon er +2", [(1, 2)], ["@ @ # #", "I3 C1 # E4", "C4 ?lock R4 ?"], 5),
    ],
)
def test_each_action(power, at, rows, score):
    assert after(BOARD, "at", actions=(Use(0, tuple(at)),), bears=[power]) == (rows, score)


def test_reveal_and_reroll_come_before_the_word_is_chosen():
    use = (Use(0, ((1, 2),)),)
    revealed = ["A2 T3 C1 #", "I4 C2 I1 X3", "C5 ?lock Y3 Z3"]
    assert after(BOARD, "", "xyz", use, bears=["reveal"]) == (revealed, 0)
    assert after(BOARD, "", "", use, bears=["reroll row from qu"])[0][1] == "QU4 ~QU2 QU1 ?"
    with pytest.raises(IllegalPlan, match="not known"):
        after(BOARD, "at", actions=use, bears=["reveal"])
    with pytest.raises(IllegalPlan, match="followed by a word"):
        after(BOARD, "", actions=use, bears=["double"])


@pytest.mark.parametrize(
    ("power", "uses", "fault"),
    [
        ("double, wait 1", [[(0, 0)]], "must wait"),
        ("double", [[(0, 0)], [(0, 0)]], "no action left"),
        ("double", [[(0, 3)]], "an open tile"),
        ("break", [[(0, 0)]], "a stone"),
        ("swap", [[(0, 0), (0, 0)]], "two cells"),
        ("reveal", [[(1, 1)]], "not iced"),
        ("double", [[(0, 4)]], "no cell in row 1, column 5"),
    ],
)
def test_illegal_uses(power, uses, fault):
    with pytest.raises(IllegalPlan, match=fault):
        after(BOARD, "at", actions=tuple(Use(0, tuple(at)) for at in uses), bears=[power])


def test_a_wait_runs_down_and_a_use_is_spent():
    position = parse_position({"board": ["A5 T5 I5 T5"], "bears": ["double, 2 uses, wait 1"]})
    position, _ = play_turn(position, Turn("at", (0, 1)), str, WORDS)
    position, score = play_turn(
        position, Turn("it", (0, 1), actions=(Use(0, ((0, 2),)),)), str, WORDS
    )
    assert (score, format_position(position)["bears"]) == (12, [{"action": {"do": "double"}}])


def test_a_power_on_u_leaves_qu_alone():
    bears = ["extends u +2", "freezes u", "supply u x0", "due u +9"]
    position = parse_position({"board": ["QU1 I1 T1 ?"], "bears": bears})
    assert (position.new_tile("qu"), position.new_tile("u")) == (Tile("qu", 3), Tile("u", 5, True))
    assert ("qu" in position.letter_odds(), "u" in position.letter_odds()) == (True, False)
    assert after(["QU1 I1 T1"], "quit", bears=bears)[1] == 3


def test_percents_add_up_and_round_down_on_all_the_points():
    position = {"tiles": "A2 T3", "points": 10, "target": 29, "bears": ["45%", "52%"]}
    answer = solve(position, WORDS).to_json()
    assert (answer["score"], answer["final_score"], answer["win_chance"]) == (5, 29, 1)
    assert solve(position | {"target": 30}, WORDS).win_chance == 0


def test_alphabear_1_scores_five_a_timer_and_every_rectangle():
    position = {"board": ["A2 T3 @ # @", "@ @ @ # @"], "game": "Alphabear 1", "bears": ["+1"]}
    result = solve(position, WORDS, optimal=True)
    assert (result.status, result.turns[0].score, result.area_score) == ("optimal", 26, 27 + 3)


def test_bears_place_their_cells_on_plain_ones_only():
    level = level_from_json(
        {"board": ["+ ~+5 ?1 ?lock ? ? ?"], "bears": ["places 1 sun", "places 9 stars"]}
    )
    row = format_position(level.start(list("abcdefg")))["board"][0].split()
    assert (row[:4], sorted(row[4:])) == (["A4", "~B5", "?1", "?lock"], ["*", "*", "?sun"])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"board": ["A1 ?son"]}, r"row 1, column 2: unknown cell '\?son'; did you mean '\?sun'"),
        ({"board": ["A1 ?sun3"]}, "row 1, column 2: .*takes no number"),
        ({"board": ["A1 ?egg0"]}, "row 1, column 2: timer 0"),
        ({"tiles": "A1 ~B2"}, "ice needs a board"),
        ({"tiles": "A1", "game": "alphabear3"}, "unknown game"),
        ({"tiles": "A1", "target": -1}, "target"),
        ({"tiles": "A1", "bears": [{"action": {"do": "dubble"}}]}, "bear 1: action: .*'double'"),
        (
            {"tiles": "A1", "bears": [{"action": {"do": "add"}}]},
            "bear 1: action: add needs an 'amount'",
        ),
        ({"tiles": "A1", "bears": [{"action": {"do": "stop", "too": 1}}]}, "action: .*mean 'to'"),
        ({"tiles": "A1", "bears": [{"action": {"do": "swap", "to": "all"}}]}, "swap takes no 'to'"),
        ({"tiles": "A1", "bears": [{"action": {"do": "summon"}}]}, "summon needs 'letters'"),
        (
            {"tiles": "A1", "bears": [{"action": "swap"}]},
            "bear 1: action: it must be names and values between { and }",
        ),
        ({"tiles": "A1", "bears": ["+1", "double row"]}, "bear 2: .*'double row' needs a board"),
        ({"tiles": "A1", "bears": [{"places": {"moon": 1}}]}, "bear 1: unknown cell to place"),
    ],
)
def test_bad_input_names_the_place(data, message):
    with pytest.raises(InputError, match=message):
        parse_position(data)
