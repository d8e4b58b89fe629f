"""How the commands take a position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from wordplan.core.terminal.talking import remark

if TYPE_CHECKING:
    from wordplan.alphabear.rules import Position
    from wordplan.alphabear.session.setup import Setup
    from wordplan.alphabear.session.sources import Given


def given_position(source: Given, setup: Setup) -> Position:
    return position_and_doubt(source, setup)[0]


def position_and_doubt(source: Given, setup: Setup) -> tuple[Position, bool]:
    """Also says whether a screenshot left a cell or an edge in doubt, and remarks on each."""
    from wordplan.alphabear.rules.typed import surprises
    from wordplan.alphabear.views.reading import doubts

    if source.picture:
        position = setup.applied((reading := source.reading()).position)
        notes = list(doubts(reading))
    else:
        position = source.position(setup)
        notes = [f"note: {note}" for note in surprises(source.text, position)]
    for note in notes:
        remark(note)
    if position.target is not None and not position.points_known:
        remark("note: the score is not read from a picture; give --points to play for the target")
    return position, bool(source.picture and notes)
