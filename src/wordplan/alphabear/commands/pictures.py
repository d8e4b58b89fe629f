"""Alphabear's part of `wordplan read`: showing a screenshot's position, and teaching the reader.

A `Reading` is the position that was read, with a confidence for each cell. A *lesson* is what the
reader learned from one correction, and can be undone by its ID.
"""

from wordplan.alphabear.inputs import cell_named
from wordplan.alphabear.picture.lesson_file import forget_lessons, lessons, unlearn
from wordplan.alphabear.picture.reading import Reading, read_screenshot
from wordplan.alphabear.rules import format_position
from wordplan.alphabear.rules.notation import position_argument
from wordplan.alphabear.session.corrections import corrected
from wordplan.alphabear.views.diagram import doubting_diagram
from wordplan.alphabear.views.drawing import draw
from wordplan.core.errors import InputError, quoted
from wordplan.core.pictures.opening import open_picture
from wordplan.core.terminal.talking import print_json, remark
from wordplan.core.text import printable


def show(reading: Reading, as_json: bool, confidence: bool) -> None:
    """Draw the position or print it as a position file, and name what is in doubt."""
    position = reading.position
    if as_json:
        print_json(format_position(position))
    else:
        draw(doubting_diagram(position, reading.doubtful))
        if confidence and (width := position.width):
            print("\nConfidence, from 0 to 1:")
            for start in range(0, len(position.cells), width):
                print(*(f"{sure:.2f}" for sure in reading.confidence[start : start + width]))
    for note in reading.remarks():
        remark(note)


def taught(screenshot: str, board: str | None, fixes: list[str]) -> Reading:
    """Learn from the true board or from corrected cells, and then read the picture.

    The user's cells stand in that reading, even those that were not safe to learn.
    """
    from wordplan.alphabear.picture.learning import NothingToLearn, learn

    pixels = open_picture(screenshot)  # only once, since it may be standard input
    position = position_argument(board) if board else read_screenshot(pixels).position
    places = set(range(len(position.cells)) if board else ())
    for fix in fixes:
        name, sign, cell = fix.partition("=")
        if not sign:
            raise InputError(f"--fix: cannot read {quoted(fix)}; give a cell like 2,3=E4")
        places.add(place := cell_named(position, name))
        position = corrected(position, place, cell.strip())
    try:
        for lesson in learn(pixels, position, places=places):
            remark(f"learned: {lesson.summary}; to undo it, wordplan read --unlearn {lesson.id}")
    except NothingToLearn as reason:
        remark(str(reason))
    return read_screenshot(pixels).corrected(position, places)


def undo_lessons(ids: list[str], every: bool) -> None:
    """Undo every lesson, or those with these IDs, and say so."""
    if every:
        forget_lessons()
        remark("forgot every lesson")
    for lesson in ids:
        unlearn(lesson)
        remark(f"forgot lesson {lesson}")


def show_lessons(as_json: bool) -> None:
    """List what the reader has learned, with the ID that undoes each lesson."""
    known = lessons()
    if as_json:
        print_json({"lessons": [{"id": x.id, "summary": x.summary} for x in known]})
    else:
        for lesson in known:
            print(printable(f"{lesson.id}  {lesson.summary}"))
        print("\nTo undo one: wordplan read --unlearn ID" if known else "Nothing has been learned.")
