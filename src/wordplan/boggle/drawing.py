"""A board and a word's path, as text or as SVG."""

from __future__ import annotations

import re
from collections.abc import Collection
from itertools import pairwise
from typing import TYPE_CHECKING

from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.tiles import has_choice
from wordplan.core.letters import upper
from wordplan.core.text import counted

if TYPE_CHECKING:
    from wordplan.boggle.solving.solution import Path, Word

MOST_DRAWN = 2500  # cells; a larger board is shown by its corner
MOST_REDRAWN = 400  # cells; on a larger board, -v draws only around the word
MOST_DOUBTS = 12


def tile_name(tile: str) -> str:
    """Qu, Re-, -Ing, B/C."""
    return re.sub(r"(?:^|(?<=[/-]))\w", lambda first: upper(first[0]), tile)


def cell_marks(board: Board, cell: int) -> str:
    """A tile's own value, and its cell's multiplier: "4:dl"."""
    value = board.values[cell] if board.values else None
    multiplier = str(board.multipliers[cell]) if board.multipliers else "."
    return ("" if value is None else str(value)) + ("" if multiplier == "." else f":{multiplier}")


def choices(board: Board, word: Word, path: Path) -> str:
    """What the path's wildcards and either tiles took, like " (*=A, B/C=C)"; or nothing."""
    tiles = (board.tiles[row * board.width + column] for row, column in path)
    taken = zip(tiles, word.letters[word.paths.index(path)] if word.letters else ())
    told = ", ".join(f"{tile_name(t)}={upper(letters)}" for t, letters in taken if has_choice(t))
    return told and f" ({told})"


def route(path: Path) -> str:
    """The first cell, and an arrow for each step."""
    (row, column), steps = path[0], pairwise(path)
    arrows = "".join("↖↑↗← →↙↓↘"[3 * (c - a + 1) + d - b + 1] for (a, b), (c, d) in steps)
    return f"row {row + 1}, column {column + 1} {arrows}"


def board_lines(board: Board, path: Collection[tuple[int, int]] | None = None) -> list[str]:
    """The board; with a path, only its cells are in capitals."""
    rows, columns = range(len(board.tiles) // board.width), range(board.width)
    if path and len(board.tiles) > MOST_REDRAWN:
        rows, columns = (range(min(line), max(line) + 1) for line in zip(*path))
    elif len(board.tiles) > MOST_DRAWN:
        rows, columns = rows[:20], columns[:20]

    def shown(row: int, column: int) -> str:
        tile = board.tiles[row * board.width + column] or "_"
        tile = "q(u)" if board.q_either and tile == "q" else tile
        if path is None:
            return tile_name(tile) + cell_marks(board, row * board.width + column)
        return upper(tile) if (row, column) in path else tile

    cells = [[shown(row, column) for column in columns] for row in rows]
    size = max(len(cell) for row in cells for cell in row)
    return [" ".join(cell.ljust(size) for cell in row).rstrip() for row in cells]


def doubt_lines(board: Board) -> list[str]:
    """Say what to check against the picture that the board was read from, a line for each."""
    lines = [*board.warnings]
    for cell, others, about in board.doubts[:MOST_DOUBTS]:
        row, column = divmod(cell, board.width)
        read = tile_name(board.tiles[cell] or "_") + cell_marks(board, cell)
        line = f"row {row + 1}, column {column + 1}, read as {read}"
        if about != "letter":
            line += f"; check its {about}"
        elif others:
            line += f"; perhaps {' or '.join(tile_name(x or '_') for x in others[:2])}"
        lines.append(line)
    if more := len(board.doubts[MOST_DOUBTS:]):
        lines.append(counted(more, "more cell"))
    lines += (f"the board may not end at its {side} edge" for side in board.doubtful_edges)
    return [f"doubtful: {line}" for line in lines]


def path_svg(board: Board, word: Word | None) -> str:
    from wordplan.core import svg
    from wordplan.core.svg import CELL

    path = word.paths[0] if word else ()
    shapes, letters = [], []
    for place, tile in enumerate(board.tiles):
        cell = divmod(place, board.width)
        on_path = "#5fcf9f" if path[:1] == (cell,) else "#cdeedd" if cell in path else None
        shapes.append(svg.square(*cell, on_path or (svg.TILE_COLOUR if tile else svg.STONE_COLOUR)))
        letters.append(
            svg.text(*cell, 41, 26 if len(tile) < 4 else 84 // len(tile), tile_name(tile))
        )
        if marks := cell_marks(board, place):
            letters.append(svg.text(*cell, 56, 10, marks.replace(":", " ").strip().upper()))
    points = " ".join(f"{c * CELL + CELL // 2},{r * CELL + CELL // 2}" for r, c in path)
    shapes.append(
        f'<polyline points="{points}" fill="none" stroke="#1a7f37" stroke-opacity="0.4" '
        'stroke-width="9" stroke-linejoin="round" stroke-linecap="round"/>'
    )
    captions = [f"{upper(word.word)}: {word.score}{choices(board, word, path)}"] if word else []
    return svg.page(board.width, len(board.rows), shapes + letters, captions)
