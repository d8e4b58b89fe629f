from dataclasses import replace

import pytest
from support import EXAMPLES

from wordplan import Bear, InputError, Lexicon, Turn, load_position, parse_position, solve
from wordplan.alphabear.midgame.simulator import play_on
from wordplan.alphabear.rules.cells import Hidden
from wordplan.alphabear.rules.referee import Referee
from wordplan.game import load_level

MIDGAME = load_position(EXAMPLES / "midgame.json")


def test_a_player_is_shown_nothing_of_a_letter_until_its_cell_opens(english):
    """Two deals differ in one corner. The games are the same until that cell opens."""
    level = load_level("5x5")

    def shown(corner):
        deal, seen = [corner, *level.deal(1)[1:]], []

        def player(position):
            turns = solve(position, english, rollouts=30).turns
            seen.append((position, turn := next(iter(turns), None)))
            return turn

        play_on(level.start(deal), player, deal, english)
        return seen

    one, two = shown("e"), shown("z")
    opens = next(n for n, (position, _) in enumerate(one) if position.cells[0] != Hidden())
    assert opens >= 2
    assert one[:opens] == two[:opens]
    assert [game[opens][0].cells[0].letters for game in (one, two)] == ["e", "z"]


@pytest.mark.usefixtures("either_path")
def test_sampled_advice_on_a_game_with_a_known_value(monkeypatch):
    """AB is the only word. Then two cells open: AA or BB ends the game, and AB or BA clears."""
    monkeypatch.setattr("wordplan.alphabear.midgame.exact.MOST_TILES", {})
    position = parse_position({"board": ["A1 B1", "?4 ?4"], "supply": {"a": 1, "b": 1}})
    (choice,) = solve(position, Lexicon.from_words(["ab"]), rollouts=400).choices
    assert choice.expected == pytest.approx(2 + (8 + 16) / 2 + 8 / 2, abs=3 * choice.error)
    assert choice.error == pytest.approx(8 / 400**0.5, rel=0.05)
    assert choice.clear_chance == pytest.approx(0.5, abs=0.08)


def test_advice_repeats_with_a_seed_and_ranks_its_choices(english):
    result = solve(MIDGAME, english, rollouts=300, seed=5)
    assert (
        result
        == solve(MIDGAME, english, rollouts=300, seed=5)
        != solve(MIDGAME, english, rollouts=300, seed=6)
    )
    assert (result.status, result.turns) == ("estimate", (result.choices[0].turn,))
    expected = [choice.expected for choice in result.choices]
    assert expected == sorted(expected, reverse=True)
    assert len(expected) == 5


def test_advice_honours_vocabulary_and_bears(english):
    everyday = english.within("everyday")
    assert all(c.turn.word in everyday for c in solve(MIDGAME, everyday, rollouts=50).choices)
    greedy_bear = replace(MIDGAME, bears=(Bear(bonus=200, starts_with="vog"),))
    assert solve(greedy_bear, english, rollouts=50).turns[0].word.startswith("vog")


def test_advice_summons_when_nothing_else_can_be_spelled():
    position = parse_position({"board": ["@ A2 ?"], "bears": [{"summons": "z"}]})
    assert solve(position, Lexicon.from_words(["za"]), rollouts=5).turns == (
        Turn("za", (1, 0), 5, (0,)),
    )


def test_no_time_still_gives_a_move(english):
    (turn,) = solve(MIDGAME, english, time_limit=0).turns
    assert Referee(MIDGAME, english).judged(turn) == turn


def test_optimal_is_refused_with_the_reason(english):
    with pytest.raises(InputError, match=r"`optimal`.*hidden"):
        solve(MIDGAME, english, optimal=True)


def advised(board, words, **keys):
    """The only letter to come is A, so the games are short and their values known."""
    position = {"board": board, "supply": {"a": 1}, "area_bonus": 0, **keys}
    return solve(position, Lexicon.from_words(words.split()), rollouts=120)


@pytest.mark.usefixtures("either_path")
@pytest.mark.parametrize(
    ("board", "words", "first"),
    [
        (["?egg B9 C9 . D9 E9 . F9!"], "bc de af", "de"),  # the egg gains a point meanwhile
        (["?moon B9 C9 . D9 E9 . F9!"], "bc de af", "de"),
        (["?sun B9 C9 . D9 E9 . F9!"], "bc de af", "bc"),
        (["?megaphone B9 C9 . D9 E9 . F9!"], "bc de af", "de"),
        (["?key B9 C9 . D9 E9 . F2 ?lock"], "bc de aaf", "bc"),
        (["~G2 B9 C9 . D9 E9 . F9! . ?"], "bc de gf", "bc"),
    ],
)
def test_advice_plays_each_cell(board, words, first):
    assert advised(board, words).turns[0].word == first


def test_advice_keeps_an_action_for_when_it_is_worth_most():
    board, words = ["B2 C2 ?12 . F9!"], "bc af"
    assert advised(board, words, bears=["double"]).turns[0] == Turn("bc", (0, 1), 4)
    now = advised(["B20 C2 ?2 . F3!"], words, bears=["double"]).turns[0]
    assert now == Turn("bc", (0, 1), 42, actions=((0, ((0, 0),)),))


@pytest.mark.usefixtures("either_path")
@pytest.mark.parametrize(
    ("power", "word"), [("copy", "bb"), ("summon a", "ab"), ("reveal", ""), ("reroll from a", "")]
)
def test_the_game_goes_on_while_an_action_could_make_a_word(power, word):
    (turn,) = advised(["? B2 C2"], "bb ab", bears=[power]).turns
    assert (turn.word, len(turn.actions)) == (word, 1)


@pytest.mark.usefixtures("either_path")
def test_with_a_target_advice_takes_the_risk_that_can_win():
    """BC makes 12. BD makes 7, and one time in four opens the A that makes 10 more."""
    board, keys = ["C6 B6 D1 ?5", ". . . ."], {"supply": {"a": 1, "z": 3}}
    assert advised(board, "bc bd ac", **keys).turns[0].word == "bc"
    risky = advised(board, "bc bd ac", **keys, points=100, target=113 * 2, bears=["100%"])
    assert (risky.turns[0].word, risky.choices[1].win_chance) == ("bd", pytest.approx(0, abs=0.02))
    assert risky.win_chance == pytest.approx(0.25, abs=0.12)


def test_with_a_reroll_left_the_answer_is_advice(english):
    stuck = {"tiles": "V3 V3 C3", "bears": ["reroll all"]}
    assert solve(stuck, english, rollouts=20).turns[0].word == ""
    sure = solve({"tiles": "C3 A3 T3", "bears": ["reroll all"]}, english, rollouts=50)
    assert (sure.status, sure.turns[0].score, sure.score) == ("estimate", 9, 9)
    with pytest.raises(InputError, match="reroll"):
        solve(stuck, english, optimal=True)
