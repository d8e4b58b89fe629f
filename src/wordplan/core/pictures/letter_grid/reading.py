"""Reading a letter grid: find a lattice of letters, bound it, then read each cell."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeVar

import numpy as np

from wordplan.core.pictures.letter_grid.bounds import doubtful_edges
from wordplan.core.pictures.letter_grid.finding import LEAST_SECOND_SIDE, Board, find_boards
from wordplan.core.pictures.letter_grid.sites import OUT, SAME_COLOUR, Sites
from wordplan.core.pictures.letter_grid.small_print import small_print
from wordplan.core.pictures.letter_grid.texts import NOTHING, UNREAD, Odds, Spelling, best, summed
from wordplan.core.pictures.pixels import Array, At, apart

SURE = 0.85  # a cell with a smaller chance is doubtful
SURE_OF_TWIN = 0.95  # the same, where another cell that is read as this letter is doubtful
ILLEGIBLE = 0.03  # how likely it is that what is written on a tile is no letter
MOST_ALTERNATIVES = 4

T = TypeVar("T")
Rows = tuple[tuple[T, ...], ...]
Subject = Literal["letter", "multiplier", "value"]  # what a doubt is about


@dataclass(frozen=True)
class GridReading:
    """Rows and columns count from 0."""

    cells: Rows[str]  # as in a CSV board: "a", "qu", "re-", "-ing", "u/m", or "_" for no letter
    multipliers: Rows[str]  # "dl", "tl", "dw", "tw" or ""
    values: Rows[int | None]  # before any multiplier, even where the game shows the product
    doubtful: tuple[At, ...] = ()  # cells whose letters, multiplier or value should be checked
    alternatives: dict[At, tuple[str, ...]] = field(
        default_factory=dict
    )  # other letters, best first
    doubtful_edges: tuple[str, ...] = ()  # "top", "left", "bottom" or "right"
    doubts_about: dict[At, Subject] = field(default_factory=dict)  # for each doubtful cell
    warnings: tuple[str, ...] = ()  # doubts about the picture as a whole

    @property
    def in_doubt(self) -> bool:
        return bool(self.doubtful or self.doubtful_edges or self.warnings)


def grid_reading(pixels: Array, alphabet: Iterable[str]) -> GridReading | None:
    """Read the largest grid of an alphabet's letters in a picture, if there is one."""
    board, other = find_boards(pixels, Spelling(alphabet))
    if not board:
        return None
    sites, rows, columns = board
    sites.look_again([*board.odds])
    odds = {at: _on_a_board(sites, at, x) for at, x in board.odds.items()}
    read = {at: best(x) for at, x in odds.items()}
    cells = {at: cell for at, (cell, _) in read.items()}
    small = small_print(sites, {at: cell for at, cell in cells.items() if cell != NOTHING})
    # Of several doubts about one cell, the later and weightier one is told.
    doubts: dict[At, Subject] = dict.fromkeys(small.doubtful_values, "value")
    doubts |= dict.fromkeys(small.doubtful_multipliers, "multiplier")
    doubts |= {at: "letter" for at in cells if not _is_sure(board, read, at)}
    doubtful = {(at[0] - rows[0], at[1] - columns[0]): at for at in sorted(doubts)}

    def table(entry: Callable[[At], T]) -> Rows[T]:
        return tuple(tuple(entry((row, column)) for column in columns) for row in rows)

    def alternatives(at: At) -> tuple[str, ...]:
        others = tuple(x for x in odds[at] if x != cells[at])
        return others[:MOST_ALTERNATIVES] if doubts[at] == "letter" else ()

    return GridReading(
        table(cells.__getitem__),
        table(lambda at: small.multipliers.get(at, "")),
        table(small.values.get),
        tuple(doubtful),
        {place: alternatives(at) for place, at in doubtful.items()},
        doubtful_edges(sites, rows, columns),
        {place: doubts[at] for place, at in doubtful.items()},
        (*_second_grid(board, other), *small.warnings),
    )


def _second_grid(board: Board, other: Board | None) -> Iterator[str]:
    """Warn of another grid in the picture, and say which of the two was read."""
    if other:
        across, down = (board.middle - other.middle).tolist()
        sides = ("upper", "lower") if abs(down) > abs(across) else ("left", "right")
        taken = sides[max(down, across, key=abs) > 0]
        yield (
            f"the picture has more than one grid, and the {taken} one was read; "
            "for another, crop the picture to it"
        )
    short, long = sorted((len(board.rows), len(board.columns)))
    if short >= LEAST_SECOND_SIDE and long == 2 * short:  # no game that we know has such a board
        yield "this may be two grids that touch, read as one; if so, crop the picture to either"


def _on_a_board(sites: Sites, at: At, odds: Odds) -> Odds:
    """Inside a board, something that is written is far more likely a letter than not."""
    if sites.is_flat(at) and odds.get(UNREAD, 0) > 0.5:
        return {NOTHING: 1.0}
    unread = odds.get(UNREAD, 0)
    read = [(cell, chance) for cell, chance in odds.items() if cell != UNREAD]
    # The choice leans towards a letter. The chance leans less, so that it is still doubted.
    ranked = summed([*read, (NOTHING, ILLEGIBLE * unread)])
    return {cell: chance / (1 - 0.6 * unread) for cell, chance in ranked.items()}


def _is_sure(board: Board, read: dict[At, tuple[str, float]], at: At) -> bool:
    """Say whether a cell's letters, or its being empty, can be trusted."""
    sites, (cell, chance) = board.sites, read[at]
    if not sites.in_view(at)[0.55 * sites.capital > OUT].all():
        return False
    if cell == NOTHING and board.odds[at].get(UNREAD, 0) > 0.5:
        return _is_hole(board, {x for x in read if read[x][0] == NOTHING}, at)
    if cell == NOTHING and not sites.is_flat(at):
        return False  # a 1 or a ! is far rarer on a board than an I that looks like one
    # A font that makes one Y look a little like a C may make another look very like one.
    least = SURE_OF_TWIN if any(x == cell and y < SURE for x, y in read.values()) else SURE
    return chance >= least and (len(cell) > 1 or not sites.is_partly_covered(at))


def _is_hole(board: Board, blanks: set[At], at: At) -> bool:
    """A cell that shows nothing may be covered. Holes lie in a pattern, or show the page."""
    sites, rows, columns = board
    mirrored = {
        (rows[0] + rows[-1] - row, columns[0] + columns[-1] - column) for row, column in blanks
    }
    if sites.is_flat(at):
        shows_page = apart(np.median(sites.patch(at), axis=(0, 1)), sites.between) < SAME_COLOUR
        return bool(
            (shows_page and (len(blanks) > 1 or at in mirrored))
            or (len(blanks) > 1 and blanks == mirrored)
        )
    return len(blanks) > 2 and blanks == mirrored and sites.likeness(at) < 0.5
