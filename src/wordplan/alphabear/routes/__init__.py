"""Alphabear's HTTP routes. The game's logic is all in session/.

../rules/ defines the game's terms, and ../session/ those of a game in progress, such as its *view*
(all that a screen shows of it) and its *draft* (a board that is still being entered).
"""

from wordplan.alphabear.endgame.result import Options
from wordplan.core.routing import Call


def options_of(call: Call, seconds: float | None = None) -> Options:
    """Give the options for a solve that a route makes, under its request's limits."""
    return Options(time_limit=seconds, **call.limits)
