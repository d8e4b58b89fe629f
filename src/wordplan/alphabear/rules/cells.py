"""What a cell can hold. `Tile.worth` is the one statement of how a timer runs."""

from collections.abc import Sequence
from enum import Enum
from typing import ClassVar, NamedTuple

from wordplan.core.errors import InputError

MAX_TIMER = MAX_TILE_BONUS = 100_000
STAR_TIMER = 10
FIRST_TIMER = 4  # of a level's first tiles, and of a tile that is typed with none
DICE_FACES = 1, 4, 7, 10, 13
BULB_REACH = 2  # side-steps


class Tile(NamedTuple):
    letters: str
    timer: int
    frozen: bool = False  # the timer never drops
    bonus: int = 0  # added, unmultiplied, to the word that uses the tile

    def worth(self, elapsed: int) -> int:
        """The timer after `elapsed` turns; the tile is a stone once this is below 1."""
        return self.timer if self.frozen else self.timer - elapsed


class Hidden(NamedTuple):
    timer: int | None = None  # what it would open at; None: the position's new_timer

    def after_turn(self, word_score: int) -> "Hidden":
        """What it becomes if it is still hidden when a turn ends."""
        return self


class Mark(Enum):
    CLEARED = "@"
    STONE = "#"
    VOID = "."


class NewTile(NamedTuple):
    """What a cell turns out to hold when it opens."""

    letters: str
    timer: int | None = None  # None: as the rules give it
    bonus: int = 0


Cell = Tile | Hidden | Mark
NewLetters = Sequence[NewTile | tuple[str, int | None]]  # for cells that open, in reading order


class _Variant:
    """A plain cell is a tuple, and tuples that differ only in their class would be equal."""

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and tuple.__eq__(self, other)  # type: ignore[operator]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return tuple.__hash__(self)  # type: ignore[arg-type]


class Ice(_Variant, Tile):
    """A tile whose timer runs, but which cannot be played until a word uses a cell at its side."""


class Special(_Variant, Hidden):
    """A hidden cell with a rule of its own. It is written `?` and its class's name."""

    first: ClassVar[int]  # its timer at the start of a level
    numbered: ClassVar[bool] = False  # whether it can show another

    @classmethod
    def new(cls) -> "Special":
        return cls(cls.first)


class Sun(Special):
    first = 12

    def after_turn(self, word_score: int) -> Hidden:
        return Moon.new()


class Moon(Special):
    first = 2

    def after_turn(self, word_score: int) -> Hidden:
        return Sun.new()


class Egg(Special):
    first, numbered = 1, True

    def after_turn(self, word_score: int) -> Hidden:
        return Egg(min((self.timer or self.first) + 1, MAX_TIMER))


class Dice(Special):
    """Moves and is rolled after every turn; see `turns.roll_dice`."""

    first, numbered = 7, True


class Megaphone(Special):
    first, numbered = 1, True

    def after_turn(self, word_score: int) -> Hidden:
        return Megaphone(min(max(word_score, 1), MAX_TIMER))


class Bulb(Special):
    """Opens the cells around it; see `uncovering.py`."""

    first = 3


class Key(Special):
    """Opens every lock."""

    first = 5


class Lock(Special):
    """Opens only with a key."""

    first = 5


SPECIALS = {kind.__name__.lower(): kind for kind in Special.__subclasses__()}
PLACEABLE = {
    "star": Hidden(STAR_TIMER),
    **{x: SPECIALS[x].new() for x in ("sun", "egg", "megaphone")},
}


def thawed(tile: Tile) -> Tile:
    return Tile(*tile) if isinstance(tile, Ice) else tile


def check_timer(timer: int) -> int:
    if timer < 1:
        raise InputError(f"timer {timer} is too low: timers start at 1 (a tile at 0 is a stone)")
    if timer > MAX_TIMER:
        raise InputError(f"timer {timer} is over the limit of {MAX_TIMER:,}")
    return timer


def check_bonus(bonus: int) -> int:
    if not 0 <= bonus <= MAX_TILE_BONUS:
        raise InputError(f"a tile's bonus is from 0 to {MAX_TILE_BONUS:,}, not {bonus}")
    return bonus
