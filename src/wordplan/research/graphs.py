"""The graphs and lists of numbers that reduce to Alphabear, and their files."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordplan.core.errors import InputError, located, quoted

_NUMBER = re.compile(r"[0-9]{1,9}")


class Edge(NamedTuple):
    u: int
    v: int
    red: bool = False


class ColouredGraph(NamedTuple):
    colours: tuple[int, ...]  # of the vertices 1, 2, ...
    edges: tuple[tuple[int, int], ...]


def _lines(text: str) -> Iterator[tuple[str, list[str]]]:
    """Where each line is, and its fields. # starts a comment."""
    for number, line in enumerate(text.splitlines(), 1):
        if fields := re.findall(r'[^\s,;"]+', line.partition("#")[0].lower()):
            yield f"line {number}", fields


def _number(field: str) -> int:
    if not _NUMBER.fullmatch(field) or not int(field):
        raise InputError(f"expected a whole number from 1, not {quoted(field)}")
    return int(field)


def parse_red_blue_graph(text: str) -> tuple[Edge, ...]:
    """An edge a line: two vertices' numbers, then `red`, `blue` or nothing, which is blue."""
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
    """A line is a vertex and its colour, like `1 green`, or an edge, like `1 2`."""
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
    numbers: list[int] = []
    for line, fields in _lines(text):
        with located(line):
            numbers += map(_number, fields)
    return tuple(numbers)
