"""The command that shows the board in a picture of any game."""

from string import ascii_lowercase
from typing import Annotated, Any

import typer

from wordplan.core.errors import InputError
from wordplan.core.games import picture_readers
from wordplan.core.terminal.lists import open_lexicon
from wordplan.core.terminal.options import Dictionary
from wordplan.core.terminal.talking import remark

PICTURE = "PNG, JPEG or WebP file, or - for standard input"


def read(
    screenshot: Annotated[str | None, typer.Argument(help=f"A {PICTURE}.")] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a file that the game's commands take.")
    ] = False,
    confidence: Annotated[
        bool, typer.Option("--confidence", help="Also show how sure it is of each cell.")
    ] = False,
    dictionary: Dictionary = None,
    teach: Annotated[
        str | None,
        typer.Option(metavar="BOARD", help="Learn from it: the true board, as rows or a file."),
    ] = None,
    fix: Annotated[
        list[str] | None,
        typer.Option(metavar="ROW,COLUMN=CELL", help="Correct a cell, and learn. Repeatable."),
    ] = None,
    lessons: Annotated[bool, typer.Option("--lessons", help="List what it has learned.")] = False,
    unlearn: Annotated[
        list[str] | None, typer.Option(metavar="ID", help="Undo one lesson. Repeatable.")
    ] = None,
    forget: Annotated[bool, typer.Option("--forget", help="Undo every lesson.")] = False,
) -> None:
    """Read the board in a picture of any game.

    A grid of letters is read in English, or in the alphabet of the word list that -d names.
    Lessons are for Alphabear: it knows the look of Alphabear 1, and learns another from one or
    two screenshots.

    \b
    Examples:
      wordplan read examples/screenshot.png
      wordplan read examples/grid.png --json | wordplan boggle -
      adb exec-out screencap -p | wordplan read - --json
      wordplan read shot.png --teach "? ?sun ?/C3 A3 T2/@ @ #"
      wordplan read shot.png --fix 2,3=E4
      wordplan read --lessons
    """
    from wordplan.core.pictures.readers import alphabet_of, read_board

    if forget or unlearn:
        _learner().undo_lessons(unlearn or [], forget)
    if screenshot and (teach or fix):
        reading = _learner().taught(screenshot, teach, fix or [])
        _learner().show(reading, as_json, confidence)
    elif screenshot:
        alphabet = alphabet_of(open_lexicon(dictionary)) if dictionary else ascii_lowercase
        entry, reader, reading = read_board(screenshot, alphabet=alphabet)
        entry.load(reader.terminal).show(reading, as_json, confidence)
        for _, other in picture_readers():  # a game's unfamiliar artwork may pass for another game
            if other.teaching and reader.catch_all and not as_json:
                remark(f"note: this was read as a {reader.sought}. {other.teaching}")
    elif teach or fix or not (forget or unlearn or lessons):
        raise InputError(f"missing SCREENSHOT: a {PICTURE}")
    if lessons:
        _learner().show_lessons(as_json)


def _learner() -> Any:
    """Import the terminal module of the game whose reader can be taught."""
    return next(entry.load(x.terminal) for entry, x in picture_readers() if x.teaching)
