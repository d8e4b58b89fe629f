"""Reading a screenshot: choose a look, find the grid and the board on it, then read each cell."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import cast

from wordplan.alphabear.picture.cells import DOUBTFUL, Cells, Guess
from wordplan.alphabear.picture.extent import MOST_CELLS, doubtful_edges, extent, without_banner
from wordplan.alphabear.picture.grid import Grid, Spot, grids
from wordplan.alphabear.picture.lesson_file import known_looks
from wordplan.alphabear.picture.looks import ALPHABEAR1, FURS, LAWN, Look, alphabear1
from wordplan.alphabear.rules.cells import Mark, Tile
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.spelling import MIN_LETTERS
from wordplan.core.errors import InputError
from wordplan.core.pictures.colour_spaces import restored
from wordplan.core.pictures.opening import Picture
from wordplan.core.pictures.pixels import Array, Box, apart, thinned, without_frame
from wordplan.core.pictures.readers import Claim, Clues, Strength, read_board
from wordplan.core.store import Store

GAME = "alphabear"
LEAST_TILE = 0.25  # the confidence of a board's best tile; other games' tiles stay under it
SLOW_CELLS = 150  # so many take long to read, and are mostly another game's page: try a few first


@dataclass(frozen=True)
class Reading:
    position: Position
    confidence: tuple[float, ...]  # by cell, from 0 to 1
    look: str
    grid: Grid
    doubtful_edges: tuple[str, ...] = ()  # "top", "left", "bottom" or "right"

    @property
    def doubtful(self) -> list[int]:
        """Places, in reading order."""
        return [place for place, sure in enumerate(self.confidence) if sure < DOUBTFUL]

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(f"the board may go on beyond its {side} edge" for side in self.doubtful_edges)

    @property
    def in_doubt(self) -> bool:
        """If so, the position may not be the game's, and nothing can be proved about the game."""
        return bool(self.doubtful or self.doubtful_edges)

    def corrected(self, board: Position, places: Collection[int]) -> "Reading":
        """With some cells as the player gave them, if their board has the shape of this one."""
        if (board.width, len(board.cells)) != (self.position.width, len(self.position.cells)):
            return self
        position = self.position.with_cells({place: board.cells[place] for place in places})
        confidence = tuple(1.0 if at in places else x for at, x in enumerate(self.confidence))
        return replace(self, position=position, confidence=confidence)


def read_screenshot(source: Picture, store: Store | None = None) -> Reading:
    """Read the board of Alphabear in a file, its bytes or an RGB array.

    Raises InputError if the picture shows no such board, and says so if it shows another game.
    """
    return cast(Reading, read_board(source, store, game=GAME)[-1])


def claim(clues: Clues) -> Claim | None:
    """Read a picture as Alphabear's. That is certain by its whole look, or by most of its tiles."""
    try:
        looks = known_looks(clues.store)
    except InputError:
        if clues.game in (None, GAME):
            raise
        looks = [alphabear1()]  # damaged lessons about Alphabear must not stop another game
    if not (reading := best_reading(clues.pixels, looks)):
        return None
    tiles = reading.position.places
    sure = set(tiles).difference(reading.doubtful)
    certain = reading.position.game == ALPHABEAR1 or len(sure) > len(tiles) / 2
    return Claim(reading, Strength.CERTAIN if certain else Strength.WEAK)


def best_reading(picture: Array, looks: Sequence[Look]) -> Reading | None:
    """`looks` are those of `known_looks`."""

    def merit(found: Reading) -> float:
        """Sure tiles speak for a look, and doubtful cells against it."""
        return sum(found.confidence[x] for x in found.position.places) - len(found.doubtful) / 4

    frame = without_frame(picture)
    ours = _as_alphabear1(in_alphabear1_colours(picture), frame, looks[0])
    if ours and ours.position.game == ALPHABEAR1:
        return ours
    others = (_read(picture, frame, look) for look in looks[1:])
    return max(filter(None, (ours, *others)), key=merit, default=None)


def in_alphabear1_colours(picture: Array) -> Array:
    return restored(picture, (LAWN, *FURS, *(top.colour for top in alphabear1().tile_colours)))


def _as_alphabear1(picture: Array, frame: Box, taught: Look) -> Reading | None:
    """Lessons settle only what we would doubt without them, so none can spoil a sure cell."""
    has_lessons = taught != alphabear1()
    if not (reading := _read(picture, frame, alphabear1())):
        return _read(picture, frame, taught) if has_lessons else None
    board, confidence = reading.position, list(reading.confidence)
    if _is_alphabear1(picture, reading):
        board = replace(board, game="alphabear1")
    if has_lessons and reading.doubtful:
        cells = Cells(picture, frame, taught, reading.grid)
        guesses = cells.guesses([*map(board.at, range(len(board.cells)))])
        for place in reading.doubtful:
            if (guess := guesses[board.at(place)]).confidence >= DOUBTFUL:
                board = board.with_cells({place: guess.cell})
                confidence[place] = round(guess.confidence, 2)
    return replace(reading, position=board, confidence=tuple(confidence))


def _is_alphabear1(picture: Array, untaught: Reading) -> bool:
    """It takes the game's page, its font on its tiles' colours, and most of its other cells."""
    page = apart(thinned(picture, 20_000)[0], alphabear1().page_colours[0]) < 10
    board, doubtful = untaught.position, set(untaught.doubtful)
    board_share = len(board.cells) * untaught.grid.across**2 / (picture.size / 3)
    return bool(
        page.mean() > 0.02 * board_share
        and len(doubtful.intersection(board.places)) <= len(board.places) / 2
        and len(doubtful) <= len(board.cells) / 2
    )


def _read(picture: Array, frame: Box, look: Look) -> Reading | None:
    """By the likeliest grid that holds a board."""
    found = (_board(Cells(picture, frame, look, grid), tops) for grid, tops in grids(picture, look))
    return next(filter(None, found), None)


def _has_tile(cells: Cells, guesses: Iterable[Guess]) -> bool:
    """Say whether any of some cells passes for a tile of the look."""
    least = LEAST_TILE if cells.look.built_in else 0
    return any(isinstance(x.cell, Tile) and x.confidence >= least for x in guesses)


def _board(cells: Cells, tops: Sequence[Spot]) -> Reading | None:
    """Read the board that these tiles' tops belong to, if they are of a board at all."""
    near = (at for at in map(cells.grid.cell_of, tops) if at and max(map(abs, at)) < MOST_CELLS / 2)
    seeds = {(0, 0), *near}
    rows, columns = extent(cells, seeds)
    if len(rows) * len(columns) > SLOW_CELLS and not _has_tile(
        cells, cells.guesses([*seeds]).values()
    ):
        return None
    by_cell = cells.guesses(list(product(rows, columns)))
    covered = {
        at for at, x in by_cell.items() if x.cell is Mark.CLEARED and x.confidence < DOUBTFUL
    }
    rows = without_banner(rows, columns, covered)
    guesses = [by_cell[at] for at in product(rows, columns)]
    tiles = sum(isinstance(guess.cell, Tile) for guess in guesses)
    unsure = sum(guess.confidence < DOUBTFUL for guess in guesses)
    if len(guesses) < 2 or not _has_tile(cells, guesses):
        return None
    if unsure > max(0.6 * len(guesses), tiles):
        return None
    seen = tuple(guess.cell for guess in guesses)
    return Reading(
        # We do not read the score. It is 0 for certain only where no word can have been played.
        Position(seen, len(columns), points_known=seen.count(Mark.CLEARED) < MIN_LETTERS),
        tuple(round(guess.confidence, 2) for guess in guesses),
        cells.look.name,
        cells.grid.moved(rows[0], columns[0]),
        doubtful_edges(cells, rows, columns, covered),
    )
