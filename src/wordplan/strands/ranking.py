"""Judges each cover as a whole, and gives each word its chance of being in the published answer.

A cover has *traits*, such as how alike its words are. Its score is their weighted sum, and its
chance among the covers is in proportion to e to that score. One more rival stands for all the
answers *outside* our covers, which have a word that we lack or missed. The covers meet that rival
under a second set of weights: what tells one cover from another does not tell whether all are
wrong. If that rival is the truth, a word is judged alone, by traits of its own.
benchmarks/fit_strands.py fits all the weights.
"""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wordplan.strands.pieces import GAP_COST, NAT, Cover, Covers, Piece, Pieces
from wordplan.strands.word_table import DATA, Meaning, word_table

# A word's *promise* is its letters at this price, less its cost. A long familiar word has the most,
# since it is seldom on a board by accident. This is about what a letter costs in a random word.
LETTER_COST = 2
PROMISING = 30  # words that are judged alone, beside those of the covers
ANCHORS = 5  # of the most promising words, which stand for the theme where no cover does
SHARE = "share of the covers"  # a word's trait: how much of their chance goes with it

Traits = Mapping[str, float]


class Ranked(NamedTuple):
    covers: list[Cover]  # one for each answer, the likeliest first
    outside: float  # the chance that the published answer is none of them
    spangrams: dict[str, float]  # the chance of each
    words: dict[Piece, float]  # each theme word on its likeliest path, with its chance, best first


class Judge:
    """Measures the traits of one puzzle's covers and words."""

    def __init__(self, pieces: Pieces) -> None:
        self._pieces, self._table = pieces, word_table()
        self._clue = self._table.clue_meaning(pieces.puzzle.clue)
        self._meaning = cache(lambda *words: self._table.meaning(words))
        spangram = pieces.puzzle.spangram
        self._given_parts = self._table.parted(spangram) if spangram else ()

    def rivals(self, covers: Iterable[Cover]) -> list[Traits]:
        """Give the traits of each cover, and last those of the rival that is outside them."""
        return [*map(self._cover_traits, covers), self._outside_traits()]

    def _cover_traits(self, cover: Cover) -> Traits:
        words = [piece.strand.word for piece in cover.words]
        parts = self._given_parts or [part.strand.word for part in cover.parts]
        cost = sum(piece.cost for piece in cover.words if not self._is_given(piece)) / NAT
        traits = {
            "cost of the words": cost + GAP_COST * cover.gaps,
            **self._theme_traits(words, parts),
        }
        return traits if self._given_parts else {**traits, **self._spangram_traits(cover)}

    def _is_given(self, piece: Piece) -> bool:
        return piece.strand.word in self._pieces.puzzle.found

    def _outside_traits(self) -> Traits:
        """Measure the answers that we did not list. They have the player's words, as ours do."""
        puzzle = self._pieces.puzzle
        return {
            "outside": 1,
            "outside, cells left": puzzle.cells_left,
            "outside, spangram left": not puzzle.spangram,
            **self._theme_traits(puzzle.found, self._given_parts),
        }

    def _theme_traits(self, words: Sequence[str], parts: Sequence[str]) -> Traits:
        """Measure how well some theme words, and the parts of a spangram, belong together."""
        meanings = [self._meaning(word) for word in words]
        theme, spangram = sum(meanings, 0 * self._clue), self._meaning(*parts)
        plurals = sum(map(_is_plural, words)) / (len(words) or 1)
        is_plural = bool(parts) and _is_plural(parts[-1])
        return {
            "words": len(words),
            "words are alike": sum(_likeness(x, theme, len(words)) for x in meanings),
            "words are like the spangram and the clue": float(theme @ (spangram + self._clue)),
            "spangram is like the clue": float(spangram @ self._clue),
            "plurals are mixed with singulars": len(words) * plurals * (1 - plurals),
            "spangram is plural": is_plural,
            "spangram and words are plural": is_plural * plurals,
        }

    def _spangram_traits(self, cover: Cover) -> Traits:
        """Measure where a cover's spangram begins, and how like a phrase its parts are."""
        table, parts = self._table, [part.strand.word for part in cover.parts]
        split = [table.words_in(part) for part in parts]
        row, column = self._pieces.puzzle.board.places(cover.spangram.trail)[0]
        return {
            "cost of the spangram": sum(piece.cost for piece in cover.parts) / NAT,
            "spangram begins at the top or the left": row == 0 or column == 0,
            "joins": len(parts) - 1,
            "parts are alike": sum(float(a @ b) for a, b in pairwise(map(self._meaning, parts))),
            "parts go together": sum(table.bond(a[-1], b[0]) for a, b in pairwise(split)),
            "last word can end a phrase": table.ending(split[-1][-1]),
        }

    def word_traits(self, in_covers: Iterable[str]) -> dict[str, Traits]:
        """Measure the words that could be right if every cover is wrong: theirs, and some more."""
        found = self._pieces.puzzle.found
        pieces = sorted(
            self._pieces.words, key=lambda x: (x.strand.word not in found, -_promise(x))
        )
        best = {piece.strand.word: piece for piece in reversed(pieces)}
        anchors = [
            piece.strand.word for piece in fitting_together(pieces)[: max(ANCHORS, len(found))]
        ]
        theme = sum(map(self._meaning, anchors), 0 * self._clue)
        promising = [*dict.fromkeys(piece.strand.word for piece in pieces)][:PROMISING]

        def traits(word: str) -> Traits:
            meaning, is_anchor = self._meaning(word), word in anchors
            others = theme - meaning if is_anchor else theme
            return {
                "any word": 1,
                "letters": len(word),
                "cost": best[word].cost / NAT,
                "is an anchor": is_anchor,
                "is like the anchors": float(meaning @ others) / max(len(anchors) - is_anchor, 1),
            }

        return {word: traits(word) for word in [*in_covers, *promising]}


def _is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith("ss")


def _likeness(meaning: Meaning, joint: Meaning, count: int) -> float:
    """Give the mean product of one meaning with the others of a sum of `count`."""
    return float(meaning @ (joint - meaning)) / max(count - 1, 1)


def _promise(piece: Piece) -> float:
    return LETTER_COST * len(piece.strand.word) - piece.cost / NAT


def fitting_together(pieces: Iterable[Piece]) -> list[Piece]:
    """Take pieces in order, passing over any that clashes with one taken, or repeats its word."""
    taken: list[Piece] = []
    for piece in pieces:
        word, footprint = piece.strand.word, piece.footprint
        if not any(footprint.clashes(x.footprint) or word == x.strand.word for x in taken):
            taken.append(piece)
    return taken


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads((DATA / "weights.json").read_bytes()))


def _score(traits: Traits, weights: Traits) -> float:
    # Rounded, so that machines whose last digits differ put covers in the same order.
    return round(sum(weights[name] * value for name, value in traits.items()), 6)


def chances_of(rivals: Iterable[Traits], weights: Traits) -> list[float]:
    """Share a chance of 1 among rivals, in proportion to e to their scores."""
    scores = [_score(traits, weights) for traits in rivals]
    powers = np.exp(np.subtract(scores, max(scores, default=0)))
    return [*map(float, powers / (powers.sum() or 1))]


def shares_of(covers: Iterable[Cover], chances: Iterable[float]) -> dict[str, float]:
    """Add up, for each theme word, the chances of the covers that have it."""
    shares: dict[str, float] = defaultdict(float)
    for cover, chance in zip(covers, chances):
        for piece in cover.words:
            shares[piece.strand.word] += chance
    return shares


def rank(pieces: Pieces, listed: Covers) -> Ranked:
    """Put covers in order, and give each word and each spangram its chance."""
    judge, weights, puzzle = Judge(pieces), _weights(), pieces.puzzle
    compared = listed.covers or listed.near_misses
    rivals = judge.rivals(compared)
    chances = chances_of(rivals[:-1], weights["among the covers"])
    # A near miss is surely wrong, and a cover that met no rivals has shown nothing by coming first.
    is_tested = listed.covers and listed.has_rivals
    outside = chances_of(rivals, weights["against the outside"])[-1] if is_tested else 1
    best: dict[object, Cover] = {}
    by_wording: dict[object, float] = defaultdict(float)
    spangrams: dict[str, float] = defaultdict(float)
    for chance, cover in sorted(zip(chances, listed.covers), key=lambda pair: -pair[0]):
        best.setdefault(cover.wording, cover)
        by_wording[cover.wording] += chance
        spangrams[cover.spangram.word] += (1 - outside) * chance
    covers = sorted(best.values(), key=lambda cover: -round(by_wording[cover.wording], 12))

    shares, words = shares_of(compared, chances), {}
    alone = weights["word" if is_tested or listed.near_misses else "word with no cover"]
    for word, traits in judge.word_traits(shares).items():
        share = shares.get(word, 0)
        score = _score({**traits, SHARE: share}, alone)
        words[word] = (1 - outside) * share + outside / (1 + math.exp(-score))
    words |= dict.fromkeys(puzzle.found, 1)
    in_covers = (piece for cover in covers or compared for piece in cover.words)
    paths = {x.strand.word: x for x in reversed([*in_covers, *pieces.words])}
    surest = sorted(
        words, key=lambda word: (word not in puzzle.found, -round(words[word], 6), word)
    )
    return Ranked(covers, outside, spangrams, {paths[word]: words[word] for word in surest})
