"""The players that `simulate` can compare."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, get_args
from zlib import crc32

from wordplan.alphabear.endgame.engines.greedy import heaviest_turns, longest, urgent
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.advice import SUPPORTED
from wordplan.alphabear.midgame.answer import answer
from wordplan.alphabear.midgame.levels import Level
from wordplan.alphabear.midgame.rollouts import KernelRollouts, rollouts_for
from wordplan.alphabear.midgame.simulator import Outcome, Player, outcome_of
from wordplan.alphabear.rules import Position, Turn
from wordplan.alphabear.rules.rulebook import require, rules_of
from wordplan.core.clock import Clock
from wordplan.core.errors import unknown
from wordplan.core.lexicon import Lexicon

PlayerName = Literal["ours", "quick", "urgent", "longest"]


def named_player(name: PlayerName, lexicon: Lexicon, options: Options) -> Player:
    """`longest` and `urgent` look at the open tiles alone, and use no bear.

    `quick` comes here only where the kernel cannot play for it, and then plays as `urgent` does.
    """
    if name not in get_args(PlayerName):
        raise unknown("player", name, get_args(PlayerName))

    def player(position: Position) -> Turn | None:
        if name == "ours":
            return next(iter(answer(position, lexicon, options).turns), None)
        turns = heaviest_turns(position, lexicon, longest if name == "longest" else urgent)
        return next(iter(turns), None)

    return player


def quick_games(level: Level, seeds: Sequence[str], lexicon: Lexicon) -> list[Outcome] | None:
    """Whole games inside the kernel, played as a rollout is. None where it cannot play them.

    They take about a millisecond each, because no referee sees them and they keep no words.
    """
    level = replace(level, position=level.position.folded(lexicon.key))
    require(rules_of(level.position), SUPPORTED, "the quick player")
    rollouts = rollouts_for(level.start(level.deal(0)), lexicon, Clock())
    if not isinstance(rollouts, KernelRollouts):
        return None
    outcomes = []
    for seed in seeds:
        start = level.start(deal := level.deal(seed), seed)
        outcomes.append(outcome_of(start, *rollouts.play_deal(start, deal, crc32(seed.encode()))))
    return outcomes
