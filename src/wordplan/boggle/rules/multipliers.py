"""Cells that multiply a letter's value or a word's score, and how they are written."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordplan.core.errors import InputError, quoted
from wordplan.core.rows.notation import HOLES
from wordplan.core.text import counted

MULTIPLIER_NAME = r"[dt2-9][lw]"  # double, triple or a number; then letter or word
PLAIN_NAMES = ("", "_", "1", *HOLES)  # the ways to write a cell that multiplies nothing

# "dl . / . tw", or a list of rows, each of which is like "dl ." or ["dl", None].
MultiplierRows = str | Sequence[str | Sequence[str | None]]


class Multiplier(NamedTuple):
    """How many times a cell counts its own tile, and how many times the whole word."""

    letter: int = 1
    word: int = 1

    def __str__(self) -> str:
        """Write it like dl, tw or 4w, or as a dot for a plain cell."""
        times, kind = (self.letter, "l") if self.word == 1 else (self.word, "w")
        return "." if times == 1 else {2: "d", 3: "t"}.get(times, str(times)) + kind


PLAIN = Multiplier()


def parse_multipliers(written: MultiplierRows) -> list[list[Multiplier]]:
    """Read a whole board's multipliers, as rows of one length."""
    lines = re.split(r"[/\n]", written) if isinstance(written, str) else written
    if not isinstance(lines, list | tuple) or not all(
        isinstance(line, str | list | tuple) for line in lines
    ):
        raise InputError(f'write rows like "dl . . tw", not {quoted(written)}')
    rows = [split_multipliers(line) if isinstance(line, str) else line for line in lines]
    grid = [[*map(parse_multiplier, row)] for row in rows if row]
    for number, row in enumerate(grid, 1):
        if len(row) != len(grid[0]):
            has = counted(len(row), "multiplier")
            raise InputError(f"row {number} has {has}, not {len(grid[0])}")
    return grid


def parse_multiplier(written: object) -> Multiplier:
    """Read one cell's multiplier. None is a plain cell."""
    if (name := str(written or "").strip().lower()) in PLAIN_NAMES:
        return PLAIN
    if not re.fullmatch(MULTIPLIER_NAME, name):
        raise InputError(
            f"{quoted(name)} is not a multiplier. Write dl or tl to double or triple a letter, "
            "dw, tw or the like of 4w for a word, or a dot for none"
        )
    times = int({"d": "2", "t": "3"}.get(name[0], name[0]))
    return Multiplier(letter=times) if name[1] == "l" else Multiplier(word=times)


def split_multipliers(line: str) -> list[str]:
    """Cut a row like `dl . tw`, `dl,,tw` or `dl.tw` into what is written for each cell."""
    if re.search("[,;\t]", line):
        return [token.strip(" \"'\r") for token in re.split("[,;\t]", line)]
    if re.fullmatch(r" *\S\S( +\S\S)+ *", line):  # in columns of two, .. is one cell
        return [token[0] if token[0] == token[1] else token for token in line.split()]
    return re.findall(r"\w[lwLW]|\S", line)
