"""The Boggle commands."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from wordplan import boggle as game
from wordplan.boggle.bulk import score_stream
from wordplan.boggle.dice import usual_size
from wordplan.boggle.notation import Q, board_argument
from wordplan.boggle.scoring import Rules
from wordplan.boggle.words import MAX_PATHS
from wordplan.cli.options import (
    Dictionary,
    Exclude,
    FoldAccents,
    Json,
    QOption,
    RollSeed,
    VocabularyOption,
    joined,
    open_lexicon,
    time_limit_option,
)
from wordplan.cli.terminal import print_json, remark, stoppable, ticker
from wordplan.lexicon import Lexicon
from wordplan.support.errors import InputError, located, quoted
from wordplan.support.files import label, streaming, write_text
from wordplan.support.sizes import parse_size
from wordplan.views.boggle import Order, board_lines, show_solution, sorted_solution
from wordplan.views.svg import path_svg
from wordplan.views.text import counted

RulesOption = Annotated[
    Rules, typer.Option("--rules", case_sensitive=False, help="The scoring table.")
]
MinLength = Annotated[
    int | None,
    typer.Option("-m", "--min-length", help="Shortest word: 3, or 4 under the big rules."),
]
MaxLength = Annotated[int | None, typer.Option("--max-length", min=1, help="Longest word.")]
DICE_HELP = "classic, new, big, super-big, or a file with a die a line."


def boggle(
    board: Annotated[
        list[str] | None,
        typer.Argument(help="A file, - for standard input, or letters. Asks if left out."),
    ] = None,
    dictionary: Dictionary = None,
    min_length: MinLength = None,
    max_length: MaxLength = None,
    rules: RulesOption = "standard",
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
    q: QOption = None,
    vocabulary: VocabularyOption = "all",
    exclude: Exclude = None,
    fold_accents: FoldAccents = False,
    as_json: Json = False,
) -> None:
    """Find every word on a Boggle board.

    \b
    Examples:
      wordplan boggle examples/board.csv
      wordplan boggle "pers latg sine ters" -m 9 -v
      wordplan roll big | wordplan boggle - --rules big --sort score
    """
    scoring = game.Scoring(rules, min_length, max_length)
    if word and not svg:
        raise InputError("--word chooses the word that --svg draws; give --svg FILE too")
    grid = board_argument(joined(board), q) if board else _prompted(q)
    lexicon = open_lexicon(dictionary, vocabulary, exclude, fold_accents)
    found = game.solve_boggle(
        grid, lexicon, scoring, all_paths=paths or by_start, max_paths=max_paths
    )
    found = sorted_solution(found, sort)
    if svg:
        write_text(svg, path_svg(grid, _chosen(found, word, lexicon)))
    if as_json:
        print_json(found.to_json(by_start))
    else:
        show_solution(found, paths, by_start, verbose)
    if found.truncated:
        remark(
            f"note: stopped at the cap of {max_paths:,} paths (--max-paths); every word is listed"
        )


def _prompted(q: Q | None) -> game.Board:
    print("Letters (like abcd efgh ijkl mnop): ", end="", file=sys.stderr, flush=True)
    if sys.stdin.isatty():
        return game.parse_board(sys.stdin.readline(), q)
    remark("")
    return game.load_board("-", q)


def _chosen(found: game.Solution, word: str | None, lexicon: Lexicon) -> game.Word | None:
    if word is None:
        return max(found.words, key=lambda one: (one.score, len(one.word)), default=None)
    for one in found.words:
        if lexicon.key(one.word) == lexicon.key(word):
            return one
    raise InputError(f"--word: {quoted(word)} is not among this board's words")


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
    chosen = game.load_dice(dice) if dice else None
    print(game.roll(chosen, parse_size(size) if size else None, seed).to_csv(), end="")


def score_boards(
    file: Annotated[str, typer.Argument(help="A typed board a line, or - for standard input.")],
    dictionary: Dictionary = None,
    threads: Annotated[int | None, typer.Option(help="By default, one a core.")] = None,
    rules: RulesOption = "standard",
    min_length: MinLength = None,
    max_length: MaxLength = None,
    q: QOption = None,
    vocabulary: VocabularyOption = "all",
    fold_accents: FoldAccents = False,
) -> None:
    """Score many Boggle boards: one score a line.

    \b
    Example:
      echo perslatgsineters | wordplan score-boards -
    """
    scoring = game.Scoring(rules, min_length, max_length)
    with streaming(file) as stream:
        lexicon = open_lexicon(dictionary, vocabulary, None, fold_accents)
        with located(label(file)):
            for scores in score_stream(stream, lexicon, scoring, q, threads):
                # One format call takes half the time of a `str` for each score.
                print("%d\n" * len(scores) % tuple(scores), end="", flush=True)


def best_board(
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
    dictionary: Dictionary = None,
    rules: RulesOption = "standard",
    min_length: MinLength = None,
    vocabulary: VocabularyOption = "all",
    fold_accents: FoldAccents = False,
    as_json: Json = False,
) -> None:
    """Search for the highest-scoring Boggle board.

    Prints the best board met, as CSV, at the time limit or on Ctrl-C. It is not proved best.

    \b
    Examples:
      wordplan best-board 3x3 --time-limit 2
      wordplan best-board --dice new --time-limit 5 --seed 1
    """
    box = game.load_dice(dice) if dice else None
    shape = parse_size(size) if size else usual_size(box) if box else (4, 4)
    scoring = game.Scoring(rules, min_length)
    with stoppable() as stop:
        lexicon = open_lexicon(dictionary, vocabulary, None, fold_accents)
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


def _inline(board: game.Board) -> str:
    return "/".join(line.replace(" ", "") for line in board_lines(board))
