"""Positions as people type them: rows, tiles with timers, or bare letters."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

from wordplan.alphabear.rules.cells import FIRST_TIMER, SPECIALS, Tile, checked_tile
from wordplan.alphabear.rules.position import Position, check_count
from wordplan.core.errors import InputError
from wordplan.core.letters import is_letters, lower, split_letters, upper
from wordplan.core.schema import parse_json

# One typed cell: a special or plain hidden cell, a level's +, a mark, a tile, or a lone letter.
# A tile is up to 8 letters and a timer, with ~ for ice, ! if it is frozen, and + before a bonus.
# The group is atomic, so that a long run of cells is matched in linear time.
_CELL = (
    rf"(?>\?(?:{'|'.join(SPECIALS)})[0-9]*|\?(?![^\W\d]{{3}}$)[0-9]*|~?\+[0-9]*|[@#.*]"
    r"|~?[^\W\d]{1,8}[0-9]+!?(?:\+[0-9]+)?|qu|[^\W\d])"
)
_BOARD_MARK = r"[@#.?*]|(?<![\d!])\+|\+(?!\d)"  # any + but that of a tile's bonus


def position_data(text: str, timer: int | None = None) -> Any:
    """Turn any written form of a position into its JSON. A bare letter gets `timer`, or 4."""
    timer = timer or FIRST_TIMER
    if not text.strip():
        raise InputError('no position was given: type some tiles, such as "W3 O2 R4"')
    if re.match(r"\s*[{\[]", text):
        return parse_json(text)
    if rows := typed_rows(text, timer):
        return {"board": rows}
    if not re.search(r"[\d;]", text):
        check_count(len(text))
        tiles = (checked_tile(Tile(letters, timer)) for letters in run_of_tiles(text))
        return {"tiles": [f"{tile.letters}{timer}" for tile in tiles]}
    return {"tiles": text}


def run_of_tiles(text: str) -> list[str]:
    """Split letters that have no timers into tiles. Q or QU is the game's QU."""
    return ["qu" if letters == "q" else letters for letters in split_letters(text)]


def typed_rows(text: str, timer: int = FIRST_TIMER) -> list[str]:
    """Give a board's rows in the notation of files, or none if the text is only loose tiles."""
    lines = [line for line in re.split(r"[/\r\n]", text.replace('"', " ")) if line.strip(" \t,;")]
    if len(lines) > 1 and _is_title(lines[0].strip(), lines[1].strip()):
        del lines[0]
    if "/" not in text and not any(re.search(_BOARD_MARK, line) for line in lines):
        return []
    check_count(sum(map(len, lines)) // 16)  # a quick refusal: no usual cell takes 16 characters
    return [_row(line, timer) for line in lines]


def lines_as_rows(text: str) -> str:
    """Write several lines of tiles as a board's rows. Any other text stays as it is."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) < 2 or re.match(r"\s*[{\[]", text) or typed_rows(text):
        return text
    return "/".join(_row(line, FIRST_TIMER) for line in lines)


def _row(line: str, timer: int) -> str:
    """Write a typed row in the notation of files."""
    return " ".join(chain.from_iterable(_timed(token, timer) for token in cell_tokens(line)))


def _is_title(first: str, second: str) -> bool:
    """Say whether a first line is a title: it has a word, and is no row like the second."""
    if len(first) == len(second) and not re.search(r"[\s,;]", first + second):
        return False
    # A word of three letters or more, with no timer and no ? before it, is no row of cells.
    return bool(re.search(r"(?<![?\w])[^\W\d]{3,}(?![\w])", first))


def _timed(token: str, timer: int) -> list[str]:
    """Split cells that run together, as in ??r4@, and give each lone letter a timer."""
    if not re.fullmatch(f"(?:{_CELL})+", token := lower(token)):
        return [token]
    cells = re.findall(_CELL, token)
    return [f"{run_of_tiles(x)[0]}{timer}" if is_letters(x) else x for x in cells]


def surprises(text: str, position: Position) -> Iterator[str]:
    """Yield a remark on each thing that was read as written, but may not be what was meant."""
    letters = dict.fromkeys(tile.letters for tile in position.tiles if not tile.bonus)
    if text.lstrip().startswith("{"):
        return
    if long := [x for x in letters if len(x) > 1 and x != "qu" and x.isascii()]:
        yield f"{upper(long[0])} is read as one tile; for a tile a letter, give each its own timer"
    if "q" in letters:
        yield "Q with a timer is a plain Q; the game's tile is QU"
    if position.width is None and "\n" in text.strip():
        yield "these lines are read as loose tiles, with no board; for rows, put / between them"


def cell_tokens(text: str) -> list[str]:
    """Split a row into its cells, at spaces, commas and semicolons, and after each timer."""
    return re.sub(r"(?<=[\d!])(?=[^\W\d]|~)|[,;]", " ", text).split()
