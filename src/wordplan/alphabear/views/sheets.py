"""What is printed of an endgame puzzle.

A *trap* is a first word that loses no tile at once, and is longer than any that wins.
"""

from collections.abc import Sequence

from wordplan.alphabear.puzzles import LENGTHS, EndgamePuzzle
from wordplan.alphabear.rules import Tile
from wordplan.alphabear.rules.notation import format_cell
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.sheets import Sheet, SheetAnswer, SheetExample, SheetGrid, kind_of_words

MOST_IN_A_ROW = 6  # tiles, on the printed sheet
RULES = (
    "Use all the tiles to spell {count} words, with each tile in just one word. A tile's number "
    "says how soon you must use it: 1 means in word 1, and 2 means in word 1 or word 2{so_on}."
)
EXAMPLE_TILES = [Tile(letter, 1 if letter in "sn" else 2) for letter in "dsuren"]
EXAMPLE = (
    "Here S and N must be in word 1. So SUN and then RED works. "
    "RED and then SUN does not, because S and N would come too late."
)


def endgame_sheet(puzzle: EndgamePuzzle, lexicon: Lexicon) -> Sheet:
    """Word a puzzle and its answer, for someone who has never played."""
    tiles, turns = puzzle.position.tiles, puzzle.plan.turns
    rows = -(-len(tiles) // MOST_IN_A_ROW)
    trap = f"{upper(puzzle.trap or '')} is a trap: as a first word it fits, but cannot win."
    return Sheet(
        title="Use every tile",
        rules=RULES.format(count=len(turns), so_on=", and so on" * (len(turns) > 2)),
        board=[" ".join(map(format_cell, tiles))],
        grid=_grid(tiles, -(-len(tiles) // rows)),
        prompts=[""] * len(turns),
        blanks=True,
        note=f"Only one set of {kind_of_words(lexicon)}s does it.",
        answers=[
            SheetAnswer(upper(turn.word), _grid([tiles[at] for at in turn.tiles], LENGTHS[-1]))
            for turn in turns
        ],
        answer_note=trap if puzzle.trap else "",
        example=SheetExample(EXAMPLE, _grid(EXAMPLE_TILES, 3)),
    )


def _grid(tiles: Sequence[Tile], width: int) -> SheetGrid:
    letters, timers = [upper(tile.letters) for tile in tiles], [tile.timer for tile in tiles]
    return SheetGrid(letters, width, timers, "by word")
