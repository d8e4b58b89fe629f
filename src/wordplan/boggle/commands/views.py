"""A Boggle solution, for a terminal or a pipe."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, TextIO

from wordplan.boggle.drawing import MOST_DRAWN, board_lines, choices, route
from wordplan.boggle.rules.board import Board
from wordplan.boggle.solving.solution import Path, Solution, Word
from wordplan.core.letters import upper
from wordplan.core.terminal.text import console
from wordplan.core.text import counted

if TYPE_CHECKING:
    from wordplan.boggle.swipes import SwipePlan

Order = Literal["word", "score", "length"]


def sorted_solution(found: Solution, order: Order) -> Solution:
    def rank(word: Word) -> tuple[int, int]:
        return -word.score * (order == "score"), -len(word.word) * (order != "word")

    return replace(found, words=tuple(sorted(found.words, key=rank)))


def show_board(board: Board) -> TextIO:
    """The board as it was read. Returns its stream, which in a pipe is standard error."""
    aside = sys.stdout if sys.stdout.isatty() else sys.stderr
    if len(board.tiles) > MOST_DRAWN:
        print(f"The top left of a {board.height}x{board.width} board:", file=aside)
    print("\n".join(board_lines(board)), end="\n\n", file=aside, flush=True)
    return aside


def show_swipes(plan: SwipePlan, verbose: bool) -> None:
    """A terminal shows when each word is due and its path; a pipe gets only the words."""
    aside = show_board(plan.board)
    for swipe in plan.swipes:
        if verbose or sys.stdout.isatty():
            when = f"{swipe.done_at:5.0f} s {swipe.score:>6,}"
            print(f"{when}  {upper(swipe.word):<12} {route(swipe.path)}")
        else:
            print(upper(swipe.word))
        if verbose:
            print(*(f"{'':16}{x}" for x in board_lines(plan.board, swipe.path)), "", sep="\n")
    sys.stdout.flush()
    print(plan.summary, file=aside)


def show_solution(found: Solution, paths: bool, by_start: bool, verbose: bool) -> None:
    """In a pipe, the board and the total go to standard error, to leave the words alone."""
    board, aside = found.board, show_board(found.board)
    if by_start or paths or verbose or not sys.stdout.isatty():
        sys.stdout.writelines(f"{line}\n" for line in _lines(found, paths, by_start, verbose))
        sys.stdout.flush()
    elif found.words:
        from rich.columns import Columns

        digits = max(2, *(len(str(word.score)) for word in found.words))
        entries = [
            f"{word.score:>{digits}} {_name(word)}{choices(board, word, word.paths[0])}"
            for word in found.words
        ]
        console().print(Columns(entries, column_first=True, equal=True), "", sep="")
    print(f"{counted(len(found.words), 'word')}, {counted(found.score, 'point')}", file=aside)


def _name(word: Word) -> str:
    return upper(word.word) + (f" (also {', '.join(map(upper, word.also))})" if word.also else "")


def _lines(found: Solution, paths: bool, by_start: bool, verbose: bool) -> Iterator[str]:
    def entry(word: Word, path: Path) -> Iterator[str]:
        cells = (f" ({row},{column})" for row, column in path) if paths or by_start else ()
        taken = choices(found.board, word, path) if paths or by_start or verbose else ""
        yield upper(word.word) + "".join(cells) + taken
        if verbose:
            yield from (f"  {line}" for line in board_lines(found.board, path))
            yield ""

    if by_start:
        for (row, column), group in found.by_start().items():
            yield f"From ({row},{column}):"
            yield from (f"  {line}".rstrip() for word, path in group for line in entry(word, path))
    else:
        yield from (
            line for word in found.words for path in word.paths for line in entry(word, path)
        )
