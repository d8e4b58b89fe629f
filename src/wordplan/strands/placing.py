"""Finds the paths of words on a board, and puts the player's own words where they all fit."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from wordplan.core.candidates import Grid
from wordplan.core.candidates.grid_paths import every_path, one_path_each
from wordplan.core.errors import InputError
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.text import with_and
from wordplan.strands.rules import (
    MAX_CELLS,
    MIN_LETTERS,
    Footprint,
    LetterBoard,
    Strand,
    StrandsPuzzle,
)

MAX_PATHS = 50_000  # of all the words on a board. The game's boards have under 6,000
# Of one path with another, to place the player's words. On the game's boards each word has one way.
MAX_COMPARISONS = 1_000_000


class Placed(NamedTuple):
    """The player's own words, each on a path that leaves room for the others."""

    spangram: Strand | None
    words: tuple[Strand, ...]


def strands_on(board: LetterBoard, lexicon: Lexicon) -> list[Strand]:
    """Walk the trie for every path of every word of a list, in alphabetical order."""
    grid = Grid([*board.letters], board.width)
    lexicon = lexicon.spelled_with(grid.pairs())
    words = one_path_each(grid, lexicon, bool)  # `bool()` is always False, so it never stops
    paths = sorted(every_path(grid, lexicon, words, MAX_PATHS + 1, bool))
    if len(paths) > MAX_PATHS:
        raise InputError(
            f"the board spells its words in over {MAX_PATHS:,} ways, which is our limit"
        )
    return [*map(Strand._make, paths)]


def paths_of(board: LetterBoard, words: Iterable[str]) -> dict[str, list[Strand]]:
    """Find the paths of some words, which need not be in any list, that do not cross themselves."""
    paths: dict[str, list[Strand]] = {word: [] for word in words}
    possible = [word for word in paths if len(word) <= len(board.letters)]
    for strand in strands_on(board, Lexicon.from_words(possible)) if possible else ():
        if not board.footprint(strand.trail).crosses_itself:
            paths[strand.word].append(strand)
    return paths


def place(puzzle: StrandsPuzzle) -> Placed:
    """Put the player's words on the board, or raise an InputError that says why they do not fit."""
    board, spangram = puzzle.board, puzzle.spangram
    paths = paths_of(board, [*filter(None, [spangram]), *puzzle.found])
    for word, strands in paths.items():
        if word in puzzle.without:
            raise InputError(f"{upper(word)} is given both as found and as not in the answer")
        if word != spangram and len(word) < MIN_LETTERS:
            raise InputError(
                f"{upper(word)} is too short: a word has {MIN_LETTERS} letters or more"
            )
        if not strands:
            raise InputError(f"{upper(word[:MAX_CELLS])} is not on the board")
    if spangram:
        paths[spangram] = [strand for strand in paths[spangram] if board.spans(strand.trail)]
        if not paths[spangram]:
            raise InputError(
                f"{upper(spangram)} does not touch two opposite sides, as a spangram does"
            )
    fitter = _Fitter(board, paths)
    if (chosen := fitter.together(paths)) is None:
        raise InputError(f"{with_and(map(upper, fitter.clashing()))} do not fit together")
    return Placed(chosen.get(spangram or ""), tuple(chosen[word] for word in puzzle.found))


def with_spangram(puzzle: StrandsPuzzle) -> StrandsPuzzle | None:
    """Take the longest found word that could be the spangram for it, if the player named none."""
    for word in [] if puzzle.spangram else sorted(puzzle.found, key=len, reverse=True)[:MAX_CELLS]:
        if any(puzzle.board.spans(x.trail) for x in paths_of(puzzle.board, [word])[word]):
            others = tuple(other for other in puzzle.found if other != word)
            return replace(puzzle, found=others, spangram=word)
    return None


class _Fitter:
    """Picks paths that do not clash, within one limit on all its work."""

    def __init__(self, board: LetterBoard, paths: dict[str, list[Strand]]) -> None:
        self._strands = {word: {board.footprint(x.trail): x for x in paths[word]} for word in paths}
        self._comparisons = 0

    def together(self, words: Iterable[str]) -> dict[str, Strand] | None:
        """Pick a path for each of some words so that no two clash, or give None if none do."""
        return self._picked({word: [*self._strands[word]] for word in words})

    def clashing(self) -> list[str]:
        """Cut the words, which do not fit together, down to some that are all to blame."""
        blamed = [*self._strands]
        for word in self._strands:
            if self.together(others := [other for other in blamed if other != word]) is None:
                blamed = others
        return blamed

    def _picked(self, choices: dict[str, list[Footprint]]) -> dict[str, Strand] | None:
        """Try each path of the word that has the fewest, and leave the others what still fits."""
        if not choices:
            return {}
        word = min(choices, key=lambda word: len(choices[word]))
        for taken in choices.pop(word):
            self._comparisons += sum(map(len, choices.values()))
            if self._comparisons > MAX_COMPARISONS:
                raise InputError("your words can be placed in too many ways to check")
            left = {x: [one for one in choices[x] if not one.clashes(taken)] for x in choices}
            if (picked := self._picked(left)) is not None:
                return {word: self._strands[word][taken], **picked}
        return None
