import dratify
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import best_scores
from pysat.solvers import Glucose4
from strategies import games

from wordplan import Lexicon, parse_position
from wordplan.alphabear.endgame.engines.sat.cnf import Cnf
from wordplan.alphabear.endgame.engines.sat.prover import refute
from wordplan.core.clock import Clock


def checks(cnf, drat):
    return dratify.check_proof(dratify.parse_dimacs(cnf), drat).ok


@given(games())
def test_a_proof_exists_exactly_when_nothing_clears_and_it_checks(game):
    position, words = game
    refutation = refute(parse_position(position), Lexicon.from_words(words), Clock())
    assert (refutation is None) == (best_scores(position, words)[0] is not None)
    assert refutation is None or checks(*refutation)


@pytest.mark.parametrize("tiles", ["R3 A3 I3 I3", "V2 V3 W2 A3 I3 T3 K3 H2 G3"])
def test_english_proofs_check(english, tiles):
    assert checks(*refute(parse_position(tiles), english, Clock()))


def test_the_checker_does_not_accept_a_bare_claim(english):
    cnf, _ = refute(parse_position("V2 V3 W2 A3 I3 T3 K3 H2 G3"), english, Clock())
    assert not checks(cnf, "0\n")


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 9)), max_size=6), st.integers(-1, 20))
def test_a_budget_admits_exactly_what_it_can_pay_for(items, budget):
    cnf = Cnf(room=1 << 20)
    literals = [cnf.new() for _ in items]
    cnf.spend([[(x, loss)] for x, (_, loss) in zip(literals, items)], budget)
    with Glucose4(bootstrap_with=cnf.clauses) as solver:
        admitted = solver.solve([x if taken else -x for x, (taken, _) in zip(literals, items)])
    assert admitted == (sum(loss for taken, loss in items if taken) <= budget)
