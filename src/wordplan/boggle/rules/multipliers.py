"""Cells that multiply a letter or a word, and how they are written."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wordplan.boggle.notation.cells import HOLES
from wordplan.core.errors import InputError, quoted

_NAME = r"[dt2-9][lw]"
_PLAIN = ("", "_", "1", *HOLES)


class Multiplier(NamedTuple):
    letter: int = 1
    word: int = 1

    def __str__(self) -> str:
        """dl, tw, 4w, or a dot for a plain cell."""
        times, kind = (self.letter, "l") if self.word == 1 else (self.word, "w")
        return "." if times == 1 else {2: "d", 3: "t"}.get(times, str(times)) + kind


MultiplierRows = tuple[tuple[Multiplier, ...], ...]
WrittenRows = str | Sequence[str | Sequence[str | None]]


def parse_multipliers(written: WrittenRows) -> MultiplierRows:
    """Rows like `dl . . tw`, as a list or split by /."""
    lines = re.split(r"[/\n]", written) if isinstance(written, str) else written
    if not isinstance(lines, list | tuple) or not all(
        isinstance(line, str | list | tuple) for line in lines
    ):
        raise InputError(f'expected rows like "dl . . tw", not {quoted(written)}')
    rows = [_tokens(line) if isinstance(line, str) else line for line in lines]
    grid = tuple(tuple(map(parse_multiplier, row)) for row in rows if row)
    for number, row in enumerate(grid, 1):
        if len(row) != len(grid[0]):
            raise InputError(f"row {number} has {len(row)} multipliers, not {len(grid[0])}")
    return grid


def parse_multiplier(written: object) -> Multiplier:
    if (token := str(written or "").strip().lower()) in _PLAIN:
        return Multiplier()
    if not re.fullmatch(_NAME, token):
        raise InputError(
            f"a multiplier is dl, tl, dw, tw, the like of 4w, or a dot; not {quoted(token)}"
        )
    times = int({"d": "2", "t": "3"}.get(token[0], token[0]))
    return Multiplier(letter=times) if token[1] == "l" else Multiplier(word=times)


def _tokens(line: str) -> list[str]:
    if re.search("[,;\t]", line):
        return [token.strip(" \"'\r") for token in re.split("[,;\t]", line)]
    if re.fullmatch(r" *\S\S( +\S\S)+ *", line):  # in columns of two, .. is one cell
        return [token[0] if token[0] == token[1] else token for token in line.split()]
    return re.findall(r"\w[lwLW]|\S", line)


def split_off_multipliers(text: str) -> tuple[str, list[str]]:
    """A board's text, and the rows of the second grid that may follow an empty line."""
    lines = text.splitlines()
    filled = [at for at, line in enumerate(lines) if re.search(r"[^\s,;\"']", line)]
    for last, following in pairwise(filled):
        if following > last + 1 and _is_row(lines[following]):
            board = [lines[at] for at in filled if at <= last]
            rows = [line for line in lines[last + 2 :] if line.strip(" ")]
            if _is_second_grid(board, rows):
                return "\n".join(lines[: last + 1]), "/".join(rows).split("/")
    return text, []


def _is_row(line: str) -> bool:
    """Whether a line is mostly multipliers and dots: a slip in it should be reported as one."""
    tokens = [token for row in line.split("/") for token in _tokens(row)]
    known = sum(token in _PLAIN or bool(re.fullmatch(_NAME, token)) for token in tokens)
    return known == len(tokens) or (2 * known >= len(tokens) and bool(re.search(r"\S[\s,;]", line)))


def _is_second_grid(board: list[str], rows: list[str]) -> bool:
    """Not so the end of a board that has an empty line after every row."""
    if not all(map(_is_row, rows)):
        return False
    if not re.search(rf"\b({_NAME})+\b", " ".join(rows)):
        return len(rows) == len(board) > 1 and not re.search(r"[^\W_]", "".join(rows))
    one_more_row = len(rows) == 1 and rows[0].isalpha() and len(rows[0]) == len(board[-1])
    return not one_more_row
