"""The command `boggle`, and how its words are printed."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from wordplan.boggle.commands.options import BoardOptions, Verbose
from wordplan.boggle.commands.remarks import remark_left_out, remark_on, show_board
from wordplan.boggle.drawing import board_lines
from wordplan.boggle.rules.board import CellPath
from wordplan.boggle.solving.solution import Solution, Word, word_svg
from wordplan.boggle.solving.words import narrowed, solve_boggle
from wordplan.core.errors import InputError, quoted
from wordplan.core.files import write_text
from wordplan.core.letters import upper
from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import Json
from wordplan.core.terminal.talking import print_json, remark
from wordplan.core.terminal.text import console
from wordplan.core.text import counted


@command(solve_boggle)
def boggle(
    about: BoardOptions,
    by_start: Annotated[bool, typer.Option("--by-start", help="All paths, by first cell.")] = False,
    verbose: Verbose = False,
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw one word's path.")] = None,
    word: Annotated[str | None, typer.Option(help="The word for --svg. Default: the best.")] = None,
    as_json: Json = False,
    **settings: Any,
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
    board, lexicon, scoring = about.load(solve_boggle)
    if word and lexicon.is_offensive(word) and lexicon.counts(word):  # the user asked for it
        lexicon = lexicon.including([word])
    settings["all_paths"] |= by_start
    found = solve_boggle(board, narrowed(lexicon, board), scoring, **settings)
    if svg:
        named = (one for one in found.words if word and lexicon.key(one.word) == lexicon.key(word))
        if not (drawn := next(named, None) if word else found.best) and word:
            raise InputError(f"--word: {quoted(word)} is not among this board's words")
        write_text(svg, word_svg(board, drawn))
    if as_json:
        print_json(found.to_json(by_start))
    else:
        _show(found, settings["all_paths"], by_start, verbose)
    if found.truncated:
        cap = f"the cap of {settings['max_paths']:,} paths (--max-paths)"
        remark(f"note: stopped at {cap}; every word is listed")
    remark_left_out(found.left_out)
    remark_on(board, found.notes)


def _show(found: Solution, paths: bool, by_start: bool, verbose: bool) -> None:
    """Print the board, its words and the total. A terminal gets bare words in columns."""
    board, aside = found.board, show_board(found.board)  # `aside` is the stream for the total

    def entry(word: Word, path: CellPath, indent: str = "") -> Iterator[str]:
        """Write the lines for one path of a word."""
        cells = "".join(f" ({row},{column})" for row, column in path) if paths else ""
        taken = word.choices(board, path) if paths or verbose else ""
        yield f"{indent}{upper(word.word)}{cells}{taken}\n"
        if verbose:
            yield from (*(f"{indent}  {line}\n" for line in board_lines(board, path)), "\n")

    if by_start:
        for (row, column), group in found.by_start().items():
            print(f"From ({row},{column}):")
            sys.stdout.writelines(line for word, path in group for line in entry(word, path, "  "))
    elif paths or verbose or not sys.stdout.isatty():
        for word in found.words:
            sys.stdout.writelines(line for path in word.paths for line in entry(word, path))
    elif found.words:
        _show_in_columns(found)
    sys.stdout.flush()
    print(f"{counted(len(found.words), 'word')}, {counted(found.score, 'point')}", file=aside)


def _show_in_columns(found: Solution) -> None:
    """Print each word with its points, in as many columns as the terminal has room for."""
    from rich.columns import Columns  # only here, since it is slow to load

    digits, entries = max(2, *(len(str(word.score)) for word in found.words)), []
    for word in found.words:
        also = f" (also {', '.join(map(upper, word.also))})" if word.also else ""
        taken = word.choices(found.board, word.paths[0])
        entries.append(f"{word.score:>{digits}} {upper(word.word)}{also}{taken}")
    console().print(Columns(entries, column_first=True, equal=True), "", sep="")
