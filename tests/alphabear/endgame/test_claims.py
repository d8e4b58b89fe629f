"""A bound or a chance is given only when it is known."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import best_scores
from strategies import games
from support import EXAMPLES

from wordplan import Lexicon, solve
from wordplan.research import from_three_partition


@pytest.mark.parametrize("engine", ["auto", "cpsat"])
def test_a_position_that_cannot_be_cleared_has_no_bound(engine):
    reduction, told = from_three_partition([1, 1, 1, 1, 1, 7]), []
    result = solve(
        reduction.position,
        reduction.lexicon,
        must_clear=True,
        optimal=True,
        explain=False,
        engine=engine,
        progress=lambda best, bound: told.append(bound),
    )
    assert (result.status, result.bound) == ("infeasible", None)
    assert min(told) >= 0


@given(games(rules=False), st.integers(1, 25), st.sampled_from(["auto", "greedy", "backtrack"]))
def test_chances_and_bounds_hold_for_the_best_play(game, target, engine):
    position, words = game
    told = []
    result = solve(
        position | {"target": target},
        Lexicon.from_words(words),
        engine=engine,
        progress=lambda best, bound: told.append(bound),
    )
    can_win = best_scores(position, words)[1] >= target
    assert result.win_chance == can_win or (result.win_chance, result.status) == (None, "feasible")
    assert min(told, default=result.score) >= result.score


def test_an_unproved_plan_that_falls_short_does_not_rule_a_win_out(cli, default_list):
    command = "alphabear", EXAMPLES / "endgame.json", "--engine", "greedy", "--target"
    answer = cli(*command, 55, "--json").json  # which the best plan makes
    assert answer["score"] < 55 <= answer["bound"]
    assert "win_chance" not in answer
    assert "though a better plan may reach it" in cli(*command, 55).out
    assert cli(*command, answer["bound"] + 1, "--json").json["win_chance"] == 0
    assert "may reach it" not in cli(*command, answer["bound"] + 1).out


def test_a_board_in_doubt_does_not_rule_a_win_out():
    result = solve({"tiles": "C2 A2 T1", "target": 99}, ["cat"])
    assert (result.win_chance, result.in_doubt().win_chance) == (0, None)


def test_two_games_played_out_give_no_chance():
    position = {"board": ["? ? ? ?", "C2 A2 T1 S3", "? ? ? ?", "? ? ? ?"], "target": 60}
    result = solve(position, rollouts=2)
    assert (result.choices[0].rollouts, result.win_chance) == (2, None)
