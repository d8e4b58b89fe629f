"""Dice, and boards rolled from them."""

import random
from collections.abc import Sequence
from math import isqrt
from os import PathLike, fspath
from pathlib import Path

from wordplan.boggle.notation.arguments import SizeSource, as_size
from wordplan.boggle.notation.forms import split_cells, without_title
from wordplan.boggle.rules.board import Board, check_size
from wordplan.core.errors import InputError, quoted, unknown
from wordplan.core.files import names_a_file, reading
from wordplan.core.letters import fold, is_letters

Die = tuple[str, ...]  # its faces; "" is a blocker
Dice = tuple[Die, ...]
DiceSource = str | PathLike[str] | Sequence[Sequence[str]]  # a set's name, a file, or the faces

DICE_SETS = ("classic", "new", "big", "super-big")
LONGEST_FACE = 4  # anything longer is a heading or a remark


def load_dice(name: str | PathLike[str]) -> Dice:
    """A published set (classic, new, big, super-big), or a file with a die a line."""
    if isinstance(name, str) and name.lower() in DICE_SETS:
        name = Path(__file__).with_name("dice_sets") / f"{name.lower()}.csv"
    elif not (
        isinstance(name, PathLike) or (isinstance(name, str) and names_a_file(name, "/" in name))
    ):
        raise unknown("dice set or file", str(name), DICE_SETS)
    with reading(fspath(name)) as text:
        lines = enumerate((line.partition("#")[0] for line in fold(text).splitlines()), 1)
        rows = [(number, _faces(line)) for number, line in lines if line.strip(' \t,;"')]
        separated = any(len(faces) > 1 for _, faces in rows[1:])
        dice = tuple(_die(*row) for row in (without_title(rows) if separated else rows))
        if not dice:
            raise InputError("no dice: give a die a line, like a,a,e,e,g,n")
    return dice


def as_dice(given: DiceSource) -> Dice:
    if isinstance(given, str) or not isinstance(given, Sequence):
        return load_dice(given)
    if not all(
        die and isinstance(die, Sequence) and all(isinstance(f, str) for f in die) for die in given
    ):
        raise InputError(f"a die is its faces, like AAEEGN or a list; not those of {quoted(given)}")
    faces = (
        _faces(fold(die)) if isinstance(die, str) else [fold(f) or "_" for f in die]
        for die in given
    )
    return tuple(_die(number, die) for number, die in enumerate(faces, 1))


def _faces(line: str) -> list[str]:
    spaced = all(len(part) <= LONGEST_FACE for part in line.split())
    separator = next((mark for mark in ",;\t" if mark in line), " " if spaced else ",")
    return [face for face in split_cells(line, separator) if face] or ["_"]


def _die(number: int, faces: list[str]) -> Die:
    if len(faces) == 1 and len(faces[0]) > LONGEST_FACE:  # as dice are often listed: AAEEGN
        faces = [face.replace("q", "qu") for face in faces[0]]
    for face in faces:
        if face != "_" and not (is_letters(face) and len(face) <= LONGEST_FACE):
            raise InputError(
                f"line {number}: a face is _ or up to {LONGEST_FACE} letters, not {quoted(face)}"
            )
    return tuple(face.replace("_", "") for face in faces)


def usual_dice(size: tuple[int, int] | None) -> Dice:
    cells = size[0] * size[1] if size else 16
    return load_dice("new" if cells <= 16 else "super-big" if cells == 36 else "big")


def usual_size(dice: Dice) -> tuple[int, int]:
    """The largest square that the dice fill; any others are spare."""
    return isqrt(len(dice)), isqrt(len(dice))


def enough_dice(dice: Dice, cells: int) -> list[Die]:
    """As many whole sets as the cells take."""
    check_size(cells)
    return list(dice) * -(-cells // len(dice))


def roll(
    dice: DiceSource | None = None, size: SizeSource | None = None, seed: int | None = None
) -> Board:
    """Shake a board of (rows, columns). A large one takes several copies of the set."""
    shape = None if size is None else as_size(size)
    box = as_dice(dice) if dice else usual_dice(shape)
    rows, columns = shape or usual_size(box)
    rng = random.Random(seed)
    chosen = rng.sample(enough_dice(box, rows * columns), rows * columns)
    return Board(tuple(rng.choice(die) for die in chosen), columns)
