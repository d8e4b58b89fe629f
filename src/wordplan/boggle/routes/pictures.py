"""A pictured board, as the page gets it from `POST /pictures`."""

from typing import TYPE_CHECKING

from wordplan.boggle.routes.screen import cells_of
from wordplan.boggle.routes.shapes import BoggleDoubt, BoggleGrid, BogglePicture
from wordplan.core.letters import upper
from wordplan.core.routing import Call

if TYPE_CHECKING:
    from wordplan.core.pictures.letter_grid.reading import GridReading


def pictured_grid(call: Call, reading: "GridReading") -> BogglePicture:
    """Describe the grid that was read in a picture, and all that is in doubt about it."""
    from wordplan.boggle.pictures import board_of

    board = board_of(reading)
    doubts = [BoggleDoubt(x.cell, [*map(upper, x.others)], x.about) for x in board.doubts]
    notes = [f"{warning[0].upper()}{warning[1:]}." for warning in board.warnings]
    grid = BoggleGrid(cells_of(board), board.width)
    return BogglePicture(grid, doubts, [*board.doubtful_edges], notes)
