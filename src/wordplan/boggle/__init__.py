"""Boggle: a *board* of *cells*, each a tile or a *blocker*; a word follows a *path* of cells."""

from wordplan.boggle.annealing import best_board
from wordplan.boggle.board import Board
from wordplan.boggle.bulk import score_boards
from wordplan.boggle.dice import load_dice, roll
from wordplan.boggle.notation import load_board, parse_board
from wordplan.boggle.scoring import Scoring
from wordplan.boggle.words import Solution, Word, solve_boggle

__all__ = [
    "Board",
    "Scoring",
    "Solution",
    "Word",
    "best_board",
    "load_board",
    "load_dice",
    "parse_board",
    "roll",
    "score_boards",
    "solve_boggle",
]
