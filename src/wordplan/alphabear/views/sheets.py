"""What is printed of an endgame puzzle.

A *trap* is a first word that loses no tile at once, and is longer than any that wins.
"""

from collections.abc import Sequence

from wordplan.alphabear.puzzles import LENGTHS, EndgamePuzzle
from wordplan.alphabear.rules import Tile
from wordplan.alphabear.rules.notation import format_cell
from wordplan.core.letters import upper
from wordplan.core.sheets import Sheet, SheetAnswer, SheetGrid

MOST_IN_A_ROW = 6  # tiles, on the printed sheet
RULES = (
    "Spell {count} words, one after another, that use up all the tiles: take them in any order, "
    "but each only once. The number on a tile is its deadline: a tile marked 1 "
    "must be in your first word, a tile marked 2 in your first or second word, and so on."
)


def endgame_sheet(puzzle: EndgamePuzzle, vocabulary: str) -> Sheet:
    """Word a puzzle and its answer, for someone who has never played."""
    tiles, turns = puzzle.position.tiles, puzzle.plan.turns
    rows = -(-len(tiles) // MOST_IN_A_ROW)
    words = "words in our list" if vocabulary == "all" else f"{vocabulary} words"
    trap = f"{upper(puzzle.trap or '')} is a trap: as a first word it fits, but cannot win."
    return Sheet(
        title="Use every tile",
        rules=RULES.format(count=len(turns)),
        board=[" ".join(map(format_cell, tiles))],
        grid=_grid(tiles, -(-len(tiles) // rows)),
        prompts=[""] * len(turns),
        blanks=True,
        note=f"Only one set of {words} does it.",
        answers=[
            SheetAnswer(upper(turn.word), _grid([tiles[at] for at in turn.tiles], LENGTHS[-1]))
            for turn in turns
        ],
        answer_note=trap if puzzle.trap else "",
    )


def _grid(tiles: Sequence[Tile], width: int) -> SheetGrid:
    return SheetGrid([upper(tile.letters) for tile in tiles], width, [x.timer for x in tiles])
