"""Getting a board in: typed, corrected, or read from a screenshot.

A *draft* is a board that is still being entered. A *place* is a cell's number in reading order,
from 0. A *lesson* is what the reader of screenshots learned from a board that the player corrected.
"""

from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from wordplan.alphabear.midgame.levels import Level
from wordplan.alphabear.rules.typed import lines_as_rows, surprises
from wordplan.alphabear.session.corrections import changed_text
from wordplan.alphabear.session.following import AnotherGame, check_follows
from wordplan.alphabear.session.games import Games
from wordplan.alphabear.session.setup import NO_SETUP, Setup
from wordplan.alphabear.session.shapes import BoardText, CellChange, CellText, Draft, Place
from wordplan.alphabear.session.shelves import NAME
from wordplan.alphabear.session.starting import draft_of, fixed_level, read_level
from wordplan.core.errors import InputError
from wordplan.core.routing import MAX_PICTURE, Call, route
from wordplan.core.schema import about
from wordplan.core.sizes import check_cells, is_size

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading

EXAMPLE = "? ? * ? ?/? S3 T2 A4 ?/? R4 @ E1 ?/? B4 I3 N2 ?/? ? ? * ?"


class CellFix(Struct):
    """What one cell should hold."""

    place: Place
    cell: CellText


class Typed(Struct):
    """A board as text, with any correction to make to it."""

    text: BoardText
    fix: CellFix | None = None
    rows: Annotated[bool, about("Take lines for rows, even if they have only tiles")] = False


class LessonLine(Struct):
    """One lesson, in the list of what the reader has learned."""

    id: str
    summary: str


def level_from(text: str, setup: Setup = NO_SETUP) -> Level:
    """Read a board that may be half entered, and refuse one that is too large for the page."""
    level = read_level(text, setup, unfinished=True)
    check_cells(len(level.position.cells))
    return level


@route("GET", "/boards/example")
def example(call: Call) -> Draft:
    """Give a small board to try things on."""
    return draft_of(level_from(EXAMPLE))


@route("POST", "/boards")
def typed(call: Call, body: Typed) -> Draft:
    """Read a board from text, and correct one cell if asked."""
    text = lines_as_rows(body.text) if body.rows else body.text
    level, fix = level_from(text), body.fix
    draft = draft_of(fixed_level(level, fix.place, fix.cell.strip()) if fix else level)
    if not is_size(text.strip()):
        draft.notes = [*surprises(text, level.position)]
    return draft


@route("POST", "/boards/cell")
def changed_cell(call: Call, body: CellChange) -> str:
    """Write a cell with some of its parts changed, as the text that a correction takes."""
    return changed_text(body)


@route("POST", "/screenshots", max_bytes=MAX_PICTURE)
def read(call: Call, upload: bytes, game: Annotated[str, Meta(pattern=f"^{NAME}$")] = "") -> Draft:
    """Read the board in a PNG, JPEG or WebP picture. With a game, its past settles some doubts."""
    from wordplan.core.pictures.readers import read_board

    # Not `read_screenshot`, whose refusal names commands that a player on the page does not have.
    entry, _, reading = read_board(upload, call.store)
    if entry.folder != "alphabear":
        raise InputError("no Alphabear board was found: the picture seems to be of a grid game")
    return pictured_draft(call, reading, game)


def pictured_draft(call: Call, reading: "Reading", game: str = "") -> Draft:
    """Turn what the reader saw into a draft for the player to check."""
    position, doubtful = reading.position, reading.doubtful
    check_cells(len(position.cells))
    another_game = False
    if game:
        session = Games(call.words).session(game)
        position, doubtful = session.doubts(reading)
        try:
            check_follows(session.history.settled()[0].now.position, position)
        except AnotherGame:  # so this game's past says nothing of its cells
            position, doubtful, another_game = reading.position, reading.doubtful, True
    draft = draft_of(Level(position))
    draft.another_game = another_game
    draft.doubtful, draft.notes, draft.look = doubtful, [*reading.warnings], reading.look
    return draft


@route("POST", "/screenshots/lessons", max_bytes=MAX_PICTURE)
def teach(call: Call, upload: bytes, board: BoardText) -> None:
    """Teach the reader that this picture shows this board."""
    from wordplan.alphabear.picture.learning import learn

    learn(upload, level_from(board).position, call.store)


@route("GET", "/screenshots/lessons")
def learned(call: Call) -> list[LessonLine]:
    """List what the reader has been taught."""
    from wordplan.alphabear.picture.lesson_file import lessons

    return [LessonLine(one.id, one.summary) for one in lessons(call.store)]


@route("DELETE", "/screenshots/lessons/{lesson}")
def forget(call: Call, lesson: str) -> None:
    """Make the reader forget one lesson."""
    from wordplan.alphabear.picture.lesson_file import unlearn

    unlearn(lesson, call.store)
