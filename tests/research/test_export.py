import re
import shutil
import subprocess

import pytest
from hypothesis import given
from oracles import best_scores
from ortools.linear_solver.python import model_builder
from ortools.sat.python import cp_model
from pysat.examples.rc2 import RC2
from pysat.formula import CNF, WCNF
from pysat.solvers import Minisat22
from strategies import examples, games
from support import ROOT

from wordplan import Lexicon, load_lexicon, load_position, parse_position
from wordplan.alphabear.endgame.export import (
    export_dimacs,
    export_model,
    export_wcnf,
)

TINY = ROOT / "models" / "tiny"


def satisfiable(path):
    with Minisat22(bootstrap_with=CNF(from_file=str(path)).clauses) as solver:
        return solver.solve()


def maximum(path):
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    assert model.proto.parse_text_format(path.read_text("utf-8"))
    solver.parameters.num_workers = 1
    return round(solver.objective_value) if solver.solve(model) == cp_model.OPTIMAL else None


@given(games(every_rule=False))
def test_dimacs_is_satisfiable_up_to_the_best_score(tmp_path, game):
    position, lexicon, path = (
        parse_position(game[0]),
        Lexicon.from_words(game[1]),
        tmp_path / "m.cnf",
    )
    best = best_scores(*game)[0]
    for score, expected in (
        (None, best is not None),
        (best or 0, best is not None),
        ((best or 0) + 1, False),
    ):
        export_dimacs(position, lexicon, path, score)
        assert satisfiable(path) == expected


@given(games())
def test_the_whole_cpsat_model_has_the_best_score_as_its_maximum(tmp_path, game):
    position, lexicon, path = (
        parse_position(game[0]),
        Lexicon.from_words(game[1]),
        tmp_path / "m.pbtxt",
    )
    for allow_stones, score in zip((False, True), best_scores(*game)):
        export_model(position, lexicon, path, "cpsat", allow_stones)
        assert maximum(path) == score


def by_scip(path):
    program, solver = model_builder.Model(), model_builder.Solver("scip")
    assert program.import_from_mps_file(str(path))
    solved = solver.solve(program) == model_builder.SolveStatus.OPTIMAL
    return round(solver.objective_value) if solved else None


def by_glpk(path):
    if not shutil.which("glpsol"):
        pytest.skip("needs GLPK's glpsol")
    subprocess.run(["glpsol", "--lp", path, "-o", f"{path}.out"], check=True, capture_output=True)
    report = path.with_name(f"{path.name}.out").read_text()
    found = re.search(r"INTEGER OPTIMAL\s+Objective: +\w+ = (\d+)", report)
    return found and int(found[1])


@pytest.mark.parametrize(("form", "outside"), [("mps", by_scip), ("lp", by_glpk)])
@examples(1 / 2)
@given(games())
def test_an_outside_solver_finds_the_best_score(tmp_path, form, outside, game):
    for allow_stones, score in zip((False, True), best_scores(*game)):
        export_model(parse_position(game[0]), game[1], path := tmp_path / form, form, allow_stones)
        assert outside(path) == score


@given(games(every_rule=False))
def test_a_maxsat_solver_finds_the_best_score(tmp_path, game):
    for allow_stones, score in zip((False, True), best_scores(*game)):
        export_wcnf(parse_position(game[0]), game[1], path := tmp_path / "m.wcnf", allow_stones)
        ideal = int(re.match(r"c the best score is (\d+)", path.read_text())[1])
        with RC2(WCNF(from_file=str(path))) as solver:
            assert (solver.compute() and ideal - solver.cost) == score


def test_names_are_all_different_and_anagrams_are_kept(cli, tmp_path):
    (tmp_path / "words.txt").write_text("over rove vore été".replace(" ", "\n"), "utf-8")
    position = "O1 V1 E1 R1 O2 V2 E2 R2 É3 T3 É3"
    cli("research", "export", position, "-d", "words.txt", "--no-repeats", "--out", "m.mps")
    program = model_builder.Model()
    program.import_from_mps_file(str(tmp_path / "m.mps"))
    names = [variable.name for variable in program.get_variables()]
    assert len(set(names)) == len(names) == len([*filter(str.isascii, names)])
    assert sum("over" in name for name in names) == 5  # OVER on two turns, and an end before three
    assert by_scip(tmp_path / "m.mps") == 11


@pytest.mark.parametrize(
    ("name", "export"), [("model.cnf", export_dimacs), ("model.pbtxt", export_model)]
)
def test_the_kept_exports_are_current(tmp_path, name, export):
    export(load_position(TINY / "endgame.json"), load_lexicon(TINY / "words.txt"), tmp_path / name)
    assert (tmp_path / name).read_text() == (TINY / name).read_text()


def test_the_kept_exports_say_what_the_formulation_says():
    assert satisfiable(TINY / "model.cnf")
    assert maximum(TINY / "model.pbtxt") == 7
