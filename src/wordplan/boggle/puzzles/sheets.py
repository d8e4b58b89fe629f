"""What is printed of a grid puzzle."""

from collections.abc import Iterable

from wordplan.boggle.drawing import board_lines, directions
from wordplan.boggle.puzzles.grids import GridPuzzle
from wordplan.core.letters import upper
from wordplan.core.sheets import SheetCell, Sheets, wrapped
from wordplan.core.text import counted

RULES = "Trace words through touching cells, sideways or diagonally, using no cell twice."


def grid_sheets(puzzle: GridPuzzle) -> Sheets:
    """Lay out the task and the answers of a puzzle that has a board."""
    assert puzzle.board
    lengths = sorted(len(one.word) for one in puzzle.words)
    words, letters = counted(len(lengths), "word"), ", ".join(map(str, lengths))
    others = f" There are also {len(puzzle.others):,} other words." if puzzle.others[1:] else ""
    also = wrapped(f"Also: {_names(one.word for one in puzzle.others)}") if puzzle.others else []
    return Sheets(
        board=board_lines(puzzle.board),
        cells=[*map(SheetCell, puzzle.board.tiles)],
        width=puzzle.board.width,
        task=f"{RULES} Find {words}, with this many letters: {letters}.{others}",
        blanks=["_ " * length for length in lengths],
        answers=[
            *(f"{upper(one.word)}: {directions(one.paths[0])}" for one in puzzle.words),
            *also,
        ],
    )


def why_no_grid(puzzle: GridPuzzle) -> str:
    """Tell the maker why there is no board, and whether that is proved."""
    if puzzle.status == "unknown":
        return "No board was found in the time, though one may exist. Try a longer --time-limit."
    if puzzle.only_offensive:
        return "Every board that holds these words has an offensive one too; --offensive allows it."
    if len(puzzle.conflict) == 1:
        return f"Proved: no board of this shape holds {_names(puzzle.conflict)}."
    rest = " Without any one of them, the others fit." if puzzle.minimal else ""
    return f"Proved: no board of this shape holds all of {_names(puzzle.conflict)}.{rest}"


def _names(words: Iterable[str]) -> str:
    return ", ".join(map(upper, words))
