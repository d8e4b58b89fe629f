"""Answer any position: with a whole plan if nothing is left to chance, or else with advice."""

from dataclasses import replace

from wordplan.alphabear.endgame.answer import annotated, solve_position
from wordplan.alphabear.endgame.result import Options, Result
from wordplan.alphabear.rules import Position
from wordplan.core.errors import OptionError
from wordplan.core.lexicon import Lexicon


def answer(position: Position, lexicon: Lexicon, options: Options) -> Result:
    """Plan the rest of the game, or advise on the next turn if letters are still unknown."""
    if not position.points_known:  # nothing can then be said about the target or the final score
        known = replace(position, target=None, points_known=True)
        return replace(answer(known, lexicon, options), final_score=None)
    if not position.has_chance:
        return solve_position(position, lexicon, options)
    from wordplan.alphabear.midgame.advice import advise  # a plan needs none of the rollouts

    _refuse_proofs(position, options)
    return annotated(position, lexicon, advise(position, lexicon, options))


def _refuse_proofs(position: Position, options: Options) -> None:
    """Raise OptionError for an option that asks for a proof, which advice cannot give."""
    needs = "every tile open: nothing can be proved about hidden cells, whose letters are unknown"
    if not position.has_hidden:
        needs = "a position without a reroll left: nothing can be proved about its letters"
    for refused, option in (
        (options.optimal, "`optimal`"),
        (options.must_clear, "`must_clear`"),
        (options.engine != "auto", "`engine`"),
        (options.count, "`count`"),
        (options.constraints, "a side constraint"),
    ):
        if refused:
            raise OptionError(f"{option} needs {needs}; leave it out for advice on the next word")
