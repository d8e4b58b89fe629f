"""Getting a board in: typed, corrected, or read from a screenshot."""

import json
import threading
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from pydantic import BaseModel, Field

from wordplan.alphabear.notation import format_cell, format_position
from wordplan.alphabear.typed import position_data, surprises
from wordplan.game.levels import Level, centred_level, level_from_json
from wordplan.session.opening import fixed_level
from wordplan.session.sitting import corrected
from wordplan.session.sources import Given
from wordplan.support.errors import InputError
from wordplan.support.sizes import is_size, parse_size
from wordplan.web import shelf
from wordplan.web.limits import MAX_TEXT, check_cells
from wordplan.web.shapes import CellView, Draft, cell_view

EXAMPLE = "? ? * ? ?/? S3 T2 A4 ?/? R4 @ E1 ?/? B4 I3 N2 ?/? ? ? * ?"

router = APIRouter(tags=["boards"])
_looking = threading.Lock()  # a large picture takes much memory, and teaching rewrites a file

BoardText = Annotated[
    str,
    Field(max_length=MAX_TEXT, description="A size such as 7x7, or a position or level as text"),
]


class CellFix(BaseModel):
    place: int = Field(ge=0)
    cell: str = Field(
        max_length=40, description="Letters alone keep the timer. `+` opens at the start"
    )


class Typed(BaseModel):
    text: BoardText
    fix: CellFix | None = None


async def _body(request: Request) -> bytes:
    return await request.body()


Upload = Annotated[bytes, Depends(_body)]
UPLOAD = {"requestBody": {"required": True, "content": {"application/octet-stream": {}}}}


@router.get("/boards/example")
def example() -> Draft:
    """A small board to try things on."""
    return draft_of(level_from(EXAMPLE))


@router.post("/boards")
def typed(given: Typed) -> Draft:
    """Read a board from text, and correct one cell if asked."""
    level = level_from(given.text)
    draft = draft_of(_fixed(level, given.fix) if given.fix else level)
    if not is_size(given.text.strip()):
        draft.notes = [*surprises(given.text, level.position)]
    return draft


@router.post("/screenshots", openapi_extra=UPLOAD)
def read(picture: Upload, game: Annotated[str | None, Query(pattern=shelf.ID)] = None) -> Draft:
    """Read the board in a PNG, JPEG or WebP picture. With a game, its past settles some doubts."""
    with _looking:
        reading = Given(picture=picture).reading()
    position, doubtful = reading.position, reading.doubtful
    check_cells(len(position.cells))
    if game:
        position, doubtful = shelf.session_for(shelf.load(game)).doubts(reading)
    draft = draft_of(Level(position))
    draft.doubtful, draft.notes, draft.look = doubtful, [*reading.warnings], reading.look
    return draft


@router.post("/screenshots/lessons", status_code=204, openapi_extra=UPLOAD)
def teach(picture: Upload, board: Annotated[str, Query(max_length=MAX_TEXT)]) -> None:
    """Teach the reader that this picture shows this board."""
    from wordplan.vision import learn

    position = level_from(board).position
    with _looking:
        learn(picture, position)


def level_from(text: str) -> Level:
    """Never from a file, whatever the text looks like."""
    if is_size(text := text.strip().removeprefix("\ufeff")):
        rows, columns = parse_size(text)
        check_cells(rows * columns)
        return centred_level(rows, columns)
    level = level_from_json(position_data(text))
    check_cells(len(level.position.cells))
    return level


def check_place(place: int, count: int) -> None:
    if not 0 <= place < count:
        raise InputError(f"there is no cell {place}: the board has {count}, from 0")


def _fixed(level: Level, fix: CellFix) -> Level:
    position = level.position
    check_place(fix.place, len(position.cells))
    if position.width is None:
        return Level(corrected(position, fix.place, fix.cell))
    if "+" in fix.cell:
        return fixed_level(level, fix.place, fix.cell)
    cell = corrected(position, fix.place, fix.cell).cells[fix.place]
    return fixed_level(level, fix.place, format_cell(cell))


def draft_of(level: Level) -> Draft:
    position = level.position
    cells, data = [*map(cell_view, position.cells)], format_position(position)
    for place in level.opening:
        timer = getattr(position.cells[place], "timer", None)
        text = f"{'~' * (place in level.iced)}+{timer or ''}"
        cells[place] = CellView(text=text, kind="opening", timer=timer)
    if width := position.width:
        rows = (cells[start : start + width] for start in range(0, len(cells), width))
        data["board"] = [" ".join(cell.text for cell in row) for row in rows]
    return Draft(text=json.dumps(data), cells=cells, width=width)
