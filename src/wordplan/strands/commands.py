"""The command `strands`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from wordplan.core.errors import InputError
from wordplan.core.rows.reading import names_a_grid_file
from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import Json, WordOptions
from wordplan.core.terminal.talking import joined, print_answer, remark, stoppable
from wordplan.strands.given import NOTATION, read_board
from wordplan.strands.questions import solve_strands


@command(solve_strands)
def strands(
    board: Annotated[
        list[str],
        typer.Argument(help="The letters, row by row; a file or a screenshot; or - for input."),
    ],
    words: WordOptions,
    as_json: Json = False,
    **settings: Any,
) -> None:
    """Find the likeliest answer of Strands, or give a hint.

    The answer is a likely one, and the words that are marked as sure are nearly always right.
    Give the game's count if you can. A screenshot shows it, and the words that you have found.

    \b
    Examples:
      wordplan strands screenshot.png --hint 1
      wordplan strands examples/strands.txt --count 8 --clue "Dig in"
      wordplan strands examples/strands.txt --found trowel --not spade --top 3
    """
    lexicon = words.lexicon()
    try:
        typed = joined(board)
        given = read_board(Path(typed) if names_a_grid_file(typed, NOTATION) else typed, lexicon)
    except InputError as error:
        # The second word of a clue with no quotes is taken for a row of the board.
        if board[1:] and any(settings.get(x) for x in ("clue", "found", "spangram", "without")):
            raise InputError(f"{error}. Several words after an option need quotes") from None
        raise
    with stoppable() as stop:
        result = solve_strands(given, lexicon, stop=stop, **settings)
        for row, column in result.doubtful:
            remark(f"note: the letter in row {row + 1}, column {column + 1} is doubtful")
        for note in result.notes:
            remark(f"note: {note}")
        print_answer(result, as_json, partial(print, flush=True))
