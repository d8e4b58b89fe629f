"""Ice, actions, summons and Alphabear 1, with every cell open."""

import random
from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from power_oracle import Game, best_with_powers
from strategies import RULES, examples, game_with, games_with_powers
from support import cases

from wordplan import InputError, Lexicon, parse_position, replay, review, solve
from wordplan.alphabear.endgame.problem.endgame import Endgame

DRAWS = max(1, settings().max_examples // 60)  # for each pair of rules


def checked(position, lexicon, **options):
    result = solve(position, lexicon, **options)
    if result.score is not None:
        plan = replay(parse_position(position), result.turns, lexicon)
        assert (plan.score, plan.stones, plan.turns) == (result.score, result.stones, result.turns)
    return result


def assert_exact(game, engine="auto", known=None):
    position, words = game
    lexicon = Lexicon.from_words(words)
    clearing, best = known or best_with_powers(position, words)
    only_stones_win = clearing is None or clearing < position.get("target", 0) <= best
    default = best if only_stones_win else clearing
    for stones, score in ((False, default), (True, best)):
        options = {"allow_stones": stones, "engine": engine, "explain": False}
        result = checked(position, lexicon, optimal=True, **options)
        assert result.clearable == (clearing is not None), game
        assert score <= result.bound, game
        if result.status == "optimal":
            assert result.score == score, game
        else:
            assert position.get("game") == "alphabear1", game
    assert checked(position, lexicon, allow_stones=True, time_limit=0).bound >= best


@pytest.mark.thorough
@pytest.mark.parametrize("rule", RULES)
def test_every_pair_of_rules_equals_brute_force_with_and_without_the_kernel(monkeypatch, rule):
    for other, draw in product(RULES[RULES.index(rule) :], range(DRAWS)):
        rng = random.Random(f"{rule} {other} {draw}")
        # The slow path starts CP-SAT once for each schedule of actions, so it gets small boards.
        both_paths = (draw + RULES.index(rule) + RULES.index(other)) % 3 == 0
        game = game_with([rule, other], rng, most_tiles=4 if both_paths else 6)
        known = best_with_powers(*game)
        for slow in ("", "1")[: 1 + both_paths]:
            monkeypatch.setenv("WORDPLAN_NO_KERNEL", slow)
            assert_exact(game, known=known)


@examples(1 / 2)
@given(st.randoms(use_true_random=True))
def test_dead_ice_among_live_copies_equals_brute_force(rng):
    assert_exact(game_with(["dead ice"], rng))


@pytest.mark.usefixtures("either_path")
@pytest.mark.parametrize(("row", "score"), [("N1 A2 O2 O3 ~N1", 22), ("W3 R2 O4 O3 # ~R4", 26)])
def test_an_iced_copy_that_never_thaws_hides_no_plan(english, row, score):
    result = checked({"board": [row]}, english, optimal=True)
    assert (result.status, result.score) == ("optimal", score)


def test_the_kernel_refuses_copies_that_are_out_of_order():
    from wordplan._kernel._native import Stock

    endgame = Endgame(parse_position("A1 A2 T2 T2"), Lexicon.from_words(["at"]))
    tables = {"kind": endgame.kind, "shown": endgame.shown, "extra": endgame.extra}
    stock = Stock(kinds=2, least_turns=0, order=np.array([1, 0, 2, 3]), ice=[], **tables)
    with pytest.raises(ValueError, match="must be in order"):
        endgame.problem.restocked(stock)


@examples(1 / 4)
@given(games_with_powers())
def test_schedules_in_small_batches_and_large_boards_of_alphabear_1_stay_true(monkeypatch, game):
    monkeypatch.setattr("wordplan.alphabear.endgame.proof.schedule_list.FIRST_BATCH", 1)
    monkeypatch.setattr("wordplan.alphabear.endgame.problem.alphabear1_goals.ALL_SUBSETS", 0)
    assert_exact(game)


@examples(1 / 6)
@given(games_with_powers(most_tiles=4))
def test_both_engines_give_the_same_top_plans(game):
    position, lexicon = game[0] | {"game": "alphabear2"}, Lexicon.from_words(game[1])
    options = {"optimal": True, "allow_stones": True, "top": 3}
    search, cpsat = (checked(position, lexicon, engine=x, **options) for x in ("search", "cpsat"))
    assert [plan.score for plan in search.plans] == [plan.score for plan in cpsat.plans]
    assert search.score == best_with_powers(position, game[1])[1]


@pytest.mark.parametrize(("slow", "step"), [("", 1), ("1", 12)])
@pytest.mark.parametrize("name", ["powers-small", "tally", "dead-ice"])
def test_known_boards(english, monkeypatch, name, slow, step):
    monkeypatch.setenv("WORDPLAN_NO_KERNEL", slow)
    for case in cases(name)[::step]:
        result = checked(case["position"], english, optimal=True, allow_stones=True, explain=False)
        assert (result.status, result.score) == ("optimal", case["score_with_stones"]), case


def test_the_brute_force_has_the_known_answers(english):
    for case in (*cases("powers-small")[2:4], *cases("tally")[1:3]):
        letters = Counter(
            "".join(x[0] for x in Game(case["position"], []).cells if type(x) is tuple)
        )
        alphabet = "".join(letters)
        words = [word for word in english if not word.strip(alphabet) and Counter(word) <= letters]
        assert best_with_powers(case["position"], words)[1] == case["score_with_stones"]


def test_too_many_schedules_are_not_called_optimal(english, monkeypatch):
    monkeypatch.setattr("wordplan.alphabear.endgame.proof.schedule_list.FIRST_BATCH", 1)
    monkeypatch.setattr("wordplan.alphabear.endgame.proof.schedule_list.SCHEDULE_BYTES", 3_000_000)
    position = {"tiles": "C1 A2 T3 S4 V1 E2", "bears": ["swap, 3 uses"]}
    result = checked(position, english, optimal=True)
    assert (result.status, result.out_of_memory) == ("feasible", True)


@pytest.mark.parametrize("engine", ["sat", "backtrack", "greedy"])
def test_an_engine_without_actions_says_so(english, engine):
    with pytest.raises(InputError, match="does not support the action double"):
        solve({"tiles": "A1 T1", "bears": ["double"]}, english, engine=engine)


@pytest.mark.parametrize("engine", ["sat", "backtrack", "greedy"])
def test_those_engines_still_try_some_summons(engine):
    position, lexicon = {"tiles": "C3", "bears": ["summons z"]}, Lexicon.from_words(["cz"])
    result = checked(position, lexicon, engine=engine)
    assert (result.status, result.score) == ("feasible", 6)


def test_a_review_credits_the_player_with_the_best_use_of_the_bears():
    lexicon = Lexicon.from_words(["at", "tat", "ox"])
    position = {"tiles": "A2 T2 X3", "bears": ["copy", "summons o"]}
    (verdict,) = review(position, ["tat"], lexicon)
    assert (verdict.after.score, verdict.before.score, verdict.proved) == (7, 9, True)
    assert verdict.turn.actions == ((0, ((0, 1), (0, 2))),)
    with pytest.raises(InputError, match="cannot spell"):
        review(position, ["tat", "tat"], lexicon)


def test_an_action_may_take_the_last_tile_off_the_board():
    position = {"board": ["Q1 @"], "bears": ["break"]}
    assert checked(position, Lexicon.from_words(["at"]), allow_stones=True).status == "optimal"
