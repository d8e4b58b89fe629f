"""Cutting strips and patches out of a picture, at any place, size and turn."""

import numpy as np

from wordplan.core.arrays import Array
from wordplan.core.pictures.lattice import Lattice, Spots
from wordplan.core.pictures.letter_grid.network import CAPITAL, HEIGHT, WIDTH, inks, shape_chances
from wordplan.core.pictures.letter_grid.texts import Odds, likely_texts
from wordplan.core.pictures.pixels import interpolated, shrunk

FACTORS = 2, 3, 4, 6, 8, 12, 16, 24, 32  # by which copies are shrunk; few, so that each is reused
COARSER = 0.4  # a copy's pixels may be this much further apart than the points that are sampled
NARROWEST = 0.8  # a strip's reach narrows with its cell, but to no less than this share


class Sampler:
    """A picture, with the smaller copies of it that have been needed."""

    def __init__(self, picture: Array) -> None:
        self.picture, self._copies = picture, {1: np.ascontiguousarray(picture)}

    def copy(self, factor: int) -> Array:
        """Give the picture shrunk by a factor."""
        if factor not in self._copies:
            step = 2 if factor % 2 == 0 else factor
            self._copies[factor] = shrunk(self.copy(factor // step), step)
        return self._copies[factor]

    def colours(self, points: Array, spacing: float) -> Array:
        """Give the colours at points (x, y), each averaged over about the spacing between them."""
        most = min(spacing + COARSER, *self.picture.shape[:2])
        factor = max((x for x in FACTORS if x <= most), default=1)
        x, y = (points[..., n].astype(np.float32) / factor - 0.5 for n in (0, 1))
        return interpolated(self.copy(factor), x, y)

    def holds(self, points: Array) -> Array:
        """Say which of some points (x, y) lie inside the picture."""
        return np.asarray(((points >= 0) & (points <= self.picture.shape[1::-1])).all(axis=-1))

    def read(
        self,
        lattice: Lattice,
        middles: Spots,
        heights: Array | float,
        reaches: Array | float = 0.5,
        degrees: float = 0,
        width: int = WIDTH,
    ) -> list[Odds]:
        """Read the writing around each (row, column), in strips that are turned by some degrees.

        `heights` are those of its capitals, and `reaches` how far it may go each way, in pitches.
        """
        if not len(middles):
            return []
        # A capital is CAPITAL pixels high in a strip, so `scales` is in pitches to a strip's pixel.
        steps, scales = lattice.steps(middles), np.broadcast_to(heights, len(middles)) / CAPITAL
        lengths = np.linalg.norm(steps, axis=2, keepdims=True)
        # Cells that are wider than high do not stretch their letters.
        steps = steps / lengths * lengths[:, 1:] * scales[:, None, None]
        # Lay a strip's pixels out around its middle, turn them, and find them in the picture.
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        offsets = np.stack(np.meshgrid(*(np.arange(n) + 0.5 - n / 2 for n in (width, HEIGHT))), -1)
        points = offsets.reshape(-1, 2) @ (np.array([(cos, sin), (-sin, cos)]) @ steps)
        spacing = float(np.median(lengths[:, 1, 0] * scales))
        strips = self.colours(points + lattice.points(middles)[:, None], spacing)
        wider = np.maximum(lengths[:, 0, 0] / lengths[:, 1, 0], NARROWEST)
        ink = inks(strips.reshape(-1, HEIGHT, width, 3), reaches / scales * wider)
        return [likely_texts(chances) for chances in shape_chances(ink)]
