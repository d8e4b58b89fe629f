"""What a cell can hold. `Tile.worth` is the one statement of how a timer runs."""

from collections.abc import Sequence
from enum import Enum
from typing import ClassVar, NamedTuple

from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import fold, is_letters

MAX_TIMER = MAX_TILE_BONUS = 100_000  # larger ones are refused
STAR_TIMER = 10  # what a hidden cell with a star opens at
FIRST_TIMER = 4  # of a level's first tiles, and of a tile that is typed with none
DICE_FACES = 1, 4, 7, 10, 13  # the timers that a die can open at
BULB_REACH = 2  # a bulb opens the cells within so many steps up, down or sideways


class Tile(NamedTuple):
    """The letters and the timer in an open cell."""

    letters: str
    timer: int
    frozen: bool = False  # the timer never drops
    bonus: int = 0  # added, unmultiplied, to the word that uses the tile

    def worth(self, elapsed: int) -> int:
        """Give the timer after `elapsed` turns. The tile is a stone once this is below 1."""
        return self.timer if self.frozen else self.timer - elapsed


class Hidden(NamedTuple):
    """A cell that has yet to open, so that its letter is not known."""

    timer: int | None = None  # what it would open at; None: the position's new_timer

    def after_turn(self, word_score: int) -> "Hidden":
        """Give what the cell becomes if it is still hidden when a turn ends."""
        return self


class Mark(Enum):
    """A cell with no tile to come: a cleared one, a stone, or a gap in the board."""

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
    """Makes a tuple equal only to one of its own class, so that ice is never a plain tile."""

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
        """Make the cell as it is at the start of a level."""
        return cls(cls.first)


class Sun(Special):
    """A sun opens at a high timer, and becomes a moon after each turn."""

    first = 12

    def after_turn(self, word_score: int) -> Hidden:
        return Moon.new()


class Moon(Special):
    """A moon opens at a low timer, and becomes a sun after each turn."""

    first = 2

    def after_turn(self, word_score: int) -> Hidden:
        return Sun.new()


class Egg(Special):
    """An egg's timer grows by 1 for each turn that it stays hidden."""

    first, numbered = 1, True

    def after_turn(self, word_score: int) -> Hidden:
        return Egg(min((self.timer or self.first) + 1, MAX_TIMER))


class Dice(Special):
    """A die moves and is rolled after every turn; see `turns.roll_dice`."""

    first, numbered = 7, True


class Megaphone(Special):
    """A megaphone opens at the score of the last word that left it hidden."""

    first, numbered = 1, True

    def after_turn(self, word_score: int) -> Hidden:
        return Megaphone(min(max(word_score, 1), MAX_TIMER))


class Bulb(Special):
    """A bulb opens the hidden cells around it; see uncovering.py."""

    first = 3


class Key(Special):
    """A key opens every lock."""

    first = 5


class Lock(Special):
    """A lock opens only with a key, and not by a word beside it."""

    first = 5


SPECIALS = {kind.__name__.lower(): kind for kind in Special.__subclasses__()}
STAR, SKULL = Hidden(STAR_TIMER), Hidden(1)
# The cells that a bear can put down as a level starts.
PLACEABLE = {"star": STAR, "sun": Sun.new(), "egg": Egg.new(), "megaphone": Megaphone.new()}


def kind_of(cell: Cell) -> str:
    """Name a cell's kind: tile, ice, hidden, cleared, stone, void, or a special one such as sun."""
    return (cell.name if isinstance(cell, Mark) else type(cell).__name__).lower()


def thawed(tile: Tile) -> Tile:
    """Free a tile from its ice, if it has any."""
    return Tile(*tile) if isinstance(tile, Ice) else tile


def check_timer(timer: int) -> int:
    """Return a timer, or raise InputError if no tile can have it."""
    if timer < 1:
        raise InputError(f"timer {timer} is too low. Give 1 or more, or type # for a stone")
    if timer > MAX_TIMER:
        raise InputError(f"timer {timer} is over the limit of {MAX_TIMER:,}")
    return timer


def checked_tile(tile: Tile) -> Tile:
    """Hold a tile to the limits, and put its letters in the form in which words are compared."""
    if not is_letters(tile.letters):
        raise InputError(f"a tile holds letters, not {quoted(tile.letters)}")
    check_timer(tile.timer)
    if not 0 <= tile.bonus <= MAX_TILE_BONUS:
        raise InputError(f"a tile's bonus is from 0 to {MAX_TILE_BONUS:,}, not {tile.bonus}")
    return tile._replace(letters=fold(tile.letters))
