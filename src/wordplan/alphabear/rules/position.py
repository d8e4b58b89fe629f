"""A position: cells, bears and the settings of the level."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, get_args

from wordplan.alphabear.rules.bears import Bear, shows
from wordplan.alphabear.rules.cells import (
    MAX_TIMER,
    Cell,
    Hidden,
    Ice,
    NewLetters,
    NewTile,
    Tile,
    checked_tile,
)
from wordplan.alphabear.rules.powers import Action
from wordplan.core.errors import InputError, located, unknown

MAX_TILES = 10_000  # in a position; input past this or the next limits is refused
MAX_CELLS = 40_000
MAX_BEARS = 12
MAX_TIMER_ONE_BEARS = 3  # each one multiplies the moves that the planner must tell apart

Edition = Literal["alphabear2", "alphabear1"]  # the two games, which score differently


class UsualTimer(int):
    """A `new_timer` that nobody chose. It follows the game, if that is changed."""


# What a plain hidden cell opens at, in each game.
USUAL_TIMERS = {"alphabear2": UsualTimer(3), "alphabear1": UsualTimer(4)}

# How often each letter is dealt. We assume the tiles of English Scrabble, with QU for Q.
STANDARD_SUPPLY = {
    "e": 12.0,
    "a": 9.0,
    "i": 9.0,
    "o": 8.0,
    "g": 3.0,
    **dict.fromkeys("nrt", 6.0),
    **dict.fromkeys("lsud", 4.0),
    **dict.fromkeys("bcmpfhvwy", 2.0),
    **dict.fromkeys(("k", "j", "x", "qu", "z"), 1.0),
}


@dataclass(frozen=True)
class Position:
    """A game at one moment: its cells, its bears and the settings of its level.

    `cells` are in reading order, and a *place* is an index among them. Without a `width` they are
    loose tiles, not a board.
    """

    cells: tuple[Cell, ...]
    width: int | None = None
    bears: tuple[Bear, ...] = ()
    area_bonus: int = 4  # points for each cell of the largest cleared rectangle, at the end
    new_timer: int = USUAL_TIMERS["alphabear2"]
    supply: dict[str, float] = field(default_factory=STANDARD_SUPPLY.copy, hash=False)
    seconds: int | None = None  # left on a timed level, before any bear's extra seconds
    seconds_per_word: int = 8  # our guess at a player's pace
    target: int | None = None  # the final score that wins the level
    points: int = 0  # made on the board so far
    game: Edition = "alphabear2"
    # False for a picture of a game under way, until `points` is given. It is no rule of the game.
    points_known: bool = field(default=True, compare=False, repr=False)

    def __post_init__(self) -> None:
        """Check the position, fold its letters, and freeze the tiles that its bears freeze."""
        bears = tuple(_checked_bear(n, bear, self.width) for n, bear in enumerate(self.bears, 1))
        freezing = [letter for bear in bears for letter in bear.freezes or ()]
        cells = tuple(_settled(c, freezing) if isinstance(c, Tile) else c for c in self.cells)
        object.__setattr__(self, "bears", bears)
        object.__setattr__(self, "cells", cells)
        if self.width is not None and (self.width < 1 or len(cells) % self.width):
            raise InputError(f"{len(cells)} cells do not make rows of {self.width}")
        check_count(len(self.tiles), MAX_TILES, "open tiles")
        check_count(len(cells))
        check_count(len(bears), MAX_BEARS, "bears")
        on_timers = sum(bear.at_timer_one is not None for bear in bears)
        check_count(on_timers, MAX_TIMER_ONE_BEARS, "bears with at_timer_one")
        if self.game not in get_args(Edition):
            raise unknown("game", self.game, get_args(Edition))
        if isinstance(self.new_timer, UsualTimer):
            object.__setattr__(self, "new_timer", USUAL_TIMERS[self.game])
        if self.width is None and any(isinstance(cell, Ice) for cell in cells):
            raise InputError("ice needs a board, because a word beside it is what thaws it")

    @cached_property
    def tiles(self) -> tuple[Tile, ...]:
        """The open tiles. Plans name a tile by its index here."""
        return tuple(cell for cell in self.cells if isinstance(cell, Tile))

    @cached_property
    def places(self) -> tuple[int, ...]:
        """The place of each open tile, in the order of `tiles`."""
        return tuple(place for place, cell in enumerate(self.cells) if isinstance(cell, Tile))

    @property
    def has_hidden(self) -> bool:
        """Whether any cell has yet to open."""
        return any(isinstance(cell, Hidden) for cell in self.cells)

    @property
    def hidden_count(self) -> int:
        """How many cells have yet to open."""
        return sum(isinstance(cell, Hidden) for cell in self.cells)

    @property
    def has_summons(self) -> bool:
        """Whether some bear can still summon tiles."""
        return any(bear.summons for bear in self.bears)

    @cached_property
    def actions(self) -> dict[int, Action]:
        """The actions that have a use left, each under its bear's number."""
        return {n: b.action for n, b in enumerate(self.bears) if b.action and b.action.uses}

    @property
    def has_chance(self) -> bool:
        """Whether anything is left to luck, so that nothing can be proved."""
        return self.has_hidden or any(action.do == "reroll" for action in self.actions.values())

    @property
    def seconds_left(self) -> int:
        """The time left on a timed level, with the bears' extra seconds. It may be below 0."""
        return (self.seconds or 0) + sum(bear.extra_seconds for bear in self.bears)

    @property
    def turns_left(self) -> int | None:
        """How many words there is time for, or None on an untimed level."""
        return None if self.seconds is None else max(self.seconds_left, 0) // self.seconds_per_word

    def neighbours(self, place: int) -> list[int]:
        """List the places above, left of, right of and below a cell."""
        if self.width is None:
            return []
        column = place % self.width
        beside = [place + step for step in (-1, 1) if 0 <= column + step < self.width]
        around = (place - self.width, *beside, place + self.width)
        return [other for other in around if 0 <= other < len(self.cells)]

    def near(self, place: int, steps: int) -> list[int]:
        """List the other places of the square that reaches `steps` around a cell."""
        width, (row, column) = self.width or len(self.cells), self.at(place)
        rows = range(max(row - steps, 0), min(row + steps + 1, len(self.cells) // width))
        columns = range(max(column - steps, 0), min(column + steps + 1, width))
        return [r * width + c for r in rows for c in columns if (r, c) != (row, column)]

    def at(self, place: int) -> tuple[int, int]:
        """Give a place's row and column. Loose tiles are one row."""
        return divmod(place, self.width) if self.width else (0, place)

    def place(self, at: tuple[int, int]) -> int:
        """Give the place at a row and column, or raise InputError if there is none."""
        width = self.width or len(self.cells)
        if not (0 <= at[1] < width and 0 <= (place := at[0] * width + at[1]) < len(self.cells)):
            raise InputError(f"there is no cell in row {at[0] + 1}, column {at[1] + 1}")
        return place

    def with_cells(self, changed: Mapping[int, Cell]) -> Position:
        """Put other cells at some places."""
        return replace(self, cells=tuple(changed.get(*both) for both in enumerate(self.cells)))

    def with_board_of(self, other: Position) -> Position:
        """Take another position's cells, and keep the bears and settings."""
        known = other.points_known or bool(self.points)
        return replace(self, cells=other.cells, width=other.width, points_known=known)

    def lettered(self, tile: Tile, letters: str) -> Tile:
        """Give a tile other letters, which a bear may freeze."""
        frozen = tile.frozen or any(shows(letters, bear.freezes) for bear in self.bears)
        return tile._replace(letters=letters, frozen=frozen)

    def new_tile(self, letters: str, timer: int | None = None) -> Tile:
        """Make a tile as it opens, under the bears that lengthen or freeze timers."""
        extensions = (item for bear in self.bears for item in bear.extends.items())
        extra = sum(turns for part, turns in extensions if shows(letters, [part]))
        frozen = any(shows(letters, bear.freezes) for bear in self.bears)
        return Tile(letters, min((timer or self.new_timer) + extra, MAX_TIMER), frozen)

    def opening_timer(self, place: int) -> int:
        """Give the timer that a hidden cell opens at, before any bulb or bear adds to it."""
        cell = self.cells[place]
        return (cell.timer if isinstance(cell, Hidden) else None) or int(self.new_timer)

    def opened_tile(self, new: NewTile, usual: int) -> Tile:
        """Make the tile that a cell opens with, at the `usual` timer if `new` has none.

        A timer that is given with the letters is the one that the game shows, so no bear adds to
        it.
        """
        tile = self.new_tile(new.letters, usual)
        return tile._replace(timer=new.timer or tile.timer, bonus=new.bonus)

    def new_tiles(self, extra: Mapping[int, int], letters: NewLetters) -> dict[int, Tile]:
        """Make the tiles of cells that open together. `extra` is what `opening_with` gives."""
        return {
            place: self.opened_tile(NewTile(*new), self.opening_timer(place) + more)
            for (place, more), new in zip(extra.items(), letters, strict=True)
        }

    def letter_odds(self) -> dict[str, float]:
        """Give the weight of each tile that a hidden cell may hold, under the bears' powers."""
        odds = dict(sorted(self.supply.items()))
        for bear in self.bears:
            for part, factor in bear.supply.items():
                odds = {tile: w * factor if shows(tile, [part]) else w for tile, w in odds.items()}
        if not any(odds.values()):
            raise InputError("the supply has no letter left to fill hidden cells with")
        return {tile: weight for tile, weight in odds.items() if weight}

    def folded(self, key: Callable[[str], str]) -> Position:
        """Put all the position's letters in the form in which a word list compares them."""
        cells = tuple(
            c._replace(letters=key(c.letters)) if isinstance(c, Tile) else c for c in self.cells
        )
        supply: dict[str, float] = {}
        for letters, weight in self.supply.items():
            supply[key(letters)] = supply.get(key(letters), 0) + weight
        bears = tuple(bear.folded(key) for bear in self.bears)
        return replace(self, cells=cells, bears=bears, supply=supply)


def _checked_bear(number: int, bear: Bear, width: int | None) -> Bear:
    """Check a bear, and that its action can be used on loose tiles if there is no board."""
    with located(f"bear {number}"):
        if (action := bear.action) and action.needs_board and width is None:
            named = action.do if action.to == "tile" else f"{action.do} {action.to}"
            raise InputError(f"action: '{named}' needs a board, and these are loose tiles")
        return bear.checked


def _settled(tile: Tile, freezing: list[str]) -> Tile:
    """Check a tile, and freeze it if it shows one of these letters."""
    tile = checked_tile(tile)
    return tile._replace(frozen=True) if shows(tile.letters, freezing) else tile


def check_count(count: int, limit: int = MAX_CELLS, what: str = "cells") -> None:
    """Raise InputError if there are more of something than its limit."""
    if count > limit:
        raise InputError(f"{count:,} {what} are over the limit of {limit:,}")
