"""The commands that roll a board, and score many."""

from typing import Annotated, Any

import typer

from wordplan import boggle
from wordplan.boggle.bulk import score_stream
from wordplan.boggle.commands.options import GameOptions
from wordplan.boggle.commands.remarks import remark_notes
from wordplan.boggle.dice import DICE_HELP
from wordplan.boggle.solving.notes import word_set_notes
from wordplan.core.errors import located
from wordplan.core.files import label, streaming
from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import Json
from wordplan.core.terminal.talking import print_json


@command(boggle.roll)
def roll(
    dice: Annotated[str | None, typer.Argument(help=DICE_HELP)] = None,
    as_json: Json = False,
    **settings: Any,
) -> None:
    """Roll a Boggle board, and print it as CSV.

    \b
    Examples:
      wordplan roll classic --seed 7
      wordplan roll big --size 9x9 | wordplan boggle -
    """
    if dice and dice[0].isdigit() and dice.replace("x", "").isdigit() and not settings["size"]:
        dice, settings["size"] = None, dice  # as in `wordplan roll 5x5`
    board = boggle.roll(dice, **settings)
    print_json(board.to_json()) if as_json else print(board.to_csv(), end="")


@command(boggle.score_boards)
def score_boards(
    file: Annotated[str, typer.Argument(help="A typed board a line, or - for standard input.")],
    game: GameOptions,
    **settings: Any,
) -> None:
    """Score many Boggle boards: one score a line.

    Each is the total that `wordplan boggle` gives with the same options.

    \b
    Example:
      echo perslatgsineters | wordplan score-boards -
    """
    with streaming(file) as stream:
        lexicon, scoring = game.load(boggle.score_boards)
        remark_notes(word_set_notes(lexicon))
        with located(label(file)):
            for scores in score_stream(stream, lexicon, scoring, **settings):
                # One format call takes half the time of a `str` for each score.
                print("%d\n" * len(scores) % tuple(scores), end="", flush=True)
