"""Hand an endgame's tables to the compiled kernel, which keeps its own copy of them.

The kernel's *stock* is the tiles alone, and its *problem* is a stock together with the moves.
_kernel/endgame/problem.hpp describes both, and `Endgame` describes each array that is passed here.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

import numpy as np

from wordplan.alphabear.endgame.constraints import Constraints
from wordplan.alphabear.endgame.problem.moves import Moves
from wordplan.alphabear.rules.timers import Thaw
from wordplan.core.arrays import Array

with suppress(ImportError):  # without a kernel, nothing here is called
    from wordplan._kernel import _native


def kernel_stock(
    kinds: int,
    kind: Array,
    shown: Array,
    extra: Array,
    urgent_first: list[int],
    ice: Mapping[int, Thaw],
    least_turns: int,
) -> _native.Stock:
    """Make the kernel's record of the tiles. `urgent_first` lists them by their timers."""
    order = np.array(urgent_first, int)
    # The kernel wants them in the order in which they run out. That is not always the timers'
    # order: ice that cannot thaw in time ends a tile sooner than its timer does.
    order = order[np.argsort(end_turns(shown)[order], kind="stable")]
    thaws = [(tile, thaw.free_from, thaw.beside) for tile, thaw in ice.items()]
    return _native.Stock(
        kinds=kinds,
        least_turns=least_turns,
        order=order,
        kind=kind,
        shown=shown,
        extra=extra,
        ice=thaws,
    )


def kernel_problem(
    stock: _native.Stock,
    turns: int,
    moves: Moves,
    obscurity: Array,
    decay: Array,
    constraints: Constraints,
    one_spelling: bool,
) -> _native.KernelProblem:
    """Make the kernel's record of an endgame.

    `obscurity` has an entry for each move, and `decay` has one for each role. `one_spelling` says
    that no word can be made of different kinds in two ways, as of QU or of Q and U.
    """
    kinds = len(decay) // len(moves.layers)  # there is a role for each kind in each layer
    return _native.KernelProblem(
        turns=turns,
        stock=stock,
        kind=np.tile(np.arange(kinds), len(moves.layers)),
        multiplier=np.repeat([layer.multiplier for layer in moves.layers], kinds),
        due=np.repeat([layer.due for layer in moves.layers], kinds),
        decay=decay,
        starts=moves.parts.starts,
        parts=moves.parts.items,
        bonus=moves.bonus,
        word=moves.words,
        usage=moves.usage,
        obscurity=obscurity,
        fixed_turn=moves.fixed_turn,
        may_stop=bool(constraints),
        no_repeats=constraints.no_repeats,
        one_spelling=one_spelling,
    )


def kernel_memo(size: int) -> _native.Memo:
    """Make the table in which the kernel's searches remember states, of up to `size` bytes."""
    return _native.Memo(memory=size)


def end_turns(shown: Array) -> Array:
    """Find, by tile, the turn after the last on which it can be played, or 0 if there is none."""
    ends: Array = ((shown > 0) * np.arange(1, shown.shape[1] + 1)).max(1, initial=0)
    return ends
