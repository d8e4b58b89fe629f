"""Checking one word's path by the rules alone, with none of the walks that find words.

Every path that a plan or a hint suggests goes through here first.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import prod

from wordplan.boggle.rules.board import Board, CellPath
from wordplan.boggle.rules.scoring import Scoring
from wordplan.boggle.rules.tiles import Face, faces_of, is_digram
from wordplan.core.lexicon import Lexicon
from wordplan.core.rows.notation import WILDCARD


class IllegalPath(AssertionError):
    """A fault of ours: a path that we were about to suggest breaks the rules."""


def path_score(
    board: Board, lexicon: Lexicon, scoring: Scoring, path: CellPath, letters: Sequence[str]
) -> int:
    """Give the points for swiping `path`, whose cells stand for `letters`, or raise IllegalPath."""
    word, board = "".join(letters), scoring.laid_out(board)
    if not (lexicon.counts(word) and scoring.lists(len(word))):
        raise IllegalPath(f"{word} does not count")
    inside = all(0 <= row < board.height and 0 <= column < board.width for row, column in path)
    touching = all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(path))
    if not (inside and touching and len(set(path)) == len(path) == len(letters)):
        raise IllegalPath(f"{word} is not on a path")
    cells = [*map(board.cell, board.numbers(path))]
    tiles = [lexicon.key(cell.tile) for cell in cells]
    value_of, value = scoring.valuer(lexicon.key), 0
    for step, (cell, tile, taken) in enumerate(zip(cells, tiles, letters)):
        ends = step == 0, step == len(path) - 1
        if not (faces := [x for x in faces_of(tile, board.q_either) if _fits(x, taken, *ends)]):
            raise IllegalPath(f"{word} is not spelled by its tiles")
        value += max(value_of(cell, face) for face in faces)
    factor = prod(cell.multiplier.word for cell in cells)
    return scoring.points(len(word), value, factor, any(map(is_digram, tiles)))


def _fits(face: Face, taken: str, first: bool, last: bool) -> bool:
    """Say whether a face may stand for the letters `taken`, at this place in a word."""
    spells = len(taken) == 1 if face.letters == WILDCARD else face.letters == taken
    return spells and (first or not face.only_starts) and (last or not face.only_ends)
