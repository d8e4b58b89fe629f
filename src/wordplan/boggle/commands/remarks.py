"""What the commands print around their answers: the board as it was read, notes and doubts."""

import sys
from collections.abc import Iterable
from typing import TextIO

from wordplan.boggle.drawing import MOST_DRAWN, board_lines, doubt_lines
from wordplan.boggle.rules.board import Board
from wordplan.boggle.solving.notes import BoardNote
from wordplan.core.terminal.talking import remark
from wordplan.core.text import counted


def show_board(board: Board) -> TextIO:
    """Print the board as it was read, and give the stream that it went to.

    In a pipe that is standard error, so as to leave the words by themselves.
    """
    aside = sys.stdout if sys.stdout.isatty() else sys.stderr
    if len(board.tiles) > MOST_DRAWN:
        print(f"The top left of a {board.height}x{board.width} board:", file=aside)
    print("\n".join(board_lines(board)), end="\n\n", file=aside, flush=True)
    return aside


def remark_left_out(words: int) -> None:
    """Say how many offensive words were left out of a board's score, if any were."""
    if words:
        remark(f"note: left out {counted(words, 'offensive word')}; --offensive counts them too")


def remark_notes(notes: Iterable[BoardNote]) -> None:
    """Print each note, with the flag that would change what it tells of."""
    for text, option, value in notes:
        remark(f"note: {text}; see --{option} {value}" if option else f"note: {text}")


def remark_on(board: Board, notes: Iterable[BoardNote]) -> None:
    """Print the notes and doubts. They follow the answer, which would push them out of sight."""
    remark_notes(notes)
    for line in doubt_lines(board):
        remark(line)
    for cell, _, about in board.doubts[:1]:
        (row, column), tile = divmod(cell, board.width), board.tiles[cell]
        like = {"multiplier": f"{tile}:dw", "value": f"{tile}4"}.get(about, "e")
        remark(f"note: to correct a cell, add the like of --fix {row + 1},{column + 1}={like}")
