"""Cutting strips and patches out of a picture, at any place, size and turn."""

from collections.abc import Sequence

import numpy as np

from wordplan.core.pictures.letter_grid.ink import CAPITAL, HEIGHT, WIDTH, inks
from wordplan.core.pictures.letter_grid.lattice import Lattice
from wordplan.core.pictures.letter_grid.network import shape_chances
from wordplan.core.pictures.letter_grid.texts import Odds, likely_texts
from wordplan.core.pictures.pixels import Array, shrunk


class Sampler:
    """A picture, with the smaller copies of it that have been needed."""

    def __init__(self, picture: Array) -> None:
        self.picture, self._copies = picture, {1: np.ascontiguousarray(picture)}

    def copy(self, factor: int) -> Array:
        if factor not in self._copies:
            half = factor % 2 == 0 and factor > 2
            source = self.copy(factor // 2) if half else self.picture
            self._copies[factor] = shrunk(source, 2 if half else factor)
        return self._copies[factor]

    def at(self, points: Array, spacing: float) -> Array:
        """The colours at points (x, y) that are about so far apart. Edges run on for ever."""
        most = min(spacing + 0.4, *self.picture.shape[:2])
        factor = max((x for x in (2, 3, 4, 6, 8, 12, 16, 24, 32) if x <= most), default=1)
        height, width, _ = (copy := self.copy(factor)).shape
        x, y = (
            np.clip(points[..., n].astype(np.float32) / factor - 0.5, 0, side - 1)
            for n, side in enumerate((width, height))
        )
        left, top, flat = x.astype(np.intp), y.astype(np.intp), copy.reshape(-1, 3)
        right, across, down = np.minimum(left + 1, width - 1), x[..., None] % 1, y[..., None] % 1
        upper, lower = (
            flat.take(row + left, axis=0) * (1 - across) + flat.take(row + right, axis=0) * across
            for row in (top * width, np.minimum(top + 1, height - 1) * width)
        )
        colours: Array = upper + (lower - upper) * down
        return colours

    def holds(self, points: Array) -> Array:
        return np.asarray(((points >= 0) & (points <= self.picture.shape[1::-1])).all(axis=-1))

    def read(
        self,
        lattice: Lattice,
        middles: Array | Sequence[tuple[float, float]],
        heights: Array | float,
        reaches: Array | float = 0.5,
        degrees: float = 0,
        width: int = WIDTH,
    ) -> list[Odds]:
        """What is written around each (row, column), so high and so far each way, in pitches."""
        if not len(middles):
            return []
        steps, scales = lattice.steps(middles), np.broadcast_to(heights, len(middles)) / CAPITAL
        lengths = np.linalg.norm(steps, axis=2, keepdims=True)
        # Cells that are wider than high do not stretch their letters.
        steps = steps / lengths * lengths[:, 1:] * scales[:, None, None]
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        offsets = np.stack(np.meshgrid(*(np.arange(n) + 0.5 - n / 2 for n in (width, HEIGHT))), -1)
        points = offsets.reshape(-1, 2) @ (np.array([(cos, sin), (-sin, cos)]) @ steps)
        spacing = float(np.median(lengths[:, 1, 0] * scales))
        strips = self.at(points + lattice.points(middles)[:, None], spacing)
        wider = np.maximum(lengths[:, 0, 0] / lengths[:, 1, 0], 0.8)
        ink = inks(strips.reshape(-1, HEIGHT, width, 3), reaches / scales * wider)
        return [likely_texts(chances) for chances in shape_chances(ink)]
