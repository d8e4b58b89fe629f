"""What is printed of a grid puzzle."""

from collections.abc import Iterable

from wordplan.boggle.drawing import board_lines, route
from wordplan.boggle.puzzles.grids import GridPuzzle
from wordplan.core.letters import upper
from wordplan.core.sheets import SheetCell, Sheets, wrapped
from wordplan.core.text import counted

RULES = "Trace words through touching cells, sideways or diagonally, using no cell twice."


def grid_sheets(puzzle: GridPuzzle) -> Sheets:
    assert puzzle.board
    lengths = sorted(len(one.word) for one in puzzle.words)
    wanted = (
        f"{counted(len(lengths), 'word')}, with this many letters: {', '.join(map(str, lengths))}"
    )
    others = f" There are also {counted(len(puzzle.others), 'other word')}."
    also = wrapped(f"Also: {_names(one.word for one in puzzle.others)}") if puzzle.others else []
    return Sheets(
        board=board_lines(puzzle.board),
        cells=[*map(SheetCell, puzzle.board.tiles)],
        width=puzzle.board.width,
        task=f"{RULES} Find {wanted}.{others * (len(puzzle.others) > 1)}",
        blanks=["_ " * length for length in lengths],
        answers=[*(f"{upper(one.word)}: {route(one.paths[0])}" for one in puzzle.words), *also],
    )


def why_no_grid(puzzle: GridPuzzle) -> str:
    if puzzle.status == "unknown":
        return "No board was found in the time, though one may exist. Try a longer --time-limit."
    if puzzle.only_offensive:
        return "Every board that holds these words has an offensive one too; --offensive allows it."
    if len(puzzle.conflict) == 1:
        return f"Proved: no board of this shape holds {_names(puzzle.conflict)}."
    rest = " Without any one of them, the others fit." * puzzle.minimal
    return f"Proved: no board of this shape holds all of {_names(puzzle.conflict)}.{rest}"


def _names(words: Iterable[str]) -> str:
    return ", ".join(map(upper, words))
