"""The answer for a position with no hidden cell: the plan, and all that is said beside it."""

import math
from dataclasses import replace

from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.analysis.anagrams import anagrams
from wordplan.alphabear.endgame.analysis.counting import count_clearing
from wordplan.alphabear.endgame.constraints import Constraints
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
    if options.constraints.no_repeats and options.engine == "auto" and options.top == 1:
        return _without_repeats(position, lexicon, options)
    return solve_endgame(position, lexicon, options)


def _without_repeats(position: Position, lexicon: Lexicon, options: Options) -> Result:
    """Find the best plan that plays no word twice.

    The best of all plans is far quicker to find, and is the answer unless it repeats a word.
    """
    clock, constraints = Clock(options.seconds, options.stop), options.constraints
    # Some constraint has to stay, or a plan could not end early.
    others = replace(constraints, no_repeats=False, min_length=constraints.min_length or 1)

    def solved(asked: Constraints, share: float) -> Result:
        """Solve under other constraints, in a share of the time."""
        limit = None if options.seconds is None else share * clock.remaining()
        changed = replace(options, constraints=asked, time_limit=limit, explain=False)
        return solve_endgame(position, lexicon, changed)

    first = solved(others, thresholds.UNCONSTRAINED_SHARE)
    allowed = constraints.allow([lexicon.key(turn.word) for turn in first.turns])
    # Its other plans have not been checked, so nothing is said that rests on them.
    clearable = None if first.clearable and first.stones else first.clearable
    first = replace(first, with_stones=None, clearable=clearable, best_clearing=None)
    if allowed and first.status in ("optimal", "infeasible"):
        return first
    second = solved(constraints, 1)
    if not allowed or second.status in ("optimal", "infeasible") or not first.plans:
        return second
    # Neither is proved, so take the one that clears, if that matters, and then the higher score.
    return max(second, first, key=lambda x: (options.allow_stones or not x.stones, x.score or 0))
