"""What one request may ask for."""

from wordplan.support.errors import InputError

MAX_CELLS = 400
MAX_TEXT = 16_000  # characters of a typed board
MAX_STEPS = 2_000
MAX_BODY = 64 << 10
MAX_SAVED_GAME = 4 << 20
MAX_PICTURE = 20 << 20
MAX_SECONDS = 60
MAX_WORK = 4  # solves at once


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(f"{count:,} cells are over the page's limit of {MAX_CELLS}")
