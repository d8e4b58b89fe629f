"""Writing a CP-SAT model to a file: as it is, or as an integer program for other solvers."""

from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from ortools.linear_solver.python import model_builder
from ortools.sat.python.cp_model import INT_MAX, INT_MIN, CpModel

from wordplan.core.errors import InputError
from wordplan.core.files import naming, write_outputs, write_text

BINARY_SUFFIXES = ".pb", ".bin"
# The form that each suffix of a file stands for.
FORMS = {".mps": "mps", ".lp": "lp"} | dict.fromkeys(
    (".pbtxt", ".textproto", *BINARY_SUFFIXES), "cpsat"
)
# How many of its literals, at least and at most, each kind of constraint wants to be true.
_CLAUSE_LIMITS = {"exactly_one": (1, 1), "at_most_one": (-inf, 1), "bool_or": (1, inf)}


class Inequality(NamedTuple):
    """A weighted sum of variables, by their numbers, that must lie between two limits."""

    variables: Sequence[int]
    weights: Sequence[int]
    least: float
    most: float


def write_model(cp: CpModel, path: Path, form: str, note: str = "") -> None:
    """Write a model, with a note in it, in the form "mps", "lp" or "cpsat".

    The last is binary in a .pb or .bin file, and otherwise text.
    """
    if form != "cpsat":
        program = _integer_program(cp)
        text = program.export_to_mps_string() if form == "mps" else program.export_to_lp_string()
        comment = ("* " if form == "mps" else "\\ ") + f"{note}\n" if note else ""
        write_text(path, text.replace("\n", f"\n{comment}", 1))  # the first line tells its kind
        return
    if note:
        (cp := cp.clone()).name = note
    if path.suffix.lower() not in BINARY_SUFFIXES:
        write_text(path, str(cp.proto))
        return
    with naming(path), TemporaryDirectory() as folder:  # OR-Tools writes binary only to a file
        if not cp.export_to_file(str(draft := Path(folder, "model.pb"))):
            raise OSError("cannot be written")
        write_outputs({path: draft.read_bytes()})


def _integer_program(cp: CpModel) -> model_builder.Model:
    """Restate a CP-SAT model as an integer program, or refuse it if it is not linear."""
    program = model_builder.Model()
    program.name = "wordplan"
    if cp.proto.has_floating_point_objective():
        raise _not_linear("an objective with fractions")
    if any(len(x.domain) > 2 for x in cp.proto.variables):
        raise _not_linear("a variable with gaps in its domain")
    columns = [program.new_int_var(*x.domain, x.name) for x in cp.proto.variables]

    def weighted(variables: Sequence[int], weights: Sequence[float]) -> Any:
        return model_builder.LinearExpr.weighted_sum([columns[n] for n in variables], weights)

    rows = [row for constraint in cp.proto.constraints for row in _inequalities(constraint)]
    rows += [_of_literals([literal], 1, inf) for literal in cp.proto.assumptions]
    for number, (variables, weights, least, most) in enumerate(rows):
        if variables:
            program.add_linear_constraint(
                weighted(variables, [*weights]), least, most, f"row{number}"
            )
        elif not least <= 0 <= most:  # the LP format has no empty row, so break a variable's limit
            program.add_linear_constraint(
                columns[0], -inf, columns[0].lower_bound - 1, f"row{number}"
            )
    goal = cp.proto.objective
    scale = goal.scaling_factor or 1  # CP-SAT maximises by minimising the negative
    objective = weighted(goal.vars, [scale * n for n in goal.coeffs]) + scale * goal.offset
    (program.maximize if scale < 0 else program.minimize)(objective)
    return program


def _inequalities(constraint: Any) -> Iterator[Inequality]:
    """Turn a constraint into inequalities, or refuse it if it is not plainly linear."""
    # A constraint under only_enforce_if need not hold if one of these literals is true.
    unless = [~literal for literal in constraint.enforcement_literal]
    kind = next((x for x in _CLAUSE_LIMITS if getattr(constraint, f"has_{x}")()), None)
    if constraint.has_bool_and():
        yield from (_of_literals([x, *unless], 1, inf) for x in constraint.bool_and.literals)
    elif unless and kind != "bool_or":
        raise _not_linear("a constraint under only_enforce_if")
    elif kind:
        yield _of_literals([*getattr(constraint, kind).literals, *unless], *_CLAUSE_LIMITS[kind])
    elif constraint.has_linear() and len(constraint.linear.domain) == 2:
        least, most = constraint.linear.domain
        limits = -inf if least == INT_MIN else least, inf if most == INT_MAX else most
        yield Inequality([*constraint.linear.vars], constraint.linear.coeffs, *limits)
    else:
        raise _not_linear("a constraint that is not linear, such as != or add_max_equality")


def _of_literals(literals: Sequence[int], least: float, most: float) -> Inequality:
    """Limit how many literals are true. CP-SAT writes "not x" as ~x, and it counts as 1 - x."""
    negated = sum(literal < 0 for literal in literals)
    variables = [max(literal, ~literal) for literal in literals]
    weights = [-1 if literal < 0 else 1 for literal in literals]
    return Inequality(variables, weights, least - negated, most - negated)


def _not_linear(what: str) -> InputError:
    return InputError(f"an MPS or LP file cannot hold {what}; write a .pbtxt or .pb file")
