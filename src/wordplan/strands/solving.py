"""From a puzzle to its result: list covers, rank them, and have the referee pass what is shown."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from wordplan.core.clock import Clock
from wordplan.core.errors import InputError
from wordplan.core.lexicon import Lexicon
from wordplan.strands.answer import ShownStrand, StrandsResult, StrandsStatus, WholeAnswer, shown
from wordplan.strands.pieces import Cover, Covers, Piece, Pieces, pieces_of
from wordplan.strands.placing import Placed, place, with_spangram
from wordplan.strands.ranking import Ranked, fitting_together, rank
from wordplan.strands.rules import StrandsPuzzle, check_answer, check_strands

DOUBTED = 0.5  # if it is likelier than this that all our answers are wrong, we say so
LIKELY = 0.25  # the least chance of a word that is offered on its own
CPSAT_SECONDS = 2.5  # unless a time limit is given; a whole command then takes under 5

# The latest lists of covers are kept, since a puzzle's hints are asked for one at a time.
REMEMBERED = 2  # one puzzle's, with a found word as the spangram and without
_latest: dict[object, Covers] = {}


class _Weighed(NamedTuple):
    placed: Placed
    listed: Covers
    ranked: Ranked


def solve(
    puzzle: StrandsPuzzle,
    lexicon: Lexicon,
    engines: Sequence[str],
    top: int,
    clock: Clock,
) -> StrandsResult:
    """Give the `top` likeliest answers, and the likeliest words if none of them is convincing."""
    weigh = partial(_weighed, lexicon=lexicon, engines=engines, top=top, clock=clock)
    best = weigh(puzzle)
    if other := with_spangram(puzzle):  # a player may give it as just another word
        with suppress(InputError):  # on a path from side to side, it may clash with the rest
            if (rival := weigh(other)).ranked.outside < min(best.ranked.outside, DOUBTED):
                puzzle, best = other, rival
    placed, listed, ranked = best
    answers = tuple(_refereed(puzzle, cover, ranked) for cover in ranked.covers[:top])
    status: StrandsStatus = "found" if answers else "impossible" if listed.is_all else "unknown"
    # Doubt on a cover that met no rivals is our own ignorance, and says nothing of the cover.
    is_doubted = not answers or (
        ranked.outside > DOUBTED and listed.has_rivals and not puzzle.is_solved
    )
    likely = _likely(puzzle, placed, ranked) if is_doubted else ()
    remark = _remark(puzzle, status, is_doubted)
    return StrandsResult(status, puzzle.board.rows, puzzle.count, remark, answers, likely)


def _weighed(
    puzzle: StrandsPuzzle, lexicon: Lexicon, engines: Sequence[str], top: int, clock: Clock
) -> _Weighed:
    """Place the player's words, list the covers unless that was just done, and rank them."""
    placed, pieces = place(puzzle), pieces_of(puzzle, lexicon)
    key = pieces, top, clock.remaining() == math.inf, *engines
    listed = _latest.get(key) or _covers(pieces, engines, top, clock)
    if not clock.expired():
        _latest[key] = listed
        for old in [*_latest][:-REMEMBERED]:
            _latest.pop(old, None)
    return _Weighed(placed, listed, rank(pieces, listed))


def _covers(pieces: Pieces, engines: Sequence[str], top: int, clock: Clock) -> Covers:
    """List covers with the search and, if that leaves it open, CP-SAT. Or else list near misses."""
    listed = Covers((), False, False)
    if "search" in engines:
        from wordplan.strands.search import near_misses, search_covers

        listed = search_covers(pieces, top, clock)
    if "cpsat" in engines and not (listed.covers or listed.is_all or clock.expired()):
        with clock.share(1, CPSAT_SECONDS if clock.remaining() == math.inf else math.inf):
            from wordplan.strands.model import model_covers

            listed = model_covers(pieces, top, clock)
    if "search" in engines and not listed.covers:
        return listed._replace(near_misses=near_misses(pieces, clock))
    return listed


def _refereed(puzzle: StrandsPuzzle, cover: Cover, ranked: Ranked) -> WholeAnswer:
    """Have the referee pass a cover, and put its words in order, the surest first."""
    strands = {piece.strand.word: piece.strand for piece in cover.words}
    check_answer(puzzle, cover.spangram, [*strands.values()])
    chances = ((piece.strand.word, chance) for piece, chance in ranked.words.items())
    words = tuple(shown(puzzle, strands[word], x) for word, x in chances if word in strands)
    spangram = shown(puzzle, cover.spangram, ranked.spangrams[cover.spangram.word])
    return WholeAnswer(spangram, words)


def _likely(puzzle: StrandsPuzzle, placed: Placed, ranked: Ranked) -> tuple[ShownStrand, ...]:
    """Pick the likeliest theme words that fit together with the player's own."""
    own = [*filter(None, [placed.spangram]), *placed.words]
    pieces = [Piece(strand, puzzle.board.footprint(strand.trail), 0) for strand in own]
    pieces += [piece for piece, chance in ranked.words.items() if chance >= LIKELY]
    words = [x for x in fitting_together(pieces) if x.strand != placed.spangram]
    words = words[: puzzle.count - 1] if puzzle.count else words
    check_strands(puzzle, placed.spangram, [piece.strand for piece in words])
    return tuple(shown(puzzle, piece.strand, ranked.words.get(piece, 1)) for piece in words)


def _remark(puzzle: StrandsPuzzle, status: StrandsStatus, is_doubted: bool) -> str:
    """Say how far a result can be trusted, and what could be wrong."""
    if puzzle.is_solved:
        return "You have every word."
    if not is_doubted:
        return "This is our likeliest answer. It may be wrong where a word is not marked as sure."
    outcome = {
        "found": "The words that we found to cover the board are not convincing.",
        "impossible": "Our words cannot cover this board.",
        "unknown": "We found no words that cover the whole board.",
    }[status]
    doubts = ["a letter", "the count" * bool(puzzle.count), "a word of yours" * bool(puzzle.found)]
    suspects = " or ".join(filter(None, doubts))
    return f"{outcome} The theme may have a word that we lack, or {suspects} may be wrong."
