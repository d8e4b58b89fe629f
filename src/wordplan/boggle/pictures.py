"""A board from a screenshot or a photograph."""

from collections import Counter
from dataclasses import replace

from wordplan.alphabear.picture.kinds import read_grid
from wordplan.boggle.notation.dialect import Q, tile_meant
from wordplan.boggle.rules.board import Board, Doubt
from wordplan.core.lexicon import Lexicon
from wordplan.core.pictures.letter_grid.reading import GridReading
from wordplan.core.pictures.opening import Picture

SAMPLE = 50_000  # characters of a word list, which show how common its letters are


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


def alphabet_of(lexicon: Lexicon) -> list[str]:
    """Commonest first, which settles whether a P is Latin or a Cyrillic R."""
    keys = lexicon.compiled.keys
    counts = Counter(keys[:: len(keys) // SAMPLE + 1])
    return sorted(set(keys) - {"\n"}, key=lambda letter: (-counts[letter], letter))
