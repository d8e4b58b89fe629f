"""Which planner a position calls for."""

from wordplan.alphabear import Position
from wordplan.errors import InputError
from wordplan.game.advice import advise
from wordplan.game.summons import solve_with_summons
from wordplan.lexicon import Lexicon
from wordplan.planner.result import Options, Result
from wordplan.planner.solve import solve_endgame


def answer(position: Position, lexicon: Lexicon, options: Options) -> Result:
    if position.has_hidden:
        for refused, option in (
            (options.optimal, "--optimal"),
            (options.must_clear, "--must-clear"),
            (options.engine != "auto", "--engine"),
        ):
            if refused:
                raise InputError(
                    f"{option} needs every tile open: nothing can be proved about hidden cells, "
                    "whose letters are unknown; leave it out for advice on the next word"
                )
        return advise(position, lexicon, options)
    if any(bear.summons for bear in position.bears):
        return solve_with_summons(position, lexicon, options)
    return solve_endgame(position, lexicon, options)
