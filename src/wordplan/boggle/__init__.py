"""Boggle and games like it. These are the words that its code uses.

board    a rectangle of *cells*. Each holds a *tile*, or is a *blocker* that no word crosses
digram   a tile of several letters, like `ch`
face     what a tile can stand for: `b/c` has two faces, and a *wildcard* has one for each letter
path     the cells of a word, as (row, column). A *trail* is the same by cell number
q        the setting that says whether a Q on a board stands for Q, for QU or for either
scoring  which lengths count and for how much: a preset, or a *score table* from a rules file
claim    a word that a player says they found
swipe    a word in a plan for the clock. Its *stem* is the part of its path that the last one had
die      the tiles that one cell may get in a *roll*

From the bottom up, the folder has:

rules/       the board, the games' scores, and the referee
notation/    reading a board from text, JSON or a file; pictures.py reads it from a picture,
             and recognising.py tells which game that shows
solving/     every word on a board
swipes, hints, players, dice    the other questions, a file for each
bulk, best_boards, puzzles/     scoring many boards, searching for the best, making one to order
proving/, kernel/               the proof that no board is better
commands/, routes/, page/       the terminal, HTTP and the screen
"""

from typing import TYPE_CHECKING

from wordplan.core.public import on_first_use

if TYPE_CHECKING:
    from wordplan.boggle.best_boards import best_board
    from wordplan.boggle.bulk import score_boards
    from wordplan.boggle.dice import load_dice, roll
    from wordplan.boggle.hints import Hints, give_hints
    from wordplan.boggle.notation.boards import load_board, parse_board
    from wordplan.boggle.players import Standings, score_players
    from wordplan.boggle.proving.estimate import ProofCost, estimate_proof
    from wordplan.boggle.proving.proof import BestBoards, prove_best_board
    from wordplan.boggle.rules.board import Board
    from wordplan.boggle.rules.scoring import Scoring
    from wordplan.boggle.rules.tables import ScoreTable, load_rules
    from wordplan.boggle.solving.solution import Solution, Word
    from wordplan.boggle.solving.words import solve_boggle
    from wordplan.boggle.swipes import SwipePlan, plan_swipes

__all__ = [
    "BestBoards",
    "Board",
    "Hints",
    "ProofCost",
    "ScoreTable",
    "Scoring",
    "Solution",
    "Standings",
    "SwipePlan",
    "Word",
    "best_board",
    "estimate_proof",
    "give_hints",
    "load_board",
    "load_dice",
    "load_rules",
    "parse_board",
    "plan_swipes",
    "prove_best_board",
    "roll",
    "score_boards",
    "score_players",
    "solve_boggle",
]

_HOMES = {
    "best_boards": "best_board",
    "rules.board": "Board",
    "bulk": "score_boards",
    "dice": "load_dice roll",
    "hints": "Hints give_hints",
    "notation.boards": "load_board parse_board",
    "players": "Standings score_players",
    "proving.estimate": "ProofCost estimate_proof",
    "proving.proof": "BestBoards prove_best_board",
    "rules.tables": "ScoreTable load_rules",
    "rules.scoring": "Scoring",
    "solving.solution": "Solution Word",
    "swipes": "SwipePlan plan_swipes",
    "solving.words": "solve_boggle",
}
__getattr__ = on_first_use(__name__, _HOMES)
