"""The rules of Strands, and the referee. Nothing here imports a solver.

A word follows touching cells. An *answer* is some *theme words* and one *spangram*, which together
use every cell once, and whose paths never cross. The spangram touches two opposite sides. A
*strand* is either of those, with its path. A path is a `Trail`: cells by number, in reading order.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from wordplan.core.candidates import Trail
from wordplan.core.errors import InputError
from wordplan.core.letters import upper

MIN_LETTERS = 4  # in a theme word
GAME_HEIGHT, GAME_WIDTH = 8, 6
MAX_CELLS = 64  # so that a set of cells is one machine word


class Strand(NamedTuple):
    word: str
    trail: Trail


class Footprint(NamedTuple):
    """What a path takes up. Each field has a bit for each cell.

    A diagonal step is marked at the top left cell of the 2x2 block that it runs through.
    """

    cells: int = 0
    falling: int = 0  # steps like \
    rising: int = 0  # steps like /

    @property
    def crosses_itself(self) -> bool:
        return bool(self.falling & self.rising)

    def clashes(self, other: "Footprint") -> bool:
        """Say whether two paths share a cell or cross."""
        crossing = self.falling & other.rising | self.rising & other.falling
        return bool(self.cells & other.cells or crossing)


@dataclass(frozen=True)
class LetterBoard:
    """A rectangle with one letter in each cell."""

    letters: str  # in reading order
    width: int

    @property
    def height(self) -> int:
        return len(self.letters) // self.width

    @property
    def rows(self) -> list[list[str]]:
        return [[*self.letters[row * self.width :][: self.width]] for row in range(self.height)]

    def places(self, trail: Iterable[int]) -> list[tuple[int, int]]:
        """Give the row and the column of each cell, from 0."""
        return [divmod(cell, self.width) for cell in trail]

    def spans(self, trail: Trail) -> bool:
        """Say whether a path touches two opposite sides."""
        rows, columns = zip(*self.places(trail))
        return {0, self.height - 1} <= {*rows} or {0, self.width - 1} <= {*columns}

    def footprint(self, trail: Trail) -> Footprint:
        falling = rising = 0
        for step in pairwise(trail):
            above, below = min(step), max(step)
            sideways = below % self.width - above % self.width
            if above // self.width != below // self.width and sideways:
                falling |= (sideways > 0) << above
                rising |= (sideways < 0) << above >> 1
        return Footprint(sum(1 << cell for cell in trail), falling, rising)


@dataclass(frozen=True)
class StrandsPuzzle:
    """A board, and what the player knows of its answer. Every word is in lower case."""

    board: LetterBoard
    count: int | None = None  # of the strands, so with the spangram
    clue: str = ""
    found: tuple[str, ...] = ()  # theme words
    spangram: str | None = None
    without: frozenset[str] = frozenset()  # words that are not in the answer

    @property
    def cells_left(self) -> int:
        """The number of cells that the player's words do not take."""
        return len(self.board.letters) - sum(map(len, self.found)) - len(self.spangram or "")

    @property
    def is_solved(self) -> bool:
        """Whether the player has the spangram, and words for all the other cells."""
        return bool(self.spangram) and not self.cells_left


def check_answer(puzzle: StrandsPuzzle, spangram: Strand, words: Sequence[Strand]) -> None:
    """Referee a whole answer: raise an InputError that names the first broken rule."""
    strands = [spangram, *words]
    check_strands(puzzle, spangram, words)
    if sum(len(strand.trail) for strand in strands) != len(puzzle.board.letters):
        raise InputError("some cells are not used")
    if puzzle.count not in (None, len(strands)):
        raise InputError(f"there are {len(strands)} words, and not {puzzle.count}")
    missing = set(puzzle.found) - {strand.word for strand in words}
    if missing or puzzle.spangram not in (None, spangram.word):
        raise InputError("a word that the player found is left out")


def check_strands(puzzle: StrandsPuzzle, spangram: Strand | None, words: Sequence[Strand]) -> None:
    """Referee a part of an answer: raise an InputError that names the first broken rule."""
    board, strands = puzzle.board, [*filter(None, [spangram]), *words]
    for word, trail in strands:
        steps = pairwise(board.places(trail))
        touching = all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in steps)
        if not touching or "".join(board.letters[cell] for cell in trail) != word:
            raise InputError(f"{upper(word)} is not on its path")
        if word in puzzle.without:
            raise InputError(f"{upper(word)} was ruled out")
    if short := [word for word, _ in words if len(word) < MIN_LETTERS]:
        raise InputError(f"{upper(short[0])} is too short for a theme word")
    if spangram and not board.spans(spangram.trail):
        raise InputError(f"{upper(spangram.word)} does not touch two opposite sides")
    if len({strand.word for strand in strands}) < len(strands):
        raise InputError("a word is used twice")
    if max(Counter(cell for _, trail in strands for cell in trail).values(), default=0) > 1:
        raise InputError("a cell is used twice")
    # Two steps cross exactly if they have the same midpoint, since no cell is used twice.
    midpoints = [
        (a + c, b + d) for _, trail in strands for (a, b), (c, d) in pairwise(board.places(trail))
    ]
    if len(set(midpoints)) < len(midpoints):
        raise InputError("two paths cross")
