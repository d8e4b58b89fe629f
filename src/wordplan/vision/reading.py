"""A whole board: what each cell of the grid is, and where the board ends."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice, product
from pathlib import Path
from statistics import fmean
from typing import cast

import numpy as np
from PIL import Image

from wordplan.alphabear.cells import Mark, Special, Tile
from wordplan.alphabear.notation import parse_cell
from wordplan.alphabear.position import Position
from wordplan.candidates.usages import Array
from wordplan.support.errors import InputError, located
from wordplan.support.files import MAX_PICTURE_BYTES, label, read_bytes
from wordplan.vision.grid import Grid, Spot, grids
from wordplan.vision.looks import INK, PATCH, PATCH_SPAN, Look, known_looks
from wordplan.vision.pictures import Box, apart, open_picture, sampled, without_frame
from wordplan.vision.tiles import (
    SAME_FACE,
    Guess,
    face_colour,
    falling,
    nearest_face,
    read_numbers,
    read_tiles,
    tile_pixels,
)

DOUBTFUL = 0.5
MOST_CELLS = 40  # on a side of the lattice
BACKGROUND_TOLERANCE = 15
NO_BOARD = "no Alphabear board was found in the picture"

At = tuple[int, int]


@dataclass(frozen=True)
class Reading:
    position: Position
    confidence: tuple[float, ...]  # by cell, from 0 to 1
    look: str
    grid: Grid
    warnings: tuple[str, ...] = ()  # about the board as a whole

    @property
    def doubtful(self) -> list[int]:
        """Places, in reading order."""
        return [place for place, sure in enumerate(self.confidence) if sure < DOUBTFUL]


def read_screenshot(source: bytes | str | Path) -> Reading:
    """From a picture's bytes, or its file. Raises InputError if it has no board."""
    if isinstance(source, bytes):
        return read_picture(open_picture(source), known_looks())
    data, looks = read_bytes(source, MAX_PICTURE_BYTES), known_looks()
    with located(label(source)):
        return read_picture(open_picture(data), looks)


def read_picture(picture: Image.Image, looks: Sequence[Look]) -> Reading:
    def merit(found: Reading) -> float:
        """Sure tiles speak for a look, and unsure cells against it."""
        return (
            sum(found.confidence[place] for place in found.position.places)
            - len(found.doubtful) / 4
        )

    frame, readings = without_frame(picture), list[Reading]()
    for look in looks:
        tries = (_Lattice(picture, frame, look, *found).reading() for found in grids(picture, look))
        readings += islice(filter(None, tries), 1)
    if not readings:
        raise InputError(NO_BOARD)
    return max(readings, key=merit)


def patch_of(picture: Image.Image, grid: Grid, look: Look, cell: At) -> Array:
    return sampled(picture, grid.box(cell[0] + look.drop, cell[1], PATCH_SPAN), (PATCH, PATCH))


def _sides(rows: range, columns: range) -> dict[str, list[At]]:
    """The lines of cells just outside a block."""
    return {
        "top": [(rows.start - 1, column) for column in columns],
        "left": [(row, columns.start - 1) for row in rows],
        "bottom": [(rows.stop, column) for column in columns],
        "right": [(row, columns.stop) for row in rows],
    }


def _run(lines: range, support: Sequence[float]) -> range:
    """The lines on both sides of line 0, up to the first that does not belong."""
    weak = [line for line, share in zip(lines, support) if share <= 0.5]
    start = max((line + 1 for line in weak if line < 0), default=lines.start)
    return range(start, min((line for line in weak if line > 0), default=lines.stop))


class _Lattice:
    """Cells are looked at only as the board is found to reach them."""

    def __init__(
        self, picture: Image.Image, frame: Box, look: Look, grid: Grid, spots: Sequence[Spot]
    ) -> None:
        near = (at for at in map(grid.cell_of, spots) if at and max(map(abs, at)) < MOST_CELLS / 2)
        self.faces = {(0, 0), *near}
        self.picture, self.frame, self.look, self.grid = picture, frame, look, grid
        self.patch = cache(partial(patch_of, picture, grid, look))
        self.pixels = cache(partial(tile_pixels, picture, grid))
        self.likeness = cache(self._likeness)
        self.filled, self.is_known = cache(self._filled), cache(self._is_known)
        known = b"".join(sample.pixels for sample in look.cells)
        self.samples = (
            np.frombuffer(known, np.uint8).reshape(-1, PATCH, PATCH, 3).astype(np.float32)
        )

    def reading(self) -> Reading | None:
        rows, columns, warnings = self._extent()
        cells = list(product(rows, columns))
        guesses = self._guesses(cells)
        tiles = [guess.confidence for guess in guesses if isinstance(guess.cell, Tile)]
        unsure = sum(guess.confidence < DOUBTFUL for guess in guesses)
        if len(cells) < 2 or max(tiles, default=0) < 0.25 * self.look.exact_font or not tiles:
            return None
        if unsure > max(0.6 * len(cells), len(tiles)):
            return None
        position = Position(tuple(guess.cell for guess in guesses), len(columns))
        sure = tuple(round(guess.confidence, 2) for guess in guesses)
        return Reading(
            position, sure, self.look.name, self.grid.moved(rows[0], columns[0]), warnings
        )

    def _likeness(self, cell: At) -> dict[str, float]:
        """For each kind of cell that the look has, the share of the patch that differs from it."""
        shares = np.clip(apart(self.samples, self.patch(cell)) / 14 - 0.8, 0, 1).mean(axis=(1, 2))
        found: dict[str, float] = {}
        for share, sample in sorted(
            zip(shares.tolist(), self.look.cells), key=lambda both: both[0]
        ):
            found.setdefault(sample.cell, share)
        return found

    def _visible(self, cell: At) -> Array:
        """Which samples of its patch lie inside the picture's frame."""
        left, top, right, bottom = self.grid.box(cell[0] + self.look.drop, cell[1], PATCH_SPAN)
        steps = (np.arange(PATCH) + 0.5) / PATCH
        x, y = left + steps * (right - left), top + steps * (bottom - top)
        return np.outer(
            (self.frame[1] < y) & (y < self.frame[3]), (self.frame[0] < x) & (x < self.frame[2])
        )

    def _filled(self, cell: At) -> float:
        """The share of the cell that shows something other than the background."""
        gaps = np.min([apart(self.patch(cell), colour) for colour in self.look.backgrounds], axis=0)
        return float(((gaps > BACKGROUND_TOLERANCE) & self._visible(cell)).mean())

    def _is_known(self, cell: At) -> bool:
        """Whether it is plainly a cell of a board, and not a bear, which could be anything."""
        if self._visible(cell).mean() < 0.6 or self.filled(cell) < 0.3:
            return False
        kinds = (share for name, share in self.likeness(cell).items() if name != "@")
        colour = np.median(self.patch(cell)[: PATCH * 2 // 3].reshape(-1, 3), axis=0)
        return min(kinds, default=1) < 0.35 or nearest_face(colour, self.look)[1] < SAME_FACE * 0.7

    def _support(self, line: Sequence[At]) -> float:
        """Above 0.5 if a row or column belongs to the board. A hat or an ear fills far less."""
        if not self.faces.isdisjoint(line):
            return 1.5
        filled = np.array([self.filled(cell) for cell in line])
        known = np.array([self.is_known(cell) for cell in line])
        return float(max(known.mean() * 1.3, np.minimum(filled / 0.5 + known, 1).mean() ** 2))

    def _extent(self) -> tuple[range, range, tuple[str, ...]]:
        """A narrow strip may grow off the board, along a bear that speaks; full lines undo that."""
        rows, columns = self._grown()
        for _ in range(2):
            rows = _run(rows, [self._support([(r, c) for c in columns]) for r in rows])
            columns = _run(columns, [self._support([(r, c) for r in rows]) for c in columns])
        if len(rows) == len(columns) - 1 and self._is_sparse_top(rows.start - 1, columns):
            rows = range(rows.start - 1, rows.stop)
        last = _sides(*(range(lines.start + 1, lines.stop - 1) for lines in (rows, columns)))
        unsure = [
            side
            for side, line in _sides(rows, columns).items()
            if self._support(line) > 0.36 or self._is_cut(line) or self._is_cut(last[side])
        ]
        return (
            rows,
            columns,
            tuple(f"the board may go on beyond its {side} edge" for side in unsure),
        )

    def _is_sparse_top(self, row: int, columns: range) -> bool:
        """A large bear ducks as it bounces, and leaves the top row of a square board half empty."""
        bears, above = ([self.filled((r, column)) for column in columns] for r in (row, row - 1))
        return sum(share > 0.35 for share in bears) >= 2 and max(above) < 0.3

    def _grown(self) -> tuple[range, range]:
        """From the faces outwards: the best line each time, and of equals the longest."""
        rows, columns = (range(min(line), max(line) + 1) for line in zip(*self.faces))
        while max(len(rows), len(columns)) < MOST_CELLS:
            sides = _sides(rows, columns)
            merits = {x: (round(self._support(line), 1), len(line)) for x, line in sides.items()}
            if merits[best := max(merits, key=merits.__getitem__)][0] <= 0.5:
                break
            rows = range(rows.start - (best == "top"), rows.stop + (best == "bottom"))
            columns = range(columns.start - (best == "left"), columns.stop + (best == "right"))
        return rows, columns

    def _is_cut(self, line: Sequence[At]) -> bool:
        """Whether the picture ends part of the way through cells that have something in them."""
        seen = fmean(self._visible(cell).mean() for cell in line) if line else 0
        return 0.1 < seen < 0.8 and fmean(map(self.filled, line)) > 0.7 * seen

    def _guesses(self, cells: Sequence[At]) -> list[Guess]:
        guesses = {cell: self._plain(cell) for cell in cells}
        maybe = [cell for cell in cells if min(self.likeness(cell).values(), default=1) > 0.12]
        for cell, found in zip(maybe, read_tiles([*map(self.pixels, maybe)], self.look)):
            gap = nearest_face(face_colour(self.pixels(cell), self.look), self.look)[1]
            if found.misfit < (0.75 if gap < SAME_FACE else 0.35) and found.misfit < 2 * min(
                self.likeness(cell).values(), default=1
            ):
                guesses[cell] = Guess(found.tile, found.confidence)
            elif gap < SAME_FACE * 0.6 and guesses[cell].cell is Mark.CLEARED:
                guesses[cell] = Guess(Mark.CLEARED, 0.4)
        numbered = [c for c in cells if getattr(guesses[c].cell, "numbered", False)]
        for cell, (number, sure) in zip(
            numbered, read_numbers([*map(self.pixels, numbered)], self.look)
        ):
            kind, plain = cast(type[Special], type(guesses[cell].cell)), guesses[cell].confidence
            same = min(self.likeness(cell).values()) < 0.01
            guesses[cell] = (
                guesses[cell] if same and sure < DOUBTFUL else Guess(kind(number), min(plain, sure))
            )
        return [guesses[cell] for cell in cells]

    def _plain(self, cell: At) -> Guess:
        """Taking it not to be a tile. What is like nothing known is a bear."""
        kinds: dict[str, tuple[str, float]] = {}
        for name, share in self.likeness(cell).items():
            kinds.setdefault(re.sub(r"(?<=[a-z])[0-9]+", "", name), (name, share))
        (name, least), (_, second), *_ = *kinds.values(), ("@", 1.0), ("@", 1.0)
        whole = float(self._visible(cell).mean() > 0.6)
        if least < 0.5:
            # A bare lawn has no picture that we could have drawn badly.
            fit = falling(least, 0.1, 0.3) if name == "?" else falling(least, 0.3, 0.55)
            sure = min(fit, falling(least - second, -0.08, 0))
            return Guess(parse_cell(name), sure * whole)
        # In a look that we were taught, it may as well be a cell that we were never shown.
        bear = falling(-least, -0.62, -0.45) if self.look.exact_font else 0.4
        bear = min(bear, falling(-self.filled(cell), -0.12, 0), 1 - 0.6 * self._is_covered(cell))
        return Guess(Mark.CLEARED, bear * whole)

    def _is_covered(self, cell: At) -> bool:
        """Whether its flanks are those of a tile, a lawn or a stone, with something between."""
        flanks = self.pixels(cell)[
            INK * 5 // 16 : INK * 5 // 8, [INK * 3 // 32, -INK * 3 // 32 - 1]
        ]
        grounds = (np.median(sample.reshape(-1, 3), axis=0) for sample in self.samples)
        kinds = [ground for ground, x in zip(grounds, self.look.cells) if x.cell != "@"]
        colours = [*kinds, *(np.array(face.colour) for face in self.look.faces)]
        return any((apart(flanks, colour) < 10).mean() > 0.7 for colour in colours)
