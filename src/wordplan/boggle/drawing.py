"""Drawing a board and a path on it, as text or as SVG."""

import re
from itertools import pairwise

from wordplan.boggle.rules.board import Board, CellPath
from wordplan.core.letters import upper
from wordplan.core.text import first_doubts

# These keep the output to what a person can take in.
MOST_DRAWN, CORNER = 2500, 20  # a board of more cells is shown by its first rows and columns
MOST_REDRAWN = 400  # on a board of more cells, only the part around a path is drawn

ARROWS = "↖↑↗← →↙↓↘"  # by the step that they make, laid out as three rows of three
FIRST_CELL_COLOUR, PATH_CELL_COLOUR = "#5fcf9f", "#cdeedd"


def tile_name(tile: str) -> str:
    """Write a tile as games print it: Qu, Re-, -Ing, B/C."""
    return re.sub(r"(?:^|(?<=[/-]))\w", lambda first: upper(first[0]), tile)


def directions(path: CellPath) -> str:
    """Describe a path by its first cell, and an arrow for each step."""
    (row, column), steps = path[0], pairwise(path)
    arrows = "".join(ARROWS[3 * (c - a + 1) + d - b + 1] for (a, b), (c, d) in steps)
    return f"row {row + 1}, column {column + 1} {arrows}"


def board_lines(board: Board, path: CellPath = ()) -> list[str]:
    """Draw a board as text. If there is a path, only its cells are in capitals."""
    rows, columns = range(board.height), range(board.width)
    if path and len(board.tiles) > MOST_REDRAWN:
        rows, columns = (range(min(line), max(line) + 1) for line in zip(*path))
    elif len(board.tiles) > MOST_DRAWN:
        rows, columns = rows[:CORNER], columns[:CORNER]

    def shown(row: int, column: int) -> str:
        """Write one cell."""
        cell = board.cell(row * board.width + column)
        tile = "q(u)" if board.q_either and cell.tile == "q" else cell.tile or "_"
        if not path:
            return tile_name(tile) + cell.marks
        return upper(tile) if (row, column) in path else tile

    cells = [[shown(row, column) for column in columns] for row in rows]
    size = max(len(cell) for row in cells for cell in row)
    return [" ".join(cell.ljust(size) for cell in row).rstrip() for row in cells]


def doubt_lines(board: Board) -> list[str]:
    """Say what to check against the picture that the board was read from, a line for each."""
    cells = []
    for number, others, about in board.doubts:
        (row, column), cell = divmod(number, board.width), board.cell(number)
        read = tile_name(cell.tile or "_") + cell.marks
        line = f"row {row + 1}, column {column + 1}, read as {read}"
        if about != "letter":
            line += f"; check its {about}"
        elif others:
            line += f"; perhaps {' or '.join(tile_name(x or '_') for x in others[:2])}"
        cells.append(line)
    lines = [*board.warnings, *first_doubts(cells)]
    lines += (f"the board may not end at its {side} edge" for side in board.doubtful_edges)
    return [f"doubtful: {line}" for line in lines]


def path_svg(board: Board, path: CellPath = (), *captions: str) -> str:
    """Draw a board as SVG, with a line along a path."""
    from wordplan.core import svg  # only here, to spare the start of every command

    colours = dict.fromkeys(path, PATH_CELL_COLOUR) | dict.fromkeys(path[:1], FIRST_CELL_COLOUR)
    shapes, letters = [], []  # the letters go last, so as to lie over the line
    for number, cell in enumerate(board.cells):
        at, plain = divmod(number, board.width), svg.TILE_COLOUR if cell.tile else svg.STONE_COLOUR
        shapes.append(svg.square(*at, colours.get(at, plain)))
        letters.append(svg.text(*at, drop=41, size=26, words=tile_name(cell.tile)))
        if marks := cell.marks.replace(":", " ").strip().upper():
            letters.append(svg.text(*at, drop=56, size=10, words=marks))
    middle = svg.CELL // 2
    points = " ".join(f"{c * svg.CELL + middle},{r * svg.CELL + middle}" for r, c in path)
    shapes.append(
        f'<polyline points="{points}" fill="none" stroke="#1a7f37" stroke-opacity="0.4" '
        'stroke-width="9" stroke-linejoin="round" stroke-linecap="round"/>'
    )
    return svg.page(board.width, board.height, shapes + letters, [*captions])
