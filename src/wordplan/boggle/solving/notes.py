"""What a player should know about how their board was read and scored."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import Scoring
from wordplan.boggle.solving.solution import Note
from wordplan.core.candidates import Grid
from wordplan.core.errors import quoted
from wordplan.core.text import counted

MOST_SOLVED_TWICE = 2500  # cells


def with_plain_q(board: Board) -> Board | None:
    """The other reading of a board whose typed Q lies beside a U; None for any other board."""
    grid = Grid(board.tiles, board.width)
    beside = (board.tiles[cell] for q in board.assumed_qu for cell in grid.after("", (q,)))
    if not any(tile.startswith("u") for tile in beside):
        return None
    typed = set(board.assumed_qu)
    tiles = tuple("q" if cell in typed else tile for cell, tile in enumerate(board.tiles))
    return replace(board, tiles=tiles, assumed_qu=())


def notes_on(
    board: Board, scoring: Scoring, words: Collection[str], solve: Callable[[Board], set[str]]
) -> Iterator[Note]:
    """The remarks on a board. `words` are its own, and `solve` finds another board's."""
    if board.unused_keys:
        keys = ", ".join(map(quoted, board.unused_keys))
        yield Note(f"the board's text under {keys} was not used", "", "")
    if plain := with_plain_q(board):
        change = "may give other words"
        if len(board.tiles) <= MOST_SOLVED_TWICE:
            change = _difference(set(words), solve(plain))
        if change:
            yield Note(f"the Q beside a U was read as Qu; a plain Q {change}", "q", "plain")
    if not scoring.values_tiles:
        unused = ["the tiles' values"] * bool(board.values)
        unused += ["letter multipliers"] * any(cell.letter > 1 for cell in board.multipliers)
        if unused:
            text = f"these rules score a word by its length, and so ignore {' and '.join(unused)}"
            yield Note(text, "rules", "wordament, word-blitz or ruzzle")


def _difference(before: set[str], after: set[str]) -> str:
    changes = (
        f"{verb} {counted(len(words), 'word')}"
        for verb, words in (("gains", after - before), ("loses", before - after))
        if words
    )
    return " and ".join(changes)
