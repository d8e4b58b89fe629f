"""The command `puzzle grid`."""

from typing import Annotated, Any

import typer

from wordplan.boggle.commands.options import RULES_HELP
from wordplan.boggle.puzzles.grids import make_grid
from wordplan.boggle.puzzles.sheets import grid_sheets, why_no_grid
from wordplan.core.letters import is_letters, upper
from wordplan.core.terminal.command import command
from wordplan.core.terminal.lists import words_or_files
from wordplan.core.terminal.options import Json, WordOptions
from wordplan.core.terminal.puzzles import Answers, SheetFile, show_puzzle
from wordplan.core.terminal.talking import print_json, remark, stoppable


@command(make_grid)
def grid(
    listed: WordOptions,
    shape: Annotated[str, typer.Argument(help="A size like 4x4, or rows like _xx_/xxxx/_xx_.")],
    words: Annotated[list[str], typer.Argument(help="Your words, or files of them.")],
    rules: Annotated[str, typer.Option(help=f"Which other words count: {RULES_HELP}")] = "standard",
    answers: Answers = False,
    svg: SheetFile = None,
    as_json: Json = False,
    **settings: Any,
) -> None:
    """Make a Boggle or Squaredle board that holds all your words.

    If there is none, it proves that, and names words that conflict.

    \b
    Examples:
      wordplan puzzle grid 4x4 planet comet orbit star --seed 1 --answers
      wordplan puzzle grid _xx_/xxxx/xxxx/_xx_ happy birthday --others few --rules squaredle
    """
    lexicon, own = listed.lexicon(personal=False), words_or_files(words, is_word=is_letters)
    with stoppable() as stop:
        puzzle = make_grid(shape, own, lexicon, rules, stop=stop, **settings)
        if puzzle.board:
            show_puzzle(puzzle, grid_sheets(puzzle), answers, svg, as_json)
        else:
            print_json(puzzle.to_json()) if as_json else print(why_no_grid(puzzle))
        if puzzle.unavoidable:
            found = ", ".join(map(upper, puzzle.unavoidable))
            remark(f"note: your own words spell {found}, which is marked as offensive")
