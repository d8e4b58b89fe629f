"""Saved games of format versions 1 and 2, which have boards and words but no tiles or actions.

Those are worked out here, once, by comparing each board with the one before.

A game's *history* is a list of *steps*, each of which is one thing that the player did. *Loose*
tiles have no board, and so no width.
"""

from itertools import pairwise
from typing import Any

from msgspec import structs

from wordplan.alphabear.rules import Hidden, Mark, Position, Tile, Use
from wordplan.alphabear.rules.scoring import bear_points
from wordplan.alphabear.rules.spelling import spell
from wordplan.alphabear.rules.uncovering import opening_timers
from wordplan.alphabear.session.history import History, Step
from wordplan.core.letters import fold
from wordplan.core.schema import record

OLD_NEW_TIMER = 4  # a new tile's timer, where a game of these versions states none


def with_old_defaults(steps: Any) -> list[dict[str, Any]]:
    """Fill in what the JSON of old steps left unsaid, so that they can be read as today's."""
    filled = [step | {"did": "start"} for step in record(list[dict[str, Any]], steps)]
    for step in filled:
        if isinstance(position := step.get("position"), dict):
            step["position"] = position | {"new_timer": position.get("new_timer", OLD_NEW_TIMER)}
    return filled


def migrated(old: History, awaiting: bool) -> History:
    """Work out what each step did. `awaiting` says that the last word's letters are to come."""
    later = (_explained(*pair, old.language) for pair in pairwise(old.steps))
    history = old.changed(steps=(old.steps[0], *later))
    if not awaiting or len(old.steps) == 1:
        return history
    before, after = old.steps[-2].position, old.now.position
    opening = opening_timers(before, history.now.tiles).items()
    asked = tuple((at, timer) for at, timer in opening if isinstance(after.cells[at], Hidden))
    return history.amended(asking=asked if asked or not before.width else None)


def _explained(before: Step, step: Step, language: str) -> Step:
    """Record in a step what the player must have done to reach it from the step before."""
    old, new, points = before.position, step.position, step.score - before.score
    changes: dict[str, Any] = {"did": "score" if points else "fix"}
    if len(old.cells) != len(new.cells) and old.width:
        changes = {"did": "screenshot"}
    elif step.word:
        tiles = _tiles_played(old, new, step.word, language)
        added = bear_points(old.bears, [old.tiles[x] for x in tiles], old.game) if tiles else ()
        changes = {"did": "turn", "tiles": tiles, "added": tuple(added)}
    # With no word, a bear was used if its action was ready and has changed since.
    elif used := [n for n, x in old.actions.items() if new.actions.get(n) != x and x.ready]:
        scorer = next((n for n in used if old.actions[n].do == "score"), None)
        shares = tuple(points if n == scorer else 0 for n in range(len(old.bears)))
        changes = {"did": "turn", "actions": tuple(map(Use, used)), "added": shares}  # aims unknown
    return structs.replace(step, **changes)


def _tiles_played(before: Position, after: Position, word: str, language: str) -> tuple[int, ...]:
    """Find the tiles that a word was played on, in spelling order.

    Loose tiles leave no cleared cell behind, so there they are those that do not turn up again.
    """
    if before.width:
        gone = [n for n, place in enumerate(before.places) if after.cells[place] is Mark.CLEARED]
    else:
        # The tiles that stay keep their order, each with its timer one turn on.
        gone, waiting = [], list[Tile](reversed(after.tiles))
        for number, tile in enumerate(before.tiles):
            if waiting[-1:] == [tile._replace(timer=tile.worth(1))]:
                waiting.pop()
            else:
                gone.append(number)
        gone.sort(key=lambda number: -before.tiles[number].timer)
    keys = (fold(word, accents, language) for accents in (False, True))
    return next(filter(None, (spell(key, before.tiles, gone) for key in keys)), ())
