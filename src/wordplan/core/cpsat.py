"""Running CP-SAT so that it gives the same answer every time, and stops when the clock says.

*Effort* is CP-SAT's own count of its work, in "deterministic seconds", not the clock's.
"""

import math
from typing import NamedTuple

from ortools.sat.python import cp_model

from wordplan.core.clock import Clock


class Run(NamedTuple):
    """What one run of CP-SAT came to."""

    solver: cp_model.CpSolver
    found: bool  # the solver holds a solution
    settled: bool  # it is proved best, or it is proved that there is none
    effort: float = 0  # in CP-SAT's deterministic seconds


def run(
    model: cp_model.CpModel, clock: Clock, effort: float = math.inf, **parameters: object
) -> Run:
    """Solve a model on one core, until it is settled, the clock expires or `effort` is spent.

    `parameters` are CP-SAT's own.
    """
    solver = cp_model.CpSolver()
    if clock.expired():
        return Run(solver, False, False)
    solver.parameters.num_workers = 1  # more would give a different plan on every run
    solver.parameters.catch_sigint_signal = False
    solver.parameters.max_deterministic_time = effort
    for name, value in parameters.items():
        setattr(solver.parameters, name, value)
    status = clock.watch(lambda: solver.solve(model), solver.stop_search)
    assert status != cp_model.MODEL_INVALID, model.validate()
    found = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    settled = status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return Run(solver, found, settled, solver.deterministic_time)
