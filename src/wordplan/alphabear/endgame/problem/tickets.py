"""Turn a required word into tiles, so that prices and the search heed it (models/pricing.md).

A *ticket* is a made-up tile that scores nothing and never runs out. Every move of a required word
takes one of that word's own tickets, and no other move does. A plan must use up the first of them.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordplan.alphabear.endgame.problem.moves import Moves
from wordplan.alphabear.rules.cells import Tile
from wordplan.core.arrays import Array
from wordplan.core.candidates.usages import Rows

LAST_CHARACTER = "\U0010ffff"  # of Unicode


class TileTables(NamedTuple):
    """Some tiles, in the arrays that `Endgame` describes."""

    kind: Array
    shown: Array
    extra: Array

    def followed_by(self, others: "TileTables") -> "TileTables":
        return TileTables(*(np.concatenate(both) for both in zip(self, others)))


class Tickets(NamedTuple):
    """The tickets of all the required words."""

    tables: TileTables
    required: Array  # by ticket


def ticket_kinds(words: Sequence[str]) -> list[str]:
    """Name a kind of ticket for each required word. The names sort after those of real tiles."""
    return [LAST_CHARACTER * number for number in range(1, len(words) + 1)]


def make_tickets(
    words: Sequence[str], tiles: Sequence[Tile], first_kind: int, turns: int, multiplier: int
) -> Tickets:
    """Give each word as many tickets as it could be played times, and at least one.

    `multiplier` is that of the first layer, in which a ticket is taken.
    """
    letters = Counter("".join(tile.letters for tile in tiles))
    counts = [min(turns, *(letters[x] // word.count(x) for x in word)) or 1 for word in words]
    kind = first_kind + np.repeat(np.arange(len(words)), np.array(counts, int))
    # A tile that can be played shows a timer, so a ticket's bonus takes those points back.
    tables = TileTables(
        kind, np.ones((len(kind), turns), np.int64), np.full(len(kind), -multiplier)
    )
    return Tickets(tables, np.diff(kind, prepend=-1) > 0)


def with_tickets(moves: Moves, words: Sequence[int], first_kind: int) -> Moves:
    """Have each move of these words, given by their numbers in the lexicon, take its ticket."""
    starts, items = moves.parts
    for kind, word in enumerate(words, first_kind):
        taking = moves.words == word
        items = np.insert(items, starts[1:][taking], kind)
        starts = starts + np.append(0, taking.cumsum()).astype(np.int32)
    return moves._replace(parts=Rows(starts, items))
