"""The public CP-SAT model, and CP-SAT's part under `optimal`."""

import runpy
from itertools import islice

import pytest
from hypothesis import given, settings
from oracles import best_scores, endings
from ortools.linear_solver.python import model_builder
from strategies import games
from support import KONG, ROOT, cases

from wordplan import InputError, endgame_model, solve
from wordplan.alphabear.endgame import thresholds


@given(games())
def test_its_maximum_is_the_best_score_and_its_variables_are_the_plan(game):
    for allow_stones, score in zip((False, True), best_scores(*game)):
        status, plan, solver = (model := endgame_model(*game, allow_stones=allow_stones)).solve()
        assert (status, plan and plan.score) == (
            "infeasible" if score is None else "optimal",
            score,
        )
        if plan:
            turns = [*enumerate(plan.turns, 1)]
            chosen = (
                {k for k, x in of.items() if solver.value(x)} for of in (model.plays, model.takes)
            )
            assert next(chosen) == {(turn.word, n) for n, turn in turns}
            assert next(chosen) == {(tile, n) for n, turn in turns for tile in turn.tiles}


@given(games(rules=False))
def test_an_objective_of_ones_own_equals_brute_force(game):
    model = endgame_model(*game, allow_stones=True)
    model.cp.maximize(sum(model.plays.values()))
    assert len(model.solve().plan.turns) == max(len(words) for _, words in endings(*game))


def test_no_word_twice_leaves_the_anagram():
    model = endgame_model("W1 A1 S1 W2 A2 S2", ["was", "saw"])
    for word in model.words:
        model.cp.add(model.times_played(word) <= 1)
    assert {turn.word for turn in model.solve().plan.turns} == {"was", "saw"}
    model.cp.add(model.is_played(0) == 0)
    assert model.solve().status == "infeasible"


def test_a_position_that_no_single_model_covers_is_refused():
    with pytest.raises(InputError, match="every tile open"):
        endgame_model("? ?/A3 T3")


@pytest.mark.thorough
def test_the_worked_example(capsys):
    runpy.run_path(str(ROOT / "models" / "example.py"))
    lines = capsys.readouterr().out.splitlines()
    first, second, third = (line.partition(": ")[2] for line in lines)
    assert first.startswith(f"optimal, {solve(KONG, 'common').score} points")
    assert "k" in second.split("'")[1]
    assert third.count("'") > second.count("'")


@pytest.mark.parametrize("case", [x for x in cases("endgames") if x["size"] == 25][:4])
def test_both_engines_prove_an_optimal_plan(english, case):
    result = solve(case["position"], english, optimal=True)
    assert (result.score, result.proved_by) == (case["score"], ("search", "cpsat"))


def test_past_its_budget_the_searchs_proof_stands_alone(monkeypatch):
    monkeypatch.setattr(thresholds, "SECOND_PROOF_PAIRS", 0)
    result = solve(KONG, optimal=True)
    assert (result.status, result.proved_by) == ("optimal", ("search",))


def test_the_plan_is_the_most_familiar_of_its_score(english):
    def obscurity(words):
        return sum(english.level(word) ** 2 for word in words)

    for case in [x for x in cases("endgames") if x["size"] == 15][:3]:
        plans = solve(case["position"], english, top=60, optimal=True).plans
        tied = [[turn.word for turn in x.turns] for x in plans if x.score == case["score"]]
        chosen = [turn.word for turn in solve(case["position"], english, optimal=True).turns]
        assert obscurity(chosen) <= min(map(obscurity, tied))


@given(games(rules=False))
@settings(max_examples=10)
def test_solutions_are_the_sequences_of_words_that_clear_best_first(game):
    plans = list(islice(endgame_model(*game).solutions(), 25))
    assert len({tuple(turn.word for turn in plan.turns) for plan in plans}) == len(plans)
    assert len(plans) == min(solve(*game, count=True).count, 25)
    assert [plan.score for plan in plans] == sorted((plan.score for plan in plans), reverse=True)


def test_solutions_obey_ones_own_constraints_and_leave_the_model_alone():
    model = endgame_model("W1 A1 S1 W2 A2 S2", ["was", "saw"])
    model.cp.add(model.times_played("was") <= 1)
    for _ in range(2):
        words = sorted(" ".join(turn.word for turn in plan.turns) for plan in model.solutions())
        assert words == ["saw saw", "saw was", "was saw"]
    assert len(list(model.solutions(limit=2))) == 2
    with pytest.raises(TimeoutError):
        next(model.solutions(time_limit=0))


def test_the_changed_model_is_exported(tmp_path):
    model = endgame_model("C3! A3! T3! D2 O2 G2", ["cat", "dog"])
    assert model.solve().plan.score == 15
    model.cp.add_implication(~model.plays["cat", 1], ~model.plays["dog", 1])
    with pytest.raises(InputError, match="numbered from 0 to 5"):
        model.is_played(6)
    model.cp.minimize(5 - model.score)
    model.export(tmp_path / "mine.mps")
    (program := model_builder.Model()).import_from_mps_file(str(tmp_path / "mine.mps"))
    (solver := model_builder.Solver("sat")).solve(program)
    assert solver.objective_value == model.solve().solver.objective_value == 5 - 12
    model.cp.add(model.score != 7)
    with pytest.raises(InputError, match="cannot hold a constraint that is not linear"):
        model.export(tmp_path / "mine.lp")
    model.export(tmp_path / "mine.pbtxt")
    assert (tmp_path / "mine.pbtxt").read_text() == str(model.cp.proto)


def test_an_assumption_is_exported_as_a_constraint(tmp_path):
    model = endgame_model("C3! A3! T3! D2 O2 G2", ["cat", "dog"])
    model.cp.add_assumption(model.plays["cat", 1])
    model.export(tmp_path / "mine.mps")
    (program := model_builder.Model()).import_from_mps_file(str(tmp_path / "mine.mps"))
    (solver := model_builder.Solver("sat")).solve(program)
    assert solver.objective_value == model.solve().plan.score == 12
