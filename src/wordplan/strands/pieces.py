"""What both solvers are given: every path of every word that could be in the answer, with a cost.

A *piece* is one such path. A *cover* is an answer made of pieces: some theme words, and a spangram
that is joined from at most `MAX_PARTS` more, which are its *parts*. A *near miss* is a cover but
for some cells, its *gaps*, which no piece takes.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, reduce
from operator import and_
from typing import NamedTuple

from wordplan.core.lexicon import Lexicon
from wordplan.strands.placing import paths_of, strands_on
from wordplan.strands.rules import MIN_LETTERS, Footprint, Strand, StrandsPuzzle
from wordplan.strands.word_table import word_table

MAX_PARTS = 5  # of 314 published spangrams, none needs more than 4
NAT = 100  # the solvers want whole numbers, so their costs are in hundredths
# These three only steer the solvers towards the covers that ranking.py will like.
PART_COST = 1  # for each part: a spangram has one more about a third as often
SCATTERED_COST = 8  # none of 1,911 published theme words can be spelled on two sets of cells
GIVEN_COST = 10  # of a word that the player gave, which is what a published word costs on average
GAP_COST = 4  # a little more than a cell costs in a word that is on the board by accident


class Piece(NamedTuple):
    strand: Strand
    footprint: Footprint
    cost: int  # in hundredths of a nat


class Cover(NamedTuple):
    parts: tuple[Piece, ...]  # in the order in which they spell the spangram
    words: tuple[Piece, ...]
    gaps: int = 0  # cells, if it is only a near miss

    @property
    def cost(self) -> int:
        return sum(piece.cost for piece in self.parts + self.words)

    @property
    def spangram(self) -> Strand:
        words, trails = zip(*(part.strand for part in self.parts))
        return Strand("".join(words), sum(trails, ()))

    @property
    def wording(self) -> tuple[str, frozenset[str]]:
        """The spangram and the theme words. Covers with the same wording are one answer."""
        return self.spangram.word, frozenset(piece.strand.word for piece in self.words)


class Covers(NamedTuple):
    """What a solver lists."""

    covers: tuple[Cover, ...]  # the cheapest first
    is_all: bool  # whether it is proved that there is no other
    has_rivals: bool  # whether the close rivals of the best were looked for too
    near_misses: tuple[Cover, ...] = ()  # which are looked for only if there is no cover


class Pieces(NamedTuple):
    puzzle: StrandsPuzzle
    words: tuple[Piece, ...]  # that can be theme words
    parts: tuple[Piece, ...]  # that can be in the spangram
    barred: frozenset[str]  # ruled out, struck from the list, or offensive

    @property
    def max_parts(self) -> int:
        return 1 if self.puzzle.spangram else MAX_PARTS

    def allows(self, cover: Cover) -> bool:
        """Say whether a cover's spangram is allowed. Parts may join into a word that is not."""
        spangram, words = cover.wording
        return spangram not in words and spangram not in self.barred


def pieces_of(puzzle: StrandsPuzzle, lexicon: Lexicon) -> Pieces:
    """List a puzzle's pieces, without those that leave no room for the player's own words."""
    board, table, spangram = puzzle.board, word_table(), puzzle.spangram
    listed = {strand for words in _lists(lexicon) for strand in strands_on(board, words)}
    given = paths_of(board, [*puzzle.found, *filter(None, [spangram])])
    footprints = {
        strand: footprint
        for strand in sorted(listed.union(*given.values()))
        if not (footprint := board.footprint(strand.trail)).crosses_itself
    }
    cell_sets: dict[str, set[int]] = defaultdict(set)
    for strand, footprint in footprints.items():
        cell_sets[strand.word].add(footprint.cells)
    # A cell that all the paths of a given word take is lost to every other word.
    taken = Footprint(sum(reduce(and_, cell_sets[word]) for word in given))
    free = [
        x for x, footprint in footprints.items() if x in listed and not footprint.clashes(taken)
    ]

    def costed(strands: Iterable[Strand], cost: Callable[[str], float]) -> tuple[Piece, ...]:
        return tuple(Piece(x, footprints[x], round(NAT * cost(x.word))) for x in strands)

    @cache
    def word_cost(word: str) -> float:
        return table.word_cost(word) + SCATTERED_COST * (len(cell_sets[word]) > 1)

    offensive = frozenset() if lexicon.offensive else lexicon.marked - lexicon.known
    barred = (puzzle.without | lexicon.struck | offensive).difference(given)
    others = (x for x in free if x.word not in barred and x.word not in given)
    words = costed((x for word in puzzle.found for x in given[word]), lambda _: GIVEN_COST)
    words += costed((x for x in others if len(x.word) >= MIN_LETTERS), word_cost)
    if spangram:
        parts = costed(given[spangram], lambda _: GIVEN_COST)
    else:
        parts = costed(free, lambda word: table.part_cost(word) + PART_COST)
    return Pieces(puzzle, words, parts, barred)


def _lists(lexicon: Lexicon) -> list[Lexicon]:
    """Give the lists to spell from. Our own, if it is not limited, gains names and phrases."""
    if not lexicon.is_ours or lexicon.vocabulary != "all":
        return [lexicon]
    return [lexicon, lexicon.with_keys(word_table().text)]
