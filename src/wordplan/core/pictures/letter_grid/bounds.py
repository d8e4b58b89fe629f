"""Which rows and columns of a lattice are the board, and which of its edges are in doubt."""

from collections.abc import Sequence
from itertools import groupby, product

import numpy as np

from wordplan.core.pictures.letter_grid.lattice import MOST_CELLS
from wordplan.core.pictures.letter_grid.sites import OFFSETS, SAME_COLOUR, Sites
from wordplan.core.pictures.letter_grid.texts import letter_chance
from wordplan.core.pictures.pixels import At, apart

ALIKE = 0.7  # the likeness of a site that has a tile like the others
LIKELY_LETTER = 0.5  # the chance of a letter that is enough on a tile
PLAIN_LETTER = 0.8  # and one that a piece of a heading seldom reaches
OUTWARDS = {"top": (-1, 0), "left": (0, -1), "bottom": (1, 0), "right": (0, 1)}


def bounds(sites: Sites) -> tuple[range, range]:
    """The rows and the columns. They are empty if no letters lie on the lattice."""
    rows, columns = (range(min(x), max(x) + 1) for x in zip(*sites.lattice.marks))
    for _ in range(MOST_CELLS):
        before = rows, columns
        rows = _longest_run(sites, {r: [(r, c) for c in columns] for r in _wider(rows)})
        columns = _longest_run(sites, {c: [(r, c) for r in rows] for c in _wider(columns)})
        if (rows, columns) == before:
            break
    # A line of letters on other tiles, beside a square board, is the word so far or a heading.
    for side in OUTWARDS if rows and columns and abs(len(rows) - len(columns)) == 1 else ():
        line = outermost(rows, columns, side)
        if len(line) < max(len(rows), len(columns)) and _is_strange(sites, line):
            rest = set(product(rows, columns)).difference(line)
            return _spanned(rest) if rest else (rows, columns)
    return rows, columns


def _spanned(some: set[At]) -> tuple[range, range]:
    rows, columns = (range(min(x), max(x) + 1) for x in zip(*some))
    return rows, columns


def _wider(lines: range) -> range:
    return range(lines.start - 1, lines.stop + 1) if lines else lines


def _longest_run(sites: Sites, lines: dict[int, list[At]]) -> range:
    sites.odds([at for line in lines.values() for at in line])  # all at once is quicker
    runs = [[*run] for on, run in groupby(lines, lambda n: _belongs(sites, lines[n])) if on]
    return range(run[0], run[-1] + 1) if (run := max(runs, key=len, default=[])) else range(0)


def _belongs(sites: Sites, line: Sequence[At]) -> bool:
    """Say whether a row or column is part of the board.

    It takes letters in most of its sites, or one plain letter on a tile like the others. Where it
    has neither the board's marks nor its tiles it may be a heading, so its letters must be plain.
    """
    chances = dict(zip(line, map(letter_chance, sites.odds(line))))
    marked = [at for at in line if at in sites.lattice.marks]
    least = PLAIN_LETTER if line and not marked and _is_strange(sites, line) else LIKELY_LETTER
    return sum(x > least for x in chances.values()) > len(line) / 2 or any(
        chances[at] > PLAIN_LETTER and sites.likeness(at) > ALIKE for at in marked
    )


def _is_strange(sites: Sites, line: Sequence[At]) -> bool:
    return not sites.dice and max(map(sites.likeness, line)) < 0.3


def outermost(rows: range, columns: range, side: str) -> list[At]:
    end = 0 if side in ("top", "left") else -1
    lines = ([rows[end]], columns) if side in ("top", "bottom") else (rows, [columns[end]])
    return [*product(*lines)]


def doubtful_edges(sites: Sites, rows: range, columns: range) -> tuple[str, ...]:
    return tuple(side for side in OUTWARDS if _is_doubtful(sites, rows, columns, side))


def _is_doubtful(sites: Sites, rows: range, columns: range, side: str) -> bool:
    """Whether the board may go on beyond this edge, or end before it."""
    (down, across), line = OUTWARDS[side], outermost(rows, columns, side)
    beyond = [(row + down, column + across) for row, column in line]
    letters = [at for at, odds in zip(beyond, sites.odds(beyond)) if letter_chance(odds) > 0.4]
    tiles = [at for at in beyond if _shows_tile(sites, at, (down, across))]
    if max(len(letters), len(tiles)) >= len(line) / 2 or set(letters) & set(tiles):
        return True
    # Most boards are square. One that falls short of it may be cut, or run under a banner.
    missing = len(line) - min(len(rows), len(columns))
    if missing:
        return bool(tiles) or _page_share(sites, beyond) < (0.97 if missing == 1 else 0.7)
    sparse = sum(map(letter_chance, sites.odds(line))) < len(line) / 2
    return len(rows) != len(columns) and (sparse or _is_strange(sites, line))


def _shows_tile(sites: Sites, at: At, outwards: At) -> bool:
    """Whether the near part of a site is as on a tile, and not as between the tiles."""
    near = (OFFSETS @ outwards < -0.62 * sites.capital) & sites.in_view(at)
    face = near & (apart(sites.usual, sites.between) > SAME_COLOUR)
    return bool(face.sum() >= 10 and sites.unlike(at)[near].mean() < 0.2)


def _page_share(sites: Sites, line: Sequence[At]) -> float:
    """How much of these sites is coloured like what lies between the tiles, if they are in view."""
    if np.mean([sites.in_view(at) for at in line]) < 0.5:
        return 0
    pixels = np.concatenate([sites.patch(at)[sites.in_view(at)] for at in line])
    return float((apart(pixels, sites.between) < SAME_COLOUR).mean())
