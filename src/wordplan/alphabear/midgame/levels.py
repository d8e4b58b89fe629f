"""Read levels, which are boards whose letters are still to be drawn, and deal their letters.

A *deal* is one drawing of a letter for every cell. A level's file is a position file in which `+`
marks an *opening* cell, which gets a random tile before the first turn; `~+` is one under ice.
"""

import random
import re
from bisect import bisect
from dataclasses import dataclass, replace
from itertools import accumulate, product
from os import PathLike
from pathlib import Path
from typing import Any, cast

from wordplan.alphabear.rules import Bear, Hidden, Mark, Position
from wordplan.alphabear.rules.cells import FIRST_TIMER, Cell, Ice, NewLetters
from wordplan.alphabear.rules.notation import from_json
from wordplan.alphabear.rules.position import check_count
from wordplan.alphabear.rules.turns import put_down
from wordplan.alphabear.rules.typed import cell_tokens, position_data
from wordplan.core.errors import InputError
from wordplan.core.files import is_path, reading
from wordplan.core.sizes import is_size, parse_size

STANDARD_TIMER = 4  # of new tiles on the standard level, which the benchmarks use


@dataclass(frozen=True)
class Level:
    """A board before any letter is drawn."""

    position: Position
    opening: tuple[int, ...] = ()  # hidden cells that open before the first turn
    iced: tuple[int, ...] = ()  # those of them that open under ice

    def with_bears(self, bears: tuple[Bear, ...]) -> "Level":
        """Add a team to the bears that the level brings itself."""
        return replace(self, position=replace(self.position, bears=self.position.bears + bears))

    def deal(self, seed: int | str) -> list[str]:
        """Draw a letter for every cell. Teams that change the supply get much the same deals."""
        odds, rng = self.position.letter_odds(), random.Random(f"deal {seed}")
        letters, ends = list(odds), list(accumulate(odds.values()))
        return [letters[bisect(ends, rng.random() * ends[-1])] for _ in self.position.cells]

    def start(self, deal: list[str], seed: int | str = 0) -> Position:
        """Give a deal's first position. `seed` decides where the bears put special cells."""
        opened = self.opened([(deal[place], None) for place in self.opening])
        return put_down(opened, random.Random(f"places {seed}"))

    def opened(self, letters: NewLetters) -> Position:
        """Give the position with these letters on the opening cells."""
        tiles = self.position.new_tiles(dict.fromkeys(self.opening, 0), letters)
        return self.position.with_cells(tiles | {at: Ice(*tiles[at]) for at in self.iced})


def _centred_level(rows: int, columns: int) -> Level:
    """Clear the centre and open its eight neighbours. At 7x7, that is the game's first level."""
    check_count(rows * columns)
    places = product(range(rows), range(columns))
    away = [max(abs(row - rows // 2), abs(column - columns // 2)) for row, column in places]
    rings: dict[int, Cell] = {0: Mark.CLEARED, 1: Hidden(FIRST_TIMER)}
    cells = tuple(rings.get(steps, Hidden()) for steps in away)
    return Level(Position(cells, columns), tuple(p for p, steps in enumerate(away) if steps == 1))


def load_level(name: str | Path = "standard") -> Level:
    """Load "standard", a size such as "5x9", or a position file whose `+` cells open at first."""
    if name == "standard":
        first = _centred_level(7, 7)
        return replace(first, position=replace(first.position, new_timer=STANDARD_TIMER))
    if isinstance(name, str) and is_size(name):
        return _centred_level(*parse_size(name))
    with reading(name) as text:
        return level_from_json(position_data(text))


# A size or "standard", a position in any form, or a level's file.
LevelSource = Level | Position | str | PathLike[str] | dict[str, Any]


def as_level(given: LevelSource) -> Level:
    """Make a level of any of its forms, so that every public function takes the same ones."""
    if isinstance(given, Level | Position):
        return given if isinstance(given, Level) else Level(given)
    if is_path(given) or given == "standard" or (isinstance(given, str) and is_size(given)):
        return load_level(cast(str, given))
    return level_from_json(position_data(given) if isinstance(given, str) else given)


def level_from_json(data: object) -> Level:
    """Read the data of a level's file, and check that it can be started."""
    return check_open(unchecked_level(data))


def check_open(level: Level) -> Level:
    """Pass a level on, or raise InputError if no tile is open at its start."""
    if level.position.width and not level.opening and not level.position.tiles:
        raise InputError("no tile is open at the start; give some cells a letter, or + for any")
    return level


def unchecked_level(data: object) -> Level:
    """Read a level that may have no open tile, as while it is entered or once it is over."""
    rows = data.get("board") if isinstance(data, dict) else None
    if not isinstance(rows, list) or not all(isinstance(row, str) for row in rows):
        return Level(from_json(data))  # loose tiles, or a fault that `from_json` will name
    data = cast(dict[str, Any], data)
    tokens = [token for row in rows for token in cell_tokens(row)]
    opening = tuple(at for at, token in enumerate(tokens) if token.startswith(("+", "~+")))
    iced = tuple(at for at in opening if tokens[at].startswith("~"))
    unnumbered = "" if data.get("new_timer") else str(FIRST_TIMER)
    # An opening cell is read as a hidden one. A + after a timer is a tile's own bonus instead.
    opens = re.compile(r"(?<![\d!])~?\+([0-9]*)")
    board = [opens.sub(lambda found: f"?{found[1] or unnumbered}", row) for row in rows]
    return Level(from_json({**data, "board": board}), opening, iced)
