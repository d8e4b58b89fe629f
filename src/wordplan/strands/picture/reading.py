"""Telling whether a picture is of Strands, and putting together what it shows."""

from math import dist
from operator import eq
from string import ascii_lowercase

from wordplan.core.errors import InputError
from wordplan.core.pictures.extent import settled
from wordplan.core.pictures.lattice import Site
from wordplan.core.pictures.letter_grid.finding import FoundGrid
from wordplan.core.pictures.letter_grid.reading import read_letters
from wordplan.core.pictures.letter_grid.sites import Sites
from wordplan.core.pictures.letter_grid.spelling import ShapeLetters
from wordplan.core.pictures.letter_grid.texts import best
from wordplan.core.pictures.readers import Clues, Sighting, Strength
from wordplan.core.text import counted, first_doubts, with_and
from wordplan.strands.picture import colours
from wordplan.strands.picture.colours import BLUE, YELLOW, Painted
from wordplan.strands.picture.direction import directed
from wordplan.strands.picture.progress import ProgressLine, read_progress
from wordplan.strands.picture.result import GAME, UNREADABLE, StrandsPicture
from wordplan.strands.rules import GAME_HEIGHT, GAME_WIDTH, MIN_LETTERS

SHAPE = GAME_HEIGHT, GAME_WIDTH
WORTH_A_GUESS = 0.3  # a cell with no likelier letter is covered, or shows something else


def find(clues: Clues) -> Sighting | None:
    """Look for Strands in a picture: its board, and some other sign of the game.

    The signs are the line with the count, the theme's card, and a found word. A bare grid might be
    any game's, so it is taken only if this game was asked for.
    """
    try:
        found, _ = clues.grids
    except InputError:  # the word list is in a script that the grid reader does not know
        return None
    # One side is enough here, so that a board that is partly out of view gets its own refusal.
    if not found or not any(map(eq, found.extent.shape, SHAPE)):
        return None
    grid = _without_captions(found)
    asked = clues.game == GAME and grid.extent.shape == SHAPE
    if not (asked or colours.has_no_tiles(grid)):
        return None
    progress, groups = read_progress(grid), [*colours.painted_groups(grid)]
    if asked or progress or any(map(_is_word, groups)) or colours.shows_theme_card(grid):
        return Sighting(lambda: _reading(grid, groups, progress), Strength.CERTAIN)
    return None


def _without_captions(grid: FoundGrid) -> FoundGrid:
    """Drop the rows and columns that are mostly empty, such as the word shown above the board."""

    def is_full(line: list[Site]) -> bool:
        return sum(grid.sites.letter_chances(line).values()) > len(line) / 2

    extent = settled(grid.extent.sites, is_full)
    return FoundGrid(grid.sites, extent) if min(extent.shape) > 1 else grid


def _is_word(group: Painted) -> bool:
    """Say whether a group of discs has the shape of a found word."""
    return group.is_path and len(group.cells) >= MIN_LETTERS


def _reading(
    grid: FoundGrid, groups: list[Painted], progress: ProgressLine | None
) -> StrandsPicture:
    """Read the letters, spell the found words with them, and note all that is not sure."""
    rows, columns = grid.extent
    if grid.extent.shape != SHAPE:
        raise InputError(
            f"this Strands board should have {GAME_HEIGHT} rows of {GAME_WIDTH}, but the picture "
            f"shows {len(rows)} rows of {len(columns)}; take one with the whole board in view"
        )
    letters, doubtful = _letters(grid)
    shown, total = progress or (None, None)
    clear = _clear_words(groups, letters)
    notes = [f"Check the letter at {_named(grid, doubtful)}."] if doubtful else []
    if total is None:
        notes.append("The number of theme words could not be read in the picture.")
    if shown not in (None, len(clear)):
        notes.append(
            f"The game says {shown} found, but the colours show {counted(len(clear), 'word')}."
        )
    if shown is not None and shown < len(clear):
        clear = []  # some must be pieces of words, and there is no telling which
    if unclear := sorted(at for group in groups if group not in clear for at in group.cells):
        notes.append(f"No word was taken from the coloured cells at {_named(grid, unclear)}.")
    words = directed(["".join(letters[at] for at in group.cells) for group in clear])
    return StrandsPicture(
        board=["".join(letters[row, column] for column in columns) for row in rows],
        count=total,
        found=sorted(x.word for x, group in zip(words, clear) if group.colour == BLUE),
        spangram=next((x.word for x, group in zip(words, clear) if group.colour == YELLOW), None),
        doubtful=[(row - rows[0], column - columns[0]) for row, column in doubtful],
        notes=notes + [x.note for x in words if x.note],
    )


def _letters(grid: FoundGrid) -> tuple[dict[Site, str], list[Site]]:
    """Read each cell as one letter, and list the cells that should be checked."""
    # The grid was found in the alphabet of the player's word list, but this game is in English.
    sites = Sites(grid.sites.sampler, grid.sites.lattice, ShapeLetters(ascii_lowercase))
    odds, unsure = read_letters(FoundGrid(sites, grid.extent))
    letters = {}
    for at, cells in odds.items():
        letter, chance = best({x: cells[x] for x in cells if len(x) == 1 and x.isalpha()})
        letters[at] = letter if chance > WORTH_A_GUESS else UNREADABLE
    return letters, [at for at in odds if at in unsure or letters[at] != best(odds[at])[0]]


def _clear_words(groups: list[Painted], letters: dict[Site, str]) -> list[Painted]:
    """Keep the groups of discs that are surely whole words.

    One that touches a covered cell may run on under the cover, and there is only one spangram.
    """
    covered = [at for at in letters if letters[at] == UNREADABLE]
    one_yellow = sum(group.colour == YELLOW for group in groups) == 1
    return [
        group
        for group in groups
        if _is_word(group)
        and (group.colour == BLUE or one_yellow)
        and not any(dist(at, cell) < 2 for at in covered for cell in group.cells)
    ]


def _named(grid: FoundGrid, cells: list[Site]) -> str:
    """Name some cells as a player counts them, from 1."""
    top, left = grid.extent.sites[0]
    names = [f"row {row - top + 1} column {column - left + 1}" for row, column in cells]
    return with_and(first_doubts(names))
