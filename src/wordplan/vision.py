"""Reading pictures of games, and teaching the reader."""

from collections.abc import Iterable
from string import ascii_lowercase
from typing import cast

from wordplan.alphabear.picture.learning import NothingToLearn, learn
from wordplan.alphabear.picture.lesson_file import Lesson, forget_lessons, lessons, unlearn
from wordplan.alphabear.picture.reading import Reading, read_screenshot
from wordplan.boggle.pictures import read_grid
from wordplan.core.pictures.letter_grid.reading import GridReading
from wordplan.core.pictures.opening import Picture
from wordplan.core.pictures.readers import read_board
from wordplan.core.store import Store

__all__ = [
    "GridReading",
    "Lesson",
    "NothingToLearn",
    "Reading",
    "forget_lessons",
    "learn",
    "lessons",
    "read_grid",
    "read_picture",
    "read_screenshot",
    "unlearn",
]


def read_picture(
    picture: Picture, store: Store | None = None, alphabet: Iterable[str] = ascii_lowercase
) -> Reading | GridReading:
    """Read a picture of Alphabear or of a grid game. Raises InputError if it shows neither."""
    *_, reading = read_board(picture, store, alphabet, among=("alphabear", "boggle"))
    return cast(Reading | GridReading, reading)
