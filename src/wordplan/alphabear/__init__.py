"""Alphabear: tiles with timers that turn to stone.

rules/     positions, turns, bears and the referee. Its `__init__.py` has the game's glossary
endgame/   the exact planner, for when every tile is open
midgame/   advice while cells are hidden, the simulator, and choosing bears
session/   a game in progress: its history, the coach, and the player's saved games
picture/   reading screenshots
questions.py, play.py   what Python users call; inputs.py has the forms that they take
puzzles.py making endgames that have one solution
asking.py  the questions over HTTP
views/, commands/, routes/, page/   the terminal's text and commands, HTTP, and the screens
"""

# ruff: noqa: F403, F405 - the star shows type checkers the names that are imported on first use
from typing import TYPE_CHECKING

from wordplan.core.public import on_first_use

if TYPE_CHECKING:
    from wordplan.alphabear.rules import *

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

__getattr__ = on_first_use(__name__, {"rules": " ".join(__all__)})
