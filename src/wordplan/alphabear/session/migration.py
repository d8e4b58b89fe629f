"""Saved games of format versions 1 and 2, which have boards and words but no tiles or actions.

Those are worked out here, once, by comparing each board with the one before.
"""

from dataclasses import dataclass
from typing import Any

from msgspec import structs

from wordplan.alphabear.rules.cells import Hidden, Mark, Tile
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Use
from wordplan.alphabear.rules.scoring import bear_points
from wordplan.alphabear.rules.spelling import spell
from wordplan.alphabear.rules.uncovering import opening_beside
from wordplan.alphabear.session.history import History, Step
from wordplan.core.errors import InputError, located
from wordplan.core.languages import language_code
from wordplan.core.letters import fold
from wordplan.core.lexicon.lexicon import Vocabulary
from wordplan.core.schema import record

OLD_NEW_TIMER = 4  # what these versions meant where they gave none


@dataclass
class _OldStep:
    position: dict[str, Any]
    score: int
    word: str
    more_to_come: bool


@dataclass
class _OldGame:
    format: str
    version: int
    steps: list[Any]
    struck: list[str]
    dictionary: str | None
    vocabulary: Vocabulary
    fold_accents: bool
    awaiting: bool = False  # the last word's new letters are still to be typed
    language: str = ""
    skip_capitalised: bool = False


def migrated(data: dict[str, Any]) -> History:
    old, steps = record(_OldGame, data), list[Step]()
    language = language_code(old.language)
    for number, item in enumerate(old.steps, 1):
        with located(f"step {number}"):
            was = record(_OldStep, item)
            saved = was.position | {"new_timer": was.position.get("new_timer", OLD_NEW_TIMER)}
            step = Step("start", saved, was.score, was.word, was.more_to_come)
            _ = step.position
            steps.append(_explained(steps[-1], step, language) if steps else step)
    if not steps:
        raise InputError("the saved game has no position")
    choice = old.dictionary, old.vocabulary, old.fold_accents, language, old.skip_capitalised
    history = History(tuple(steps), tuple(old.struck), *choice)
    if old.awaiting and len(steps) > 1:
        return history.amended(asking=_asked(steps[-2].position, steps[-1]))
    return history


def _explained(before: Step, step: Step, language: str) -> Step:
    old, new, points = before.position, step.position, step.score - before.score
    changes: dict[str, Any] = {"did": "score" if points else "fix"}
    if len(old.cells) != len(new.cells) and old.width:
        changes = {"did": "screenshot"}
    elif step.word:
        tiles = _tiles_played(old, new, step.word, language)
        added = bear_points(old.bears, [old.tiles[x] for x in tiles], old.game) if tiles else ()
        changes = {"did": "turn", "tiles": tiles, "added": tuple(added)}
    elif used := [n for n, x in old.actions.items() if new.actions.get(n) != x and x.ready]:
        scorer = next((n for n in used if old.actions[n].do == "score"), None)
        shares = tuple(points * (n == scorer) for n in range(len(old.bears)))
        changes = {"did": "turn", "actions": tuple(map(Use, used)), "added": shares}  # aims unknown
    result = structs.replace(step, **changes)
    vars(result)["position"] = new  # parsed already
    return result


def _tiles_played(before: Position, after: Position, word: str, language: str) -> tuple[int, ...]:
    """In spelling order. Loose tiles close ranks, so there they are those that do not turn up."""
    if before.width:
        gone = [n for n, place in enumerate(before.places) if after.cells[place] is Mark.CLEARED]
    else:
        gone, waiting = [], list[Tile](reversed(after.tiles))
        for number, tile in enumerate(before.tiles):
            if waiting[-1:] == [tile._replace(timer=tile.worth(1))]:
                waiting.pop()
            else:
                gone.append(number)
        gone.sort(key=lambda number: -before.tiles[number].timer)
    keys = (fold(word, accents, language) for accents in (False, True))
    return next(filter(None, (spell(key, before.tiles, gone) for key in keys)), ())


def _asked(before: Position, step: Step) -> tuple[tuple[int, int], ...] | None:
    opening = opening_beside(before, (before.places[tile] for tile in step.tiles))
    asked = tuple(
        (place, before.opening_timer(place) + extra)
        for place, extra in opening.items()
        if isinstance(step.position.cells[place], Hidden)
    )
    return asked if asked or not before.width else None
