"""Lists a board's cheap covers with the kernel's search, which is run with ever higher limits.

A run follows a spangram only while its cost, plus a guess at the theme words', is within the run's
*reach*. The limits are in work and not in seconds, so every machine lists the same covers.
"""

import math
from dataclasses import replace
from itertools import count

from wordplan._kernel._native import CoverSearch
from wordplan.core.clock import Clock
from wordplan.strands.pieces import GAP_COST, NAT, Cover, Covers, Piece, Pieces
from wordplan.strands.rules import Strand

# All were chosen by trial on published puzzles.
REACH_STEP = 3 * NAT  # from one run to the next, which about doubles the work
HEADROOM = 40 * NAT  # a cover may cost this much over the reach, since the guess is a low one
MARGIN = 15 * NAT  # a cover that costs this much more than the cheapest never ranks first
EASY_WORK = 40_000_000  # after this much, the reach need only pass the cheapest cover
MAX_WORK = 300_000_000  # about a second
NEAR_MISS_WORK = 100_000_000
COVER_WORK = 3000  # is counted for each cover that comes back, since it takes that long to read
MAX_PER_RUN = 1000  # covers, many of which differ only in their paths
MAX_COVERS = 400  # that are handed on


def search_covers(pieces: Pieces, wanted: int, clock: Clock) -> Covers:
    """List the covers that could rank first, and more if that makes fewer than `wanted` answers."""
    return _search(pieces, wanted, MAX_WORK, clock)


def near_misses(pieces: Pieces, clock: Clock) -> tuple[Cover, ...]:
    """List the best ways to cover most of a board. The search takes each gap for a tiny word."""
    board = pieces.puzzle.board
    cells = range(len(board.letters))
    gaps = [Piece(Strand(str(x), (x,)), board.footprint((x,)), GAP_COST * NAT) for x in cells]
    loose = pieces._replace(puzzle=replace(pieces.puzzle, count=None), words=(*pieces.words, *gaps))
    misses = []
    for cover in _search(loose, 1, NEAR_MISS_WORK, clock).covers:
        words = tuple(piece for piece in cover.words if len(piece.strand.trail) > 1)
        misses.append(Cover(cover.parts, words, len(cover.words) - len(words)))
    return tuple(misses)


def _search(pieces: Pieces, wanted: int, max_work: int, clock: Clock) -> Covers:
    search, work = _kernel_search(pieces), 0
    # The cheapest cover for each choice of words and of the spangram's parts.
    kept: dict[object, Cover] = {}
    covers: list[Cover] = []
    cheapest = dearest = math.inf  # the costs of the best answer, and of the last that is wanted
    for reach in count(REACH_STEP, REACH_STEP):
        limit = int(min(reach + HEADROOM, max(cheapest + MARGIN, dearest)))
        found, spent, left_out = search.run(
            reach, limit, MAX_PER_RUN, max_work - work, clock.expired
        )
        for _, parts, words in sorted(found):
            cover = Cover(_picked(pieces.parts, parts), _picked(pieces.words, words))
            key = tuple(part.strand.word for part in cover.parts), cover.wording
            if pieces.allows(cover):
                kept.setdefault(key, cover)
        covers = sorted(kept.values(), key=lambda cover: cover.cost)
        # The first cover of each wording is its cheapest, and is the one that stays here.
        costs = sorted({cover.wording: cover.cost for cover in reversed(covers)}.values())
        cheapest = costs[0] if costs else math.inf
        dearest = costs[wanted - 1] if len(costs) >= wanted else math.inf
        work += spent + COVER_WORK * len(found)
        enough = max(dearest, cheapest + MARGIN * (work < EASY_WORK))
        if not left_out or reach >= enough or work > max_work or clock.expired():
            break
    close = (cover for cover in covers if cover.cost <= max(cheapest + MARGIN, dearest))
    return Covers(tuple(close)[: MAX_COVERS + 10 * wanted], not left_out, not clock.expired())


def _picked(pieces: tuple[Piece, ...], indices: list[int]) -> tuple[Piece, ...]:
    return tuple(pieces[index] for index in indices)


def _kernel_search(pieces: Pieces) -> CoverSearch:
    """Hand the pieces to the kernel. It knows words by number, with the player's own first."""
    puzzle, numbers = pieces.puzzle, dict[str, int]()

    def fields(piece: Piece) -> tuple[int, int, int, int, int, int, int]:
        (word, trail), footprint, cost = piece
        return *footprint, trail[0], trail[-1], cost, numbers.setdefault(word, len(numbers))

    numbers |= {word: number for number, word in enumerate(puzzle.found)}
    return CoverSearch(
        words=[*map(fields, pieces.words)],
        parts=[*map(fields, pieces.parts)],
        height=puzzle.board.height,
        width=puzzle.board.width,
        theme_words=(puzzle.count or 0) - 1,  # so -1, which is any number, if there is no count
        required=len(puzzle.found),
        max_parts=pieces.max_parts,
    )
