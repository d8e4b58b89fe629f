"""Summons for the engines that cannot schedule them: a few timings, each planned by itself.

The timings tried are never, and before each turn of the best plan without summons. Other timings
exist, so the answer is not called optimal.
"""

from collections.abc import Iterator
from dataclasses import replace

from wordplan.alphabear.endgame.result import Options, Result
from wordplan.alphabear.endgame.solve import solve_endgame
from wordplan.alphabear.endgame.thresholds import SUMMONED_SHARE, UNSUMMONED_SHARE
from wordplan.alphabear.rules import Plan, Position, Turn
from wordplan.alphabear.rules.ceiling import ceiling
from wordplan.alphabear.rules.referee import follow
from wordplan.alphabear.rules.turns import summon, summoners
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon


def summonings(position: Position) -> Iterator[tuple[tuple[int, ...], Position]]:
    """Yield ways to summon now, each as the bears used and the position that results.

    Each bear summons alone, and then as many together as there is room for.
    """
    together: tuple[int, ...] = ()
    after = position
    for bear in summoners(position):
        yield (bear,), summon(position, bear)
        if bear in summoners(after):
            together, after = (*together, bear), summon(after, bear)
    if len(together) > 1:
        yield together, after


def solve_with_summons(position: Position, lexicon: Lexicon, options: Options) -> Result:
    """Plan without summons, and then with them before each turn of that plan."""
    lexicon.warm_up()
    clock = Clock(options.seconds, options.stop)

    def best_turns(now: Position, share: float) -> tuple[Turn, ...]:
        """Plan from here as if no bear could summon, in a share of the time."""
        limit = None if options.seconds is None else clock.remaining() * share
        asked = replace(options, time_limit=limit, must_clear=False, explain=False, progress=None)
        now = replace(now, bears=tuple(replace(bear, summons=None) for bear in now.bears))
        return solve_endgame(now, lexicon, replace(asked, top=1)).turns

    never = best_turns(position, UNSUMMONED_SHARE)
    plans = [follow(position, never, lexicon).finish()]
    for delay in range(len(never) + 1):
        start = never[:delay]
        for bears, _ in summonings(follow(position, start, lexicon).now()):
            if clock.expired() and any(plan.turns for plan in plans):
                break
            referee = follow(position, start, lexicon)
            for bear in bears:
                referee.summon(bear)
            now, turns = referee.now(), list(start)
            number = [*map(referee.index_at, now.places)]  # by tile of `now`: the referee's number
            for turn in best_turns(now, SUMMONED_SHARE):
                tiles = tuple(number[tile] for tile in turn.tiles)
                turns.append(Turn(turn.word, tiles, summons=() if turns[delay:] else bears))
            if turns[delay:]:
                plans.append(follow(position, turns, lexicon).finish())
    return _result(position, plans, options)


def _result(position: Position, plans: list[Plan], options: Options) -> Result:
    """Choose the answer among the plans found. Nothing is claimed beyond a crude bound."""
    clearing = [plan for plan in plans if plan.clears]
    wanted = clearing if options.must_clear or (clearing and not options.allow_stones) else plans
    if not wanted:
        stones = tuple(range(len(position.tiles)))
        return Result("unknown", None, ceiling(position), None, stones=stones)
    best, *others = sorted(wanted, key=lambda plan: -plan.score)[: options.top]
    details = best.turns, best.stones, best.area_score, (best, *others)
    return Result("feasible", best.score, ceiling(position), True if clearing else None, *details)
