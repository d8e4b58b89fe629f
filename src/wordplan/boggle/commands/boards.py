"""The Boggle commands."""

from pathlib import Path
from typing import Annotated

import typer

from wordplan import boggle as game
from wordplan.boggle.commands.options import (
    BoardOptions,
    QOption,
    ScoringOptions,
    remark_notes,
    remark_on,
)
from wordplan.boggle.commands.views import Order, show_solution, sorted_solution
from wordplan.boggle.drawing import board_lines, path_svg
from wordplan.boggle.rules.scoring import words_and_scoring
from wordplan.boggle.solving.words import MAX_PATHS, narrowed, word_set_notes
from wordplan.core.errors import InputError, located, quoted
from wordplan.core.files import label, streaming, write_text
from wordplan.core.lexicon import Lexicon
from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import Json, RollSeed, WordOptions, time_limit_option
from wordplan.core.terminal.talking import print_json, remark, stoppable, ticker
from wordplan.core.text import counted

DICE_HELP = "classic, new, big, super-big, or a file with a die a line."


@command()
def boggle(
    board: BoardOptions,
    rules: ScoringOptions,
    words: WordOptions,
    sort: Annotated[
        Order, typer.Option(case_sensitive=False, help="The order of the words.")
    ] = "word",
    paths: Annotated[bool, typer.Option("--paths", help="Every path of every word.")] = False,
    by_start: Annotated[
        bool, typer.Option("--by-start", help="Every path, grouped by first cell.")
    ] = False,
    max_paths: Annotated[
        int, typer.Option(min=1, max=10**8, help="Stop listing paths here.")
    ] = MAX_PATHS,
    verbose: Annotated[
        bool, typer.Option("-v", "--verbose", help="Draw each word on the board.")
    ] = False,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw one word's path.")] = None,
    word: Annotated[
        str | None, typer.Option(help="The word for --svg; by default the best.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Find every word on a Boggle board.

    \b
    Examples:
      wordplan boggle examples/board.csv
      wordplan boggle examples/grid.png --rules ruzzle --sort score
      wordplan boggle "pers latg sine ters" -m 9 -v
      wordplan boggle "ca*/.ts" --paths
      wordplan boggle "bre cload shtw ipunk gem" --rules word-hunt --sort score
      wordplan roll big | wordplan boggle - --rules big --sort score
    """
    if word and not svg:
        raise InputError("--word chooses the word that --svg draws; give --svg FILE too")
    lexicon, scoring = words_and_scoring(words.lexicon(game=rules.game()), rules.scoring())
    given = board.read(rules, scoring, lexicon)
    if word and lexicon.is_offensive(word) and lexicon.counts(word):  # the user asked for it
        lexicon = lexicon.including([word])
    found = game.solve_boggle(
        given, narrowed(lexicon, given), scoring, all_paths=paths or by_start, max_paths=max_paths
    )
    found = sorted_solution(found, sort)
    if svg:
        write_text(svg, path_svg(given, _named(word, found, lexicon) if word else found.best))
    if as_json:
        print_json(found.to_json(by_start))
    else:
        show_solution(found, paths, by_start, verbose)
    if found.truncated:
        remark(
            f"note: stopped at the cap of {max_paths:,} paths (--max-paths); every word is listed"
        )
    _remark_left_out(found.left_out)
    remark_on(given, found.notes)


def _named(word: str, found: game.Solution, lexicon: Lexicon) -> game.Word:
    for one in found.words:
        if lexicon.key(one.word) == lexicon.key(word):
            return one
    raise InputError(f"--word: {quoted(word)} is not among this board's words")


def _remark_left_out(words: int) -> None:
    if words:
        remark(f"note: left out {counted(words, 'offensive word')}; --offensive counts them too")


def roll(
    dice: Annotated[str | None, typer.Argument(help=DICE_HELP)] = None,
    size: Annotated[
        str | None, typer.Option(metavar="ROWSxCOLS", help="By default, the set's square.")
    ] = None,
    seed: RollSeed = None,
) -> None:
    """Roll a Boggle board, and print it as CSV.

    \b
    Examples:
      wordplan roll classic --seed 7
      wordplan roll big --size 9x9 | wordplan boggle -
    """
    if dice and dice[0].isdigit() and dice.replace("x", "").isdigit() and not size:
        dice, size = None, dice
    print(game.roll(dice, size or None, seed).to_csv(), end="")


@command()
def score_boards(
    rules: ScoringOptions,
    words: WordOptions,
    file: Annotated[str, typer.Argument(help="A typed board a line, or - for standard input.")],
    threads: Annotated[int | None, typer.Option(help="By default, one a core.")] = None,
    q: QOption = None,
) -> None:
    """Score many Boggle boards: one score a line.

    Each is the total that `wordplan boggle` gives with the same options.

    \b
    Example:
      echo perslatgsineters | wordplan score-boards -
    """
    from wordplan.boggle.bulk import score_stream

    scoring = rules.scoring()
    with streaming(file) as stream:
        lexicon, scoring = words_and_scoring(words.lexicon(game=rules.game()), scoring)
        remark_notes(word_set_notes(lexicon))
        with located(label(file)):
            for scores in score_stream(stream, lexicon, scoring, q, threads):
                # One format call takes half the time of a `str` for each score.
                print("%d\n" * len(scores) % tuple(scores), end="", flush=True)


@command()
def best_board(
    rules: ScoringOptions,
    words: WordOptions,
    size: Annotated[
        str | None, typer.Argument(help="Rows and columns. Default: 4x4, or the dice's.")
    ] = None,
    dice: Annotated[str | None, typer.Option(help=f"Only from these dice: {DICE_HELP}")] = None,
    time_limit: Annotated[
        float | None, time_limit_option("Default: 30, or none with --restarts.")
    ] = None,
    restarts: Annotated[
        int | None, typer.Option(help="Stop after so many runs; repeats exactly.")
    ] = None,
    target: Annotated[int | None, typer.Option(help="Stop on reaching this score.")] = None,
    seed: RollSeed = None,
    as_json: Json = False,
) -> None:
    """Search for the highest-scoring Boggle board.

    Prints the best board met, as CSV, at the time limit or on Ctrl-C. It is not proved best.

    \b
    Examples:
      wordplan best-board 3x3 --time-limit 2
      wordplan best-board --dice new --time-limit 5 --seed 1
    """
    from wordplan.boggle.dice import usual_size

    box = game.load_dice(dice) if dice else None
    shape = size or (usual_size(box) if box else (4, 4))
    lexicon, scoring = words_and_scoring(words.lexicon(game=rules.game()), rules.scoring())
    remark_notes(word_set_notes(lexicon))
    with stoppable() as stop:
        with ticker() as tell:
            found, score = game.best_board(
                shape,
                lexicon,
                scoring,
                dice=box,
                seed=seed,
                time_limit=30 if time_limit is None and restarts is None else time_limit,
                restarts=restarts,
                target=target,
                progress=lambda best, points: tell(f"best so far {points:,}: {_inline(best)}"),
                stop=stop,
            )
        if as_json:
            print_json({"score": score, "board": found.rows})
        else:
            print(found.to_csv(), end="", flush=True)
            remark(f"{counted(score, 'point')}: the best found, not proved best")
        _remark_left_out(game.solve_boggle(found, lexicon, scoring).left_out)


def _inline(board: game.Board) -> str:
    return "/".join(line.replace(" ", "") for line in board_lines(board))
