"""The players that `simulate` can compare."""

from typing import Literal, get_args

from wordplan.alphabear import Position, Turn
from wordplan.game.answer import answer
from wordplan.game.simulator import Player
from wordplan.lexicon import Lexicon
from wordplan.planner.engines.greedy import heaviest_turns, longest, urgent
from wordplan.planner.result import Options
from wordplan.support.errors import unknown

PlayerName = Literal["ours", "urgent", "longest"]


def named_player(name: PlayerName, lexicon: Lexicon, options: Options) -> Player:
    """`longest` and `urgent` look at the open tiles alone, and use no bear."""
    if name not in get_args(PlayerName):
        raise unknown("player", name, get_args(PlayerName))

    def player(position: Position) -> Turn | None:
        if name == "ours":
            return next(iter(answer(position, lexicon, options).turns), None)
        turns = heaviest_turns(position, lexicon, urgent if name == "urgent" else longest)
        return next(iter(turns), None)

    return player
