"""Reading a grid game's board from a screenshot or a photograph."""

from collections.abc import Iterable
from dataclasses import replace
from string import ascii_lowercase
from typing import cast

from wordplan.boggle.rules.board import Board, Doubt
from wordplan.core.errors import InputError
from wordplan.core.lexicon import Lexicon
from wordplan.core.pictures.letter_grid.reading import GridReading, grid_reading
from wordplan.core.pictures.opening import Picture
from wordplan.core.pictures.readers import Clues, Sighting, Strength, alphabet_of, read_board
from wordplan.core.rows.notation import Q, tile_meant

GAME = "boggle"


def read_grid(picture: Picture, alphabet: Iterable[str] = ascii_lowercase) -> GridReading:
    """Read the board of a grid game in a file, its bytes or an RGB array.

    `alphabet` has the letters, commonest first. Raises InputError if the picture shows no grid of
    such letters, or is a screenshot of Alphabear.
    """
    return cast(GridReading, read_board(picture, alphabet=alphabet, game=GAME)[-1])


def find(clues: Clues) -> Sighting | None:
    """Look for a grid game's board in a picture, as each game's reader is asked to.

    A find is never certain, since other games have grids too.
    """
    try:
        grid, other = clues.grids
    except InputError:  # the word list is in a script that the grid reader does not know
        if clues.game == GAME:
            raise
        return None
    return Sighting(lambda: grid_reading(grid, other), Strength.LIKELY) if grid else None


def pictured_board(picture: Picture, lexicon: Lexicon, q: Q = "plain") -> Board:
    """Read the board in a picture, with its tiles in the word list's alphabet."""
    return board_of(read_grid(picture, alphabet_of(lexicon)), q)


def board_of(reading: GridReading, q: Q = "plain") -> Board:
    """Make the board that was read in a picture, with the reading's doubts."""
    width = len(reading.cells[0])
    tiles = tuple(tile_meant(cell, q) for row in reading.cells for cell in row)
    doubts = tuple(
        Doubt(
            at[0] * width + at[1], tuple(tile_meant(x, q) for x in others), reading.doubts_about[at]
        )
        for at, others in reading.alternatives.items()
    )
    board = Board(tiles, width, q == "either").with_values(reading.values)
    board = board.with_multipliers([[*row] for row in reading.multipliers])
    return replace(
        board, doubts=doubts, doubtful_edges=reading.doubtful_edges, warnings=reading.warnings
    )
