"""The command `puzzle endgame`."""

from functools import partial
from typing import Any

from wordplan.alphabear.questions import make_endgame
from wordplan.core.errors import NoPuzzle
from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import WordOptions
from wordplan.core.terminal.puzzles import SheetOptions


@command(make_endgame)
def endgame(sheets: SheetOptions, words: WordOptions, **settings: Any) -> None:
    """Make an Alphabear endgame with exactly one solution.

    It is in common words, unless you give --vocabulary or -d. Its difficulty is its number of
    false starts: first words that lose no tile at once, and still cannot win. An easy puzzle has
    1 to 9, a medium one 10 to 39, and a hard one more.

    \b
    Examples:
      wordplan puzzle endgame --tiles 12 --seed 1 --answers
      wordplan puzzle endgame --tiles 8 --vocabulary everyday --number 5 --pdf week.pdf
    """
    from wordplan.alphabear.views.sheets import endgame_sheet

    sheets.check()
    lexicon = words.lexicon("common", personal=False)
    make = partial(make_endgame, lexicon=lexicon, **settings)

    try:
        first = make()
    except NoPuzzle as error:
        sheets.fail_if_unwritten(0, str(error))
        raise
    made = sheets.completed(first, first.seed, make, lambda one: frozenset(one.solution))
    sheets.show(made, [endgame_sheet(x, lexicon) for x in made], f"--seed {first.seed}")
    sheets.fail_if_unwritten(len(made))
