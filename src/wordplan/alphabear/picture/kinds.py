"""Reading a picture as Alphabear's, as a grid game's, or as whichever of the two it is."""

from collections.abc import Iterable
from string import ascii_lowercase

from wordplan.alphabear.picture.lesson_file import known_looks
from wordplan.alphabear.picture.looks import ALPHABEAR1, alphabear1
from wordplan.alphabear.picture.reading import Reading, best_reading
from wordplan.core.errors import InputError
from wordplan.core.pictures.letter_grid.reading import GridReading, grid_reading
from wordplan.core.pictures.opening import Picture, naming_picture, open_picture
from wordplan.core.store import Store

NO_ALPHABEAR = "no Alphabear board was found in the picture"
IS_GRID = (
    f"{NO_ALPHABEAR}. It seems to be of a grid game such as Boggle, which `wordplan boggle` takes "
    "(in Python, `solve_boggle`). If it is Alphabear in a new look, teach it with `wordplan read`"
)
IS_ALPHABEAR = (
    "this is a screenshot of Alphabear, not of a grid game: "
    "give it to `wordplan alphabear` (in Python, `read_screenshot`)"
)


def read_screenshot(source: Picture, store: Store | None = None) -> Reading:
    """Read the board of Alphabear in a file, its bytes or an RGB array.

    Raises InputError if the picture shows no such board, and says so if it shows a grid game.
    """
    pixels, looks = open_picture(source), known_looks(store)
    if reading := best_reading(pixels, looks):
        return reading
    with naming_picture(source):
        raise InputError(IS_GRID if grid_reading(pixels, ascii_lowercase) else NO_ALPHABEAR)


def read_grid(picture: Picture, alphabet: Iterable[str] = ascii_lowercase) -> GridReading:
    """Read the board of a grid game in a file, its bytes or an RGB array.

    `alphabet` has the letters, commonest first. Raises InputError if the picture shows no grid of
    such letters, or is a screenshot of Alphabear.
    """
    pixels = open_picture(picture)
    try:
        looks = known_looks(None)
    except InputError:  # damaged lessons about Alphabear must not stop a game of Boggle
        looks = [alphabear1()]
    with naming_picture(picture):
        if _is_convincing(best_reading(pixels, looks)):
            raise InputError(IS_ALPHABEAR)
        if not (reading := grid_reading(pixels, alphabet)):
            raise InputError("no grid of letters was found in the picture")
    return reading


def read_picture(
    picture: Picture, store: Store | None = None, alphabet: Iterable[str] = ascii_lowercase
) -> Reading | GridReading:
    """Read a picture of either kind of game. Raises InputError if it shows neither."""
    pixels = open_picture(picture)
    alphabear = best_reading(pixels, known_looks(store))
    try:
        grid = None if _is_convincing(alphabear) else grid_reading(pixels, alphabet)
    except InputError:  # the word list is in a script that the grid reader does not know
        grid = None
    if reading := grid or alphabear:
        return reading
    with naming_picture(picture):
        raise InputError("no Alphabear board and no grid of letters was found in the picture")


def _is_convincing(reading: Reading | None) -> bool:
    """Say whether the picture is Alphabear's: by its whole look, or by most of its tiles."""
    if not reading:
        return False
    tiles = reading.position.places
    sure = set(tiles).difference(reading.doubtful)
    return reading.position.game == ALPHABEAR1 or len(sure) > len(tiles) / 2
