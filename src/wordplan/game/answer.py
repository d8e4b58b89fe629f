"""Which planner a position calls for."""

import math
from dataclasses import replace

from wordplan.alphabear import Position
from wordplan.alphabear.rulebook import rules_of
from wordplan.alphabear.scoring import final_score, score_to_win
from wordplan.game.advice import advise
from wordplan.game.summons import solve_with_summons
from wordplan.lexicon import Lexicon
from wordplan.planner.analysis.anagrams import anagrams
from wordplan.planner.engines import SUPPORTED
from wordplan.planner.result import Options, Result
from wordplan.planner.solve import solve_endgame
from wordplan.support.errors import OptionError

FAMILIAR_SECONDS = 0.25


def answer(position: Position, lexicon: Lexicon, options: Options) -> Result:
    result = _with_final_score(position, _planned(position, lexicon, options))
    turns = [*result.turns, *(choice.turn for choice in result.choices)]
    turns += (turn for plan in result.plans[1:] for turn in plan.turns)
    result = replace(result, rare=frozenset(filter(lexicon.is_rare, (turn.word for turn in turns))))
    if options.top == 1:
        return result
    others = (anagrams(position, plan, lexicon) for plan in result.plans)
    return replace(result, anagrams=tuple(tuple(map(tuple, by_turn)) for by_turn in others))


def in_familiar_words(
    position: Position, lexicon: Lexicon, options: Options, result: Result
) -> Result | None:
    """Where a whole plan has rare words: the best that a short look finds without any."""
    if not result.plans or result.rare.isdisjoint(turn.word for turn in result.turns):
        return None
    limit = min(FAMILIAR_SECONDS, (options.seconds or math.inf) / 2)
    asked = Options(
        allow_stones=options.allow_stones, time_limit=limit, explain=False, stop=options.stop
    )
    found = _planned(position, lexicon.familiar, asked)
    return found if found.turns else None


def _planned(position: Position, lexicon: Lexicon, options: Options) -> Result:
    if position.has_chance:
        _refuse_proofs(position, options)
        return advise(position, lexicon, options)
    summons = any(bear.summons for bear in position.bears)
    if summons and "summons" not in SUPPORTED.get(options.engine, {"summons"}):
        return solve_with_summons(position, lexicon, options)
    return solve_endgame(position, lexicon, options)


def _refuse_proofs(position: Position, options: Options) -> None:
    needs = "every tile open: nothing can be proved about hidden cells, whose letters are unknown"
    if not position.has_hidden:
        needs = "a position without a reroll left: nothing can be proved about its letters"
    for refused, option in (
        (options.optimal, "`optimal`"),
        (options.must_clear, "`must_clear`"),
        (options.engine != "auto", "`engine`"),
    ):
        if refused:
            raise OptionError(f"{option} needs {needs}; leave it out for advice on the next word")


def _with_final_score(position: Position, result: Result) -> Result:
    if result.score is None or rules_of(position).isdisjoint({"points", "percent", "target"}):
        return result
    chance = result.choices[0].win_chance if result.choices else None
    if not result.choices and (needed := score_to_win(position)) is not None:
        chance = float(result.score >= needed)
    return replace(result, final_score=final_score(position, result.score), win_chance=chance)
