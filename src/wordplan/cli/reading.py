"""The command for screenshots, and how the others take a position."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from wordplan.cli.terminal import print_json, remark
from wordplan.support.errors import InputError, quoted
from wordplan.support.files import MAX_PICTURE_BYTES, label, naming, read_bytes

if TYPE_CHECKING:
    from wordplan.alphabear import Position
    from wordplan.session.setup import Setup
    from wordplan.session.sources import Given


def given_position(source: Given, setup: Setup) -> Position:
    """With a remark on anything that may not be what the user meant."""
    from wordplan.alphabear.typed import surprises
    from wordplan.views.reading import doubts, game_hint

    if source.picture:
        position = setup.applied((reading := source.reading()).position)
        notes = [*doubts(reading), *game_hint(reading, setup.game)]
    else:
        position = source.position(setup)
        notes = [f"note: {note}" for note in surprises(source.text, position)]
    for note in notes:
        remark(note)
    return position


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
    forget: Annotated[bool, typer.Option("--forget", help="Forget all that was taught.")] = False,
) -> None:
    """Read the board in a screenshot.

    It knows the look of Alphabear 1. Teach it another with one or two screenshots.

    \b
    Examples:
      wordplan read examples/screenshot.png
      adb exec-out screencap -p | wordplan read - --json
      wordplan read shot.png --teach "? ?sun ?/C3 A3 T2/@ @ #"
      wordplan read shot.png --fix 2,3=E4
    """
    from wordplan.alphabear import format_position
    from wordplan.session.sources import Given
    from wordplan.views.reading import doubts, show_reading
    from wordplan.vision.looks import looks_file

    if forget:
        with naming(looks_file()):
            looks_file().unlink(missing_ok=True)
        remark("forgot every look that was taught")
    if not screenshot:
        if forget:
            return
        raise InputError("missing SCREENSHOT: a PNG, JPEG or WebP file, or - for standard input")
    source = Given(picture=read_bytes(screenshot, MAX_PICTURE_BYTES), name=label(screenshot))
    if teach or fix:
        _teach(source, teach, fix or [])
    reading = source.reading()
    if as_json:
        print_json(format_position(reading.position))
    else:
        show_reading(reading, confidence)
    for note in doubts(reading):
        remark(note)


def _teach(source: Given, board: str | None, fixes: list[str]) -> None:
    from wordplan.alphabear.notation import position_argument
    from wordplan.cli.prompts import cell_named
    from wordplan.session.sitting import corrected
    from wordplan.vision import learn
    from wordplan.vision.looks import looks_file

    position = position_argument(board) if board else source.reading().position
    for fix in fixes:
        place, sign, cell = fix.partition("=")
        if not sign:
            raise InputError(f"--fix: cannot read {quoted(fix)}; give a cell like 2,3=E4")
        position = corrected(position, cell_named(position, place), cell.strip())
    remark(f"learned, as '{learn(source.picture, position)}' in {looks_file()}")
