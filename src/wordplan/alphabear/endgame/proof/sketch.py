"""Make a *sketch*: a good first plan in milliseconds, from the kernel's beam search.

It disregards bears and proves nothing. The kernel chooses only *usages*, which say how many tiles
of each *kind*, such as E, a turn takes. Here each gets its most familiar word, and its tiles.
"""

import numpy as np

from wordplan import _kernel
from wordplan.alphabear.endgame import thresholds
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.rules.referee import Turn
from wordplan.alphabear.rules.rulebook import UNEVEN_TIMERS
from wordplan.alphabear.rules.spelling import spell
from wordplan.core.candidates.usages import levels_of
from wordplan.core.clock import Clock

MOST_KINDS = 32  # the kernel keeps a line's counts in arrays of this size
WIDTH = 100  # the lines of play that are kept each turn; chosen by trial


def can_sketch(endgame: Endgame) -> bool:
    """Say whether the beam search suits the endgame: it needs the kernel, and plain timers."""
    uneven = endgame.ice or endgame.scheduled or UNEVEN_TIMERS in endgame.rules
    sized = len(endgame.tiles) in thresholds.SKETCH_TILES and len(endgame.kinds) <= MOST_KINDS
    plain = not (uneven or endgame.first_words)
    return _kernel.available() and plain and sized and endgame.turns > 0


class Sketcher:
    """Indexes an endgame's words once, and then makes any number of quick plans."""

    def __init__(self, endgame: Endgame) -> None:
        from wordplan._kernel import _native

        self.endgame = endgame
        order = np.lexsort((-endgame.deadline, endgame.kind))
        # By kind: its tiles, the longest-lived first.
        self.copies = np.split(order, np.cumsum(endgame.copies)[:-1])
        timers = [endgame.deadline[tiles].tolist() for tiles in self.copies]
        starts, items = endgame.candidates.usages
        self._native = _native.KernelSketcher(
            starts=starts, items=items, timers=timers, turns=endgame.turns
        )

    def plan(self, clear: bool, attempt: int, clock: Clock) -> list[Turn]:
        """Make a plan; each `attempt` makes another. With `clear`, it is empty unless it clears."""
        endgame, found = self.endgame, self.endgame.candidates
        usages = self._native.plan(
            clear=clear, width=WIDTH, attempt=attempt, should_stop=clock.poller()
        )
        rows = [found.usages.row(usage) for usage in usages]
        used = np.bincount([kind for row in rows for kind in row], minlength=len(self.copies))
        # Of each kind, the plan plays the longest-lived tiles, and the most urgent of those first.
        stacks = [tiles[:count].tolist() for tiles, count in zip(self.copies, used)]
        turns = []
        for usage, row in zip(usages, rows):
            words = found.words[found.usage == usage]
            word = endgame.lexicon.keys[words[levels_of(endgame.lexicon, words).argmin()]]
            tiles = sorted(stacks[kind].pop() for kind in row)
            turns.append(Turn(word, spell(word, endgame.tiles, tiles) or ()))
        return turns
