"""The commands that make puzzles."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from wordplan.cli.boggle_options import RULES_HELP, WordOptions, with_option_groups
from wordplan.cli.lists import words_or_files
from wordplan.cli.options import Json, RollSeed, time_limit_option
from wordplan.cli.terminal import print_json, remark, stoppable
from wordplan.support.files import encode, write_outputs
from wordplan.support.letters import is_letters, upper

if TYPE_CHECKING:
    from wordplan.views.puzzles import Puzzle

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Make puzzles to order.")

Answers = Annotated[bool, typer.Option("--answers", help="Also print the answers.")]
Sheets = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Write a sheet to print, and FILE-answers.svg beside it."),
]


def endgame(
    words: WordOptions,
    tiles: Annotated[int, typer.Option(metavar="N", help="From 5 to 30.")] = 15,
    difficulty: Annotated[
        Literal["easy", "medium", "hard"] | None,
        typer.Option(case_sensitive=False, help="Default: medium, or easy under 10 tiles."),
    ] = None,
    seed: RollSeed = None,
    answers: Answers = False,
    svg: Sheets = None,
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
    from wordplan.puzzles import make_endgame

    lexicon = words.lexicon("common", personal=False)
    puzzle = make_endgame(tiles, lexicon, difficulty=difficulty, seed=seed)
    _show(puzzle, lexicon.vocabulary, answers, svg, as_json)


def grid(
    listed: WordOptions,
    shape: Annotated[str, typer.Argument(help="A size like 4x4, or rows like _xx_/xxxx/_xx_.")],
    words: Annotated[list[str], typer.Argument(help="Your words, or files of them.")],
    others: Annotated[
        Literal["any", "few", "many"],
        typer.Option(case_sensitive=False, help="How many other words to aim at."),
    ] = "any",
    rules: Annotated[str, typer.Option(help=f"Which other words count: {RULES_HELP}")] = "standard",
    seed: RollSeed = None,
    time_limit: Annotated[float, time_limit_option("Give up after this long.")] = 60,
    answers: Answers = False,
    svg: Sheets = None,
    as_json: Json = False,
) -> None:
    """Make a Boggle or Squaredle board that holds all your words.

    If there is none, it proves that, and names words that conflict.

    \b
    Examples:
      wordplan puzzle grid 4x4 planet comet orbit star --seed 1 --answers
      wordplan puzzle grid _xx_/xxxx/xxxx/_xx_ happy birthday --others few --rules squaredle
    """
    from wordplan.puzzles import make_grid
    from wordplan.views.puzzles import why_no_grid

    lexicon = listed.lexicon(personal=False)
    with stoppable() as stop:
        asked = shape, words_or_files(words, is_word=is_letters), lexicon, rules
        puzzle = make_grid(*asked, others=others, seed=seed, time_limit=time_limit, stop=stop)
        if puzzle.board:
            _show(puzzle, lexicon.vocabulary, answers, svg, as_json)
        elif as_json:
            print_json(puzzle.to_json())
        else:
            print(why_no_grid(puzzle))
        if puzzle.unavoidable:
            found = ", ".join(map(upper, puzzle.unavoidable))
            remark(f"note: your own words spell {found}, which is marked as offensive")


def _show(
    puzzle: "Puzzle", vocabulary: str, answers: bool, svg: Path | None, as_json: bool
) -> None:
    from wordplan.views.puzzles import sheet_svg, sheet_text

    if as_json:
        print_json(puzzle.to_json())
    else:
        print(sheet_text(puzzle, vocabulary, answers), flush=True)
        more = ", and --answers shows its answers" * (not answers)
        remark(f"note: --seed {puzzle.seed} makes this puzzle again{more}")
    if svg:
        names = svg, svg.with_name(f"{svg.stem}-answers{svg.suffix}")
        write_outputs({x: encode(sheet_svg(puzzle, vocabulary, x != svg)) for x in names})
        remark(f"wrote {names[0]} and {names[1]}")


for command in endgame, grid:
    app.command()(with_option_groups(command))
