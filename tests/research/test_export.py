import pytest
from hypothesis import given
from oracles import best_scores
from ortools.sat.python import cp_model
from pysat.formula import CNF
from pysat.solvers import Minisat22
from strategies import games
from support import ROOT

from wordplan import Lexicon, load_lexicon, load_position, parse_position
from wordplan.research.export import export_cpsat, export_dimacs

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
        export_cpsat(position, lexicon, path, allow_stones)
        assert maximum(path) == score


@pytest.mark.parametrize(
    ("name", "export"), [("model.cnf", export_dimacs), ("model.pbtxt", export_cpsat)]
)
def test_the_kept_exports_are_current(tmp_path, name, export):
    export(load_position(TINY / "endgame.json"), load_lexicon(TINY / "words.txt"), tmp_path / name)
    assert (tmp_path / name).read_text() == (TINY / name).read_text()


def test_the_kept_exports_say_what_the_formulation_says():
    assert satisfiable(TINY / "model.cnf")
    assert maximum(TINY / "model.pbtxt") == 7
