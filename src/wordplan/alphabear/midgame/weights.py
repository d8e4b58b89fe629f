"""Load the fitted numbers of the kernel's policy: the weights, and the network.

benchmarks/fit_weights.py and fit_value.py fit them by self-play. _kernel/rollout/value.hpp explains
the network. A word's merit is a sum of the terms below, each with its group of weights.

Timers fall in seven ages: 1, 2, 3, 4, 5 or 6, more, and frozen. Where a group has several weights
with different jobs, they are listed in brackets.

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

from __future__ import annotations

import json
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

import numpy as np

with suppress(ImportError):  # the slow path needs only the letters' weights
    from wordplan._kernel import _native

WEIGHTS_FILE, NETWORK_FILE = map(Path(__file__).with_name, ("weights.json", "value.npy"))
GROUPS = (  # in the kernel's order, in which `rack` comes last
    "timer awkward harm load duplicate due strain points opens opens_load opens_harm beyond "
    "sun dice egg megaphone bulb key thaw ice rush shedding vowel_share balance reveal"
)
RACK_SIZES = 0, 1, 2, 3, 5, 8, 11, 15, 21  # only these have weights, and the rest lie between


@dataclass(frozen=True)
class Weights:
    """The weights of the terms above by group, and how awkward each English tile is."""

    groups: dict[str, list[float]]
    letters: dict[str, float]

    @cached_property
    def native(self) -> _native.PolicyWeights:
        """Lay the groups out for the kernel, with a weight for every size of rack."""
        knots = np.reshape(self.groups["rack"], (-1, len(RACK_SIZES)))
        racks = (np.interp(range(RACK_SIZES[-1] + 1), RACK_SIZES, phase) for phase in knots)
        flat = [*chain(*(self.groups[name] for name in GROUPS.split()), *racks)]
        return _native.PolicyWeights(np.array(flat, np.float32))

    def awkward(self, kind: str) -> float:
        """Rate how hard a kind of tile is to use. One that English lacks counts as average."""
        known = self.letters.get("qu" if kind == "q" else kind)
        return sum(self.letters.values()) / len(self.letters) if known is None else known


@cache
def fitted_weights() -> Weights:
    return Weights(**json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))


@cache
def fitted_network() -> _native.Network:
    return _native.Network(np.load(NETWORK_FILE).astype(np.float32))


def is_vowel(kind: str) -> bool:
    """Say whether a tile starts with a Latin, Greek or Cyrillic vowel, whatever its accent."""
    return unicodedata.normalize("NFD", kind)[0] in "aeiouæøœαεηιουωаеиоуыэюяієї"
