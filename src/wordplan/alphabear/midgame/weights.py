"""The weights by which a rollout judges a move. benchmarks/fit_weights.py fits them by self-play.

Timers fall in seven ages: 1, 2, 3, 4, 5 or 6, more, and frozen.

For each tile played, by age:
    timer       a flat amount
    awkward     times the letter's own weight, from `letters`
    harm        times the area that would be lost if the tile turned to stone
    load        what it adds to `strain` if it is left
For the word:
    duplicate   (consonant, vowel) for each copy of a played letter that is left behind
    due         for tiles left at timer 2: (flat, times their weight, against the sum's square)
    strain      (against the square of the load above, this much, a letter's weight in its load)
    points      for each point that the bears add
    rush        on a timed level that is running out: (each timer point, each tile, tiles a turn)
For each cell that opens:
    opens       by age; `opens_load` is its load, and `opens_harm` is for ages 1 and 2
    beyond      for each hidden cell at its side
    sun, dice   for a sun, and against a moon; for each point that a die shows over 7
    egg         (flat, for each turn that it could wait, for each point that it shows)
    megaphone   (for each point over, this many, for each timer point played while one is near)
    bulb        for each cell that it opens
    key         (flat, for each lock, for being near it, the same by the share of locks)
    thaw        by the age of the ice that thaws
    ice         (`thaw` times harm, for being near ice that is running out, turns to spare)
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
GROUPS = (  # in the kernel's order
    "timer awkward harm load duplicate due strain points opens opens_load opens_harm beyond "
    "sun dice egg megaphone bulb key thaw ice rush shedding vowel_share balance reveal"
)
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


@cache
def fitted_flat() -> list[float]:
    return fitted_weights().flat()
