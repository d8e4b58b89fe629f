"""The command `puzzle endgame`."""

from typing import Any

from wordplan.alphabear.questions import make_endgame
from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import Json, WordOptions
from wordplan.core.terminal.puzzles import Answers, SheetFile, show_puzzle


@command(make_endgame)
def endgame(
    words: WordOptions,
    answers: Answers = False,
    svg: SheetFile = None,
    as_json: Json = False,
    **settings: Any,
) -> None:
    """Make an Alphabear endgame with exactly one solution.

    It is in common words, unless you give --vocabulary or -d. Its difficulty is its number of
    false starts: first words that lose no tile at once, and still cannot win. An easy puzzle has
    1 to 9, a medium one 10 to 39, and a hard one more.

    \b
    Example:
      wordplan puzzle endgame --tiles 12 --seed 1 --answers
    """
    from wordplan.alphabear.views.sheets import endgame_sheets

    lexicon = words.lexicon("common", personal=False)
    puzzle = make_endgame(lexicon=lexicon, **settings)
    show_puzzle(puzzle, endgame_sheets(puzzle, lexicon.vocabulary), answers, svg, as_json)
