"""The size of a board, as people type it."""

import re

from wordplan.core.errors import InputError, quoted

MAX_GRID_CELLS = 1_000_000  # of a grid of letters
MAX_PAGE_CELLS = 400  # of any game's board, over HTTP


def parse_size(text: str) -> tuple[int, int]:
    """Read rows and columns from "4x5", or from "4" for a square."""
    match = re.fullmatch(r"\s*([1-9][0-9]{0,8})(?:\s*[xX×]\s*([1-9][0-9]{0,8}))?\s*", text)
    if not match:
        raise InputError(f"cannot read the size {quoted(text)}: give rows and columns, like 4x4")
    return int(match[1]), int(match[2] or match[1])


def is_size(text: str) -> bool:
    """Say whether text is a size such as "7x7", and so no board."""
    return bool(re.fullmatch(r"\d+[xX×]\d+", text))


def check_cells(count: int) -> None:
    """Refuse a board that is too large for the page."""
    if count > MAX_PAGE_CELLS:
        raise InputError(f"{count:,} cells are over the page's limit of {MAX_PAGE_CELLS}")


def check_size(cells: int) -> None:
    """Refuse a grid of letters that is too large for any question."""
    if cells > MAX_GRID_CELLS:
        raise InputError(f"{cells:,} cells are over the limit of {MAX_GRID_CELLS:,}")
