"""The problems that reduce to Alphabear, and their files."""

import re
from typing import NamedTuple

from wordplan.core.errors import InputError, located, quoted


class Formula(NamedTuple):
    variables: int
    clauses: tuple[tuple[int, ...], ...]  # -3 is "not x3"


class _Cover(NamedTuple):
    elements: tuple[str, ...]  # each is covered exactly once
    sets: tuple[tuple[str, ...], ...]


class ExactCover(_Cover):
    """Unpacks as (elements, sets). `secondary` are further elements, each covered at most once."""

    secondary: tuple[str, ...] = ()

    def __new__(
        cls,
        elements: tuple[str, ...],
        sets: tuple[tuple[str, ...], ...],
        secondary: tuple[str, ...] = (),
    ) -> "ExactCover":
        problem = super().__new__(cls, elements, sets)
        problem.secondary = secondary
        return problem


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
    """Knuth's DLX1 format: a line names every element, and each later line is a set.

    A line that starts with | is a comment. Among the elements, | comes before the secondary ones.
    Beyond his format, # starts a comment, and a spreadsheet's commas and quotes separate names.
    """
    lines = [(number, line) for number, line in enumerate(text.splitlines(), 1) if _has_names(line)]
    if not lines:
        raise InputError("line 1: expected the names of all the elements")
    with located(first := f"line {lines[0][0]}"):
        primary, secondary = _elements(lines[0][1])
    known, sets = {*primary, *secondary}, []
    for number, line in lines[1:]:
        with located(f"line {number}"):
            sets.append(_set(line, known, first))
    return ExactCover(primary, tuple(sets), secondary)


def _names(line: str) -> tuple[str, ...]:
    return tuple(re.findall(r'[^\s,;"]+', line.partition("#")[0]))


def _has_names(line: str) -> bool:
    names = _names(line)
    return bool(names) and not names[0].startswith("|")


def _elements(line: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The primary and the secondary elements."""
    # Knuth allows names like #1. Reading one as a comment would quietly change the problem.
    if re.match(r"[^#]*#[^\s#]", line):
        raise InputError("a name cannot contain #; to start a comment here, put a space after it")
    names = _names(line)
    if [name for name in names if "|" in name] not in ([], ["|"]):
        raise InputError("expected at most one |, between spaces, before the secondary elements")
    _check_distinct(names)
    bar = names.index("|") if "|" in names else len(names)
    return names[:bar], names[bar + 1 :]


def _set(line: str, known: set[str], first_line: str) -> tuple[str, ...]:
    names = _names(line)
    for name in names:
        if "|" in name:
            raise InputError("a set cannot contain |; start a comment after a set with #")
        if name not in known:
            if ":" in name:
                raise InputError(f"{quoted(name)} has a colour, and colours are not supported")
            raise InputError(f"{quoted(name)} is not on {first_line}")
    _check_distinct(names)
    return names


def _check_distinct(names: tuple[str, ...]) -> None:
    if len(set(names)) < len(names):
        raise InputError("an element is named twice")
