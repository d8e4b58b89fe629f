"""The problems that reduce to Alphabear, and their files."""

import re
from typing import NamedTuple

from wordplan.support.errors import InputError, located, quoted


class Formula(NamedTuple):
    variables: int
    clauses: tuple[tuple[int, ...], ...]  # -3 is "not x3"


class ExactCover(NamedTuple):
    elements: tuple[str, ...]
    sets: tuple[tuple[str, ...], ...]


def parse_dimacs(text: str) -> Formula:
    """DIMACS CNF. A clause may span lines; a line of % ends the formula, as in SATLIB's files."""
    header: tuple[int, int, int] | None = None
    clauses: list[tuple[int, ...]] = []
    clause: list[int] = []
    last = 0
    for number, line in enumerate(text.splitlines(), 1):
        if not (line := line.strip()) or line[0] in "cC#":
            continue
        if line == "%":
            break
        with located(f"line {(last := number)}"):
            if header is None:
                header = *_header(line), number
                continue
            for token in line.split():
                if literal := _literal(token, header[0]):
                    clause.append(literal)
                else:
                    clauses.append(tuple(clause))
                    clause = []
    if header is None:
        raise InputError("line 1: no 'p cnf VARIABLES CLAUSES' line")
    if clause:
        raise InputError(f"line {last}: the last clause does not end with 0")
    if len(clauses) != header[1]:
        raise InputError(
            f"line {header[2]}: it says {header[1]} clauses, but {len(clauses)} follow"
        )
    return Formula(header[0], tuple(clauses))


def _header(line: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(?i)p\s+cnf\s+([0-9]{1,12})\s+([0-9]{1,12})", line)):
        raise InputError(f"expected 'p cnf VARIABLES CLAUSES', not {quoted(line)}")
    return int(match[1]), int(match[2])


def _literal(token: str, variables: int) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,12}", token):
        raise InputError(f"a literal is a whole number, not {quoted(token)}")
    if abs(int(token)) > variables:
        raise InputError(f"variable {abs(int(token))} is past the {variables} declared")
    return int(token)


def parse_exact_cover(text: str) -> ExactCover:
    """Knuth's layout: the first line names every element, and each later line is a set."""
    lines = enumerate((re.split("[#|]", line)[0] for line in text.splitlines()), 1)
    rows = [(number, names) for number, line in lines if (names := re.findall(r'[^\s,;"]+', line))]
    if not rows:
        raise InputError("line 1: expected the names of all the elements")
    elements = set(rows[0][1])
    for number, names in rows:
        if len(set(names)) < len(names):
            raise InputError(f"line {number}: an element is named twice")
        if strangers := [name for name in names if name not in elements]:
            raise InputError(f"line {number}: {quoted(strangers[0])} is not on line {rows[0][0]}")
    return ExactCover(tuple(rows[0][1]), tuple(tuple(names) for _, names in rows[1:]))
