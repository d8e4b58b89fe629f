"""Drop the words that a player's side constraints rule out, before any engine sees them.

A *candidate* is one way to spell a word from the tiles. Its *usage* is the tiles that it takes, in
no order, each given by its *kind*: the letters on it. `copies` counts the tiles of each kind.
"""

from collections.abc import Sequence

import numpy as np

from wordplan.alphabear.endgame.constraints import Constraints
from wordplan.core.arrays import Array
from wordplan.core.candidates.usages import Candidates, Rows
from wordplan.core.lexicon import Lexicon


def allowed_candidates(
    found: Candidates,
    kinds: Sequence[str],
    copies: Sequence[int],
    lexicon: Lexicon,
    constraints: Constraints,
) -> Candidates:
    """Keep the candidates that are long enough, and that leave the required words their tiles.

    If some required word cannot be spelled, no candidate is kept.
    """
    if not (len(found.words) and (constraints.min_length or constraints.require)):
        return found
    letters = found.usages.sums(np.array([*map(len, kinds)]))[found.usage]
    kept = letters >= (constraints.min_length or 0)
    required = [kept & (found.words == lexicon.number(word)) for word in constraints.require]
    if not all(map(np.any, required)):
        return _only(found, kept & False)
    if required:
        # Set aside the tiles that the required words need however they are spelled.
        ways = (found.usages.take(found.usage[one]).counts(len(kinds)) for one in required)
        spare = np.array(copies) - np.sum([way.min(axis=0) for way in ways], axis=0)
        fits = usages_within(found.usages, spare)
        kept &= (fits[found.usage] | np.any(required, axis=0)) & (spare >= 0).all()
    return _only(found, kept)


def usages_within(usages: Rows, copies: Array) -> Array:
    """Say, for each usage, whether so many copies of each kind are enough for it."""
    # `repeats` numbers a usage's copies of each kind from 0.
    enough = usages.repeats() < copies[usages.items]
    return np.asarray(np.logical_and.reduceat(enough, usages.starts[:-1]))


def _only(found: Candidates, kept: Array) -> Candidates:
    """Keep some candidates, and number their usages afresh."""
    usages, usage = np.unique(found.usage[kept], return_inverse=True)
    return Candidates(found.words[kept], usage.astype(np.int32), found.usages.take(usages))
