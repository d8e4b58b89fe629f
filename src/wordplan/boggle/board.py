"""A Boggle board."""

import re
from dataclasses import dataclass

from wordplan.errors import InputError, quoted

MAX_CELLS = 1_000_000


@dataclass(frozen=True)
class Board:
    tiles: tuple[str, ...]  # in reading order; "" is a blocker
    width: int
    q_either: bool = False  # a tile "q" may also stand for "qu"

    def __post_init__(self) -> None:
        check_size(len(self.tiles))
        if self.width < 1 or not self.tiles or len(self.tiles) % self.width:
            raise InputError(f"{len(self.tiles)} cells do not make rows of {self.width}")

    @property
    def rows(self) -> list[tuple[str, ...]]:
        return [self.tiles[at : at + self.width] for at in range(0, len(self.tiles), self.width)]

    def to_csv(self) -> str:
        """The form that reads back exactly, from a file or a pipe."""
        end = ",\n" if self.width == 1 else "\n"  # without a comma, TH would read as a row of two
        return "".join(",".join(tile or "_" for tile in row) + end for row in self.rows)


def check_size(cells: int) -> None:
    if cells > MAX_CELLS:
        raise InputError(f"{cells:,} cells are over the limit of {MAX_CELLS:,}")


def parse_size(text: str) -> tuple[int, int]:
    """Rows and columns, from "4x5", or from "4" for a square."""
    match = re.fullmatch(r"\s*([1-9][0-9]{0,8})(?:\s*[xX×]\s*([1-9][0-9]{0,8}))?\s*", text)
    if not match:
        raise InputError(f"cannot read the size {quoted(text)}: give rows and columns, like 4x4")
    return int(match[1]), int(match[2] or match[1])
