"""Positions as JSON, and as tiles typed in place."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, cast

from msgspec import Meta

from wordplan.alphabear.rules.bears import Bear, Bonus, Weight, bear_from_json, bear_json
from wordplan.alphabear.rules.cells import (
    MAX_TIMER,
    SPECIALS,
    STAR_TIMER,
    Cell,
    Hidden,
    Ice,
    Mark,
    Special,
    Tile,
    check_bonus,
    check_timer,
)
from wordplan.alphabear.rules.phrases import parse_bear
from wordplan.alphabear.rules.position import (
    MAX_BEARS,
    STANDARD_SUPPLY,
    Edition,
    Position,
    UsualTimer,
)
from wordplan.alphabear.rules.typed import cell_tokens, check_size, position_data, run_of_tiles
from wordplan.core.errors import InputError, located, quoted, unknown
from wordplan.core.files import names_a_file, reading
from wordplan.core.letters import fold, is_letters, upper
from wordplan.core.schema import changed_fields, record

_TILE = re.compile(r"([^\d+-]+)(-?[0-9]{1,9})(!?)(?:\+([0-9]{1,9}))?")
_HIDDEN = re.compile(r"\?([^\W\d]*)([0-9]{0,9})")
_MARKS = {mark.value: mark for mark in Mark}


Total = Annotated[int, Meta(ge=0, le=10**12)]


@dataclass
class _TileJson:
    letter: str
    timer: int
    frozen: bool = False
    bonus: int = 0


@dataclass
class _PositionJson:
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


def is_path(given: object) -> bool:
    """In Python, a string is a file's name only if it ends like one."""
    suffix = r"(?i)\w\.(json|txt|csv|tsv|png|jpe?g|webp|heic)\Z"
    return isinstance(given, os.PathLike) or bool(
        isinstance(given, str) and re.search(suffix, given)
    )


def as_position(given: "Position | str | os.PathLike[str] | dict[str, Any]") -> Position:
    """What a public function does with its `position`, so that each takes the same forms."""
    if isinstance(given, Position):
        return given
    return load_position(Path(str(given))) if is_path(given) else parse_position(cast(Any, given))


def names_a_position_file(argument: str) -> bool:
    if argument.lstrip().startswith("{"):
        return False
    # `game2` is a missing file, not one tile of four letters; nor is `data/b1` two rows.
    cells = re.sub(r"(?i)\?[a-z]+|qu|[^\W\d]+(?=\d+!?\+\d)", "?", argument)
    if (
        "/" in argument
        and re.search(r"[\s?@#*+]", argument)
        and not re.search(r"[^\W\d]{2}", cells)
    ):
        return os.path.lexists(argument)
    file_like = bool(re.fullmatch(r"\S*/.*|[^\W\d]{3,}[-_]?\d+", argument))
    return names_a_file(argument, file_like)


def position_argument(argument: str) -> Position:
    """A command-line argument: a file of text, `-`, or the position typed in place."""
    return load_position(argument) if names_a_position_file(argument) else parse_position(argument)


def parse_position(text: str | dict[str, Any]) -> Position:
    """From JSON (text or parsed), rows such as "? ?/C3 @", or tiles: "W3 O2", "ab;cde", "word"."""
    if not isinstance(text, str | dict):
        raise InputError(f"a position is text or JSON, not {quoted(text)}")
    return from_json(text if isinstance(text, dict) else position_data(text))


def from_json(data: Any, saved: bool = False) -> Position:
    """A `saved` position is taken as an earlier release took it."""
    if isinstance(data, dict) and {"format", "version"} <= data.keys():
        raise InputError("this is a saved game, not a position; open it with `wordplan play`")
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
    extra = sum(bear.extra_seconds for bear in bears)
    if given.seconds is not None and given.seconds + extra < 0 and not saved:
        raise InputError(f"seconds: the time left cannot be negative, and {given.seconds} is")
    game = cast(Edition, re.sub(r"\W", "", given.game.lower()))
    level = given.seconds, given.seconds_per_word, given.target, given.points or 0, game
    new_timer = given.new_timer or Position.new_timer
    known = given.points is not None
    return Position(cells, width, bears, given.area_bonus, new_timer, supply, *level, known)


def parse_bears(items: list[Any]) -> tuple[Bear, ...]:
    """Each as a JSON object, or in its typed form."""
    bears = []
    for number, item in enumerate(items, 1):
        with located(f"bear {number}"):
            bears.append(parse_bear(item) if isinstance(item, str) else bear_from_json(item))
    return tuple(bears)


def _tiles(given: str | list[Any]) -> tuple[Cell, ...]:
    if isinstance(given, str):
        return typed_tiles(given) if ";" in given else _listed(cell_tokens(given))
    return _listed(given)


def _listed(items: list[Any]) -> tuple[Cell, ...]:
    check_size(len(items))
    tiles = []
    for number, item in enumerate(items, 1):
        with located(f"tile {number}"):
            if isinstance(item, str):
                tiles.append(parse_tile(item))
            else:
                given = record(_TileJson, item)
                tiles.append(_tile(given.letter, given.timer, given.frozen, given.bonus))
    return tuple(tiles)


def typed_tiles(text: str) -> tuple[Cell, ...]:
    """Either "W3 O2 R4", or "ab;cde;;f", where the n-th group has timer n."""
    if not text.strip():
        raise InputError('no tiles: type them as "W3 O2 R4"')
    if re.search(r"\d", text):
        return _listed(cell_tokens(text))
    check_size(len(text))
    tiles: list[Cell] = []
    for timer, group in enumerate(text.split(";"), 1):
        with located(f"group {timer}"):
            tiles += [_tile(letters, timer) for letters in run_of_tiles(group)]
    return tuple(tiles)


def _board(lines: list[str]) -> tuple[tuple[Cell, ...], int]:
    rows = [(number, row) for number, line in enumerate(lines, 1) if (row := cell_tokens(line))]
    if not rows:
        raise InputError("the board has no cells")
    check_size(sum(len(row) for _, row in rows))
    width = len(rows[0][1])
    cells = []
    for number, row in rows:
        if len(row) != width:
            raise InputError(f"ragged board: row {number} has {len(row)} cells, the first {width}")
        for column, token in enumerate(row, 1):
            with located(f"row {number}, column {column}"):
                cells.append(parse_cell(token))
    return tuple(cells), width


def parse_cell(token: str) -> Cell:
    if token in _MARKS:
        return _MARKS[token]
    if token.lstrip("~").startswith("+"):
        raise InputError(
            "+ marks a level's random tile, for play, simulate or bears; give its letter"
        )
    if token == "*":
        return Hidden(STAR_TIMER)
    if match := _HIDDEN.fullmatch(token):
        return _hidden(match[1].lower(), check_timer(int(match[2])) if match[2] else None)
    return parse_tile(token)


def _hidden(name: str, timer: int | None) -> Hidden:
    if not name:
        return Hidden(timer)
    if not (special := SPECIALS.get(name)):
        raise unknown("cell", f"?{name}", (f"?{known}" for known in SPECIALS))
    if timer not in (None, special.first) and not special.numbered:
        raise InputError(f"?{name} takes no number: it opens at {special.first}")
    return special(timer or special.first)


def parse_tile(token: str) -> Tile:
    if not (match := _TILE.fullmatch(token)):
        raise InputError(
            f"cannot read {quoted(token)}: a tile is letters then a timer, like E3 or RE4+15"
        )
    with located(quoted(token)):
        tile = _tile(match[1].removeprefix("~"), int(match[2]), bool(match[3]), int(match[4] or 0))
    return Ice(*tile) if token.startswith("~") else tile


def _tile(letters: str, timer: int, frozen: bool = False, bonus: int = 0) -> Tile:
    if not is_letters(letters):
        raise InputError(f"a tile holds letters, not {quoted(letters)}")
    return Tile(fold(letters), check_timer(timer), frozen, check_bonus(bonus))


def format_cell(cell: Cell) -> str:
    if isinstance(cell, Tile):
        # A few letters, such as the dotless i, do not survive a trip through capitals.
        letters = upper(cell.letters) if fold(upper(cell.letters)) == cell.letters else cell.letters
        marks = "!" * cell.frozen + f"+{cell.bonus}" * bool(cell.bonus)
        return f"{'~' * isinstance(cell, Ice)}{letters}{cell.timer}{marks}"
    if isinstance(cell, Special):
        return f"?{type(cell).__name__.lower()}{'' if cell.timer == cell.first else cell.timer}"
    if isinstance(cell, Hidden):
        return "*" if cell.timer == STAR_TIMER else f"?{cell.timer or ''}"
    return cell.value


def format_position(position: Position) -> dict[str, Any]:
    """The JSON form of a position, without the keys that are at their defaults."""
    data: dict[str, Any] = {}
    if width := position.width:
        cells = [format_cell(cell) for cell in position.cells]
        data["board"] = [" ".join(cells[i : i + width]) for i in range(0, len(cells), width)]
    else:
        data["tiles"] = " ".join(map(format_cell, position.tiles))
    data |= {k: v for k, v in changed_fields(position).items() if k not in ("cells", "width")}
    data["new_timer"] = position.new_timer
    if isinstance(position.new_timer, UsualTimer):
        del data["new_timer"]
    if position.bears:
        data["bears"] = [bear_json(bear) for bear in position.bears]
    return data
