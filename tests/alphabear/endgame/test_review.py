import pytest
from hypothesis import assume, given
from oracles import best_scores
from strategies import games
from support import KONG

from wordplan import IllegalPlan, Lexicon, parse_position, review, solve
from wordplan.alphabear.endgame.analysis.anagrams import anagrams


def test_workshopped_leaves_raii(english):
    (verdict,) = review(KONG, ["WORKSHOPPED"], english)
    assert sorted(KONG.split()[tile][0] for tile in verdict.left) == sorted("RAII")
    assert (verdict.cost, verdict.after.clearable, verdict.proved) == (55 - (44 + 9), False, True)


def test_each_word_is_charged_its_own_loss(english):
    assert [verdict.cost for verdict in review(KONG, ["roadworks", "hippie"], english)] == [1, 0]


def test_a_word_that_cannot_be_played_is_named(english):
    with pytest.raises(IllegalPlan, match=r"turn 2, 'WORK'.*cannot spell"):
        review(KONG, ["roadworks", "work"], english)


@given(games())
def test_best_play_after_each_word_equals_brute_force(game):
    position, words = game
    lexicon = Lexicon.from_words(words)
    assume(played := [turn.word for turn in solve(position, lexicon, engine="greedy").turns])
    for count, verdict in enumerate(review(position, played, lexicon, allow_stones=True), 1):
        clearing, best = best_scores(position, words, tuple(played[:count]))
        assert (verdict.after.score, verdict.after.clearable) == (best, clearing is not None)


@pytest.mark.parametrize(("bears", "others"), [([], 2), ([{"ends_with": "ed", "bonus": 10}], 0)])
def test_anagrams_are_listed_only_if_they_score_the_same(bears, others):
    position = parse_position({"tiles": "F1 E1 A1 S1 T1 E1 D1", "bears": bears})
    lexicon = Lexicon.from_words(["feasted", "defeats", "defaste", "feast"])
    assert len(anagrams(position, solve(position, lexicon).plans[0], lexicon)[0]) == others
