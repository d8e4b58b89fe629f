"""The command `puzzle endgame`."""

from typing import Annotated, Literal

import typer

from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import Json, RollSeed, WordOptions
from wordplan.core.terminal.puzzles import Answers, SheetFile, show_puzzle


@command()
def endgame(
    words: WordOptions,
    tiles: Annotated[int, typer.Option(metavar="N", help="From 5 to 30.")] = 15,
    difficulty: Annotated[
        Literal["easy", "medium", "hard"] | None,
        typer.Option(case_sensitive=False, help="Default: medium, or easy under 10 tiles."),
    ] = None,
    seed: RollSeed = None,
    answers: Answers = False,
    svg: SheetFile = None,
    as_json: Json = False,
) -> None:
    """Make an Alphabear endgame with exactly one solution.

    It is in common words, unless you give --vocabulary or -d. Its difficulty is its number of
    false starts: first words that lose no tile at once, and still cannot win. An easy puzzle has
    1 to 9, a medium one 10 to 39, and a hard one more.

    \b
    Example:
      wordplan puzzle endgame --tiles 12 --seed 1 --answers
    """
    from wordplan.alphabear.puzzles import make_endgame
    from wordplan.alphabear.views.sheets import endgame_sheets

    lexicon = words.lexicon("common", personal=False)
    puzzle = make_endgame(tiles, lexicon, difficulty=difficulty, seed=seed)
    show_puzzle(puzzle, endgame_sheets(puzzle, lexicon.vocabulary), answers, svg, as_json)
