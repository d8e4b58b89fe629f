"""Summons for the engines that cannot schedule them: a few timings, each planned by itself.

The timings tried are never, and before each turn of the best plan without summons. Other timings
exist, so the answer is not called optimal.
"""

from collections.abc import Iterator
from dataclasses import replace

from wordplan.alphabear.endgame.result import Options, Result
from wordplan.alphabear.endgame.solve import solve_endgame
from wordplan.alphabear.rules import Plan, Position, Turn
from wordplan.alphabear.rules.ceiling import ceiling
from wordplan.alphabear.rules.referee import Referee, follow
from wordplan.alphabear.rules.turns import summon, summoners
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon


def summonings(position: Position) -> Iterator[tuple[tuple[int, ...], Position]]:
    """Each bear's summons alone, then as many together as there is room for."""
    together: tuple[int, ...] = ()
    after = position
    for bear in summoners(position):
        yield (bear,), summon(position, bear)
        if bear in summoners(after):
            together, after = (*together, bear), summon(after, bear)
    if len(together) > 1:
        yield together, after


def renumbered(turn: Turn, position: Position, referee: Referee) -> Turn:
    """A turn for `position`, which is the referee's as it stands, in the referee's tile numbers."""
    return replace(
        turn, tiles=tuple(referee.index_at(position.places[tile]) for tile in turn.tiles)
    )


def solve_with_summons(position: Position, lexicon: Lexicon, options: Options) -> Result:
    lexicon.warm_up()
    clock = Clock(options.seconds, options.stop)

    def best_turns(now: Position, share: float) -> tuple[Turn, ...]:
        limit = None if options.seconds is None else clock.remaining() * share
        asked = replace(options, time_limit=limit, must_clear=False, explain=False, progress=None)
        now = replace(now, bears=tuple(replace(bear, summons=None) for bear in now.bears))
        return solve_endgame(now, lexicon, replace(asked, top=1)).turns

    never = best_turns(position, 0.3)
    plans = [follow(position, never, lexicon).finish()]
    for delay in range(len(never) + 1):
        start = never[:delay]
        for bears, _ in summonings(follow(position, start, lexicon).now()):
            if clock.expired() and any(plan.turns for plan in plans):
                break
            referee = follow(position, start, lexicon)
            for bear in bears:
                referee.summon(bear)
            now = referee.now()
            if rest := [renumbered(turn, now, referee) for turn in best_turns(now, 0.5)]:
                turns = *start, replace(rest[0], summons=bears), *rest[1:]
                plans.append(follow(position, turns, lexicon).finish())
    return _result(position, plans, options)


def _result(position: Position, plans: list[Plan], options: Options) -> Result:
    clearing = [plan for plan in plans if plan.clears]
    wanted = clearing if options.must_clear or (clearing and not options.allow_stones) else plans
    if not wanted:
        return Result(
            "unknown", None, ceiling(position), None, stones=tuple(range(len(position.tiles)))
        )
    best, *others = sorted(wanted, key=lambda plan: -plan.score)[: options.top]
    details = best.turns, best.stones, best.area_score, (best, *others)
    return Result("feasible", best.score, ceiling(position), True if clearing else None, *details)
