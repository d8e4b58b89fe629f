"""Reading a screenshot: choose a look, find the grid and the board on it, then read each cell.

A *look* is how one game draws its board: see looks.py. Alphabear 1's is built in, and *lessons*
from the player add to it or make others. A tile's *top* is its flat face of one colour. The *page*
is what lies behind the board. A *site* is a row and column of the grid, and a *place* is a cell's
number in reading order. Colours are compared in levels out of 255. The named numbers were chosen by
trial on screenshots.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import cast

from wordplan.alphabear.picture.cells import Cells, Guess
from wordplan.alphabear.picture.edges import doubtful_edges, extent_of, without_banner
from wordplan.alphabear.picture.grid import TileGrid, grids
from wordplan.alphabear.picture.lesson_file import known_looks
from wordplan.alphabear.picture.looks import ALPHABEAR1, FURS, LAWN, Look, alphabear1
from wordplan.alphabear.picture.tiles import DOUBTFUL
from wordplan.alphabear.rules.cells import Mark, Tile
from wordplan.alphabear.rules.notation import format_cell
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.spelling import MIN_LETTERS
from wordplan.core.arrays import Array
from wordplan.core.errors import InputError
from wordplan.core.pictures.colour_spaces import SAMPLED_PIXELS, restored
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.opening import Picture
from wordplan.core.pictures.pixels import Region, apart, thinned, without_frame
from wordplan.core.pictures.readers import Clues, Sighting, Strength, read_board
from wordplan.core.store import Store
from wordplan.core.text import first_doubts

GAME = "alphabear"
# A board's best tile must have this confidence. Other games' tiles stay under it.
LEAST_TILE = 0.25
# More cells than this are slow to read, and seldom a board, so only the tiles are tried at first.
SLOW_CELLS = 150
# It is no board if more than this share of its cells are doubtful, and they outnumber its tiles.
MOST_DOUBTFUL = 0.6
DOUBT_COST = 1 / 4  # what a doubtful cell counts against a look, where a sure tile counts 1 for it
# In a picture of Alphabear 1, the pixels within PAGE_TOLERANCE of its page's colour fill an area of
# at least LEAST_PAGE times the board's.
PAGE_TOLERANCE, LEAST_PAGE = 10, 0.02


@dataclass(frozen=True)
class Reading:
    """The board of Alphabear as it was read in a screenshot."""

    position: Position
    confidence: tuple[float, ...]  # by cell, from 0 to 1
    look: str  # the name of the look that it was read with
    grid: TileGrid  # where its cells lie in the picture
    doubtful_edges: tuple[str, ...] = ()  # "top", "left", "bottom" or "right"

    @property
    def doubtful(self) -> list[int]:
        """List the places of the cells that should be checked, in reading order."""
        return [place for place, sure in enumerate(self.confidence) if sure < DOUBTFUL]

    @property
    def warnings(self) -> tuple[str, ...]:
        """Describe each doubtful edge."""
        return tuple(f"the board may go on beyond its {side} edge" for side in self.doubtful_edges)

    @property
    def in_doubt(self) -> bool:
        """Say whether the position may not be the game's, so that nothing can be proved of it."""
        return bool(self.doubtful or self.doubtful_edges)

    def remarks(self) -> list[str]:
        """Word a remark for each cell and edge that the user should check."""
        cells = []
        for place in self.doubtful:
            (row, column), cell = self.position.at(place), self.position.cells[place]
            cells.append(f"row {row + 1}, column {column + 1}, read as {format_cell(cell)}")
        return [f"doubtful: {line}" for line in (*first_doubts(cells), *self.warnings)]

    def has_shape_of(self, board: Position) -> bool:
        """Say whether a board has as many rows and columns as the one that was read."""
        return (board.width, len(board.cells)) == (self.position.width, len(self.position.cells))

    def corrected(self, board: Position, places: Collection[int]) -> "Reading":
        """Take some cells as the player gave them, if their board has the shape of this one."""
        places = places if self.has_shape_of(board) else ()
        return self.with_guesses({place: Guess(board.cells[place], 1.0) for place in places})

    def with_guesses(self, guesses: dict[int, Guess]) -> "Reading":
        """Replace the cells at some places, and their confidences."""
        position = self.position.with_cells({place: x.cell for place, x in guesses.items()})
        sure = (guesses[n].confidence if n in guesses else x for n, x in enumerate(self.confidence))
        return replace(self, position=position, confidence=tuple(round(x, 2) for x in sure))


def read_screenshot(source: Picture, store: Store | None = None) -> Reading:
    """Read the board of Alphabear in a file, its bytes or an RGB array.

    Raises InputError if the picture shows no such board, and says so if it shows another game.
    """
    return cast(Reading, read_board(source, store, game=GAME)[-1])


def find(clues: Clues) -> Sighting | None:
    """Read a picture as Alphabear's, and say how sure it is that the picture is of this game."""
    try:
        looks = known_looks(clues.store)
    except InputError:
        if clues.game in (None, GAME):
            raise
        looks = [alphabear1()]  # damaged lessons about Alphabear must not stop another game
    if not (reading := best_reading(clues.pixels, looks)):
        return None
    tiles = [reading.confidence[place] >= DOUBTFUL for place in reading.position.places]
    # A look that was taught only a few glyphs doubts its tiles, but still knows its other cells.
    taught = reading.look != ALPHABEAR1 and len(reading.doubtful) < len(reading.confidence) / 2
    certain = reading.position.game == ALPHABEAR1 or sum(tiles) > len(tiles) / 2 or taught
    return Sighting(lambda: reading, Strength.CERTAIN if certain else Strength.WEAK)


def best_reading(picture: Array, looks: Sequence[Look]) -> Reading | None:
    """Read a picture with whichever of `known_looks` suits it best."""

    def merit(found: Reading) -> float:
        """Rate a reading by its sure tiles, less its doubtful cells."""
        tiles = sum(found.confidence[place] for place in found.position.places)
        return tiles - DOUBT_COST * len(found.doubtful)

    frame = without_frame(picture)
    ours = _as_alphabear1(in_alphabear1_colours(picture), frame, looks[0])
    if ours and ours.position.game == ALPHABEAR1:
        return ours
    others = (_read(picture, frame, look) for look in looks[1:])
    return max(filter(None, (ours, *others)), key=merit, default=None)


def in_alphabear1_colours(picture: Array) -> Array:
    """Mend a picture that has lost its colour profile, if Alphabear 1's colours then show."""
    return restored(picture, (LAWN, *FURS, *(top.colour for top in alphabear1().tile_colours)))


def _as_alphabear1(picture: Array, frame: Region, taught: Look) -> Reading | None:
    """Read with Alphabear 1's look. Its lessons settle only doubts, so none can spoil a cell."""
    has_lessons = taught != alphabear1()
    if not (reading := _read(picture, frame, alphabear1())):
        return _read(picture, frame, taught) if has_lessons else None
    board = reading.position
    if _is_alphabear1(picture, reading):
        reading = replace(reading, position=replace(board, game="alphabear1"))
    if not (has_lessons and reading.doubtful):
        return reading
    sites = [*map(board.at, range(len(board.cells)))]
    guesses = [*Cells(picture, frame, taught, reading.grid).guesses(sites).values()]
    settled = (place for place in reading.doubtful if guesses[place].confidence >= DOUBTFUL)
    return reading.with_guesses({place: guesses[place] for place in settled})


def _is_alphabear1(picture: Array, untaught: Reading) -> bool:
    """Say whether a picture has Alphabear 1's page, and most of its tiles and cells are sure."""
    page = apart(thinned(picture, SAMPLED_PIXELS)[0], alphabear1().page_colours[0]) < PAGE_TOLERANCE
    board, doubtful = untaught.position, set(untaught.doubtful)
    return bool(
        page.mean() * picture.size / 3 > LEAST_PAGE * len(board.cells) * untaught.grid.across**2
        and len(doubtful.intersection(board.places)) <= len(board.places) / 2
        and len(doubtful) <= len(board.cells) / 2
    )


def _read(picture: Array, frame: Region, look: Look) -> Reading | None:
    """Read a picture with one look, on the likeliest grid that holds a board."""
    found = (_board(Cells(picture, frame, look, grid), tops) for grid, tops in grids(picture, look))
    return next(filter(None, found), None)


def _has_tile(look: Look, guesses: dict[Site, Guess]) -> bool:
    """Say whether any of some cells passes for a tile of the look."""
    least = LEAST_TILE if look.built_in else 0
    return any(isinstance(x.cell, Tile) and x.confidence >= least for x in guesses.values())


def _board(cells: Cells, tops: set[Site]) -> Reading | None:
    """Read the board that has tiles' tops at these sites, if they are of a board at all."""
    extent = extent_of(cells, tops)
    slow = len(extent.sites) > SLOW_CELLS
    if not extent.sites or (slow and not _has_tile(cells.look, cells.guesses([*tops]))):
        return None
    guesses = cells.guesses(extent.sites)
    unsure = {at for at, guess in guesses.items() if guess.confidence < DOUBTFUL}
    covered = {at for at in unsure if guesses[at].cell is Mark.CLEARED}
    extent = without_banner(extent, covered)
    guesses = {at: guesses[at] for at in extent.sites}
    seen = tuple(guess.cell for guess in guesses.values())
    most_unsure = max(MOST_DOUBTFUL * len(seen), sum(isinstance(cell, Tile) for cell in seen))
    unsure &= guesses.keys()
    if len(seen) < 2 or len(unsure) > most_unsure or not _has_tile(cells.look, guesses):
        return None
    return Reading(
        # We do not read the score. It is 0 for certain only where no word can have been played.
        Position(seen, len(extent.columns), points_known=seen.count(Mark.CLEARED) < MIN_LETTERS),
        tuple(round(guess.confidence, 2) for guess in guesses.values()),
        cells.look.name,
        cells.grid.moved(*extent.sites[0]),
        doubtful_edges(cells, extent, covered),
    )
