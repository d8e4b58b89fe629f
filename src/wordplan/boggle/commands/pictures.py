"""What `wordplan read` prints for a picture of a grid game."""

from wordplan.boggle.drawing import board_lines, doubt_lines
from wordplan.boggle.notation.parsing import BOARD_KEYS
from wordplan.boggle.pictures import board_of
from wordplan.core.pictures.letter_grid.reading import GridReading
from wordplan.core.terminal.talking import print_json, remark


def show(reading: GridReading, as_json: bool, confidence: bool) -> None:
    """Print the board with its values and multipliers, and name what is in doubt."""
    board = board_of(reading)
    if as_json:
        print_json({key: rows for key, rows in board.to_json().items() if key in BOARD_KEYS})
    else:
        print(*board_lines(board), sep="\n")
    for line in doubt_lines(board):
        remark(line)
    if confidence:
        remark("note: a grid game's cells have no --confidence; each is either sure or named above")
