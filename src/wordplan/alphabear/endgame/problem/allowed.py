"""The candidates that side constraints leave."""

from collections.abc import Sequence

import numpy as np

from wordplan.alphabear.endgame.constraints import Constraints
from wordplan.core.candidates.usages import Array, Candidates
from wordplan.core.lexicon import Lexicon


def allowed_candidates(
    found: Candidates,
    kinds: Sequence[str],
    copies: Sequence[int],
    lexicon: Lexicon,
    constraints: Constraints,
) -> Candidates:
    """Long enough, and leaving the tiles that the required words need. None if one is lacking."""
    if not (len(found.words) and (constraints.min_length or constraints.require)):
        return found
    letters = found.usages.sums(np.array([*map(len, kinds)]))[found.usage]
    kept = letters >= (constraints.min_length or 0)
    required = [kept & (found.words == lexicon.number(word)) for word in constraints.require]
    if not all(map(np.any, required)):
        return _only(found, kept & False)
    if required:
        ways = (found.usages.take(found.usage[one]).counts(len(kinds)) for one in required)
        spare = np.array(copies) - np.sum([way.min(axis=0) for way in ways], axis=0)
        starts, items = found.usages
        fits = np.logical_and.reduceat(found.usages.repeats() < spare[items], starts[:-1])
        kept &= (fits[found.usage] | np.any(required, axis=0)) & (spare >= 0).all()
    return _only(found, kept)


def _only(found: Candidates, kept: Array) -> Candidates:
    usages, usage = np.unique(found.usage[kept], return_inverse=True)
    return Candidates(found.words[kept], usage.astype(np.int32), found.usages.take(usages))
