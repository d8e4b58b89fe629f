"""Levels, and the deals that fill them with letters."""

import random
import re
from bisect import bisect
from dataclasses import dataclass, replace
from itertools import accumulate
from os import PathLike
from pathlib import Path
from typing import Any, cast

from wordplan.alphabear.rules import Bear, Hidden, Mark, Position
from wordplan.alphabear.rules.cells import FIRST_TIMER, Cell, Ice, NewLetters
from wordplan.alphabear.rules.notation import from_json, is_path
from wordplan.alphabear.rules.position import check_count
from wordplan.alphabear.rules.turns import put_down
from wordplan.alphabear.rules.typed import cell_tokens, position_data
from wordplan.core.errors import InputError
from wordplan.core.files import reading
from wordplan.core.sizes import is_size, parse_size

STANDARD_TIMER = 4  # of new tiles on the standard level, which the benchmarks use


@dataclass(frozen=True)
class Level:
    position: Position
    opening: tuple[int, ...] = ()  # hidden cells that open before the first turn
    iced: tuple[int, ...] = ()  # those of them that open under ice

    def with_bears(self, bears: tuple[Bear, ...]) -> "Level":
        return replace(self, position=replace(self.position, bears=self.position.bears + bears))

    def deal(self, seed: int | str) -> list[str]:
        """A letter for every cell. Teams that change the supply get deals as alike as can be."""
        odds, rng = self.position.letter_odds(), random.Random(f"deal {seed}")
        letters, ends = list(odds), list(accumulate(odds.values()))
        return [letters[bisect(ends, rng.random() * ends[-1])] for _ in self.position.cells]

    def start(self, deal: list[str], seed: int | str = 0) -> Position:
        """`seed` is for where the bears put their special cells."""
        opened = self.opened([(deal[place], None) for place in self.opening])
        return put_down(opened, random.Random(f"places {seed}"))

    def opened(self, letters: NewLetters) -> Position:
        tiles = self.position.new_tiles(dict.fromkeys(self.opening, 0), letters)
        return self.position.with_cells(tiles | {at: Ice(*tiles[at]) for at in self.iced})


def centred_level(rows: int = 7, columns: int = 7) -> Level:
    """The centre cleared and its eight neighbours open. At 7x7, the game's first level."""
    check_count(rows * columns)
    away = [
        max(abs(r - rows // 2), abs(c - columns // 2)) for r in range(rows) for c in range(columns)
    ]
    rings: dict[int, Cell] = {0: Mark.CLEARED, 1: Hidden(FIRST_TIMER)}
    cells = tuple(rings.get(steps, Hidden()) for steps in away)
    return Level(Position(cells, columns), tuple(p for p, steps in enumerate(away) if steps == 1))


def load_level(name: str | Path = "standard") -> Level:
    """ "standard", a size such as "5x9", or a position file in which `+` opens at the start."""
    if name == "standard":
        first = centred_level()
        return replace(first, position=replace(first.position, new_timer=STANDARD_TIMER))
    if isinstance(name, str) and is_size(name):
        return centred_level(*parse_size(name))
    with reading(name) as text:
        return level_from_json(position_data(text))


# A size or "standard", a position in any form, or a level's file.
LevelSource = Level | Position | str | PathLike[str] | dict[str, Any]


def as_level(given: LevelSource) -> Level:
    """What a public function does with its `level`, so that each takes the same forms."""
    if isinstance(given, Level | Position):
        return given if isinstance(given, Level) else Level(given)
    if is_path(given) or given == "standard" or (isinstance(given, str) and is_size(given)):
        return load_level(cast(str, given))
    return level_from_json(position_data(given) if isinstance(given, str) else given)


def level_from_json(data: object) -> Level:
    return check_open(unchecked_level(data))


def check_open(level: Level) -> Level:
    if level.position.width and not level.opening and not level.position.tiles:
        raise InputError("no tile is open at the start; give some cells a letter, or + for any")
    return level


def unchecked_level(data: object) -> Level:
    """One that may have no open tile, because it is still being entered or has been played out."""
    rows = data.get("board") if isinstance(data, dict) else None
    if not (
        isinstance(data, dict) and isinstance(rows, list) and all(type(r) is str for r in rows)
    ):
        return Level(from_json(data))
    tokens = [token for row in rows for token in cell_tokens(row)]
    opening = tuple(at for at, token in enumerate(tokens) if token.startswith(("+", "~+")))
    iced = tuple(at for at in opening if tokens[at].startswith("~"))
    unnumbered = "" if data.get("new_timer") else str(FIRST_TIMER)
    board = [
        re.sub(r"(?<![\d!])~?\+([0-9]*)", lambda x: f"?{x[1] or unnumbered}", row) for row in rows
    ]
    return Level(from_json({**data, "board": board}), opening, iced)
