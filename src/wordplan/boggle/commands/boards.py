"""The commands that roll a board, score many, and search for the best."""

from typing import Annotated, Any

import typer

from wordplan import boggle
from wordplan.boggle.bulk import score_stream
from wordplan.boggle.commands.options import GameOptions
from wordplan.boggle.commands.remarks import remark_left_out, remark_notes
from wordplan.boggle.dice import DICE_HELP
from wordplan.boggle.drawing import board_lines
from wordplan.boggle.solving.notes import word_set_notes
from wordplan.core.errors import located
from wordplan.core.files import label, streaming
from wordplan.core.questions import default_of
from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import Json, time_limit_option
from wordplan.core.terminal.talking import print_json, remark, stoppable, ticker
from wordplan.core.text import counted

_USUAL_SECONDS = default_of(boggle.best_board, "time_limit")
_TIME_LIMIT = time_limit_option(f"Default: {_USUAL_SECONDS}, or none with --restarts.")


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


@command(boggle.best_board)
def best_board(
    game: GameOptions,
    size: Annotated[str | None, typer.Argument(help="By default 4x4, or the dice's.")] = None,
    time_limit: Annotated[float | None, _TIME_LIMIT] = None,
    as_json: Json = False,
    **settings: Any,
) -> None:
    """Search for the highest-scoring Boggle board.

    Prints the best board met, as CSV, at the time limit or on Ctrl-C. It is not proved best.

    \b
    Examples:
      wordplan best-board 3x3 --time-limit 2
      wordplan best-board --dice new --time-limit 5 --seed 1
    """
    lexicon, scoring = game.load(boggle.best_board)
    remark_notes(word_set_notes(lexicon))
    if time_limit is not None or settings["restarts"] is not None:
        settings["time_limit"] = time_limit
    with stoppable() as stop:
        with ticker() as tell:
            settings["progress"] = lambda board, points: tell(_best_so_far(board, points))
            found, score = boggle.best_board(size or None, lexicon, scoring, stop=stop, **settings)
        if as_json:
            print_json({"score": score, "board": found.rows})
        else:
            print(found.to_csv(), end="", flush=True)
            remark(f"{counted(score, 'point')}: the best found, not proved best")
        remark_left_out(boggle.solve_boggle(found, lexicon, scoring).left_out)


def _best_so_far(board: boggle.Board, points: int) -> str:
    """Write the news of a better board on one line."""
    return f"best so far {points:,}: {'/'.join(board_lines(board)).replace(' ', '')}"
