"""Make a *sketch*: a good first plan in milliseconds, from the kernel's beam search.

It disregards bears and proves nothing. The kernel chooses only *usages*, which say how many tiles
of each *kind*, such as E, a turn takes. Here each gets its most familiar word, and its tiles.
"""

from collections.abc import Iterator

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
    sized = len(endgame.tiles) in thresholds.SKETCH_TILES and len(endgame.real_kinds) <= MOST_KINDS
    plain = not (uneven or endgame.first_words)
    return _kernel.available() and plain and sized and endgame.turns > 0


class Sketcher:
    """Indexes an endgame's words once, and then makes any number of quick plans.

    Each required word is first given its tiles and its turn. The search plans the other tiles, for
    which those turns do not count.
    """

    def __init__(self, endgame: Endgame) -> None:
        from wordplan._kernel import _native

        self.endgame, self.fixed = endgame, _required_turns(endgame)
        lasts = endgame.deadline - np.searchsorted(sorted(self.fixed), endgame.deadline)
        lasts[[tile for turn in self.fixed.values() for tile in turn.tiles]] = 0
        order = np.argsort(-lasts, kind="stable")[: np.count_nonzero(lasts)]
        # By kind: its tiles, the longest-lived first.
        self.copies = [
            order[endgame.kind[order] == kind] for kind in range(len(endgame.real_kinds))
        ]
        self.found = found = endgame.candidates
        self.is_free = np.ones(len(found.words), bool)  # by candidate: its word may yet be played
        uses = np.full(len(found.usages.sizes), endgame.turns, np.int32)
        if endgame.constraints.no_repeats:
            required = [*map(endgame.lexicon.number, endgame.constraints.require)]
            self.is_free = ~np.isin(found.words, required)
            uses = np.bincount(found.usage[self.is_free], minlength=len(uses)).astype(np.int32)
        self._native = _native.KernelSketcher(
            starts=found.usages.starts,
            items=found.usages.items,
            uses=uses,
            timers=[lasts[tiles].tolist() for tiles in self.copies],
            turns=endgame.turns - len(self.fixed),
        )

    def plan(self, clear: bool, attempt: int, clock: Clock) -> list[Turn]:
        """Make a plan; each `attempt` makes another. With `clear`, it is empty unless it clears."""
        usages = self._native.plan(
            clear=clear, width=WIDTH, attempt=attempt, should_stop=clock.poller()
        )
        if clear and not usages:
            return []
        rows = [self.found.usages.row(usage) for usage in usages]
        used = np.bincount([kind for row in rows for kind in row], minlength=len(self.copies))
        # Of each kind, the plan plays the longest-lived tiles, and the most urgent of those first.
        stacks = [tiles[:count].tolist() for tiles, count in zip(self.copies, used)]
        turns = []
        for word, row in zip(self._words(usages), rows):
            tiles = sorted(stacks[kind].pop() for kind in row)
            turns.append(Turn(word, spell(word, self.endgame.tiles, tiles) or ()))
        for number, turn in sorted(self.fixed.items()):
            turns.insert(number, turn)
        return turns

    def _words(self, usages: list[int]) -> Iterator[str]:
        """Choose the most familiar word for each usage, or the next if that may not be repeated."""
        found, lexicon = self.found, self.endgame.lexicon
        for number, usage in enumerate(usages):
            words = found.words[(found.usage == usage) & self.is_free]
            before = usages[:number].count(usage) * self.endgame.constraints.no_repeats
            yield lexicon.keys[words[np.argsort(levels_of(lexicon, words), kind="stable")[before]]]


def _required_turns(endgame: Endgame) -> dict[int, Turn]:
    """Put each required word on the longest-lived tiles, and on the last turn that they allow.

    A word that finds no tiles or no turn is left out, and the sketch will then be refused.
    """
    left = np.argsort(-endgame.deadline, kind="stable").tolist()
    fixed: dict[int, Turn] = {}
    for word in endgame.constraints.require:
        if tiles := spell(word, endgame.tiles, left):
            end = min(endgame.turns, int(endgame.deadline[list(tiles)].min()))
            if free := [turn for turn in range(end) if turn not in fixed]:
                fixed[free[-1]] = Turn(word, tiles)
                left = [tile for tile in left if tile not in tiles]
    return fixed
