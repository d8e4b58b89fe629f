"""A board: its tiles, any values and multipliers, and any doubts about how it was read."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any, NamedTuple, TypeVar

from wordplan.boggle.rules.multipliers import PLAIN, Multiplier, MultiplierRows, parse_multipliers
from wordplan.core.errors import InputError
from wordplan.core.rows.notation import is_special
from wordplan.core.sizes import check_size

T = TypeVar("T")
CellAt = tuple[int, int]  # a row and a column, which count from 0
CellPath = tuple[CellAt, ...]  # the cells of a word, in spelling order

MAX_VALUE = 10**6  # the most points that one tile may be worth


class Doubt(NamedTuple):
    """A cell that a picture did not show plainly: its tile, its multiplier or its value."""

    cell: int
    others: tuple[str, ...] = ()  # tiles that it may hold instead, likeliest first
    about: str = "letter"  # or "multiplier", or "value"


class BoardCell(NamedTuple):
    """Everything that one cell holds."""

    tile: str
    value: int | None = None  # None if the tile has the value that the rules give it
    multiplier: Multiplier = PLAIN

    @property
    def marks(self) -> str:
        """Write the value and the multiplier as they follow a typed tile, like "4:dl"."""
        value = "" if self.value is None else str(self.value)
        return value if self.multiplier == PLAIN else f"{value}:{self.multiplier}"


@dataclass(frozen=True)
class Board:
    """A rectangle of cells, which are numbered in reading order."""

    tiles: tuple[str, ...]  # "" is a blocker; tiles.py explains "*", "re-" and the like
    width: int
    q_either: bool = False  # a tile "q" may also stand for "qu"
    multipliers: tuple[Multiplier, ...] = ()  # by cell; empty if the board has none
    values: tuple[int | None, ...] = ()  # the same for tiles' own values, before any multiplier

    # The rest tells how the board was read, and plays no part in comparing boards.
    # The cells where a Q was typed and, with nothing said either way, taken for Qu.
    assumed_qu: tuple[int, ...] = field(default=(), compare=False, repr=False)
    doubts: tuple[Doubt, ...] = field(default=(), compare=False)
    # Where a pictured board may go on, or end sooner: "top", "left", "bottom" or "right".
    doubtful_edges: tuple[str, ...] = field(default=(), compare=False)
    # The keys of a JSON board that held only text, such as its title.
    unused_keys: tuple[str, ...] = field(default=(), compare=False, repr=False)
    # Doubts about its picture as a whole, such as that it shows a second grid.
    warnings: tuple[str, ...] = field(default=(), compare=False)
    # Whether its text could as well be a position of Alphabear, such as "W3 O2 R4".
    like_alphabear: bool = field(default=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        """Refuse cells that make no rectangle, and drop values or multipliers that say nothing."""
        check_size(len(self.tiles))
        if self.width < 1 or not self.tiles or len(self.tiles) % self.width:
            raise InputError(f"{len(self.tiles)} cells do not make rows of {self.width}")
        for name, nothing in ("multipliers", PLAIN), ("values", None):
            if len(by_cell := getattr(self, name)) not in (0, len(self.tiles)):
                raise InputError("give a multiplier or a value for every cell, or for none")
            if set(by_cell) == {nothing}:  # so that the same board is always held in the same way
                object.__setattr__(self, name, ())

    @property
    def height(self) -> int:
        return len(self.tiles) // self.width

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return self.in_rows(self.tiles)

    @property
    def cells(self) -> list[BoardCell]:
        return [*map(self.cell, range(len(self.tiles)))]

    @property
    def is_plain(self) -> bool:
        """Say whether each tile has one face, which may stand anywhere in a word."""
        kinds = set(self.tiles)
        return not any(map(is_special, kinds)) and not (self.q_either and kinds & {"q", "Q"})

    @property
    def doubtful(self) -> list[CellAt]:
        """List each cell that is in doubt, or lies along an edge that is.

        A warning about the whole picture puts every cell in doubt.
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

    def cell(self, number: int) -> BoardCell:
        """Give the tile, the value and the multiplier of one cell."""
        value = self.values[number] if self.values else None
        multiplier = self.multipliers[number] if self.multipliers else PLAIN
        return BoardCell(self.tiles[number], value, multiplier)

    def numbers(self, path: Iterable[CellAt]) -> list[int]:
        """Give the number of each cell of a path."""
        return [row * self.width + column for row, column in path]

    def in_rows(self, by_cell: tuple[T, ...]) -> list[tuple[T, ...]]:
        """Cut something that has an entry for each cell into the board's rows."""
        return [by_cell[at : at + self.width] for at in range(0, len(by_cell), self.width)]

    def with_cells(self, cells: Iterable[BoardCell]) -> Board:
        """Give a board of this shape with other tiles, values and multipliers."""
        tiles, values, multipliers = zip(*cells)
        return replace(self, tiles=tiles, values=values, multipliers=multipliers)

    def with_multipliers(self, written: MultiplierRows) -> Board:
        """Give the same tiles on cells like `dl . / . tw`."""
        return replace(self, multipliers=self._by_cell("multipliers", parse_multipliers(written)))

    def with_values(self, rows: Sequence[Sequence[int | None]]) -> Board:
        """Give the same tiles with these values. A tile with None has the value in the rules."""
        if not isinstance(rows, list | tuple) or not all(
            isinstance(row, list | tuple) and all(map(_is_value, row)) for row in rows
        ):
            raise InputError(f"the values must be rows of whole numbers from 0 to {MAX_VALUE:,}")
        return replace(self, values=self._by_cell("values", rows))

    def _by_cell(self, what: str, rows: Sequence[Sequence[T]]) -> tuple[T, ...]:
        """Join rows end to end, and refuse them unless they have the board's shape."""
        for row in rows:
            if (len(rows), len(row)) != (self.height, self.width):
                raise InputError(
                    f"the {what} are for a {len(rows)}x{len(row)} board, "
                    f"and this one is {self.height}x{self.width}"
                )
        return tuple(cell for row in rows for cell in row)

    def multiplier_rows(self) -> list[str]:
        """Write the multipliers as a string for each row, like "dl . tw"."""
        return [" ".join(map(str, row)) for row in self.in_rows(self.multipliers)]

    def to_csv(self) -> str:
        """Write the tiles and multipliers in the form that reads back exactly."""
        end = ",\n" if self.width == 1 else "\n"  # without a comma, TH would read as a row of two
        tiles = "".join(",".join(tile or "_" for tile in row) + end for row in self.rows)
        return "\n".join([tiles, *self.multiplier_rows(), ""]) if self.multipliers else tiles

    def to_json(self) -> dict[str, Any]:
        """Give the keys of a JSON board, but for those with nothing in them."""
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
        return without_empty(data)


def without_empty(data: dict[str, Any]) -> dict[str, Any]:
    """Drop the keys of a JSON object that have nothing to say: false, zero, null or empty."""
    return {key: value for key, value in data.items() if value}


def _is_value(value: object) -> bool:
    return value is None or (type(value) is int and 0 <= value <= MAX_VALUE)
