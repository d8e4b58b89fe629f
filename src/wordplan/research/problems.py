"""Read the problems that can be turned into endgames: formulas, covers, graphs and numbers.

reductions.py, matching.py and boards.py make the endgames. An error names the line at fault.
"""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple, Self

from wordplan.core.errors import InputError, located, quoted

Names = tuple[str, ...]  # of the elements of an exact cover


class Formula(NamedTuple):
    """A formula in conjunctive normal form: it holds when each clause has a true literal."""

    variables: int
    clauses: tuple[tuple[int, ...], ...]  # -3 is "not x3"


class _Cover(NamedTuple):
    """The two fields that an `ExactCover` unpacks as."""

    elements: Names  # each is covered exactly once
    sets: tuple[Names, ...]


class ExactCover(_Cover):
    """A problem of exact cover: to choose sets that have each element exactly once.

    It unpacks as (elements, sets). `secondary` are further elements, each covered at most once.
    """

    secondary: Names = ()

    def __new__(cls, elements: Names, sets: tuple[Names, ...], secondary: Names = ()) -> Self:
        problem = super().__new__(cls, elements, sets)
        problem.secondary = secondary
        return problem


class Edge(NamedTuple):
    """An edge between two vertices, which is red or blue."""

    u: int
    v: int
    red: bool = False


class ColouredGraph(NamedTuple):
    """A graph with a colour for each vertex."""

    colours: tuple[int, ...]  # of the vertices 1, 2, ...
    edges: tuple[tuple[int, int], ...]


def parse_dimacs(text: str) -> Formula:
    """Read DIMACS CNF. A clause may span lines, and % ends the formula as in SATLIB's files."""
    before_end = takewhile(lambda line: line != "%", map(str.strip, text.splitlines()))
    lines = [(f"line {n}", x) for n, x in enumerate(before_end, 1) if x and x[0] not in "cC#"]
    if not lines:
        raise InputError("line 1: no 'p cnf VARIABLES CLAUSES' line")
    with located(first := lines[0][0]):
        variables, promised = _header(lines[0][1])
    clauses: list[list[int]] = [[]]  # the last is still open
    for place, line in lines[1:]:
        with located(place):
            for token in line.split():
                if literal := _literal(token, variables):
                    clauses[-1].append(literal)
                else:
                    clauses.append([])
    if clauses.pop():
        raise InputError(f"{lines[-1][0]}: the last clause does not end with 0")
    if len(clauses) != promised:
        raise InputError(f"{first}: it says {promised} clauses, but {len(clauses)} follow")
    return Formula(variables, tuple(map(tuple, clauses)))


def _header(line: str) -> tuple[int, int]:
    """Read the numbers of variables and of clauses."""
    if not (match := re.fullmatch(r"(?i)p\s+cnf\s+([0-9]{1,12})\s+([0-9]{1,12})", line)):
        raise InputError(f"expected 'p cnf VARIABLES CLAUSES', not {quoted(line)}")
    return int(match[1]), int(match[2])


def _literal(token: str, variables: int) -> int:
    """Read a literal, or the 0 that ends a clause."""
    if not re.fullmatch(r"[-+]?[0-9]{1,12}", token):
        raise InputError(f"a literal is a whole number, not {quoted(token)}")
    if abs(int(token)) > variables:
        raise InputError(f"variable {abs(int(token))} is past the {variables} declared")
    return int(token)


def parse_exact_cover(text: str) -> ExactCover:
    """Read Knuth's DLX1 format: a line names every element, and each later line is a set.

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


def _names(line: str) -> Names:
    """Split a line at spaces, commas and quotes, up to any # comment."""
    return tuple(re.findall(r'[^\s,;"]+', line.partition("#")[0]))


def _has_names(line: str) -> bool:
    """Say whether a line of an exact cover is neither empty nor a comment."""
    names = _names(line)
    return bool(names) and not names[0].startswith("|")


def _elements(line: str) -> tuple[Names, Names]:
    """Read the primary and the secondary elements."""
    # Knuth allows names like #1. Reading one as a comment would quietly change the problem.
    if re.match(r"[^#]*#[^\s#]", line):
        raise InputError("a name cannot contain #; to start a comment here, put a space after it")
    names = _names(line)
    if [name for name in names if "|" in name] not in ([], ["|"]):
        raise InputError("expected at most one |, between spaces, before the secondary elements")
    _check_distinct(names)
    bar = names.index("|") if "|" in names else len(names)
    return names[:bar], names[bar + 1 :]


def _set(line: str, known: set[str], first_line: str) -> Names:
    """Read one set, whose elements must all be `known` from the first line."""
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


def _check_distinct(names: Names) -> None:
    """Raise InputError if a line names an element twice."""
    if len(set(names)) < len(names):
        raise InputError("an element is named twice")


def _lines(text: str) -> Iterator[tuple[str, list[str]]]:
    """Give the place and the fields of each line that has any."""
    for number, line in enumerate(text.splitlines(), 1):
        if fields := [*_names(line.lower())]:
            yield f"line {number}", fields


def _number(field: str) -> int:
    """Read a whole number from 1."""
    if not re.fullmatch("[0-9]{1,9}", field) or not int(field):
        raise InputError(f"expected a whole number from 1, not {quoted(field)}")
    return int(field)


def parse_red_blue_graph(text: str) -> tuple[Edge, ...]:
    """Read an edge a line: two vertices' numbers, then `red`, `blue` or nothing, which is blue."""
    edges = []
    for line, fields in _lines(text):
        with located(line):
            if len(fields) < 2 or fields[2:] not in ([], ["red"], ["blue"]):
                raise InputError("expected an edge, like '1 2' or '1 2 red'")
            edges.append(Edge(_number(fields[0]), _number(fields[1]), fields[2:] == ["red"]))
    if not edges:
        raise InputError("line 1: expected an edge, like '1 2' or '1 2 red'")
    return tuple(edges)


def parse_coloured_graph(text: str) -> ColouredGraph:
    """Read lines that each colour a vertex, like `1 green`, or give an edge, like `1 2`."""
    colours: dict[int, str] = {}
    edges = []
    for line, fields in _lines(text):
        with located(line):
            if len(fields) != 2:
                raise InputError("expected a colour, like '1 green', or an edge, like '1 2'")
            vertex = _number(fields[0])
            if not fields[1][0].isalpha():
                edges.append((vertex, _number(fields[1])))
            elif colours.setdefault(vertex, fields[1]) != fields[1]:
                raise InputError(f"vertex {vertex} has two colours")
    last = max([1, *colours, *map(max, edges)])
    if bare := next((vertex for vertex in range(1, last + 1) if vertex not in colours), None):
        raise InputError(f"vertex {bare} has no colour; give it a line like '{bare} green'")
    numbers = {colour: number for number, colour in enumerate(dict.fromkeys(colours.values()))}
    return ColouredGraph(tuple(numbers[colours[v]] for v in range(1, last + 1)), tuple(edges))


def parse_numbers(text: str) -> tuple[int, ...]:
    """Read whole numbers from 1, with any number of them on a line."""
    numbers: list[int] = []
    for line, fields in _lines(text):
        with located(line):
            numbers += map(_number, fields)
    return tuple(numbers)
