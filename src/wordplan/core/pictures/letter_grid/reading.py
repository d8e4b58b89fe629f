"""Reading a grid of letters: find it, read its cells and small print, and say what is unsure."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from wordplan.core.pictures.extent import OUTWARDS
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.letter_grid.badges import multiplier_of, read_badges
from wordplan.core.pictures.letter_grid.edges import is_doubtful_edge
from wordplan.core.pictures.letter_grid.finding import LEAST_SECOND_SIDE, FoundGrid
from wordplan.core.pictures.letter_grid.sites import ON_LETTER, ON_TILE, OUT, SAME_COLOUR, Sites
from wordplan.core.pictures.letter_grid.small_print import SmallPrint
from wordplan.core.pictures.letter_grid.spelling import NOTHING, UNREAD
from wordplan.core.pictures.letter_grid.texts import LIKELY, Odds, best, summed
from wordplan.core.pictures.letter_grid.values import read_values
from wordplan.core.pictures.pixels import Colour, apart, as_colour, usual_colour

SURE = 0.85  # a cell with a smaller chance is doubtful
SURE_OF_TWIN = 0.95  # the same, where another cell that is read as this letter is doubtful
ILLEGIBLE = 0.03  # how likely it is that what is written on a tile is no letter
FORGIVEN = 0.6  # the share of the chance of no text that goes to a cell's texts; the rest is doubt
MOST_ALTERNATIVES = 4  # as many as a player would look through

T = TypeVar("T")
CellRows = tuple[tuple[T, ...], ...]
DoubtTopic = Literal["letter", "multiplier", "value"]


class GridLook(NamedTuple):
    """How a board looks, which may tell its game."""

    page: Colour  # between the tiles
    tile: Colour
    dice: bool  # whether its letters lie any way up


@dataclass(frozen=True)
class GridReading:
    """The board of a grid game as it was read in a picture. Rows and columns count from 0."""

    cells: CellRows[str]  # as in a CSV board: "a", "qu", "re-", "-ing", "u/m", or "_" for no letter
    multipliers: CellRows[str]  # "dl", "tl", "dw", "tw" or ""
    values: CellRows[int | None]  # before any multiplier, even where the game shows the product
    doubtful: tuple[Site, ...] = ()  # cells whose letters, multiplier or value should be checked
    # The other letters that each doubtful cell may hold, the likeliest first.
    alternatives: dict[Site, tuple[str, ...]] = field(default_factory=dict)
    doubtful_edges: tuple[str, ...] = ()  # "top", "left", "bottom" or "right"
    doubts_about: dict[Site, DoubtTopic] = field(default_factory=dict)  # for each doubtful cell
    warnings: tuple[str, ...] = ()  # doubts about the picture as a whole
    look: GridLook | None = field(default=None, compare=False, repr=False)

    @property
    def in_doubt(self) -> bool:
        """Say whether anything should be checked against the picture."""
        return bool(self.doubtful or self.doubtful_edges or self.warnings)


def grid_reading(grid: FoundGrid, other: FoundGrid | None) -> GridReading:
    """Read the cells of a grid that was found, and warn of any `other` grid in its picture."""
    sites, (rows, columns) = grid
    odds, unsure = read_letters(grid)
    read = {at: best(x) for at, x in odds.items()}
    small_print = SmallPrint(sites, {at: cell for at, (cell, _) in read.items() if cell != NOTHING})
    badges, doubtful_badges = read_badges(small_print)
    values, doubtful_values, warnings = read_values(small_print, badges)
    # Of several doubts about one cell, the later and weightier one is told.
    doubts: dict[Site, DoubtTopic] = dict.fromkeys(doubtful_values, "value")
    doubts |= dict.fromkeys(doubtful_badges, "multiplier")
    doubts |= dict.fromkeys(unsure, "letter")
    doubtful = {(at[0] - rows[0], at[1] - columns[0]): at for at in sorted(doubts)}
    face = usual_colour(sites.usual[OUT < ON_TILE])

    def in_rows(entry: Callable[[Site], T]) -> CellRows[T]:
        return tuple(tuple(entry((row, column)) for column in columns) for row in rows)

    def alternatives(at: Site) -> tuple[str, ...]:
        return tuple(odds[at])[1 : MOST_ALTERNATIVES + 1] if doubts[at] == "letter" else ()

    return GridReading(
        in_rows(lambda at: read[at][0]),
        in_rows(lambda at: multiplier_of(badges.get(at, ""))),
        in_rows(values.get),
        tuple(doubtful),
        {place: alternatives(at) for place, at in doubtful.items()},
        tuple(side for side in OUTWARDS if is_doubtful_edge(sites, grid.extent, side)),
        {place: doubts[at] for place, at in doubtful.items()},
        (*_second_grid(grid, other), *warnings),
        GridLook(as_colour(sites.between), as_colour(face), sites.dice),
    )


def read_letters(grid: FoundGrid) -> tuple[dict[Site, Odds], list[Site]]:
    """Give the odds of each cell's letters, and list the cells whose likeliest is not sure."""
    sites = grid.sites
    sites.look_again(grid.extent.sites)
    odds = {at: _on_a_board(sites, at, x) for at, x in sites.odds(grid.extent.sites).items()}
    read = {at: best(x) for at, x in odds.items()}
    return odds, [at for at in read if not _is_sure(grid, read, at)]


def _second_grid(grid: FoundGrid, other: FoundGrid | None) -> Iterator[str]:
    """Warn of another grid in the picture, and say which of the two was read."""
    if other:
        across, down = (grid.middle - other.middle).tolist()
        sides = ("upper", "lower") if abs(down) > abs(across) else ("left", "right")
        taken = sides[max(down, across, key=abs) > 0]
        yield (
            f"the picture has more than one grid, and the {taken} one was read; "
            "for another, crop the picture to it"
        )
    short, long = sorted(grid.extent.shape)
    if short >= LEAST_SECOND_SIDE and long == 2 * short:  # no game that we know has such a board
        yield "this may be two grids that touch, read as one; if so, crop the picture to either"


def _on_a_board(sites: Sites, at: Site, odds: Odds) -> Odds:
    """Weigh a site's odds again, knowing that what is written inside a board is mostly letters."""
    if (unread := odds.get(UNREAD, 0)) > LIKELY and sites.is_flat(at):
        return {NOTHING: 1.0}
    read = [(cell, chance) for cell, chance in odds.items() if cell != UNREAD]
    ranked = summed([*read, (NOTHING, ILLEGIBLE * unread)])
    return {cell: chance / (1 - FORGIVEN * unread) for cell, chance in ranked.items()}


def _is_sure(grid: FoundGrid, read: dict[Site, tuple[str, float]], at: Site) -> bool:
    """Say whether a cell's letters, or its being empty, can be trusted."""
    sites, (cell, chance) = grid.sites, read[at]
    # OUT is each patch pixel's distance from the site, so this asks if all the letter is in view.
    if not sites.in_view(at)[ON_LETTER * sites.capital > OUT].all():
        return False
    if cell == NOTHING and sites.odds([at])[at].get(UNREAD, 0) > LIKELY:
        return _is_hole(grid, {x for x in read if read[x][0] == NOTHING}, at)
    if cell == NOTHING and not sites.is_flat(at):
        return False  # a 1 or a ! is far rarer on a board than an I that looks like one
    # A font that makes one Y look a little like a C may make another look very like one.
    least = SURE_OF_TWIN if any(x == cell and y < SURE for x, y in read.values()) else SURE
    return chance >= least and (len(cell) > 1 or not sites.is_partly_covered(at))


def _is_hole(grid: FoundGrid, blanks: set[Site], at: Site) -> bool:
    """Say whether a cell that shows no text is a hole in the board, and not just covered.

    Holes show the page, or lie in a pattern that is the same upside down. One that is not of a
    single colour also needs two others, and less than half of its surround like a tile's.
    """
    sites, in_order = grid.sites, grid.extent.sites
    mirrored = {x for x, opposite in zip(in_order, reversed(in_order)) if opposite in blanks}
    if not sites.is_flat(at):
        return len(blanks) > 2 and blanks == mirrored and sites.likeness(at) < 0.5
    if apart(usual_colour(sites.patch(at)), sites.between) < SAME_COLOUR:
        return len(blanks) > 1 or at in mirrored
    return len(blanks) > 1 and blanks == mirrored
