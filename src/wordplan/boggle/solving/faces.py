"""The walk for boards whose tiles have several faces, or whose paths differ in worth."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from math import prod
from typing import NamedTuple

from wordplan import _kernel
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring
from wordplan.boggle.rules.tiles import WILDCARD, WILDCARDS, faces_of, is_digram
from wordplan.core.candidates import Grid, Trail, walk
from wordplan.core.errors import InputError
from wordplan.core.lexicon.compiled import MAX_WORD_LETTERS
from wordplan.core.lexicon.lexicon import Lexicon

MAX_WILDCARDS = 100
MAX_WORK, WORK_PER_CELL = 1_500_000_000, 20_000  # the kernel's steps
MAX_SLOW_PATHS = 2_000_000
MAX_COMPARED_PATHS = 500_000


class Placed(NamedTuple):
    """A face on a cell. A wildcard has one for each letter of the list."""

    cell: int
    key: str
    may_follow: bool
    may_go_on: bool
    value: int
    factor: int
    digram: bool


Spelling = tuple[Placed, ...]


def spellings(
    board: Board, lexicon: Lexicon, scoring: Scoring, more: int, should_stop: Callable[[], bool]
) -> tuple[list[Spelling], list[Spelling]]:
    """The best path of each word, and up to `more` of all the paths."""
    if (wildcards := len(_wildcards(board))) > MAX_WILDCARDS:
        raise InputError(f"{wildcards:,} wildcards are over the limit of {MAX_WILDCARDS}")
    faces = _placed(board, lexicon, scoring)
    search = _in_kernel if _kernel.available() else _in_python
    # The search ranks paths without a digram's bonus, so where there is one we compare them all.
    compared = MAX_COMPARED_PATHS if scoring.digram_bonus and any(x.digram for x in faces) else 0
    complete, best, every = search(faces, board, lexicon, scoring, max(more, compared), should_stop)
    if (not complete or 0 < compared <= len(every)) and not should_stop():
        raise InputError("the board has too many paths to try: use fewer wildcards or multipliers")
    return _best_of_each_word(every, scoring) if compared else best, every[:more]


def score_of(spelling: Spelling, scoring: Scoring) -> int:
    letters, value = sum(len(f.key) for f in spelling), sum(f.value for f in spelling)
    factor, digram = prod(f.factor for f in spelling), any(f.digram for f in spelling)
    return scoring.points(letters, value, factor, digram)


def _best_of_each_word(every: list[Spelling], scoring: Scoring) -> list[Spelling]:
    rising = sorted(every, key=lambda spelling: score_of(spelling, scoring))
    return [*{"".join(face.key for face in spelling): spelling for spelling in rising}.values()]


def _wildcards(board: Board) -> list[int]:
    return [cell for cell, tile in enumerate(board.tiles) if tile in tuple(WILDCARDS)]


def _placed(board: Board, lexicon: Lexicon, scoring: Scoring) -> list[Placed]:
    value = scoring.cell_values(board, lexicon.key)
    keyed = {
        tile: [
            (key, face)
            for face in faces_of(lexicon.key(tile), board.q_either)
            for key in (lexicon.letters if face.letters == WILDCARD else [face.letters])
            if key
        ]
        for tile in set(board.tiles)
    }
    return [
        Placed(
            cell,
            key,
            may_follow=not face.only_starts,
            may_go_on=not face.only_ends,
            value=value(cell, face),
            factor=board.multipliers[cell].word if board.multipliers else 1,
            digram=is_digram(tile),
        )
        for cell, tile in enumerate(board.tiles)
        for key, face in keyed[tile]
    ]


def _in_kernel(
    faces: list[Placed],
    board: Board,
    lexicon: Lexicon,
    scoring: Scoring,
    more: int,
    should_stop: Callable[[], bool],
) -> tuple[bool, list[Spelling], list[Spelling]]:
    from wordplan._kernel import _native

    cells = len(board.tiles)
    longest = min(MAX_WORD_LETTERS, cells * max((len(face.key) for face in faces), default=0))
    points = [scoring.length_points(n) if scoring.lists(n) else -1 for n in range(longest + 1)]
    complete, *answers = _native.face_paths(
        lexicon.flat,
        [face[:6] for face in faces],
        cells=cells,
        width=board.width,
        wildcards=_wildcards(board),
        length_points=points,
        more_paths=more,
        max_work=MAX_WORK + WORK_PER_CELL * cells,
        should_stop=should_stop,
    )
    if not complete:
        return False, [], []
    best, every = ([tuple(map(faces.__getitem__, path)) for _, path in x] for x in answers)
    return True, best, every


@dataclass(frozen=True)
class _Faces:
    """A source for the trie walk whose tiles are faces."""

    faces: list[Placed]
    tiles: Sequence[str]
    on_cell: list[list[int]]
    grid: Grid

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
        if not trail:
            return range(len(self.faces))
        if not self.faces[trail[-1]].may_go_on:
            return ()
        cells = self.grid.after(spelled, tuple(self.faces[face].cell for face in trail))
        return [face for c in cells for face in self.on_cell[c] if self.faces[face].may_follow]


def _in_python(
    faces: list[Placed],
    board: Board,
    lexicon: Lexicon,
    scoring: Scoring,
    more: int,
    should_stop: Callable[[], bool],
) -> tuple[bool, list[Spelling], list[Spelling]]:
    on_cell: list[list[int]] = [[] for _ in board.tiles]
    for number, face in enumerate(faces):
        on_cell[face.cell].append(number)
    source = _Faces(faces, [face.key for face in faces], on_cell, Grid(board.tiles, board.width))
    paths = walk(lexicon, source, should_stop=should_stop)
    best, every = dict[str, Spelling](), list[Spelling]()
    for key, trail in islice(paths, MAX_SLOW_PATHS):
        if scoring.lists(len(key)):
            spelling = tuple(map(faces.__getitem__, trail))
            best[key] = max(best.get(key, spelling), spelling, key=lambda x: score_of(x, scoring))
            every += [spelling] * (len(every) < more)
    return next(paths, None) is None, [*best.values()], every
