"""What is printed of an endgame puzzle.

A *false start* is a first word that loses no tile at once, and still cannot win. A *trap* is a
false start that is longer than every winning first word.
"""

from wordplan.alphabear.puzzles import EndgamePuzzle
from wordplan.alphabear.rules.notation import format_cell
from wordplan.core.letters import upper
from wordplan.core.sheets import SheetCell, Sheets, wrapped
from wordplan.core.text import counted

TILES_A_ROW = 5  # on the printed sheet
RULES = (
    "Spell words, one a turn, until every tile is used. After each word the other tiles' numbers "
    "drop by one, and none may reach 0. Only one set of {vocabulary}words does it."
)


def endgame_sheets(puzzle: EndgamePuzzle, vocabulary: str) -> Sheets:
    """Lay out a puzzle and its answer, for the terminal and for a sheet to print."""
    tiles, turns = puzzle.position.tiles, puzzle.plan.turns
    turn_of = {tile: number for number, turn in enumerate(turns, 1) for tile in turn.tiles}
    trap = f" The longest, {upper(puzzle.trap)}, is a trap." if puzzle.trap else ""
    words = [f"{number}. {upper(word)}" for number, word in enumerate(puzzle.solution, 1)]
    return Sheets(
        board=[" ".join(map(format_cell, tiles))],
        cells=[
            SheetCell(tile.letters, str(tile.timer), f", turn {turn_of[index]}")
            for index, tile in enumerate(tiles)
        ],
        width=TILES_A_ROW,
        task=RULES.format(vocabulary=(f"{vocabulary} " if vocabulary != "all" else "")),
        blanks=[f"{n}. {'_' * 24}" for n in range(1, len(turns) + 2)],  # a spare hides the count
        answers=[*words, *wrapped(f"It has {counted(puzzle.false_starts, 'false start')}.{trap}")],
    )
