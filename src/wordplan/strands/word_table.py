"""What we know of English words, names and phrases. benchmarks/fit_strands_table.py makes it.

A *part* is one of the words, or listed phrases, that a spangram is joined from. A *meaning* is a
vector of length 1, and the product of two meanings is high if the words are used in like places.
"""

import math
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordplan.core.letters import fold
from wordplan.core.lexicon.keys import SortedKeys

DATA = Path(__file__).parent / "data"
COST_STEP = 0.1  # nats. The table keeps each cost in a byte, as a number of these
# A part as cheap as this, such as THE, adds nothing to a phrase's meaning, and one that costs
# twice as much adds all of its own.
EMPTY_WORD_COST = 5
UNSEEN = (
    0.5  # is added to the counts of pairs, so that a pair which was never seen is not ruled out
)
MAX_CLUE = 200  # characters that are read

Meaning = NDArray[np.float64]


class WordTable:
    """The table's arrays, each with a row for each key unless its comment says otherwise."""

    def __init__(self, arrays: dict[str, NDArray[np.generic]]) -> None:
        self.text = arrays["keys"].tobytes().decode()  # sorted, one a line, phrases with no spaces
        ends = np.append(np.flatnonzero(arrays["keys"] == ord("\n")), len(arrays["keys"]))
        self._keys = SortedKeys(self.text, np.append(0, ends + 1).astype(np.uint32).tobytes())
        self._row = lru_cache(maxsize=1 << 14)(self._keys.find)
        self._spaces = arrays["spaces"]  # bit n is set if a phrase has a space after letter n + 1
        self._signs = arrays["signs"]  # the sign of each number of the meaning, as a bit
        # These two have one more row at the end, for any word that the table lacks.
        self._word_costs, self._part_costs = arrays["word_costs"], arrays["part_costs"]
        # How often a word is used in a body of text, and how often it ends a clause there.
        self._uses, self._endings = arrays["uses"], arrays["endings"]
        # How often one word follows another there. A pair is its rows, as first * keys + second.
        self._pairs, self._pair_uses = np.cumsum(arrays["pair_gaps"]), arrays["pair_uses"]
        self._all_uses = int(self._uses.sum())

    def __len__(self) -> int:
        return len(self._keys)

    def word_cost(self, word: str) -> float:
        """Give the cost of a word as a theme word."""
        return COST_STEP * int(self._word_costs[self._row_or_last(word)])

    def part_cost(self, word: str) -> float:
        """Give the cost of a word as a spangram, or as a part of one."""
        return COST_STEP * int(self._part_costs[self._row_or_last(word)])

    def _row_or_last(self, word: str) -> int:
        return -1 if (row := self._row(word)) is None else row

    def words_in(self, key: str) -> list[str]:
        """Split a listed phrase into its words. Anything else is one word."""
        spaces = 0 if (row := self._row(key)) is None else int(self._spaces[row])
        cuts = [0, *(n + 1 for n in range(spaces.bit_length()) if spaces >> n & 1), len(key)]
        return [key[start:end] for start, end in pairwise(cuts)]

    def parted(self, text: str) -> tuple[str, ...]:
        """Split a spangram into its likeliest parts, or leave it whole if it has none."""
        best: dict[int, tuple[float, tuple[str, ...]]] = {0: (0, ())}  # by the letters used
        for end in range(1, len(text) + 1):
            ways = [
                (cost + self.part_cost(part), (*parts, part))
                for start, (cost, parts) in best.items()
                if self._row(part := text[start:end]) is not None
            ]
            if ways:
                best[end] = min(ways)
        return best.get(len(text), (0, (text,)))[1]

    def meaning(self, keys: Iterable[str]) -> Meaning:
        """Give the joint meaning of some words or phrases. It is all zeros if none is known."""
        joint = np.zeros(8 * self._signs.shape[1])
        for word in (word for key in keys for word in self.words_in(key)):
            if (row := self._row(word)) is not None and (signs := self._signs[row]).any():
                weight = min(max(self.part_cost(word) / EMPTY_WORD_COST - 1, 0), 1)
                joint += weight * (2.0 * np.unpackbits(signs.view(np.uint8)) - 1)
        return joint / (float(np.linalg.norm(joint)) or 1)

    def clue_meaning(self, clue: str) -> Meaning:
        text = re.sub("['’]", "", fold(clue[:MAX_CLUE], accents=True))
        return self.meaning(re.findall("[a-z]+", text))

    def bond(self, first: str, second: str) -> float:
        """Say how much more often than by chance one word follows another, as a logarithm."""
        if (one := self._row(first)) is None or (other := self._row(second)) is None:
            return 0
        at = int(np.searchsorted(self._pairs[:-1], pair := one * len(self) + other))
        seen = int(self._pair_uses[at]) if self._pairs[at] == pair else 0
        expected = int(self._uses[one]) * int(self._uses[other]) / self._all_uses
        return math.log((seen + UNSEEN) / (expected + UNSEEN))

    def ending(self, word: str) -> float:
        """Say how apt a word is to end a phrase, as a logarithm. THE is the least apt."""
        row = self._row(word)
        ends, uses = (0, 0) if row is None else (int(self._endings[row]), int(self._uses[row]))
        return math.log((ends + 1) / (uses + 5))  # about one word in five ends a clause


@cache
def word_table() -> WordTable:
    with np.load(DATA / "words.npz") as arrays:
        return WordTable(dict(arrays))
