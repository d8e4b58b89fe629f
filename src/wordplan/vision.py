"""Reading pictures of games, and teaching the reader."""

from wordplan.alphabear.picture.kinds import read_grid, read_picture, read_screenshot
from wordplan.alphabear.picture.learning import NothingToLearn, learn
from wordplan.alphabear.picture.lesson_file import Lesson, forget_lessons, lessons, unlearn
from wordplan.alphabear.picture.reading import Reading
from wordplan.core.pictures.letter_grid.reading import GridReading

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
