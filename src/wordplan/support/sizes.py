"""The size of a board, as people type it."""

import re

from wordplan.support.errors import InputError, quoted


def parse_size(text: str) -> tuple[int, int]:
    """Rows and columns, from "4x5", or from "4" for a square."""
    match = re.fullmatch(r"\s*([1-9][0-9]{0,8})(?:\s*[xX×]\s*([1-9][0-9]{0,8}))?\s*", text)
    if not match:
        raise InputError(f"cannot read the size {quoted(text)}: give rows and columns, like 4x4")
    return int(match[1]), int(match[2] or match[1])


def is_size(text: str) -> bool:
    return bool(re.fullmatch(r"\d+[xX×]\d+", text))
