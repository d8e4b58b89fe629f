"""A Boggle board."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, NamedTuple, TypeVar

from wordplan.boggle.rules.multipliers import Multiplier, WrittenRows, parse_multipliers
from wordplan.boggle.rules.tiles import is_special
from wordplan.core.errors import InputError

T = TypeVar("T")

MAX_CELLS = 1_000_000
MAX_VALUE = 10**6


class Doubt(NamedTuple):
    """A cell that a picture did not show plainly: its tile, its multiplier or its value."""

    cell: int
    others: tuple[str, ...] = ()  # tiles that it may hold instead, likeliest first
    about: str = "letter"  # or "multiplier", or "value"


@dataclass(frozen=True)
class Board:
    """Cells are numbered in reading order."""

    tiles: tuple[str, ...]  # "" is a blocker; tiles.py explains "*", "re-" and the like
    width: int
    q_either: bool = False  # a tile "q" may also stand for "qu"
    multipliers: tuple[Multiplier, ...] = ()  # by cell; empty if the board has none
    values: tuple[int | None, ...] = ()  # by cell: its tile's own value, before any multiplier
    # The cells where a Q was typed and, with nothing said either way, taken for Qu.
    assumed_qu: tuple[int, ...] = field(default=(), compare=False, repr=False)
    doubts: tuple[Doubt, ...] = field(default=(), compare=False)
    # Where a pictured board may go on, or end sooner: "top", "left", "bottom" or "right".
    doubtful_edges: tuple[str, ...] = field(default=(), compare=False)
    # The keys of a JSON board that held only text, such as its title.
    unused_keys: tuple[str, ...] = field(default=(), compare=False, repr=False)
    # Doubts about its picture as a whole, such as that it shows a second grid.
    warnings: tuple[str, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        check_size(len(self.tiles))
        if self.width < 1 or not self.tiles or len(self.tiles) % self.width:
            raise InputError(f"{len(self.tiles)} cells do not make rows of {self.width}")
        if {len(self.multipliers), len(self.values)} - {0, len(self.tiles)}:
            raise InputError("give a multiplier or a value for every cell, or for none")

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return self.in_rows(self.tiles)

    @property
    def is_plain(self) -> bool:
        """Whether each tile has one face, which may stand anywhere in a word."""
        kinds = set(self.tiles)
        return not any(map(is_special, kinds)) and not (self.q_either and kinds & {"q", "Q"})

    @property
    def doubtful(self) -> list[tuple[int, int]]:
        """The (row, column) of each cell that is in doubt, or lies along an edge that is.

        With a warning about the whole picture, that is every cell.
        """
        rows, columns = range(self.height), range(self.width)
        if self.warnings:
            return [*product(rows, columns)]
        edges = {
            "top": product(rows[:1], columns),
            "bottom": product(rows[-1:], columns),
            "left": product(rows, columns[:1]),
            "right": product(rows, columns[-1:]),
        }
        cells = {divmod(doubt.cell, self.width) for doubt in self.doubts}
        return sorted(cells.union(*(edges[side] for side in self.doubtful_edges)))

    def in_rows(self, by_cell: tuple[T, ...]) -> list[tuple[T, ...]]:
        return [by_cell[at : at + self.width] for at in range(0, len(by_cell), self.width)]

    def with_multipliers(self, written: WrittenRows) -> Board:
        """The same tiles on cells like `dl . / . tw`."""
        cells = self._by_cell("multipliers", parse_multipliers(written))
        return replace(self, multipliers=cells if set(cells) - {Multiplier()} else ())

    def with_values(self, rows: Sequence[Sequence[int | None]]) -> Board:
        """The same tiles, worth so much each. A tile with None has the value in the rules."""
        if not isinstance(rows, list | tuple) or not all(
            isinstance(row, list | tuple) and all(map(_is_value, row)) for row in rows
        ):
            raise InputError(f"values are rows of whole numbers from 0 to {MAX_VALUE:,}, or null")
        cells = self._by_cell("values", rows)
        return replace(self, values=cells if set(cells) - {None} else ())

    def _by_cell(self, what: str, rows: Sequence[Sequence[T]]) -> tuple[T, ...]:
        for row in rows:
            if (len(rows), len(row)) != (self.height, self.width):
                raise InputError(
                    f"the {what} are for a {len(rows)}x{len(row)} board, "
                    f"and this one is {self.height}x{self.width}"
                )
        return tuple(cell for row in rows for cell in row)

    def multiplier_rows(self) -> list[str]:
        return [" ".join(map(str, row)) for row in self.in_rows(self.multipliers)]

    def to_csv(self) -> str:
        """The tiles and multipliers, in the form that reads back exactly from a file or a pipe."""
        end = ",\n" if self.width == 1 else "\n"  # without a comma, TH would read as a row of two
        tiles = "".join(",".join(tile or "_" for tile in row) + end for row in self.rows)
        return "\n".join([tiles, *self.multiplier_rows(), ""]) if self.multipliers else tiles

    def to_json(self) -> dict[str, Any]:
        """The keys of a JSON board. Those with nothing in them are left out."""
        data = {
            "board": [[tile or "_" for tile in row] for row in self.rows],
            "multipliers": self.multiplier_rows(),
            "values": [[*row] for row in self.in_rows(self.values)],
            "doubtful": [[*at] for at in self.doubtful],
            "doubtful_edges": [*self.doubtful_edges],
            "doubts": [
                {"cell": [*divmod(x.cell, self.width)], "about": x.about} for x in self.doubts
            ],
            "warnings": [*self.warnings],
        }
        return {key: value for key, value in data.items() if value}


def _is_value(value: object) -> bool:
    return value is None or (type(value) is int and 0 <= value <= MAX_VALUE)


def check_size(cells: int) -> None:
    if cells > MAX_CELLS:
        raise InputError(f"{cells:,} cells are over the limit of {MAX_CELLS:,}")
