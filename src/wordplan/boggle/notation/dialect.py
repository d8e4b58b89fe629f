"""What a game's rules change in how its boards are typed."""

import re
from typing import Literal, NamedTuple

from wordplan.boggle.notation.cells import HOLES, Lines, Rows, one_each, runs
from wordplan.boggle.rules.tiles import WILDCARD
from wordplan.core.letters import fold

Q = Literal["qu", "plain", "either"]


def tile_meant(cell: str, q: Q) -> str:
    """The tile that a written cell stands for. A ligature is one tile of two letters."""
    if cell in ("_", " ", *HOLES):
        return ""
    cell = fold(cell).replace("ŀl", "l·l")
    meaning = {"?": WILDCARD} | {"qu": {"q": "qu"}, "plain": {}, "either": {"qu": "q"}}[q]
    return "/".join(meaning.get(face.strip(), face.strip()) for face in cell.split("/"))


class Dialect(NamedTuple):
    q: Q | None = None  # None: as is usual for the form in which the board is written
    blank_tiles: str = ""  # what a tile may show that spells nothing
    shapes: tuple[str, ...] = ()  # boards with holes, like "_x_/xxx", whose holes need no typing

    def without_blanks(self, text: str) -> str:
        """With a blocker for each tile that spells nothing."""
        return text.translate(dict.fromkeys(map(ord, self.blank_tiles), "_"))

    def shaped(self, rows: Rows) -> Rows | None:
        """With the holes of the shape that has these rows, or as many cells as this one row."""
        lengths = [len(row) for _, row in rows]
        for shape in self.shapes:
            if lengths in ([row.count("x") for row in shape.split("/")], [shape.count("x")]):
                cells = (cell for _, row in rows for cell in row)
                return [
                    (number, [next(cells) if mark == "x" else "_" for mark in row])
                    for number, row in enumerate(shape.split("/"), 1)
                ]
        return None

    def shaped_lines(self, lines: Lines) -> Rows | None:
        """The same for letters, however they are spaced, in which no hole is marked."""
        if not self.shapes or any(re.search(rf"[\d_{re.escape(HOLES)}]", x) for _, x in lines):
            return None
        letters = [(n, "".join(runs(line))) for n, line in lines if runs(line)]
        readings = ([(n, one_each(row, join)) for n, row in letters] for join in (False, True))
        return next(filter(None, map(self.shaped, readings)), None)
