"""The weights by which a rollout judges a move. benchmarks/fit_weights.py fits them by self-play.

For each tile played, by its timer (1, 2, 3, 4, 5 or more, frozen):
    timer       a flat amount
    awkward     times the letter's own weight, from `letters`
    harm        times the area that would be lost if the tile turned to stone
For the word:
    duplicate   (consonant, vowel) for each copy of a played letter that is left behind
    due         for tiles left at timer 2: (flat, times their weight, against the sum's square)
    points      for each point that the bears add
By phase, which is how many cells stay hidden (none, up to 4, up to 12, more):
    shedding    added to `awkward`, by the phase of half the cells hidden now
    balance     against the squared gap between the vowels left and `vowel_share` of the tiles
    reveal      for each cell that opens
    rack        by the number of open tiles on the next turn, between the sizes in RACK_SIZES
"""

import json
import unicodedata
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

FILE = Path(__file__).with_name("weights.json")
GROUPS = "timer awkward harm duplicate due points shedding vowel_share balance reveal"  # in order
RACK_SIZES = 0, 1, 2, 3, 5, 8, 11, 15, 21


class Weights(NamedTuple):
    groups: dict[str, list[float]]
    letters: dict[str, float]

    def flat(self) -> list[float]:
        """As the kernel takes them."""
        knots = np.reshape(self.groups["rack"], (-1, len(RACK_SIZES)))
        racks = (np.interp(range(RACK_SIZES[-1] + 1), RACK_SIZES, phase) for phase in knots)
        return [*chain(*(self.groups[name] for name in GROUPS.split()), *racks)]

    def awkward(self, kind: str) -> float:
        """A letter that English lacks counts as an average one."""
        known = self.letters.get("qu" if kind == "q" else kind)
        return sum(self.letters.values()) / len(self.letters) if known is None else known


@cache
def fitted_weights() -> Weights:
    return Weights(**json.loads(FILE.read_text(encoding="utf-8")))


def is_vowel(kind: str) -> bool:
    return unicodedata.normalize("NFD", kind)[0] in "aeiouæøœαεηιουωаеиоуыэюяієї"
