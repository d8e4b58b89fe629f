"""Reading and writing positions, in the notation of position files.

A cell is a tile such as E3, a hidden cell (?, ?7, ?sun, or * for a star), or a mark: @ is cleared,
# is a stone and . is a gap. docs/reference/alphabear.md has the whole notation.

typed.py first turns the looser forms that people type into this one.
"""

import os
import re
from dataclasses import astuple, dataclass, field
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, cast

from msgspec import Meta

from wordplan.alphabear.rules.bear_lists import parse_bears
from wordplan.alphabear.rules.bears import Bonus, Weight, bear_json
from wordplan.alphabear.rules.cells import (
    MAX_TIMER,
    SPECIALS,
    STAR,
    Cell,
    Hidden,
    Ice,
    Mark,
    Special,
    Tile,
    check_timer,
    checked_tile,
    kind_of,
)
from wordplan.alphabear.rules.position import (
    MAX_BEARS,
    STANDARD_SUPPLY,
    Edition,
    Position,
    UsualTimer,
    check_count,
)
from wordplan.alphabear.rules.typed import cell_tokens, position_data, run_of_tiles
from wordplan.core.errors import InputError, located, quoted, unknown
from wordplan.core.files import is_path, names_a_file, reading
from wordplan.core.letters import fold, is_letters, upper
from wordplan.core.schema import changed_fields, record
from wordplan.core.text import counted

# A tile is letters, a timer, ! if it is frozen, and + before a bonus.
_TILE = re.compile(r"([^\d+-]+)(-?[0-9]{1,9})(!?)(?:\+([0-9]{1,9}))?")
_HIDDEN = re.compile(r"\?([^\W\d]*)([0-9]{0,9})")  # ?, then perhaps a name and a number
_MARKS: dict[str, Cell] = {"*": STAR, **{mark.value: mark for mark in Mark}}


Total = Annotated[int, Meta(ge=0, le=10**12)]  # a score or a target


@dataclass
class _TileJson:
    """The keys of a tile that is written as a JSON object."""

    letter: str
    timer: int
    frozen: bool = False
    bonus: int = 0


@dataclass
class _PositionJson:
    """The keys of a position file, with their limits."""

    tiles: str | list[Any] | None = None
    board: list[str] | None = None
    bears: Annotated[list[Any], Meta(max_length=MAX_BEARS)] = field(default_factory=list)
    area_bonus: Bonus = 4
    new_timer: Annotated[int, Meta(ge=1, le=MAX_TIMER)] | None = None
    supply: dict[str, Weight] = field(default_factory=STANDARD_SUPPLY.copy)
    seconds: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)] | None = None
    seconds_per_word: Annotated[int, Meta(ge=1, le=1_000_000)] = 8
    target: Total | None = None
    points: Total | None = 0  # null if they are not known
    game: str = "alphabear2"


def load_position(path: str | Path) -> Position:
    """Read a position from a file, or from standard input for `-`."""
    with reading(path) as text:
        return parse_position(text)


def as_position(given: Position | str | PathLike[str] | dict[str, Any]) -> Position:
    """Read a position in any of the forms that the public functions take."""
    if isinstance(given, Position):
        return given
    return load_position(Path(str(given))) if is_path(given) else parse_position(cast(Any, given))


def names_a_position_file(argument: str) -> bool:
    """Say whether a command-line argument is a file's name, and not a typed position."""
    if argument.lstrip().startswith("{"):
        return False
    # `game2` is a missing file, not one tile of four letters; nor is `data/b1` two rows.
    cells = re.sub(r"(?i)\?[a-z]+|qu|[^\W\d]+(?=\d+!?\+\d)", "?", argument)
    # It is a typed board if it has rows and, with the long cells masked, no two letters together.
    has_rows = "/" in argument and re.search(r"[\s?@#*+]", argument)
    if has_rows and not re.search(r"[^\W\d]{2}", cells):
        return os.path.lexists(argument)
    # A path with a slash, or a word with a number after it, like level-3.
    file_like = bool(re.fullmatch(r"\S*/.*|[^\W\d]{3,}[-_]?\d+", argument))
    return names_a_file(argument, file_like)


def position_argument(argument: str) -> Position:
    """Read a command-line argument: a file of text, `-`, or the position typed in place."""
    return load_position(argument) if names_a_position_file(argument) else parse_position(argument)


def parse_position(text: str | dict[str, Any]) -> Position:
    """Read a position from JSON, from rows such as "? ?/C3 @", or from tiles.

    The JSON may be text or parsed. Tiles are written "W3 O2", "ab;cde" or "word".
    """
    if not isinstance(text, str | dict):
        raise InputError(f"a position is text or JSON, not {quoted(text)}")
    return from_json(text if isinstance(text, dict) else position_data(text))


def from_json(data: Any, saved: bool = False) -> Position:
    """Read a position file's JSON. The clock of a `saved` game may have run past zero."""
    if isinstance(data, dict) and {"format", "version"} <= data.keys():
        raise InputError(
            "this is a saved game, not a position; open it from the page's list of games, "
            "or with `wordplan play`"
        )
    given = record(_PositionJson, data)
    if given.tiles is not None and given.board is not None:
        raise InputError("give either 'tiles' or 'board', not both")
    if given.board is not None:
        cells, width = _board(given.board)
    elif given.tiles is not None:
        cells, width = _tiles(given.tiles), None
    else:
        raise InputError("a position needs 'tiles' or 'board'")
    if bad := [letters for letters in given.supply if not is_letters(letters)]:
        raise InputError(f"supply: a tile holds letters, not {quoted(bad[0])}")
    supply = {fold(letters): weight for letters, weight in given.supply.items()}
    bears = parse_bears(given.bears)
    game = cast(Edition, re.sub(r"\W", "", given.game.lower()))
    position = Position(
        cells,
        width,
        bears,
        given.area_bonus,
        given.new_timer or Position.new_timer,
        supply,
        given.seconds,
        given.seconds_per_word,
        given.target,
        given.points or 0,
        game,
        points_known=given.points is not None,
    )
    if position.seconds_left < 0 and not saved:
        raise InputError(f"seconds: the time left cannot be negative, and {given.seconds} is")
    return position


def _tiles(given: str | list[Any]) -> tuple[Cell, ...]:
    """Read loose tiles: a list, "W3 O2 R4", or "ab;cde;;f", in which group n has timer n."""
    tiles: list[Cell] = []
    if isinstance(given, str) and ";" in given and not re.search(r"\d", given):
        check_count(len(given))
        for timer, group in enumerate(given.split(";"), 1):
            with located(f"group {timer}"):
                tiles += [checked_tile(Tile(letters, timer)) for letters in run_of_tiles(group)]
        return tuple(tiles)
    check_count(len(items := cell_tokens(given) if isinstance(given, str) else given))
    for number, item in enumerate(items, 1):
        with located(f"tile {number}"):
            tiles.append(parse_tile(item) if isinstance(item, str) else _json_tile(item))
    return tuple(tiles)


def _json_tile(data: Any) -> Tile:
    """Read a tile that is written as a JSON object."""
    return checked_tile(Tile(*astuple(record(_TileJson, data))))


def _board(lines: list[str]) -> tuple[tuple[Cell, ...], int]:
    """Read a board's rows, and give its cells and its width."""
    rows = [(number, row) for number, line in enumerate(lines, 1) if (row := cell_tokens(line))]
    if not rows:
        raise InputError("the board has no cells")
    check_count(sum(len(row) for _, row in rows))
    width = len(rows[0][1])
    cells = []
    for number, row in rows:
        if len(row) != width:
            has = f"row {number} has {counted(len(row), 'cell')}, but the first row has {width}"
            raise InputError(f"{has}. Every row needs the same number; a dot stands for a gap")
        for column, token in enumerate(row, 1):
            with located(f"row {number}, column {column}"):
                cells.append(parse_cell(token))
    return tuple(cells), width


def parse_cell(token: str) -> Cell:
    """Read one cell of a board, such as E3, @, ?7 or ?sun."""
    if token in _MARKS:
        return _MARKS[token]
    if token.lstrip("~").startswith("+"):
        raise InputError(
            "+ marks a level's random tile, for play, simulate or bears; give its letter"
        )
    if match := _HIDDEN.fullmatch(token):
        return _hidden(match[1].lower(), check_timer(int(match[2])) if match[2] else None)
    return parse_tile(token)


def _hidden(name: str, timer: int | None) -> Hidden:
    """Make the hidden cell that is written with this name, if any, and this number."""
    if not name:
        return Hidden(timer)
    if not (special := SPECIALS.get(name)):
        raise unknown("cell", f"?{name}", (f"?{known}" for known in SPECIALS))
    if timer not in (None, special.first) and not special.numbered:
        raise InputError(f"?{name} takes no number: it opens at {special.first}")
    return special(timer or special.first)


def parse_tile(token: str) -> Tile:
    """Read a tile such as E3. A ~ before it is ice, ! freezes its timer, and +15 is its bonus."""
    if not (match := _TILE.fullmatch(token)):
        bonus = ", and then any bonus, like E3+15" if "+" in token else ", like E3"
        advice = f"Type a tile's letter and then its timer{bonus}"
        raise InputError(f"cannot read {quoted(token)} as a tile. {advice}")
    letters, timer, frozen, bonus = match.groups("0")
    kind = Ice if letters.startswith("~") else Tile
    return checked_tile(kind(letters.removeprefix("~"), int(timer), bool(frozen), int(bonus)))


def format_cell(cell: Cell) -> str:
    """Write a cell as `parse_cell` reads it."""
    if isinstance(cell, Tile):
        # A few letters, such as the dotless i, do not survive a trip through capitals.
        letters = upper(cell.letters) if fold(upper(cell.letters)) == cell.letters else cell.letters
        ice, frozen = "~" if isinstance(cell, Ice) else "", "!" if cell.frozen else ""
        return f"{ice}{letters}{cell.timer}{frozen}" + (f"+{cell.bonus}" if cell.bonus else "")
    if isinstance(cell, Special):
        return f"?{kind_of(cell)}{'' if cell.timer == cell.first else cell.timer}"
    if isinstance(cell, Hidden):
        return "*" if cell == STAR else f"?{cell.timer or ''}"
    return cell.value


def format_rows(cells: list[str], width: int) -> list[str]:
    """Join written cells into the rows of a position file."""
    return [" ".join(cells[start : start + width]) for start in range(0, len(cells), width)]


def format_position(position: Position) -> dict[str, Any]:
    """Write a position as its file's JSON, without the keys that are at their defaults."""
    data: dict[str, Any] = {}
    if position.width:
        data["board"] = format_rows([*map(format_cell, position.cells)], position.width)
    else:
        data["tiles"] = " ".join(map(format_cell, position.tiles))
    data |= {k: v for k, v in changed_fields(position).items() if k not in ("cells", "width")}
    data["new_timer"] = position.new_timer
    if isinstance(position.new_timer, UsualTimer):
        del data["new_timer"]
    if position.bears:
        data["bears"] = [bear_json(bear) for bear in position.bears]
    return data
