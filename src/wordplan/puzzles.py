"""Puzzles made to order."""

from wordplan.alphabear.puzzles import EndgamePuzzle, make_endgame
from wordplan.boggle.puzzles.grids import GridPuzzle, make_grid

__all__ = ["EndgamePuzzle", "GridPuzzle", "make_endgame", "make_grid"]
