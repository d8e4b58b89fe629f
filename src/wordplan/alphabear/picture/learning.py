"""Learning from a screenshot whose board the player has given or corrected.

A cell that the reader already knows under another name teaches nothing, and nor does one with
something in front of it. Either would change how other pictures are read.
"""

from collections.abc import Collection, Sequence
from itertools import count, product
from statistics import fmean

import numpy as np
from msgspec.structs import replace

from wordplan.alphabear.picture.cells import DOUBTFUL, Cells, Guess
from wordplan.alphabear.picture.fitting import FITTED, fitted_lettering
from wordplan.alphabear.picture.grid import Grid, grids
from wordplan.alphabear.picture.lesson_file import Lesson, add_lessons, known_looks
from wordplan.alphabear.picture.lettering import ink_of
from wordplan.alphabear.picture.locating import aligned, blank_look
from wordplan.alphabear.picture.looks import (
    INK,
    SAME_COLOUR,
    SAME_PATCH,
    Look,
    Sample,
    TileColour,
    alphabear1,
    difference,
    kind_of,
)
from wordplan.alphabear.picture.reading import best_reading, in_alphabear1_colours
from wordplan.alphabear.picture.tiles import nearest_top, read_tiles, top_colour, top_mask
from wordplan.alphabear.rules.cells import Cell, Ice, Mark, Special, Tile
from wordplan.alphabear.rules.notation import format_cell, parse_tile
from wordplan.alphabear.rules.position import Position
from wordplan.core.errors import InputError
from wordplan.core.pictures.opening import Picture, open_picture
from wordplan.core.pictures.pixels import (
    Array,
    At,
    Colour,
    apart_from_all,
    as_colour,
    main_colours,
    without_frame,
)
from wordplan.core.store import Store, user_store

NOT_THAT_BOARD = "the picture has no tiles laid out like that board's; check its rows"
COVERED = "seems to have something in front of it"
NAMES = {"?": "a hidden cell", "*": "a star", "#": "a stone", "@": "a bear", ".": "a gap"}


class NothingToLearn(InputError):
    """The board fits the picture, but shows the reader nothing that is safe to remember."""


def learn(
    source: Picture,
    board: Position,
    store: Store | None = None,
    *,
    places: Collection[int] | None = None,
) -> list[Lesson]:
    """Remember what a picture of this board shows; with `places`, only from those cells."""
    pixels, store = open_picture(source), store or user_store()
    if board.width is None or not board.tiles:
        raise InputError("to teach the reader, give the whole board in rows, with its open tiles")
    cells = _located(pixels, board, known_looks(store))
    truth = {board.at(place): cell for place, cell in enumerate(board.cells)}
    guesses = cells.guesses(list(truth)) if cells.look.tile_colours else {}
    asked = list(truth) if places is None else [board.at(place) for place in places]
    news = [at for at in asked if not _is_sure_of(guesses.get(at), truth[at])]
    refusals = {at: why for at in news if (why := _refusal(cells, truth, at, guesses.get(at)))}
    if not (news := [at for at in news if at not in refusals]):
        reasons = (f"{_place(at)} {why}" for at, why in refusals.items())
        reason = next(reasons, "the reader already reads this picture that way")
        raise NothingToLearn(f"nothing was learned: {reason}")

    if cells.look.built_in:
        taught = [Lesson.of(_summary(truth, [at]), _seen(cells, truth, [at])) for at in news]
    else:
        # Cells that were read rightly are kept too: a taught look is only as good as its samples.
        adds = _with_page_and_font(cells, truth, [at for at in asked if at not in refusals])
        news.sort(key=lambda at: at in guesses and guesses[at].cell == truth[at])
        summary = _summary(truth, news) if guesses else f"a new look, from {len(truth)} cells"
        taught = [Lesson.of(f"{summary} ('{adds.name}')", adds)]
    add_lessons(taught, store)
    return taught


def _located(picture: Array, board: Position, looks: Sequence[Look]) -> Cells:
    """The board's cells in the picture, under the look that it has, or else a blank one."""
    frame, reading = without_frame(picture), best_reading(picture, looks)
    if reading and reading.position.game == "alphabear1":
        picture, read = in_alphabear1_colours(picture), reading.position
        same_shape = (read.width, len(read.cells)) == (board.width, len(board.cells))
        grid = reading.grid if same_shape else _grid_of(picture, board, alphabear1())
        if not grid:
            raise InputError(NOT_THAT_BOARD)
        return Cells(picture, frame, looks[0], grid)
    for look in looks[1:]:
        if grid := _grid_of(picture, board, look):
            return Cells(picture, frame, look, grid)
    if len(board.tiles) < 2:
        raise InputError("a new look is taught from a board with two or more open tiles")
    names = {look.name for look in looks}
    name = next(f"look {n}" for n in count(1) if f"look {n}" not in names)
    if not (blank := blank_look(picture, board, name)):
        raise InputError(NOT_THAT_BOARD)
    return Cells(picture, frame, *blank)


def _grid_of(picture: Array, board: Position, look: Look) -> Grid | None:
    """Where this look finds the board's tiles. Another game may share a colour, but not letters."""
    for grid, tops in grids(picture, look):
        if placed := aligned(grid, tops, board, share=0.5):
            cells = Cells(picture, (0, 0, 0, 0), look, placed)
            read = read_tiles([cells.tile_pixels(board.at(x)) for x in board.places], look)
            if fmean(x.tile.letters == tile.letters for x, tile in zip(read, board.tiles)) >= 0.5:
                return placed
    return None


def _is_sure_of(guess: Guess | None, cell: Cell) -> bool:
    return bool(guess and guess.confidence >= DOUBTFUL and _text(guess.cell) == _text(cell))


def _refusal(cells: Cells, board: dict[At, Cell], at: At, guess: Guess | None) -> str | None:
    """Why it is not safe to remember that this cell is what the board says, if it is not."""
    cell, look = board[at], cells.look
    if guess and guess.confidence >= DOUBTFUL:
        # A taught look may be sure of the wrong patch, if it was never shown the right one.
        patches = not isinstance(cell, Tile) and not isinstance(guess.cell, Tile)
        if look.built_in or not patches or cells.least_difference(at) < SAME_PATCH:
            return f"looks just like {_name(guess.cell)}"
    if isinstance(cell, Tile):
        return COVERED if guess and not _shows_tile(cells, at, cell) else None
    kind = kind_of(_text(cell))
    patches_here = np.array([cells.patch(other) for other in board])
    twins = [
        x
        for x, gap in zip(board.values(), difference(patches_here, cells.patch(at)))
        if gap < SAME_PATCH
    ]
    rivals = [twin for twin in twins if kind_of(_text(twin)) != kind]
    if len(rivals) >= len(twins) / 2:
        return f"looks just like {_name(rivals[0])}"
    if cell is Mark.CLEARED:
        return COVERED if look.built_in and not _new_bear_colours(cells, at) else None
    if _is_unlike(cells, at, kind):
        alike = (
            x for x in board if kind_of(_text(board[x])) == kind and not _is_unlike(cells, x, kind)
        )
        restyled = not look.built_in and len(twins) > 1 and not any(True for _ in alike)
        return None if restyled else COVERED
    return None


def _is_unlike(cells: Cells, at: At, kind: str) -> bool:
    """Whether the look has patches of a kind of cell, and this cell is far from them all."""
    shares = [share for name, share in cells.differences(at).items() if kind_of(name) == kind]
    return min(shares, default=0) >= 0.5


def _shows_tile(cells: Cells, at: At, tile: Tile) -> bool:
    """Whether the cell's writing is all in view and, on a new colour, partly legible."""
    look, pixels = cells.look, cells.tile_pixels(at)
    top = _tile_colour(pixels, look, tile)
    known, gap = nearest_top(np.array(top.colour), look)
    if gap < SAME_COLOUR / 2 and known.iced != top.iced:
        return False
    trial = look if gap < SAME_COLOUR / 2 else replace(look, tile_colours=(top,))
    (read,) = read_tiles([pixels], trial)
    legible = read.tile.letters == tile.letters or read.tile.timer == tile.timer
    return read.hidden < 0.03 and (legible or (gap < SAME_COLOUR / 2 and not look.built_in))


def _new_bear_colours(cells: Cells, at: At) -> tuple[Colour, ...]:
    """Greys are left out, since a phone's own buttons and banners are grey."""
    pixels, look = cells.patch(at).reshape(-1, 3), cells.look
    new = apart_from_all(pixels, (*look.page_colours, *look.bear_colours)) > 12
    return main_colours(pixels[new & (np.ptp(pixels, axis=1) > 24)], len(pixels) / 12)


def _seen(cells: Cells, board: dict[At, Cell], places: Sequence[At]) -> Look:
    """The colours, inks and patches of some cells."""
    look = cells.look
    seen = blank = look.emptied()
    for at in places:
        if isinstance(cell := board[at], Tile):
            top = _tile_colour(pixels := cells.tile_pixels(at), look, cell)
            ink = 255 * ink_of(pixels, top.colour, top.ink) * top_mask(look)
            sample = Sample(
                format_cell(Tile(cell.letters, cell.timer)), ink.astype(np.uint8).tobytes()
            )
            seen = seen.plus(replace(blank, tile_colours=(top,), tiles=(sample,)))
        elif cell is Mark.CLEARED and look.built_in:
            seen = seen.plus(replace(blank, bear_colours=_new_bear_colours(cells, at)))
        else:
            sample = Sample(_text(cell), cells.patch(at).round().astype(np.uint8).tobytes())
            seen = seen.plus(replace(blank, cells=(sample,)))
    return seen


def _with_page_and_font(cells: Cells, board: dict[At, Cell], places: Sequence[At]) -> Look:
    """What some cells show, with the colours around the board and our fonts fitted to its tiles."""
    look, (last_row, last_column) = cells.look, max(board)
    seen = _seen(cells, board, places)
    if len({parse_tile(sample.cell).letters for sample in look.tiles}) < FITTED:
        letters, timers = fitted_lettering(look.plus(seen).tiles)
        seen = replace(seen, letters=letters, timers=timers)
    ring = [
        at for at in product(range(-1, last_row + 2), range(-1, last_column + 2)) if at not in board
    ]
    pixels = np.concatenate([cells.patch(at).reshape(-1, 3) for at in ring])
    pixels = pixels[pixels.any(axis=1)] if pixels.any() else pixels  # black is beyond the picture
    return replace(seen, page_colours=main_colours(pixels, len(pixels) / 50))


def _tile_colour(pixels: Array, look: Look, tile: Tile) -> TileColour:
    """The ink is the colour, of those near the middle, that is furthest from the top's."""
    colour = top_colour(pixels, look)
    middle = pixels[INK // 4 : -INK // 4, INK // 4 : -INK // 4].reshape(-1, 3)
    gaps = np.linalg.norm(middle - colour, axis=1)
    ink = np.median(middle[gaps >= np.quantile(gaps, 0.94)], axis=0)
    return TileColour(as_colour(colour), as_colour(ink), isinstance(tile, Ice))


def _text(cell: Cell) -> str:
    """In our notation, without a bear's freezing, which a picture does not show."""
    return format_cell(cell._replace(frozen=False) if isinstance(cell, Tile) else cell)


def _name(cell: Cell) -> str:
    text = _text(cell)
    if isinstance(cell, Special):
        return f"{'an' if text[1] in 'aeiou' else 'a'} {kind_of(text)[1:]}"
    return f"{text[1:]} in ice" if isinstance(cell, Ice) else NAMES.get(text, text)


def _place(at: At) -> str:
    return f"row {at[0] + 1}, column {at[1] + 1}"


def _summary(board: dict[At, Cell], places: Sequence[At]) -> str:
    named = "; ".join(f"{_place(at)} is {_name(board[at])}" for at in places[:3])
    return f"{named}; and {len(places) - 3} more" if len(places) > 3 else named
