"""Explain why a position cannot be cleared, by a few tiles that cannot all be saved.

A tile is *saved* if it is played before it turns to stone. A set of tiles that no plan saves is an
*obstacle*. It is *minimal* if, without any one of them, the others can be saved.
"""

from functools import cache

import numpy as np

from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.goals import Goal
from wordplan.alphabear.endgame.proof.goal_queue import GoalQueue
from wordplan.alphabear.endgame.proof.leaderboard import Leaderboard
from wordplan.alphabear.endgame.proof.prover import ProverMaker
from wordplan.alphabear.endgame.result import Obstacle
from wordplan.alphabear.endgame.thresholds import SUSPECTS_SHARE
from wordplan.alphabear.rules import Plan
from wordplan.alphabear.rules.spelling import by_urgency
from wordplan.core.arrays import Array
from wordplan.core.clock import Clock


def find_obstacle(
    endgame: Endgame, engine: ProverMaker, known: list[Plan], clock: Clock
) -> Obstacle:
    """Find tiles that no plan can all play, in a position that is proved not to clear.

    It starts from all the tiles, and drops any without which the rest still cannot be saved.
    `known` are plans that have been found, and it gains the new ones.
    """
    if obstacle := _on_first_turn(endgame):
        return obstacle
    # The tiles that the best plan loses are the likeliest culprits, so they are dropped last.
    lost = {endgame.tiles[tile].letters for plan in known[:1] for tile in plan.stones}
    suspects = by_urgency(endgame.position.tiles)[::-1]
    suspects.sort(key=lambda tile: endgame.tiles[tile].letters in lost)
    # Try to drop a whole chunk of suspects at once. If that fails, try each half of it.
    blamed, chunks, minimal = set(suspects), [suspects], True
    while chunks and not clock.expired():
        chunk = chunks.pop()
        saved = _can_save(endgame, engine, blamed.difference(chunk), known, clock)
        if saved is False:
            blamed.difference_update(chunk)
        elif len(chunk) > 1:
            chunks += chunk[len(chunk) // 2 :], chunk[: len(chunk) // 2]
        elif saved is None:
            minimal = False
    return Obstacle(tuple(sorted(blamed)), minimal and not chunks)


def _on_first_turn(endgame: Endgame) -> Obstacle | None:
    """Find the commonest obstacle, which needs no search: tiles at timer 1 that no word has."""
    if endgame.ice or endgame.scheduled or endgame.first_words or not endgame.turns:
        return None
    usages = endgame.candidates.usages

    @cache
    def copies_of(kind: int) -> Array:
        """Count how many tiles of one kind, such as E, each word's set of tiles has."""
        return np.add.reduceat(usages.items == kind, usages.starts[:-1], dtype=np.int16)

    def in_one_word(tiles: list[int]) -> bool:
        """Say whether some word can take all these tiles."""
        kinds, copies = np.unique(endgame.kind[tiles], return_counts=True)
        enough = [copies_of(kind) >= count for kind, count in zip(kinds, copies)]
        return bool(np.all(enough, axis=0).any())

    # One tile more than the longest word has is already too many.
    due = np.flatnonzero(endgame.deadline == 1)[: usages.sizes.max() + 1].tolist()
    if in_one_word(due):
        return None
    for tile in due[::-1]:
        if not in_one_word(fewer := [other for other in due if other != tile]):
            due = fewer
    return Obstacle(tuple(due), True)


def _can_save(
    endgame: Endgame, engine: ProverMaker, tiles: set[int], known: list[Plan], clock: Clock
) -> bool | None:
    """Say whether some plan plays all these tiles, or return None if time is too short to tell."""

    def saves(plan: Plan) -> bool:
        return tiles.isdisjoint(plan.stones)

    if any(map(saves, known)):
        return True
    # Ask the engine for any plan that plays these tiles, with no score for area.
    goal = Goal(np.isin(np.arange(len(endgame.position.tiles)), list(tiles)), 0)
    leaderboard = Leaderboard(endgame, wanted=saves, hurried=True)
    queue = GoalQueue(engine, goal, leaderboard, clock)
    with clock.share(SUSPECTS_SHARE):
        queue.run(lambda: leaderboard.plans)
    queue.close()
    known += leaderboard.plans
    return True if leaderboard.plans else False if queue.done else None
