"""Our CP-SAT models as integer programs, which other solvers read as MPS or LP files."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Any

from ortools.linear_solver.python import model_builder
from ortools.sat.python.cp_model import INT_MAX, INT_MIN, CpModel

Row = tuple[Sequence[int], Sequence[int], float, float]  # variables, coefficients, least, most


def integer_program(cp: CpModel) -> model_builder.Model:
    program = model_builder.Model()
    program.name = "wordplan"
    columns = [program.new_int_var(*x.domain, x.name) for x in cp.proto.variables]

    def weighted(variables: Sequence[int], coefficients: Sequence[float]) -> Any:
        return model_builder.LinearExpr.weighted_sum([columns[n] for n in variables], coefficients)

    rows = (row for constraint in cp.proto.constraints for row in _rows(constraint))
    for number, (variables, coefficients, least, most) in enumerate(rows):
        if variables:
            terms = weighted(variables, [*coefficients])
            program.add_linear_constraint(terms, least, most, f"row{number}")
        elif not least <= 0 <= most:  # the LP format has no empty row, and no variable is negative
            program.add_linear_constraint(columns[0], -inf, -1, f"row{number}")
    goal = cp.proto.objective
    scale = goal.scaling_factor  # CP-SAT maximises by minimising the negative
    program.maximize(weighted(goal.vars, [scale * n for n in goal.coeffs]) + scale * goal.offset)
    return program


def _rows(constraint: Any) -> Iterator[Row]:
    """Only the kinds of constraint that our models have."""
    if constraint.has_bool_and():
        (given,) = constraint.enforcement_literal
        yield from (([x, given], [1, -1], 0, inf) for x in constraint.bool_and.literals)
    elif constraint.has_linear():
        least, most = constraint.linear.domain
        limits = -inf if least == INT_MIN else least, inf if most == INT_MAX else most
        yield [*constraint.linear.vars], constraint.linear.coeffs, *limits
    else:
        kinds = {"exactly_one": (1, 1), "at_most_one": (-inf, 1), "bool_or": (1, inf)}
        (kind,) = (kind for kind in kinds if getattr(constraint, f"has_{kind}")())
        literals = [*getattr(constraint, kind).literals]
        yield literals, [1] * len(literals), *kinds[kind]
