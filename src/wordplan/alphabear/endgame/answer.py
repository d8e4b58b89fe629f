"""The answer for a position with no hidden cell: the plan, and all that is said beside it."""

import math
from dataclasses import replace

from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.analysis.anagrams import anagrams
from wordplan.alphabear.endgame.analysis.counting import count_clearing
from wordplan.alphabear.endgame.engines import SUPPORTED
from wordplan.alphabear.endgame.memory import Memory
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.result import Options, Result
from wordplan.alphabear.endgame.solve import solve_endgame
from wordplan.alphabear.endgame.summons import solve_with_summons
from wordplan.alphabear.rules import Position
from wordplan.alphabear.rules.rulebook import rules_of
from wordplan.alphabear.rules.scoring import final_score, score_to_win
from wordplan.core.clock import Clock
from wordplan.core.lexicon import Lexicon


def solve_position(position: Position, lexicon: Lexicon, options: Options) -> Result:
    """Plan a position with no hidden cell, with the count and anagrams if they are asked for.

    `lexicon` must have the required words: see `with_required`.
    """
    result = annotated(position, lexicon, _planned(position, lexicon, options))
    if options.count:
        memory = Memory(options.memory_mb)
        endgame = Endgame(position, lexicon, memory=memory, constraints=options.constraints)
        clock = Clock(options.time_limit, options.stop)
        count = 0 if result.clearable is False else count_clearing(endgame, clock)
        result = replace(result, counted=True, count=count)
    if options.top == 1:  # anagrams come only with a request for several plans
        return result
    others = (anagrams(position, plan, lexicon) for plan in result.plans)
    if options.constraints.name_words:  # another word on the same tiles might break one
        others = ([[] for _ in plan.turns] for plan in result.plans)
    return replace(result, anagrams=tuple(tuple(map(tuple, by_turn)) for by_turn in others))


def in_familiar_words(
    position: Position, lexicon: Lexicon, options: Options, result: Result
) -> Result | None:
    """Take a short look for the best plan without rare words, if `result`'s plan has any.

    Returns None if it has none, or if the look finds no plan.
    """
    rare = not result.rare.isdisjoint(turn.word for turn in result.turns)
    if options.constraints or not (result.plans and rare):
        return None
    asked = Options(
        allow_stones=options.allow_stones,
        time_limit=min(thresholds.FAMILIAR_SECONDS, (options.seconds or math.inf) / 2),
        explain=False,
        stop=options.stop,
        memory_mb=options.memory_mb,
    )
    found = _planned(position, lexicon.familiar, asked)
    return found if found.turns else None


def annotated(position: Position, lexicon: Lexicon, result: Result) -> Result:
    """Add to a result its rare words, its final score, and its chance of reaching the target."""
    turns = [*result.turns, *(choice.turn for choice in result.choices)]
    turns += (turn for plan in result.plans[1:] for turn in plan.turns)
    result = replace(result, rare=frozenset(filter(lexicon.is_rare, (turn.word for turn in turns))))
    if result.score is None or rules_of(position).isdisjoint({"points", "percent", "target"}):
        return result
    final, chance = final_score(position, result.score), _win_chance(position, result)
    return replace(result, final_score=final, win_chance=chance)


def _win_chance(position: Position, result: Result) -> float | None:
    """Return the chance of reaching the target, or None if there is none or it is not known."""
    if result.choices:
        return result.choices[0].win_chance if result.choices[0].chances_known else None
    if (needed := score_to_win(position)) is None:
        return None
    if result.score is not None and result.score >= needed:
        return 1.0
    return 0.0 if result.bound is not None and result.bound < needed else None


def _planned(position: Position, lexicon: Lexicon, options: Options) -> Result:
    """Hand the position to whichever way of planning its bears and constraints call for."""
    can_schedule = options.engine == "auto" or "summons" in SUPPORTED[options.engine]
    if position.has_summons and not can_schedule:
        return solve_with_summons(position, lexicon, options)
    return solve_endgame(position, lexicon, options)
