"""Alphabear: tiles with timers that turn to stone.

rules/     positions, turns, bears and the referee. Its `__init__.py` has the game's glossary
endgame/   the exact planner, for when every tile is open
midgame/   advice while cells are hidden, the simulator, and choosing bears
session/   a game in progress: its history, the coach, and the player's saved games
picture/   reading screenshots
questions.py, play.py, puzzles.py   what Python users call
views/, commands/, routes/, page/   the terminal's text and commands, HTTP, and the screens
"""

from typing import TYPE_CHECKING

from wordplan.core.public import on_first_use

if TYPE_CHECKING:
    from wordplan.alphabear.rules import (
        Action,
        Bear,
        Hidden,
        Ice,
        IllegalPlan,
        Mark,
        Plan,
        Position,
        Tile,
        Turn,
        Use,
        format_bear,
        format_position,
        load_position,
        parse_bear,
        parse_position,
        replay,
    )

__all__ = [
    "Action",
    "Bear",
    "Hidden",
    "Ice",
    "IllegalPlan",
    "Mark",
    "Plan",
    "Position",
    "Tile",
    "Turn",
    "Use",
    "format_bear",
    "format_position",
    "load_position",
    "parse_bear",
    "parse_position",
    "replay",
]

_HOMES = {
    "rules": "Bear Hidden Ice Mark Tile format_position load_position parse_position format_bear "
    "parse_bear Position Action Use IllegalPlan Plan Turn replay",
}
__getattr__ = on_first_use(__name__, _HOMES)
