"""Settling which rows and columns of a lattice are the board.

A *lattice* is the even rows and columns in which a picture's tiles seem to lie, and a *site* is one
row and column of it: see lattice.py. The *extent* is the rectangle of sites that is the board.
"""

from collections.abc import Callable, Iterable
from itertools import groupby, product
from typing import NamedTuple

from wordplan.core.pictures.lattice import Site

# The step, in rows and columns, that leads out of a board at each side.
OUTWARDS = {"top": (-1, 0), "left": (0, -1), "bottom": (1, 0), "right": (0, 1)}
LONGEST_SIDE = 40  # in cells; what grows beyond this is a page, and no board


class Extent(NamedTuple):
    """A rectangle of sites. A *line* is the sites of one of its rows or columns."""

    rows: range
    columns: range

    @staticmethod
    def spanning(sites: Iterable[Site]) -> "Extent":
        """Make the smallest extent that holds all these sites."""
        return Extent(*(range(min(along), max(along) + 1) for along in zip(*sites)))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.columns)

    @property
    def sites(self) -> list[Site]:
        """List the sites in reading order."""
        return [*product(self.rows, self.columns)]

    def edge(self, side: str, out: int = 0) -> list[Site]:
        """List the outermost line on one side, or the one that lies so many steps beyond it."""
        end = 0 if side in ("top", "left") else -1
        lines = ([x[end] + out * step] if step else x for x, step in zip(self, OUTWARDS[side]))
        rows, columns = lines
        return [*product(rows, columns)]

    def widened(self, side: str, out: int) -> "Extent":
        """Move one side outwards by so many lines, or inwards by a negative number."""
        start, stop = (-out, 0) if side in ("top", "left") else (0, out)
        lines = zip(self, OUTWARDS[side])
        return Extent(*(range(x.start + start, x.stop + stop) if step else x for x, step in lines))


def settled(seeds: Iterable[Site], belongs: Callable[[list[Site]], bool]) -> Extent:
    """Find the board around some sites, given a judge of whether a line is part of it.

    Rows and columns are judged by turns until neither changes, so a line that passed while the
    board was narrow is judged again at its full length. The extent is empty if no line belongs.
    """
    rows, columns = Extent.spanning(seeds)
    for _ in range(LONGEST_SIDE):
        before = rows, columns
        rows = _longest_run({r: belongs([(r, c) for c in columns]) for r in _wider(rows)})
        tried = _wider(columns) if rows else ()
        columns = _longest_run({c: belongs([(r, c) for r in rows]) for c in tried})
        if (rows, columns) == before or not columns or max(len(rows), len(columns)) >= LONGEST_SIDE:
            break
    return Extent(rows, columns)


def _wider(lines: range) -> range:
    return range(lines.start - 1, lines.stop + 1)


def _longest_run(belonging: dict[int, bool]) -> range:
    """Find the longest stretch of neighbouring rows, or of columns, that all belong."""
    runs = [[*run] for belongs, run in groupby(belonging, belonging.get) if belongs]
    return range(run[0], run[-1] + 1) if (run := max(runs, key=len, default=[])) else range(0)
