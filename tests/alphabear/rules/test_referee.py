import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import largest_area
from support import KONG

from wordplan import IllegalPlan, Lexicon, Turn, parse_position, replay
from wordplan.alphabear.rules.rectangles import largest_rectangle
from wordplan.alphabear.rules.referee import Referee


def play(position, words, lexicon):
    referee = Referee(parse_position(position), lexicon)
    for word in words:
        referee.play(referee.turn_for(word))
    return referee


@pytest.mark.parametrize(
    ("words", "score"),
    [
        (["worshipped", "korai"], 40 + 15),
        (["worshipper", "daiko"], 40 + 15),
        (["roadworks", "hippie"], 36 + 18),
    ],
)
def test_kongs_plans(english, words, score):
    plan = play(KONG, words, english).finish()
    assert (plan.score, plan.clears) == (score, True)


@pytest.mark.parametrize(
    ("bears", "word", "score"),
    [
        ([{"ends_with": "-ED", "bonus": 10}], "feasted", 13 + 10),
        ([{"ends_with": "ed", "bonus": 10}], "defeats", 13),
        ([{"multiplier": 2, "bonus": 1}, {"multiplier": 3, "bonus": 4}], "feasted", 3 * 13 + 5),
        ([{"doubled_letter": True, "bonus": 7}], "feed", 7 + 7),
        ([{"doubled_letter": True, "bonus": 7}], "fete", 7),
        ([{"copies": {"e": 2}, "bonus": 7}], "fete", 7 + 7),
        ([{"points_per_letter": {"e": 3}}], "fete", 7 + 6),
        ([{"at_timer_one": "f", "bonus": 7}], "fat", 5 + 7),
        ([{"at_timer_one": "a", "bonus": 7}], "fat", 5),
    ],
)
def test_bears(english, bears, word, score):
    position = {"tiles": "F1 E2 A2 S2 T2 E2 D2", "bears": bears}
    assert play(position, [word], english).turns[0].score == score


def test_qu_is_one_tile_and_two_letters(english):
    position = {"tiles": "QU2 I2 T2", "bears": [{"length": 4, "bonus": 5}]}
    assert play(position, ["quit"], english).finish().score == 6 + 5


def test_a_frozen_timer_does_not_drop(english):
    position = {"tiles": "A2 T2 Z1 A2", "bears": [{"freezes": "z"}]}
    assert [turn.score for turn in play(position, ["at", "za"], english).turns] == [4, 2]


@pytest.mark.parametrize(
    ("turns", "fault"),
    [
        ([Turn("ba", (1, 0))], "not a word"),
        ([Turn("ab", (0, 9))], "no such tile"),
        ([Turn("ab", (0, 1)), Turn("ab", (0, 1))], "used twice"),
        ([Turn("ab", (1, 0))], "spell something else"),
        ([Turn("ab", (0, 1)), Turn("ab", (2, 3))], "stone"),
        ([Turn("ab", (2, 3))], "not over"),
    ],
)
def test_illegal_plans(turns, fault):
    with pytest.raises(IllegalPlan, match=fault):
        replay(parse_position("A2 B2 A2 B1"), turns, Lexicon.from_words(["ab"]))


@given(
    st.integers(1, 6).flatmap(
        lambda n: st.lists(st.lists(st.booleans(), min_size=n, max_size=n), min_size=1, max_size=6)
    )
)
def test_the_rectangle_equals_the_naive_one(rows):
    box = largest_rectangle([free for row in rows for free in row], len(rows[0]))
    assert box.area == largest_area(rows)
    assert all(all(row[box.left : box.right]) for row in rows[box.top : box.bottom])
