"""How a game starts: from a level, a size or the open tiles, and what the player says of it.

A `Level` is a position that has yet to start: its `opening` lists the cells that open at the start,
and `iced` those of them that are under ice. A `Setup` has the bears and settings that the player
gave. A game's *history* is a list of *steps*, each of which is one thing that the player did.
*Loose* tiles have no board, and so no width.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from wordplan.alphabear.midgame.levels import (
    Level,
    check_open,
    level_from_json,
    load_level,
    unchecked_level,
)
from wordplan.alphabear.rules import Position, format_position
from wordplan.alphabear.rules.cells import FIRST_TIMER
from wordplan.alphabear.rules.notation import format_cell, format_rows
from wordplan.alphabear.rules.typed import position_data, typed_rows
from wordplan.alphabear.session.corrections import corrected
from wordplan.alphabear.session.history import History, Step, saved_position
from wordplan.alphabear.session.setup import NO_SETUP, Setup
from wordplan.alphabear.session.shapes import CellView, Draft
from wordplan.alphabear.session.team import (
    PRACTICE_STANDS,
    joined,
    team_of,
    with_settings,
    with_team,
)
from wordplan.alphabear.session.turn_steps import parse_letters, untimed
from wordplan.alphabear.session.view import cell_view, settings_of
from wordplan.core.errors import InputError
from wordplan.core.lexicon.personal import PlayerWords, WordChoice
from wordplan.core.sizes import is_size

# Loose tiles as a position file has them: each with its timer, or in groups split by semicolons.
_TIMED_TILES = r"(?i)(?:(?:qu|[^\W\d])[0-9]+!?(?:\+[0-9]+)?[\s,]*)+|.*;.*"


def read_level(text: str, setup: Setup = NO_SETUP, unfinished: bool = False) -> Level:
    """Read a size, or a position in which `+` opens at the start and timers are optional.

    The text is never a file's name. An `unfinished` board need not have an open tile yet.
    """
    text = text.strip().removeprefix("\ufeff")
    if text == "standard" or is_size(text):
        return setup.applied_to_level(load_level(text))
    data = position_data(text, setup.new_timer)
    # Anything but a bare line of tiles, or such a line with every timer given, is a position.
    if data != {"tiles": text} or re.fullmatch(_TIMED_TILES, text):
        return setup.applied_to_level((unchecked_level if unfinished else level_from_json)(data))
    # Loose tiles of which only some have timers, as in "t q7 a".
    blank, usual = setup.applied(Position(())), setup.new_timer or FIRST_TIMER
    tiles = (blank.opened_tile(new, usual) for new in parse_letters(text, blank))
    return Level(replace(blank, cells=tuple(tiles)))


def with_rows(level: Level, text: str) -> Level | None:
    """Put a whole typed board in place of a level's own. Gives None if the text is no board."""
    rows = typed_rows(text)
    if not rows or (len(rows) == 1 and len(rows[0].split()) != len(level.position.cells)):
        return None
    typed = level_from_json({"board": rows})
    board = replace(level.position, cells=typed.position.cells, width=typed.position.width)
    return replace(typed, position=board)


def fixed_level(level: Level, place: int, text: str) -> Level:
    """Change one cell of a level that has yet to start. `+` is one that opens at the start."""
    position = level.position
    if position.width is None:
        return Level(corrected(position, place, text))
    opens = text.lstrip("~").startswith("+")
    cell = corrected(position, place, "?" if opens else text).cells[place]
    # Read the cell as a level of its own, and copy whether it opens at the start, and under ice.
    one = unchecked_level({"board": [text if opens else format_cell(cell)]})
    opening, iced = (
        tuple(sorted({*places} - {place} | ({place} if new else set())))
        for places, new in ((level.opening, one.opening), (level.iced, one.iced))
    )
    return Level(position.with_cells({place: one.position.cells[0]}), opening, iced)


def new_history(
    position: Position, choice: WordChoice, more_to_come: bool, typed: tuple[int, ...] = ()
) -> History:
    """Begin a game at a position. `typed` are the places whose timers the rules gave."""
    saved, unknown = saved_position(position), not position.points_known
    first = Step("start", saved, 0, "", more_to_come, guessed=unknown, typed=typed)
    return with_team(History((first,), **choice._asdict()), position.bears)


def started(level: Level, letters: str, choice: WordChoice, more_to_come: bool = True) -> History:
    """Begin a game on a level, with the `letters` of the cells that open at the start.

    For loose tiles, `more_to_come` says whether words bring new ones.
    """
    new = parse_letters(letters, check_open(level).position, len(level.opening))
    typed = untimed(level.opening, new)
    return new_history(level.opened(new), choice, more_to_come or bool(level.position.width), typed)


def next_level(history: History, seen: Position) -> History:
    """Begin a game on another board, with the bears and settings that this one began with."""
    first = replace(history.steps[0].position, bears=team_of(history.until(0)), points=0)
    fresh = new_history(first.with_board_of(seen), history.choice, more_to_come=True)
    return fresh.changed(struck=history.struck, hints=history.hints)


def with_struck(history: History, struck: Sequence[str], words: PlayerWords) -> History:
    """Leave more words out of this game alone."""
    if struck:
        words.unforgive(struck)
    return history.changed(struck=tuple(dict.fromkeys([*history.struck, *struck])))


def with_setup(history: History, setup: Setup) -> History:
    """Put a resumed game under new settings. A bear that it has already is not added again."""
    before, team = history.now.position, list(team_of(history))
    for bear in setup.bears:
        if bear not in history.steps[0].position.bears + before.bears:
            team = joined(history, team, bear)
    after = replace(setup._replace(bears=(), points=None).applied(before), bears=tuple(team))
    if history.deal and setup.points is not None:
        raise InputError(PRACTICE_STANDS)
    history = with_settings(history, after, history.vocabulary)
    return history if setup.points is None else history.with_points(setup.points)


def draft_of(level: Level) -> Draft:
    """Describe a level that is still being entered, with a text that reads back as the same."""
    position = level.position
    cells, data = [*map(cell_view, position.cells)], format_position(position)
    for place in level.opening:
        timer = getattr(position.cells[place], "timer", None)
        text = f"{'~' if place in level.iced else ''}+{timer or ''}"
        cells[place] = CellView(text, "opening", timer=timer, iced=place in level.iced)
    if width := position.width:
        data["board"] = format_rows([cell.text for cell in cells], width)
    if not position.points_known:
        data["points"] = None
    return Draft(json.dumps(data), cells, width, settings_of(position), position.points_known)
