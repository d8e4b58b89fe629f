"""The walk for boards whose tiles have several faces, or whose paths differ in points.

A *face* is what a tile can stand for: b/c has two. A *digram* is a tile of several letters. The
*kernel* is the compiled part of the package, which may be missing.
"""

from collections.abc import Callable, Iterable
from itertools import islice
from math import prod
from typing import NamedTuple

from wordplan import _kernel
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring
from wordplan.boggle.rules.tiles import faces_of, is_digram
from wordplan.core.candidates import Grid, Trail, walk
from wordplan.core.errors import InputError
from wordplan.core.lexicon import Lexicon
from wordplan.core.lexicon.compiled import MAX_WORD_LETTERS
from wordplan.core.rows.notation import WILDCARD, WILDCARDS

# Each of these limits turns a search of hours into a refusal within seconds. Chosen by trial.
MAX_WILDCARDS = 100
MAX_WORK, WORK_PER_CELL = 1_500_000_000, 20_000  # the kernel's steps
MAX_SLOW_PATHS = 2_000_000  # without the kernel
MAX_COMPARED_PATHS = 500_000  # where a digram has a bonus


class PlacedFace(NamedTuple):
    """A face on a cell. A wildcard has one for each letter of the list."""

    cell: int
    key: str  # its letters, in the form in which the word list compares them
    may_follow: bool  # another tile
    may_go_on: bool  # to another tile
    value: int  # with the cell's letter multiplier
    factor: int  # the cell's word multiplier
    digram: bool


FacePath = tuple[PlacedFace, ...]
# Whether the walk got to its end, the best path of each word, and some of all the paths.
_Walked = tuple[bool, list[FacePath], list[FacePath]]


class FaceWalk:
    """The search of one board. It is also a `Source` for the trie walk, whose tiles are faces."""

    def __init__(self, board: Board, lexicon: Lexicon, scoring: Scoring) -> None:
        self.board, self.lexicon, self.scoring = board, lexicon, scoring
        self.wildcards = [cell for cell, tile in enumerate(board.tiles) if tile in WILDCARDS]
        if (count := len(self.wildcards)) > MAX_WILDCARDS:
            raise InputError(f"{count:,} wildcards are over the limit of {MAX_WILDCARDS}")
        faces = {tile: faces_of(lexicon.key(tile), board.q_either) for tile in set(board.tiles)}
        value_of, self.faces = scoring.valuer(lexicon.key), list[PlacedFace]()
        self.on_cell: list[range] = []  # the numbers of each cell's faces
        for number, cell in enumerate(board.cells):
            first = len(self.faces)
            for face in faces[cell.tile]:
                keys = lexicon.letters if face.letters == WILDCARD else filter(None, [face.letters])
                follows, goes_on = not face.only_starts, not face.only_ends
                points = value_of(cell, face), cell.multiplier.word, is_digram(cell.tile)
                self.faces += (PlacedFace(number, key, follows, goes_on, *points) for key in keys)
            self.on_cell.append(range(first, len(self.faces)))
        self.tiles, self.grid = [face.key for face in self.faces], Grid(board.tiles, board.width)

    def paths(
        self, more: int, stopped: Callable[[], bool]
    ) -> tuple[list[FacePath], list[FacePath]]:
        """Find the best path of each word, and up to `more` of all the paths."""
        # The kernel ranks paths without a digram's bonus, so with one we compare them all.
        compare = self.scoring.table.digram_bonus and any(face.digram for face in self.faces)
        search = self._in_kernel if _kernel.available() else self._in_python
        complete, best, every = search(max(more, MAX_COMPARED_PATHS) if compare else more, stopped)
        if (not complete or (compare and len(every) >= MAX_COMPARED_PATHS)) and not stopped():
            raise InputError(
                "the board has too many paths to try: use fewer wildcards or multipliers"
            )
        if compare:  # of each word's paths, the last one stays
            best = [*{key_of(path): path for path in sorted(every, key=self.score)}.values()]
        return best, every[:more]

    def score(self, path: FacePath) -> int:
        """Give the points for the word along one path."""
        value, factor = sum(face.value for face in path), prod(face.factor for face in path)
        return self.scoring.points(len(key_of(path)), value, factor, any(x.digram for x in path))

    def after(self, spelled: str, trail: Trail) -> Iterable[int]:
        """List the faces that may follow those of `trail`."""
        if not trail:
            return range(len(self.faces))
        if not self.faces[trail[-1]].may_go_on:
            return ()
        cells = self.grid.after(spelled, tuple(self.faces[face].cell for face in trail))
        return [face for c in cells for face in self.on_cell[c] if self.faces[face].may_follow]

    def _in_kernel(self, more: int, stopped: Callable[[], bool]) -> _Walked:
        """Walk in the kernel, which finds each word's best path without trying them all."""
        from wordplan._kernel._native import face_paths

        cells, scoring = len(self.board.tiles), self.scoring
        longest = min(MAX_WORD_LETTERS, cells * max(map(len, self.tiles), default=0))
        # To the kernel, -1 points means that words of that length are not wanted.
        points = [scoring.length_points(n) if scoring.lists(n) else -1 for n in range(longest + 1)]
        complete, *answers = face_paths(
            self.lexicon.flat,
            [face[:6] for face in self.faces],  # all but `digram`
            cells=cells,
            width=self.board.width,
            wildcards=self.wildcards,
            length_points=points,
            more_paths=more,
            max_work=MAX_WORK + WORK_PER_CELL * cells,
            should_stop=stopped,
        )
        if not complete:
            return False, [], []
        best, every = ([tuple(map(self.faces.__getitem__, x)) for _, x in one] for one in answers)
        return True, best, every

    def _in_python(self, more: int, stopped: Callable[[], bool]) -> _Walked:
        """Walk by trying every path, which is all that there is where no kernel was compiled."""
        found = walk(self.lexicon, self, should_stop=stopped)
        best, every = dict[str, FacePath](), list[FacePath]()
        for key, trail in islice(found, MAX_SLOW_PATHS):
            if self.scoring.lists(len(key)):
                path = tuple(map(self.faces.__getitem__, trail))
                best[key] = max(best.get(key, path), path, key=self.score)
                every += [path] if len(every) < more else []
        return next(found, None) is None, [*best.values()], every


def key_of(path: FacePath) -> str:
    """Give the key of the word that a path spells."""
    return "".join(face.key for face in path)
