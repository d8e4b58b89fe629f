"""What is printed of a grid puzzle."""

from collections.abc import Iterable
from typing import Literal

from wordplan.boggle.drawing import board_lines, directions
from wordplan.boggle.puzzles.grids import GridPuzzle
from wordplan.boggle.puzzles.orders import GridOrder
from wordplan.core.letters import upper
from wordplan.core.lexicon.typed import Entry
from wordplan.core.sheets import Sheet, SheetAnswer, SheetExample, SheetGrid, kind_of_words
from wordplan.core.text import counted, with_and

GivenAs = Literal["words", "clues", "lengths"]  # what a sheet gives of the maker's words

TASKS = {
    "words": "Find each word in the grid",
    "clues": "Find the answer to each clue in the grid",
    "lengths": "Find a word of each length in the grid",
}
RULES = (
    "{task}: each letter must touch the one before it, at a side or a corner. "
    "Words may bend and may share squares, but one word may not use a square twice."
)
EXAMPLE = SheetExample(
    "WHEN is joined up here. WHO is here too, and shares the W and the H. "
    "NOW is not, because the O and the W do not touch.",
    SheetGrid("WHOENT", 3),
    [(0, 0), (0, 1), (1, 0), (1, 1)],
)


def grid_sheet(puzzle: GridPuzzle, order: GridOrder, show: GivenAs) -> Sheet:
    """Word the task and the answers of a puzzle that has a board."""
    assert puzzle.board
    key = order.own.key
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
    others = counted(len(puzzle.others), f"other {kind_of_words(order.lexicon)}")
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
        answer_note="Any other word of the right length will do." * (show == "lengths"),
        also=[one.word for one in puzzle.others],
        example=EXAMPLE,
    )


def why_no_grid(puzzle: GridPuzzle, order: GridOrder) -> str:
    """Tell the maker why there is no board, whether that is proved, and what size has one."""
    size = puzzle.working_size
    works = f" The size {size} works, with --seed {puzzle.seed}." * bool(size)
    if puzzle.status == "unknown":
        used = " with every tile in a common word" * order.scoring.table.every_tile_used
        missed = f"No board{used} was found in the time, though one may exist."
        return f"{missed}{works or ' Try another size.'} Or try a longer --time-limit."
    if puzzle.only_offensive:
        why = "Every board that holds these words has an offensive one too; --offensive allows it."
        return why + works
    named = f"{'all of ' * (len(puzzle.conflict) > 1)}{_names(puzzle.conflict)}"
    rest = " Without any one of them, the others fit." * (
        puzzle.minimal and puzzle.conflict[1:] != ()
    )
    return f"Proved: no board of this shape holds {named}.{rest}{works}"


def doubts(order: GridOrder) -> list[str]:
    """Tell the maker of words that may be misspelt, and of those that the rules would not take."""
    keys, least = {x.word: order.own.key(x.word) for x in order.entries}, order.scoring.shortest
    unknown = [word for word, key in keys.items() if key not in order.lexicon.keys]
    if order.lexicon.is_ours and any(word.islower() for word in keys):
        unknown = [word for word in unknown if not word.istitle()]  # names, which our list lacks
    short = [word for word, key in keys.items() if len(key) < least]
    whose = "our English word list, which has no names" if order.lexicon.is_ours else "the list"
    spelling = f"check the spelling of {with_and(unknown)}: not in {whose}"
    length = f"these rules need {least} letters, so a game would not take {with_and(short)}"
    return [spelling] * bool(unknown) + [length] * bool(short)


def cautions(puzzle: GridPuzzle, name: str) -> list[str]:
    """Tell the maker of the unsuitable words that can be traced, though no sheet lists them."""
    spelled = f"your own words spell {_names(puzzle.unavoidable)}, which is marked as offensive"
    left = f"{name} also spells {_names(puzzle.sensitive)}; another size may avoid that"
    return [spelled] * bool(puzzle.unavoidable) + [left] * bool(puzzle.sensitive)


def _names(words: Iterable[str]) -> str:
    return ", ".join(map(upper, words))
