"""The bears of one game: which is which at each step, and changing them in mid-game.

Each bear has an *id* that outlasts changes to its name and power: see identity.py. A step of the
game's history records its bears' ids only where they cannot be worked out from the step before. The
*roster* is the player's own collection of bears.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from wordplan.alphabear.rules import Bear, Position, format_bear
from wordplan.alphabear.rules.bear_lists import parse_bears
from wordplan.alphabear.session.history import History, Step
from wordplan.alphabear.session.identity import identified, name_key
from wordplan.alphabear.session.roster import Roster
from wordplan.core.errors import InputError
from wordplan.core.lexicon.lexicon import Vocabulary

PRACTICE_STANDS = "a practice game keeps its level and its bears"


def team_of(history: History) -> tuple[Bear, ...]:
    """Give the game's bears as they stand now, each with its id."""
    *_, (step, ids) = _teams(history)
    return _with_ids(step.position.bears, ids)


def points_by_bear(history: History) -> dict[str, int]:
    """Add up the points that each bear has brought so far, by its id."""
    points = Counter[str]()
    for step, ids in _teams(history):
        points.update(dict(zip(ids, step.added)))
    return points


def with_team(history: History, bears: Iterable[Bear]) -> History:
    """Make these the last step's bears. Their ids are recorded if they cannot be worked out."""
    bears = identified(bears)
    history = history.amended(replace(history.now.position, bears=bears))
    ids = tuple(bear.id for bear in bears)
    return history if tuple(x.id for x in team_of(history)) == ids else history.amended(team=ids)


def with_settings(history: History, after: Position, vocabulary: Vocabulary) -> History:
    """Add a step that changes the level's settings, its bears or the vocabulary, if any differs."""
    if history.deal and after != history.now.position:
        raise InputError(PRACTICE_STANDS)
    was = None if vocabulary == history.vocabulary else history.vocabulary
    if after == history.now.position and not was:
        return history
    history = history.then("settings", after, vocabulary_was=was).changed(vocabulary=vocabulary)
    return with_team(history, after.bears)


def chosen_team(history: History, texts: Iterable[str], roster: Roster) -> tuple[Bear, ...]:
    """Turn a player's list of ids, names and typed forms into bears.

    A member of the team that is given by its id, or typed just as it stands, stays as it is. A name
    means that bear as the roster has it now, or else the member of that name.
    """
    members, chosen = team_of(history), list[Bear]()
    for text in texts:
        same = [bear for bear in members if text in (bear.id, format_bear(bear))]
        if (named := [bear for bear in members if bear.name == text]) and not roster.has(text):
            same += named
        if waiting := [bear for bear in same if bear.id not in (other.id for other in chosen)]:
            chosen.append(waiting[0])
        elif not any(bear.name or bear.id == text for bear in same):
            chosen = joined(history, chosen, roster.bear(text))
    return tuple(chosen)


def joined(history: History, team: Sequence[Bear], bear: Bear) -> list[Bear]:
    """Add a bear to a team, in place of its earlier self if that is there.

    One from the roster has an id, and comes fresh. A typed one is known only by its name, and says
    for itself how many uses it has left.
    """
    if bear.id:
        bear = as_used(history, bear)
    elif bear.name:
        namesakes = (x.id for x in team_of(history) if name_key(x.name) == name_key(bear.name))
        bear = replace(bear, id=next(namesakes, ""))
    if bear.id and bear.id in (other.id for other in team):
        return [bear if other.id == bear.id else other for other in team]
    return [*team, bear]


def as_used(history: History, bear: Bear) -> Bear:
    """Take from a fresh bear the uses and the waiting that it has spent in this game."""
    for step, ids in _teams(history):
        if bear.id not in ids:
            continue
        place = ids.index(bear.id)
        for use in step.actions:
            if use.bear == place and bear.action and bear.action.uses:
                bear = bear.after_use()
        bear = replace(bear, summons=None) if place in step.summons else bear
        bear = bear.after_turn() if step.word else bear
    return bear


def _teams(history: History) -> Iterator[tuple[Step, tuple[str, ...]]]:
    """Yield each step, with the ids of its bears in their order."""
    ids, before = tuple[str, ...](), list[object]()
    for step in history.steps:
        bears = step.saved.get("bears", [])
        if step.team:
            ids = step.team
        elif len(bears) != len(before) or step.did == "settings":
            ids = _recognised(parse_bears(bears), _with_ids(parse_bears(before), ids))
        before = bears
        yield step, ids


def _recognised(bears: Iterable[Bear], earlier: Iterable[Bear]) -> tuple[str, ...]:
    """Work out bears' ids: each takes that of an earlier bear that is equal, or has its name."""
    waiting, known = list(earlier), []
    for bear in bears:
        alike = [x for x in waiting if x == bear]
        alike += (x for x in waiting if bear.name and x.name == bear.name)
        waiting = [x for x in waiting if not alike or x is not alike[0]]
        known.append(replace(bear, id=alike[0].id if alike else ""))
    return tuple(bear.id for bear in identified(known, taken=(x.id for x in waiting)))


def _with_ids(bears: Iterable[Bear], ids: Iterable[str]) -> tuple[Bear, ...]:
    """Give each bear its id, in order."""
    return tuple(replace(bear, id=id) for bear, id in zip(bears, ids))
