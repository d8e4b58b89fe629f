"""The command for screenshots, and how the others take a position."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from wordplan.core.errors import InputError, quoted
from wordplan.core.files import MAX_PICTURE_BYTES, label, read_bytes
from wordplan.core.terminal.talking import print_json, remark

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading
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


def read(
    screenshot: Annotated[
        str | None, typer.Argument(help="A PNG, JPEG or WebP file, or - for standard input.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a position file.")] = False,
    confidence: Annotated[
        bool, typer.Option("--confidence", help="Also show how sure it is of each cell.")
    ] = False,
    teach: Annotated[
        str | None,
        typer.Option(metavar="BOARD", help="Learn from it: the true board, as rows or a file."),
    ] = None,
    fix: Annotated[
        list[str] | None,
        typer.Option(metavar="ROW,COLUMN=CELL", help="Correct a cell, and learn. Repeatable."),
    ] = None,
    list_lessons: Annotated[
        bool, typer.Option("--lessons", help="List what it has learned.")
    ] = False,
    undo: Annotated[
        list[str] | None,
        typer.Option("--unlearn", metavar="ID", help="Undo one lesson. Repeatable."),
    ] = None,
    forget: Annotated[bool, typer.Option("--forget", help="Undo every lesson.")] = False,
) -> None:
    """Read the board in a screenshot.

    It knows the look of Alphabear 1. Teach it another with one or two screenshots.

    \b
    Examples:
      wordplan read examples/screenshot.png
      adb exec-out screencap -p | wordplan read - --json
      wordplan read shot.png --teach "? ?sun ?/C3 A3 T2/@ @ #"
      wordplan read shot.png --fix 2,3=E4
      wordplan read --lessons
    """
    from wordplan.alphabear.picture.lesson_file import forget_lessons, unlearn
    from wordplan.alphabear.rules import format_position
    from wordplan.alphabear.session.sources import Given
    from wordplan.alphabear.views.reading import doubts, show_reading

    if forget:
        forget_lessons()
        remark("forgot every lesson")
    for lesson in undo or ():
        unlearn(lesson)
        remark(f"forgot lesson {lesson}")
    if screenshot:
        source = Given(picture=read_bytes(screenshot, MAX_PICTURE_BYTES), name=label(screenshot))
        reading = _taught(source, teach, fix or []) if teach or fix else source.reading()
        if as_json:
            print_json(format_position(reading.position))
        else:
            show_reading(reading, confidence)
        for note in doubts(reading):
            remark(note)
    elif teach or fix or not (forget or undo or list_lessons):
        raise InputError("missing SCREENSHOT: a PNG, JPEG or WebP file, or - for standard input")
    if list_lessons:
        _list_lessons(as_json)


def _list_lessons(as_json: bool) -> None:
    from wordplan.alphabear.picture.lesson_file import lessons
    from wordplan.alphabear.views.reading import show_lessons

    if as_json:
        print_json({"lessons": [{"id": x.id, "summary": x.summary} for x in lessons()]})
    else:
        show_lessons(lessons())


def _taught(source: Given, board: str | None, fixes: list[str]) -> Reading:
    """The reading after the lesson. The user's cells stand in it, learned or not."""
    from wordplan.alphabear.commands.prompts import cell_named
    from wordplan.alphabear.picture.learning import NothingToLearn, learn
    from wordplan.alphabear.rules.notation import position_argument
    from wordplan.alphabear.session.corrections import corrected

    position = position_argument(board) if board else source.reading().position
    places = set(range(len(position.cells)) if board else ())
    for fix in fixes:
        name, sign, cell = fix.partition("=")
        if not sign:
            raise InputError(f"--fix: cannot read {quoted(fix)}; give a cell like 2,3=E4")
        places.add(place := cell_named(position, name))
        position = corrected(position, place, cell.strip())
    try:
        for lesson in learn(source.picture, position, places=places):
            remark(f"learned: {lesson.summary}; to undo it, wordplan read --unlearn {lesson.id}")
    except NothingToLearn as reason:
        remark(str(reason))
    return source.reading().corrected(position, places)
