"""Sets of dice, and the question `roll`, which shakes a board from them."""

import random
from collections.abc import Sequence
from math import ceil, isqrt
from os import PathLike, fspath
from pathlib import Path
from typing import Annotated

from wordplan.boggle.arguments import DrawSeed, SizeSource, as_size
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.tables import is_file_name
from wordplan.core.errors import InputError, quoted, unknown
from wordplan.core.files import reading
from wordplan.core.letters import fold, is_letters
from wordplan.core.questions import Setting
from wordplan.core.rows.forms import split_cells, without_title
from wordplan.core.sizes import check_size

LetterDie = tuple[str, ...]  # its faces; "" is a blocker
DiceSet = tuple[LetterDie, ...]
DiceSource = str | PathLike[str] | Sequence[Sequence[str]]  # a set's name, a file, or the faces

DICE_SETS = ("classic", "new", "big", "super-big")  # each is in dice_sets/
DICE_HELP = f"{', '.join(DICE_SETS)}, or a file with a die a line."
LONGEST_FACE = 4  # letters; anything longer is a heading or a remark

_SIZE = Setting("By default, the set's square.", metavar="ROWSxCOLS", form=str | None)


def load_dice(name: str | PathLike[str]) -> DiceSet:
    """Load a published set (classic, new, big, super-big), or a file with a die a line."""
    if isinstance(name, str) and name.lower() in DICE_SETS:
        name = Path(__file__).with_name("dice_sets") / f"{name.lower()}.csv"
    elif not is_file_name(name):
        raise unknown("dice set or file", str(name), DICE_SETS)
    with reading(fspath(name)) as text:
        lines = enumerate((line.partition("#")[0] for line in fold(text).splitlines()), 1)
        rows = [(number, _faces(line)) for number, line in lines if line.strip(' \t,;"')]
        if not rows:
            raise InputError("no dice: give a die a line, like a,a,e,e,g,n")
        separated = any(len(faces) > 1 for _, faces in rows[1:])  # or else AAEEGN is like a title
        return tuple(_die(*row) for row in (without_title(rows) if separated else rows))


def as_dice(given: DiceSource) -> DiceSet:
    """Load dice from any of the forms that the public functions take."""
    if isinstance(given, str) or not isinstance(given, Sequence):
        return load_dice(given)
    if not all(
        die and isinstance(die, Sequence) and all(isinstance(f, str) for f in die) for die in given
    ):
        raise InputError(f"a die is its faces, like AAEEGN or a list; not those of {quoted(given)}")
    faces = (_faces(fold(x)) if isinstance(x, str) else [fold(f) or "_" for f in x] for x in given)
    return tuple(_die(number, die) for number, die in enumerate(faces, 1))


def _faces(line: str) -> list[str]:
    """Cut one die's line at its commas, semicolons, tabs or spaces."""
    spaced = all(len(part) <= LONGEST_FACE for part in line.split())
    separator = next((mark for mark in ",;\t" if mark in line), " " if spaced else ",")
    return [face for face in split_cells(line, separator) if face] or ["_"]


def _die(number: int, faces: list[str]) -> LetterDie:
    """Make the die on line `number`, and refuse any face that is not a tile."""
    if len(faces) == 1 and len(faces[0]) > LONGEST_FACE:  # as dice are often listed: AAEEGN
        faces = [face.replace("q", "qu") for face in faces[0]]
    for face in faces:
        if face != "_" and not (is_letters(face) and len(face) <= LONGEST_FACE):
            raise InputError(
                f"line {number}: a face is _ or up to {LONGEST_FACE} letters, not {quoted(face)}"
            )
    return tuple(face.replace("_", "") for face in faces)


def board_size(size: SizeSource | None, dice: DiceSet) -> tuple[int, int]:
    """Read a size. By default it is the largest square that the dice fill, or with no dice 4x4."""
    return as_size((isqrt(len(dice)) or 4) if size is None else size)


def enough_dice(dice: DiceSet, cells: int) -> list[LetterDie]:
    """Take as many whole sets as will fill the cells."""
    check_size(cells)
    return list(dice) * ceil(cells / len(dice))


def roll(
    dice: DiceSource | None = None,
    size: Annotated[SizeSource | None, _SIZE] = None,
    seed: DrawSeed = None,
) -> Board:
    """Shake a board, by default from the published set that suits its size.

    A large board takes several copies of the set.
    """
    rows, columns = board_size(size, own := as_dice(dice or ()))
    cells, rng = rows * columns, random.Random(seed)
    # The set is Boggle's up to 4x4, Super Big Boggle's for 6x6, and otherwise Big Boggle's.
    box = own or load_dice("new" if cells <= 16 else "super-big" if cells == 36 else "big")
    chosen = rng.sample(enough_dice(box, cells), cells)
    return Board(tuple(rng.choice(die) for die in chosen), columns)
