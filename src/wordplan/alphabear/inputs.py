"""The forms in which the public functions take a position, a screenshot, bears and cells.

Every command imports this as it starts, so whatever is slow to load is imported where it is used.

A *place* is a cell's number in reading order, from 0. *Loose* tiles have no board, and so no width.
A `Given` is the content of an argument, as text or a picture. A `Reading` is the board that was
read from a screenshot.
"""

import re
from collections.abc import Iterable
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeAlias

from wordplan.alphabear.rules.bears import Bear, bear_from_json
from wordplan.alphabear.rules.cells import MAX_TIMER
from wordplan.alphabear.rules.notation import as_position
from wordplan.alphabear.rules.position import Edition, Position
from wordplan.alphabear.rules.spelling import by_urgency, spell
from wordplan.alphabear.rules.wording import LOOSE_WIDTH
from wordplan.alphabear.session.setup import NO_SETUP, Setup
from wordplan.alphabear.session.sources import Given, file_source, typed_source
from wordplan.core.errors import InputError, listed, quoted
from wordplan.core.files import is_path
from wordplan.core.letters import fold, upper
from wordplan.core.questions import Setting

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading
    from wordplan.alphabear.session.history import History
    from wordplan.core.pictures.opening import Picture

# Typed text, parsed JSON, a file's path, or a screenshot: its path, bytes, pixels or reading.
PositionSource: TypeAlias = "Position | dict[str, Any] | Reading | Picture | Given | Posed"
# Each as a Bear, its JSON, its typed form or its name in the roster; or a file of them.
BearSource: TypeAlias = "Bear | str | PathLike[str] | Iterable[Bear | str | dict[str, Any]]"
# A cell's row and column, from 0. Loose tiles are one row.
RowColumn = tuple[int, int]

# What a player may say of a level, in every question and command. None leaves what the board has.
NewTimer = Annotated[
    int | None,
    Setting("A new tile's timer. Default: 3, or 4 in Alphabear 1.", "N", least=1, most=MAX_TIMER),
]
TargetScore = Annotated[
    int | None, Setting("The final score that wins.", "SCORE", least=0, most=10**12)
]
SecondsLeft = Annotated[
    int | None, Setting("The time left on a timed level.", "N", least=0, most=10**6)
]
PointsSoFar = Annotated[int | None, Setting("The points made so far.", "N", least=0, most=10**12)]
WhichEdition = Annotated[Edition | None, Setting("Whose scoring. Default: alphabear2.")]


class Posed(NamedTuple):
    """A position that has been read, with the screenshot or the saved game that it came from."""

    position: Position
    reading: "Reading | None" = None
    saved: "History | None" = None

    @property
    def in_doubt(self) -> bool:
        """Say whether a screenshot left a cell or an edge in doubt, so that nothing is proved."""
        return bool(self.reading and self.reading.in_doubt)


def posed(given: PositionSource, setup: Setup = NO_SETUP) -> Posed:
    """Read a position in any of its forms, and put it under the level's settings."""
    if isinstance(given, Posed):
        return given._replace(position=setup.applied(given.position))
    if isinstance(given, Position | dict):
        return Posed(setup.applied(as_position(given)))
    if reading := as_reading(given):
        return Posed(setup.applied(reading.position), reading)
    return Posed(as_source(given).position(setup))


def as_reading(given: object) -> "Reading | None":
    """Read a screenshot in any of its forms. Return None for whatever is no screenshot."""
    if isinstance(given, Given) or is_path(given):
        source = as_source(given)
        return source.reading() if source.picture else None
    if isinstance(given, Position | str | dict | list | tuple | int | float | None):
        return None
    from wordplan.alphabear.picture.reading import Reading, read_screenshot

    return given if isinstance(given, Reading) else read_screenshot(given)  # type: ignore[arg-type]


def as_source(given: object) -> Given:
    """Fetch the file that a path names, or take a string as the text itself."""
    if isinstance(given, Given):
        return given
    if isinstance(given, str | PathLike):
        return file_source(Path(given)) if is_path(given) else typed_source(str(given))
    raise InputError(f"a position is text, JSON, a file or a screenshot, not {quoted(given)}")


def as_setup(bears: BearSource, *level: Any, **by_name: Any) -> Setup:
    """Check the bears and the level's settings that a Python caller gave, and gather them.

    The settings are the other fields of `Setup`, in its order or by name.
    """
    setup = Setup(_bears(bears), *level, **by_name)
    if setup._replace(bears=()) != NO_SETUP:
        from wordplan.alphabear.session.shapes import ChangeSettings, Score, checked_move

        checked_move(ChangeSettings(setup.target, setup.seconds, setup.new_timer))
        checked_move(Score(setup.points or 0))
    return setup


def _bears(given: "BearSource | None") -> tuple[Bear, ...]:
    """Read bears from a file, or from one or several of any of their forms."""
    if is_path(given):
        from wordplan.alphabear.midgame.teams import load_roster

        return load_roster(Path(str(given)))
    several = isinstance(given, Iterable) and not isinstance(given, str | dict)
    return () if given is None else tuple(map(_bear, given if several else [given]))  # type: ignore[arg-type]


def _bear(given: object) -> Bear:
    """Take a bear as it is given: by its name in the roster, typed, as a `Bear`, or as JSON."""
    if isinstance(given, str):
        from wordplan.alphabear.session.roster import user_roster

        return user_roster().bear(given)
    return given if isinstance(given, Bear) else bear_from_json(given)


def cell_named(position: Position, text: str) -> int:
    """Find the place of a cell that a player typed as "2,3", counting from 1 as it is drawn."""
    numbers = [int(number) - 1 for number in re.findall(r"[0-9]{1,6}", text)]
    width = position.width or LOOSE_WIDTH
    if len(numbers) == 2 and numbers[0] >= 0 and 0 <= numbers[1] < width:
        place = numbers[0] * width + numbers[1]
        if place < len(position.cells):
            return place
    raise InputError(f"no cell {quoted(text)}: give its row and column, like 2,3")


def places_named(position: Position, names: Iterable[str | RowColumn]) -> tuple[int, ...]:
    """Find the places of cells, each given as a (row, column) from 0, as "2,3", or by its letters.

    Letters name the copy with the least time left that is not among the places already.
    """
    places: list[int] = []
    for name in listed("cells", names):
        match name:
            case str() if re.search(r"\d", name):
                places.append(cell_named(position, name))
            case str():
                places += _places_of_letters(position, name, places)
            case (Integral() as row, Integral() as column):
                places.append(position.place((int(row), int(column))))
            case _:
                raise InputError(f"a cell is (row, column), so not {quoted(name)}")
    return tuple(places)


def _places_of_letters(position: Position, text: str, taken: list[int]) -> list[int]:
    """Find the most urgent tiles that spell some letters, apart from the places `taken`."""
    left = [tile for tile in by_urgency(position.tiles) if position.places[tile] not in taken]
    with_qu = re.sub(r"q(?!u)", "qu", fold(text))  # a player types Q for the QU tile
    tiles = spell(fold(text), position.tiles, left) or spell(with_qu, position.tiles, left)
    if not tiles:
        raise InputError(f"the open tiles do not have {quoted(upper(text))}")
    return [position.places[tile] for tile in tiles]


def as_string(given: object) -> str:
    """Check that a Python caller gave text. None is taken as empty."""
    if given is not None and not isinstance(given, str):
        raise InputError(f"expected text, not {quoted(given)}")
    return given or ""
