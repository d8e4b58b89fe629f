"""Telling a bear of Alphabear 1 from a button, a banner or a finger that hides a cell.

Bears come in any colour, so a cell counts as cleared only on evidence that no tile can be there:
the page shows where a tile would stand, or the cell is part of a large bear's face.
"""

from functools import cache

import numpy as np

from wordplan.alphabear.picture.grid import Grid
from wordplan.alphabear.picture.looks import LAWN, Look
from wordplan.core.pictures.blobs import blobs
from wordplan.core.pictures.pixels import Array, At, Box, Colour, apart, apart_from_all, sampled

FOOTPRINT = 0.84  # a tile fills a square of so many pitches
DETAIL = 24  # pixels across a footprint
TILE_SIDES = (55, 84, 48), (27, 77, 55), (89, 95, 18), (108, 51, 18)


class Bears:
    """The bears among some cells that are like nothing else that the look knows."""

    def __init__(self, picture: Array, look: Look, grid: Grid, cells: list[At]) -> None:
        self.picture, self.look, self.grid, self.cells = picture, look, grid, cells
        self.footprint, self.faces = cache(self._footprint), cache(self._faces)
        self._block = cache(self._sampled_block)

    def confidence(self, at: At) -> float:
        if self.shows_remains(at):
            return 0.2
        pixels = self.footprint(at)
        page = float((apart(pixels, self.look.page_colours[0]) < 9).mean())
        furry = (apart_from_all(pixels, self.look.bear_colours) < 14).mean() > 0.05
        coloured = (np.ptp(pixels, axis=-1) > 55).mean() > 0.05  # unlike the edge of a grey banner
        if page > 0.025 and (furry or (coloured and page < 0.6)):
            return 1.0
        faces = [face for fur in self.look.bear_colours for face in self.faces(fur)]
        # A hood tops the face. A large bear also ducks as it bounces, and leaves its top row empty.
        share = 1 / 3 if page > 0.6 else 1 / 10
        heads = ((left, top - share * (low - top), right, low) for left, top, right, low in faces)
        return 0.8 * any(_overlap(head, at) > 0.12 for head in heads)

    def shows_remains(self, at: At) -> bool:
        """Whether some of a tile or of the lawn shows, around whatever is in the cell."""
        colours = LAWN, *TILE_SIDES, *(top.colour for top in self.look.tile_colours)
        return bool((apart_from_all(self.footprint(at), colours) < 17).mean() > 0.025)

    def _footprint(self, at: At) -> Array:
        box = self.grid.box(at[0] + self.look.drop, at[1], FOOTPRINT)
        return sampled(self.picture, box, (DETAIL, DETAIL))

    def _sampled_block(self) -> tuple[Array, At]:
        """The rectangle around the cells, at DETAIL pixels to a pitch, and its first cell."""
        rows, columns = zip(*self.cells)
        first = self.grid.box(min(rows) + self.look.drop, min(columns))
        last = self.grid.box(max(rows) + self.look.drop, max(columns))
        across, down = (DETAIL * (max(line) - min(line) + 1) for line in (columns, rows))
        pixels = sampled(self.picture, (*first[:2], *last[2:]), (across, down))
        return pixels, (min(rows), min(columns))

    def _faces(self, fur: Colour) -> list[Box]:
        """In cells. A face is a rectangle of fur with eyes in it; a finger is round and plain."""
        pixels, (row, column) = self._block()
        return [
            (
                column + b.left / DETAIL,
                row + b.top / DETAIL,
                column + b.right / DETAIL,
                row + b.bottom / DETAIL,
            )
            for b in blobs((apart(pixels, fur) < 14).astype(np.int8), DETAIL // 6)
            if b.solid > 0.8 * b.width * b.height
            and _has_eyes(pixels[b.top : b.bottom, b.left : b.right], fur)
        ]


def _has_eyes(face: Array, fur: Colour) -> bool:
    """Whether each half of the face has something dark in it, with fur on all four sides."""
    furry = apart(face, fur) < 14
    dark = face.sum(axis=-1) < 0.75 * sum(fur)
    for axis in (0, 1):
        passed = furry.cumsum(axis)
        dark &= (passed > 0) & (passed < furry.sum(axis, keepdims=True))
    return all(half.any() for half in np.array_split(dark, 2, axis=1))


def _overlap(box: Box, at: At) -> float:
    """The share of a cell that lies in a box, which is measured in cells."""
    across = min(box[2], at[1] + 1) - max(box[0], at[1])
    down = min(box[3], at[0] + 1) - max(box[1], at[0])
    return max(across, 0) * max(down, 0)
