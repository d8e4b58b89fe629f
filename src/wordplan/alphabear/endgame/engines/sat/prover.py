"""The SAT engine, and proofs of "cannot be cleared" that another program can check.

A *pool* is the moves, each on a turn, that could be in a plan whose words make `level` points.
../../proof/pooled.py picks the levels. DIMACS and DRAT are the usual formats for clauses and for
a proof that they cannot be satisfied.
"""

from typing import Any, NamedTuple

from pysat.solvers import MapleChrono, Maplesat

from wordplan.alphabear.endgame.engines.sat.cnf import TooLarge
from wordplan.alphabear.endgame.engines.sat.encoding import SatEncoding, clearing_encoding
from wordplan.alphabear.endgame.proof.pooled import Pool, PooledProver
from wordplan.alphabear.rules import Position
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon


class Refutation(NamedTuple):
    """A proof that a position cannot be cleared, as the two files that a checker reads."""

    cnf: str  # DIMACS, satisfiable exactly when the position can be cleared
    drat: str  # a proof that it is not


def _satisfiable(solver: Any, encoding: SatEncoding, clock: Clock) -> bool | None:
    """Say whether the clauses can be satisfied, or return None if the clock expired first.

    The Maple solvers stop when asked. Glucose waits for a restart, which can take seconds.
    """
    for clause in encoding.cnf.clauses:
        if clock.expired():
            return None
        solver.add_clause(clause)
    answer: bool | None = clock.watch(
        lambda: solver.solve_limited(expect_interrupt=True), solver.interrupt
    )
    return answer


class SatProver(PooledProver):
    """Proves a goal by asking a SAT solver for ever higher scores from each pool."""

    def exhaust(self, pool: Pool | None, level: int) -> bool:
        """Ask for a plan of `level` points, then for a better one, until there is none."""
        pairs = pool.pairs[:, :2] if pool else None
        while True:
            try:
                encoding = SatEncoding(self.endgame, self.goal.required, pairs, self.clock)
                if points := max(level, self.needed):
                    encoding.score_at_least(points)
            except (TimeoutError, TooLarge) as error:
                self.stuck = isinstance(error, TooLarge)
                return False
            with Maplesat() as solver:
                if not (answer := _satisfiable(solver, encoding, self.clock)):
                    return answer is False
                turns = encoding.turns(set(solver.get_model()))
            self.leaderboard.offer(turns, points + self.goal.area_score)
            if pairs is None:
                return False  # let the caller see each plan of what may be a long climb


def refute(position: Position, lexicon: Lexicon, clock: Clock) -> Refutation | None:
    """Prove that the position cannot be cleared; return None if it can, or if time ran out."""
    try:
        encoding = clearing_encoding(position, lexicon, clock)
    except TimeoutError:
        return None
    with MapleChrono(with_proof=True) as solver:
        if _satisfiable(solver, encoding, clock) is not False:
            return None
        # A lone 0 is the empty clause, which ends a proof, so it is written once and last.
        steps = [step for step in solver.get_proof() if step.strip() != "0"]
    title = "satisfiable exactly when the position can be cleared"
    return Refutation(encoding.dimacs(title), "\n".join([*steps, "0\n"]))
