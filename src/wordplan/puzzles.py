"""Puzzles made to order."""

from wordplan.alphabear.puzzles import EndgamePuzzle
from wordplan.alphabear.questions import make_endgame
from wordplan.boggle.puzzles.grids import GridPuzzle, make_grid

__all__ = ["EndgamePuzzle", "GridPuzzle", "make_endgame", "make_grid"]
