"""The command `puzzle grid`."""

import re
from functools import partial
from typing import Annotated, Any

import typer

from wordplan.boggle.commands.options import RULES_HELP
from wordplan.boggle.puzzles.grids import SIZING_SECONDS, GridPuzzle, grid_for, make_grid
from wordplan.boggle.puzzles.orders import GridOrder
from wordplan.boggle.puzzles.shapes import as_shape, is_shape
from wordplan.boggle.puzzles.sheets import GivenAs, cautions, doubts, grid_sheet, why_no_grid
from wordplan.core.errors import InputError, NoPuzzle, quoted
from wordplan.core.letters import is_letters
from wordplan.core.questions import Setting
from wordplan.core.terminal.command import command
from wordplan.core.terminal.lists import words_or_files
from wordplan.core.terminal.options import WordOptions
from wordplan.core.terminal.puzzles import SheetOptions
from wordplan.core.terminal.talking import print_json, remark, stoppable
from wordplan.core.text import with_and

SHAPE_HELP = "A size like 4x4, or rows like _xx_/xxxx/_xx_. Without it, the smallest found in 10 s."
# A size, a shape or a part of one, which is no word, or the number in a title without quotes.
_STRAY = re.compile(r"(?i)[x×]*\d[\dx×]*|[x_]+(/[x_]+)+")
SHOW_HELP = "What the sheet gives. Default: your clues if you have any, or else the words."


@command(make_grid)
def grid(
    sheets: SheetOptions,
    listed: WordOptions,
    shape: Annotated[str | None, typer.Argument(help=SHAPE_HELP)] = None,
    words: Annotated[list[str] | None, typer.Argument(help="Your words, or files of them.")] = None,
    rules: Annotated[str, typer.Option(help=f"Which other words count: {RULES_HELP}")] = "standard",
    show: Annotated[GivenAs | None, Setting(SHOW_HELP)] = None,
    **settings: Any,
) -> None:
    """Make a Boggle or Squaredle board that holds all your words.

    A file of words may have a second column of clues. If there is no board, it proves that, and
    names words that conflict.

    \b
    Examples:
      wordplan puzzle grid because friend February --title "Week 3" --pdf week3.pdf
      wordplan puzzle grid 4x4 planet comet orbit star --seed 1 --answers
      wordplan puzzle grid _xx_/xxxx/xxxx/_xx_ happy birthday --others few --rules squaredle
    """
    if shape is not None and not is_shape(shape):
        words = [shape, *(words or ())]
        shape = None
    given = words_or_files(words, is_word=is_letters)
    strays = [x for x in given if isinstance(x, str) and _STRAY.fullmatch(x)]
    for stray in [shape] if sheets.title and shape and shape.isdigit() else strays:
        raise InputError(
            f"cannot tell what {quoted(stray)} is; put the size first, like 4x4 with no spaces, "
            'and a title in quotes, like --title "Week 3"'
        )
    order = GridOrder(given, listed.lexicon("common", personal=False), rules)
    shown, made = _shown(show, order), []
    sheets.check(text for x in order.entries for text in (x.word, x.clue * (shown == "clues")))
    for doubt in doubts(order):
        remark(f"note: {doubt}")
    with stoppable() as stop:
        make = partial(grid_for, order, stop=stop, **settings)
        # A set has one size, and each of its grids takes about as long to find as the first.
        first = make(shape=shape, shrinking=SIZING_SECONDS / sheets.number)
        if first.board:
            size = shape or f"{first.board.height}x{first.board.width}"

            def another(seed: int) -> GridPuzzle:
                if not (puzzle := make(shape=size, seed=seed)).board:
                    raise NoPuzzle(why_no_grid(puzzle, order))
                return puzzle

            made = sheets.completed(first, first.seed, another, partial(_unturned, size))
            again = f"{'' if shape else f'the size {size} with '}--seed {first.seed}"
            sheets.show(made, [grid_sheet(one, order, shown) for one in made], again)
        else:
            print_json(first.to_json()) if sheets.as_json else print(why_no_grid(first, order))
        names = (f"puzzle {n + 1}" if made[1:] else "the grid" for n in range(len(made)))
        for caution in dict.fromkeys(x for told in map(cautions, made, names) for x in told):
            remark(f"note: {caution}")
    sheets.fail_if_unwritten(len(made))


def _shown(asked: GivenAs | None, order: GridOrder) -> GivenAs:
    """Settle what the sheet gives, and tell the maker of any clues that it lacks."""
    bare = [entry.word for entry in order.entries if not entry.clue]
    has_clues = len(bare) < len(order.entries)
    shown = asked or ("clues" if has_clues else "words")
    if shown == "clues" and not has_clues:
        raise InputError("--show clues needs a file of words with a second column of clues")
    if shown == "clues" and bare:
        remark(f"note: there is no clue to {with_and(bare)}, so the sheet gives only the length")
    return shown


def _unturned(size: str, puzzle: GridPuzzle) -> tuple[str, ...]:
    """Give a board's letters in a form that is the same however it is turned or flipped."""
    assert puzzle.board
    rows = puzzle.board.rows
    return min(tuple(rows[r][c] for r, c in x.values()) for x in as_shape(size).symmetries())
