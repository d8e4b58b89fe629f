"""What is printed of a grid puzzle."""

from collections.abc import Iterable
from typing import Literal

from wordplan.boggle.drawing import board_lines, directions
from wordplan.boggle.puzzles.grids import GridPuzzle
from wordplan.boggle.puzzles.orders import GridOrder
from wordplan.core.letters import upper
from wordplan.core.lexicon.typed import Entry
from wordplan.core.sheets import Sheet, SheetAnswer, SheetGrid
from wordplan.core.text import counted

GivenAs = Literal["words", "clues", "lengths"]  # what a sheet gives of the maker's words

TASKS = {
    "words": "Find each word in the grid",
    "clues": "Find the answer to each clue in the grid",
    "lengths": "Find a word of each length in the grid",
}
RULES = (
    "{task}, by moving from letter to letter: up, down, sideways or diagonally. "
    "A path may turn, but may not use the same square twice in one word."
)


def grid_sheet(puzzle: GridPuzzle, order: GridOrder, show: GivenAs) -> Sheet:
    """Word the task and the answers of a puzzle that has a board."""
    assert puzzle.board
    key, vocabulary = order.own.key, order.lexicon.vocabulary
    paths = {key(one.word): one.paths[0] for one in puzzle.words}
    entries = [*order.entries]
    if show == "lengths":
        entries.sort(key=lambda entry: len(key(entry.word)))

    def prompt(entry: Entry) -> str:
        """Give what the sheet says of one word."""
        if show == "words":
            return entry.word
        letters = counted(len(key(entry.word)), "letter")
        return f"{entry.clue} ({letters})" if show == "clues" and entry.clue else letters

    grid = SheetGrid([upper(tile) for tile in puzzle.board.tiles], puzzle.board.width)
    others = counted(
        len(puzzle.others), "other word" if vocabulary == "all" else f"other {vocabulary} word"
    )
    more = (
        f"Finished? Look for more: we count {others} of {order.scoring.shortest} or more letters."
    )
    return Sheet(
        title="Word grid",
        rules=RULES.format(task=TASKS[show]),
        board=board_lines(puzzle.board),
        grid=grid,
        prompts=[*map(prompt, entries)],
        blanks=show != "words",
        note=more if puzzle.others else "",
        answers=[
            SheetAnswer(word, grid, path := paths[key(word)], directions(path))
            for word, _, _ in entries
        ],
        also=[one.word for one in puzzle.others],
    )


def why_no_grid(puzzle: GridPuzzle, order: GridOrder) -> str:
    """Tell the maker why there is no board, and whether that is proved."""
    if puzzle.status == "unknown":
        used = " with every tile in a common word" * order.scoring.table.every_tile_used
        works = f"The size {puzzle.working_size} works, with --seed {puzzle.seed}. Or try"
        advice = works if puzzle.working_size else "Try fewer words, or"
        missed = f"No board{used} was found in the time, though one may exist."
        return f"{missed} {advice} a longer --time-limit."
    if puzzle.only_offensive:
        return "Every board that holds these words has an offensive one too; --offensive allows it."
    if len(puzzle.conflict) == 1:
        return f"Proved: no board of this shape holds {_names(puzzle.conflict)}."
    rest = " Without any one of them, the others fit." if puzzle.minimal else ""
    return f"Proved: no board of this shape holds all of {_names(puzzle.conflict)}.{rest}"


def cautions(puzzle: GridPuzzle) -> list[str]:
    """Tell the maker of the unsuitable words that can be traced, though no sheet lists them."""
    spelled = f"your own words spell {_names(puzzle.unavoidable)}, which is marked as offensive"
    left = f"the grid also spells {_names(puzzle.sensitive)}; another size may avoid that"
    return [spelled] * bool(puzzle.unavoidable) + [left] * bool(puzzle.sensitive)


def _names(words: Iterable[str]) -> str:
    return ", ".join(map(upper, words))
