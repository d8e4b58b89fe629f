"""The command `letterboxed`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from wordplan.core.files import names_a_file
from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import Json, WordOptions
from wordplan.core.terminal.talking import joined, print_answer, stoppable
from wordplan.letterboxed.questions import solve_letterboxed


@command(solve_letterboxed)
def letterboxed(
    sides: Annotated[
        list[str],
        typer.Argument(help="Like NLB/KGE/URO/WCA; or a file, or - for standard input."),
    ],
    words: WordOptions,
    as_json: Json = False,
    **settings: Any,
) -> None:
    """Solve Letter Boxed in the fewest words.

    Of chains with as few words, the best has the fewest letters. It is in common words, which the
    game nearly always takes, and any shorter chain in rarer words is named beside it.

    \b
    Examples:
      wordplan letterboxed NLB/KGE/URO/WCA
      wordplan letterboxed NLB/KGE/URO/WCA --found clown
      wordplan letterboxed nlb kge uro wca --vocabulary all --json
    """
    typed, lexicon = joined(sides), words.lexicon(game="letterboxed")
    with stoppable() as stop:
        answer = solve_letterboxed(
            Path(typed) if names_a_file(typed) else typed, lexicon, stop=stop, **settings
        )
        print_answer(answer, as_json, partial(print, flush=True))
