"""Learning from a screenshot whose board the player has given or corrected.

A cell that the reader already knows under another name teaches nothing, and nor does one with
something in front of it. Either would change how other pictures are read.

A *look* is how one game draws its board: see looks.py. A *lesson* adds to a look: the colour of a
tile's *top* and the *ink* of its writing, or a *patch*, which is a small picture of any other cell.
Only Alphabear 1's look is *built in*. A *site* is a row and column. Colours are compared in levels
out of 255. The named numbers were chosen by trial on screenshots.
"""

from collections.abc import Collection, Sequence
from functools import reduce

import numpy as np
from msgspec.structs import replace

from wordplan.alphabear.picture.cells import UNLIKE, Cells, Guess
from wordplan.alphabear.picture.fitting import FITTED, fitted_lettering
from wordplan.alphabear.picture.lesson_file import Lesson, add_lessons, known_looks
from wordplan.alphabear.picture.lettering import ink_and_cover
from wordplan.alphabear.picture.locating import located_cells
from wordplan.alphabear.picture.looks import (
    INK,
    ONE_TOP,
    Look,
    Sample,
    TileColour,
    difference,
    kind_of,
)
from wordplan.alphabear.picture.tiles import DOUBTFUL, read_tiles, top_colour, top_mask
from wordplan.alphabear.rules.cells import Cell, Ice, Mark, Special, Tile
from wordplan.alphabear.rules.notation import format_cell, parse_tile
from wordplan.alphabear.rules.position import Position
from wordplan.core.errors import InputError
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.opening import Picture, open_picture
from wordplan.core.pictures.pixels import (
    SAME_SHADE,
    Colour,
    apart_from_all,
    as_colour,
    main_colours,
)
from wordplan.core.store import Store, user_store

SAME_PATCH = 0.04  # two patches that differ by a smaller share show the same thing
UNCOVERED = 0.03  # the most of a tile's writing that may be hidden, if it is to be learned
# A pixel counts as grey if its red, green and blue differ by no more than this.
GREYISH = 24
# To be learned, a colour must fill so much of a bear's cell, or of the ring around the board.
FUR_SHARE, PAGE_SHARE = 1 / 12, 1 / 50
# Near a tile's middle, pixels are all ink from this quantile of distance from the top's colour.
INKIEST = 0.94
MOST_NAMED = 3  # cells in a lesson's summary
COVERED = "seems to have something in front of it"
NAMES = {"?": "a hidden cell", "*": "a star", "#": "a stone", "@": "a bear", ".": "a gap"}

Truth = dict[Site, Cell]  # the board as the player gave it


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
    cells = located_cells(pixels, board, known_looks(store))
    truth = {board.at(place): cell for place, cell in enumerate(board.cells)}
    guesses = cells.guesses(list(truth)) if cells.look.tile_colours else {}
    # Only a cell that the reader does not yet read surely and rightly can teach it anything.
    sure = {at: _text(guess.cell) for at, guess in guesses.items() if guess.confidence >= DOUBTFUL}
    asked = list(truth) if places is None else [board.at(place) for place in places]
    news = [at for at in asked if sure.get(at) != _text(truth[at])]
    refusals = {at: why for at in news if (why := _refusal(cells, truth, at, guesses.get(at)))}
    if not (news := [at for at in news if at not in refusals]):
        reasons = (f"{_place(at)} {why}" for at, why in refusals.items())
        reason = next(reasons, "the reader already reads this picture that way")
        raise NothingToLearn(f"nothing was learned: {reason}")

    if cells.look.built_in:
        taught = [Lesson.of(_summary(truth, [at]), _seen(cells, at, truth[at])) for at in news]
    else:
        # Cells that were read rightly are kept too: a taught look is only as good as its samples.
        seen = (_seen(cells, at, truth[at]) for at in asked if at not in refusals)
        adds = _with_page_and_font(cells, truth, reduce(Look.plus, seen, cells.look.emptied()))
        news.sort(key=lambda at: at in guesses and guesses[at].cell == truth[at])
        summary = _summary(truth, news) if guesses else f"a new look, from {len(truth)} cells"
        taught = [Lesson.of(f"{summary} ('{adds.name}')", adds)]
    add_lessons(taught, store)
    return taught


def _refusal(cells: Cells, truth: Truth, at: Site, guess: Guess | None) -> str | None:
    """Say why it is not safe to remember that a cell is what the player says, if it is not."""
    cell, look = truth[at], cells.look
    if guess and guess.confidence >= DOUBTFUL:
        # A taught look may be sure of the wrong patch, if it was never shown the right one.
        patches = not isinstance(cell, Tile) and not isinstance(guess.cell, Tile)
        if look.built_in or not patches or cells.least_difference(at) < SAME_PATCH:
            return f"looks just like {_name(guess.cell)}"
    if isinstance(cell, Tile):
        return COVERED if guess and not _shows_tile(cells, at, cell) else None
    kind = kind_of(format_cell(cell))
    of_kind = [site for site in truth if kind_of(format_cell(truth[site])) == kind]
    differences = difference(np.array([*map(cells.patch, truth)]), cells.patch(at))
    twins = [site for site, share in zip(truth, differences) if share < SAME_PATCH]
    # Refuse it if half or more of the cells that look the same were given as another kind.
    if len(rivals := [site for site in twins if site not in of_kind]) >= len(twins) / 2:
        return f"looks just like {_name(truth[rivals[0]])}"
    if cell is Mark.CLEARED:
        return COVERED if look.built_in and not _new_bear_colours(cells, at) else None
    # A cell far from all the look's patches of its kind is covered, unless they all look so now.
    unlike = [x for x in of_kind if cells.differences(x).get(kind, (0, ""))[0] >= UNLIKE]
    restyled = not look.built_in and len(twins) > 1 and unlike == of_kind
    return COVERED if at in unlike and not restyled else None


def _shows_tile(cells: Cells, at: Site, tile: Tile) -> bool:
    """Say whether a cell's writing is all in view and, on a new colour, partly legible."""
    look, top = cells.look, _tile_colour(cells, at, tile)
    known, gap = look.nearest_top(top.colour)
    if (familiar := gap < ONE_TOP) and known.iced != top.iced:
        return False
    trial = look if familiar else replace(look, tile_colours=(top,))
    (read,) = read_tiles([cells.tile_pixels(at)], trial)
    legible = read.tile.letters == tile.letters or read.tile.timer == tile.timer
    return read.hidden < UNCOVERED and (legible or (familiar and not look.built_in))


def _new_bear_colours(cells: Cells, at: Site) -> tuple[Colour, ...]:
    """List a cell's main colours that the look lacks, but for the greys of a phone's buttons."""
    pixels, look = cells.patch(at).reshape(-1, 3), cells.look
    new = apart_from_all(pixels, (*look.page_colours, *look.bear_colours)) > SAME_SHADE
    return main_colours(pixels[new & (np.ptp(pixels, axis=1) > GREYISH)], FUR_SHARE * len(pixels))


def _seen(cells: Cells, at: Site, cell: Cell) -> Look:
    """Make a look with just what one cell shows: its colours and ink, or its patch."""
    blank = cells.look.emptied()
    if isinstance(cell, Tile):
        top, text = _tile_colour(cells, at, cell), format_cell(Tile(cell.letters, cell.timer))
        ink = 255 * ink_and_cover(cells.tile_pixels(at), top.colour, top.ink)[0] * top_mask(blank)
        sample = Sample(text, ink.astype(np.uint8).tobytes())
        return replace(blank, tile_colours=(top,), tiles=(sample,))
    if cell is Mark.CLEARED and blank.built_in:
        return replace(blank, bear_colours=_new_bear_colours(cells, at))
    sample = Sample(format_cell(cell), cells.patch(at).round().astype(np.uint8).tobytes())
    return replace(blank, cells=(sample,))


def _with_page_and_font(cells: Cells, truth: Truth, seen: Look) -> Look:
    """Add to what some cells show the colours around the board, and our fonts fitted to it."""
    if len({parse_tile(sample.cell).letters for sample in cells.look.tiles}) < FITTED:
        letters, timers = fitted_lettering(cells.look.plus(seen).tiles)
        seen = replace(seen, letters=letters, timers=timers)
    rows, columns = (range(-1, last + 2) for last in max(truth))
    ring = [cells.patch((r, c)) for r in rows for c in columns if (r, c) not in truth]
    pixels = np.reshape(ring, (-1, 3))
    pixels = pixels[pixels.any(axis=1)] if pixels.any() else pixels  # black is beyond the picture
    return replace(seen, page_colours=main_colours(pixels, PAGE_SHARE * len(pixels)))


def _tile_colour(cells: Cells, at: Site, tile: Tile) -> TileColour:
    """Measure a tile's top, and its ink: the colour near the middle that is furthest from that."""
    colour = top_colour(pixels := cells.tile_pixels(at), cells.look)
    middle = pixels[INK // 4 : -INK // 4, INK // 4 : -INK // 4].reshape(-1, 3)
    gaps = np.linalg.norm(middle - colour, axis=1)
    ink = np.median(middle[gaps >= np.quantile(gaps, INKIEST)], axis=0)
    return TileColour(as_colour(colour), as_colour(ink), isinstance(tile, Ice))


def _text(cell: Cell) -> str:
    """Write a cell in our notation, without a bear's freezing, which a picture does not show."""
    return format_cell(cell._replace(frozen=False) if isinstance(cell, Tile) else cell)


def _name(cell: Cell) -> str:
    """Name a cell in a player's words."""
    text = _text(cell)
    if isinstance(cell, Special):
        return f"{'an' if text[1] in 'aeiou' else 'a'} {kind_of(text)[1:]}"
    return f"{text[1:]} in ice" if isinstance(cell, Ice) else NAMES.get(text, text)


def _place(at: Site) -> str:
    """Name a site by its row and column, from 1."""
    return f"row {at[0] + 1}, column {at[1] + 1}"


def _summary(truth: Truth, sites: Sequence[Site]) -> str:
    """Say what the first few of some cells are, and count the rest."""
    named = "; ".join(f"{_place(at)} is {_name(truth[at])}" for at in sites[:MOST_NAMED])
    return f"{named}; and {len(sites) - MOST_NAMED} more" if sites[MOST_NAMED:] else named
