"""Which planner a position calls for."""

from dataclasses import replace

from wordplan.alphabear import Position
from wordplan.game.advice import advise
from wordplan.game.summons import solve_with_summons
from wordplan.lexicon import Lexicon
from wordplan.planner.analysis.anagrams import anagrams
from wordplan.planner.result import Options, Result
from wordplan.planner.solve import solve_endgame
from wordplan.support.errors import OptionError


def answer(position: Position, lexicon: Lexicon, options: Options) -> Result:
    result = _planned(position, lexicon, options)
    if options.top == 1:
        return result
    others = (anagrams(position, plan, lexicon) for plan in result.plans)
    return replace(result, anagrams=tuple(tuple(map(tuple, by_turn)) for by_turn in others))


def _planned(position: Position, lexicon: Lexicon, options: Options) -> Result:
    if position.has_hidden:
        for refused, option in (
            (options.optimal, "`optimal`"),
            (options.must_clear, "`must_clear`"),
            (options.engine != "auto", "`engine`"),
        ):
            if refused:
                raise OptionError(
                    f"{option} needs every tile open: nothing can be proved about hidden cells, "
                    "whose letters are unknown; leave it out for advice on the next word"
                )
        return advise(position, lexicon, options)
    if any(bear.summons for bear in position.bears):
        return solve_with_summons(position, lexicon, options)
    return solve_endgame(position, lexicon, options)
