"""Checking one word's path by the rules alone, with none of the walks that find words."""

from collections.abc import Sequence
from itertools import pairwise
from math import prod

from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring
from wordplan.boggle.rules.tiles import WILDCARD, Face, faces_of, is_digram
from wordplan.boggle.solving.solution import Path
from wordplan.core.lexicon import Lexicon


class IllegalPath(AssertionError):
    """A fault of ours: a path that we were about to suggest breaks the rules."""


def path_score(
    board: Board, lexicon: Lexicon, scoring: Scoring, path: Path, letters: Sequence[str]
) -> int:
    """The points for swiping `path`, whose cells stand for `letters`."""
    word, board = "".join(letters), scoring.laid_out(board)
    if not (lexicon.counts(word) and scoring.lists(len(word))):
        raise IllegalPath(f"{word} does not count")
    inside = all(0 <= row < board.height and 0 <= column < board.width for row, column in path)
    touching = all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(path))
    if not (inside and touching and len(set(path)) == len(path) == len(letters)):
        raise IllegalPath(f"{word} is not on a path")
    cells = [row * board.width + column for row, column in path]
    tiles = [lexicon.key(board.tiles[cell]) for cell in cells]
    value_of, value = scoring.cell_values(board, lexicon.key), 0
    for step, (cell, tile, taken) in enumerate(zip(cells, tiles, letters)):
        ends = step == 0, step == len(path) - 1
        if not (faces := [x for x in faces_of(tile, board.q_either) if _fits(x, taken, *ends)]):
            raise IllegalPath(f"{word} is not spelled by its tiles")
        value += max(value_of(cell, face) for face in faces)
    factor = prod(board.multipliers[cell].word for cell in cells) if board.multipliers else 1
    return scoring.points(len(word), value, factor, any(map(is_digram, tiles)))


def _fits(face: Face, taken: str, first: bool, last: bool) -> bool:
    spells = len(taken) == 1 if face.letters == WILDCARD else face.letters == taken
    return spells and (first or not face.only_starts) and (last or not face.only_ends)
