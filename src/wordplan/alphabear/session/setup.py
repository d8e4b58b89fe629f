"""What a player says of a level, beside its board."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from wordplan.alphabear.midgame.levels import Level
from wordplan.alphabear.rules.bears import Bear
from wordplan.alphabear.rules.position import Edition, Position


class Setup(NamedTuple):
    """A level's bears and settings. A field that is None leaves what the position has."""

    bears: Sequence[Bear] = ()  # they join the position's own
    new_timer: int | None = None
    target: int | None = None
    seconds: int | None = None
    points: int | None = None
    game: Edition | None = None
    area_bonus: int | None = None
    replacing: bool = False  # drop the position's own bears and settings first

    def applied(self, position: Position) -> Position:
        """Return the position with these bears and settings."""
        given: dict[str, Any] = {k: v for k, v in self._asdict().items() if v is not None}
        if given.pop("replacing"):
            usual = Position.new_timer
            position = replace(
                position, bears=(), new_timer=usual, target=None, seconds=None, points=0
            )
        given["bears"] = *position.bears, *self.bears
        given["points_known"] = position.points_known or self.points is not None
        return replace(position, **given)

    def applied_to_level(self, level: Level) -> Level:
        """Return the level with these bears and settings."""
        return replace(level, position=self.applied(level.position))


NO_SETUP = Setup()
