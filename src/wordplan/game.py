"""The public names for whole games of Alphabear: advice, simulation and choosing bears."""

from wordplan.alphabear.midgame.advice import Lead, advise, lead
from wordplan.alphabear.midgame.levels import Level, load_level
from wordplan.alphabear.midgame.series import Series, Summary, simulate
from wordplan.alphabear.midgame.simulator import Outcome, play_game, play_turn
from wordplan.alphabear.midgame.teams import choose_bears, load_roster

__all__ = [
    "Lead",
    "Level",
    "Outcome",
    "Series",
    "Summary",
    "advise",
    "choose_bears",
    "lead",
    "load_level",
    "load_roster",
    "play_game",
    "play_turn",
    "simulate",
]
