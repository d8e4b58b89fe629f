"""The forms in which the public functions take a position, a screenshot and bears."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from wordplan.alphabear.rules.bears import Bear, bear_from_json
from wordplan.alphabear.rules.notation import as_position, is_path
from wordplan.alphabear.rules.position import Edition, Position
from wordplan.alphabear.session.roster import user_roster
from wordplan.alphabear.session.setup import NO_SETUP, Setup
from wordplan.alphabear.session.shapes import ChangeSettings, Score, checked_move
from wordplan.alphabear.session.sources import Given, file_source
from wordplan.core.errors import InputError, quoted

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading
    from wordplan.core.pictures.opening import Picture

# Typed text, parsed JSON, a file's path, or a screenshot: its path, bytes, pixels or reading.
PositionSource: TypeAlias = "Position | dict[str, Any] | Reading | Picture"
# Each as a Bear, its JSON, its typed form or its name in the roster; or a file of them.
BearSource: TypeAlias = "Bear | str | PathLike[str] | Iterable[Bear | str | dict[str, Any]]"


def as_reading(given: object) -> Reading | None:
    """None if it is no screenshot."""
    if is_path(given):
        source = as_source(given)
        return source.reading() if source.picture else None
    if isinstance(given, Position | str | dict | list | tuple | int | float | None):
        return None
    from wordplan.alphabear.picture.reading import Reading, read_screenshot

    return given if isinstance(given, Reading) else read_screenshot(given)  # type: ignore[arg-type]


def as_source(given: object) -> Given:
    if isinstance(given, str | PathLike):
        return file_source(Path(given)) if is_path(given) else Given(str(given))
    raise InputError(f"a position is text, JSON, a file or a screenshot, not {quoted(given)}")


def position_and_doubt(given: PositionSource, setup: Setup = NO_SETUP) -> tuple[Position, bool]:
    """Also says whether a screenshot left a cell or an edge in doubt."""
    if reading := as_reading(given):
        return setup.applied(reading.position), reading.in_doubt
    if isinstance(given, Position | dict):
        return setup.applied(as_position(given)), False
    return as_source(given).position(setup), False


def as_setup(
    bears: BearSource,
    new_timer: int | None = None,
    target: int | None = None,
    seconds: int | None = None,
    points: int | None = None,
    game: Edition | None = None,
) -> Setup:
    checked_move(ChangeSettings(target, seconds, new_timer))
    checked_move(Score(points or 0))
    return Setup(_bears(bears), new_timer, target, seconds, points, game)


def _bears(given: BearSource | None) -> tuple[Bear, ...]:
    if is_path(given):
        from wordplan.alphabear.midgame.teams import load_roster

        return load_roster(Path(str(given)))
    several = isinstance(given, Iterable) and not isinstance(given, str | dict)
    return () if given is None else tuple(map(_bear, given if several else [given]))  # type: ignore[arg-type]


def _bear(given: object) -> Bear:
    if isinstance(given, str):
        return user_roster().bear(given)
    return given if isinstance(given, Bear) else bear_from_json(given)
