"""The rules and names that the page needs to draw its forms. It has none of its own."""

from string import ascii_uppercase
from typing import Annotated, get_args

from msgspec import Struct

from wordplan.alphabear.routes.coach import PracticeKind, kinds
from wordplan.alphabear.rules.bears import TEAM_SIZE
from wordplan.alphabear.rules.cells import DICE_FACES, SKULL, SPECIALS
from wordplan.alphabear.rules.explanations import CELLS, RULES, Explanation
from wordplan.alphabear.rules.notation import format_cell
from wordplan.alphabear.rules.position import Edition, Position
from wordplan.alphabear.rules.spelling import MIN_LETTERS
from wordplan.alphabear.rules.wording import LOOSE_WIDTH, RARE
from wordplan.alphabear.session.bear_forms import KINDS, PowerKind
from wordplan.alphabear.session.hints import HINTS
from wordplan.core.routing import Call, route
from wordplan.core.schema import about

USUAL_TIMERS = [*range(1, 15)]  # two rows of keys on a phone; any other timer can be typed
PLAIN_CELLS = {"Hidden": "?", "Cleared": "@", "Stone": "#", "No cell": ".", "Star": "*"}
CellTexts = Annotated[dict[str, str], about("Each cell's text, under its name")]


class AlphabearFacts(Struct):
    """The rules that the page is told. A cell is given in the notation of position files."""

    editions: dict[str, str]  # each one's title, under its name
    team_size: int
    shortest: Annotated[int, about("The fewest letters that a word may have")]
    hints: Annotated[int, about("The last of them gives the word")]
    loose_width: Annotated[int, about("Loose tiles are drawn, and named, in rows of so many")]
    tiles: Annotated[list[str], about("The letters that an ordinary tile can have")]
    timers: Annotated[dict[str, list[int]], about("The usual ones, for each kind of cell")]
    may_be_iced: Annotated[list[str], about("Kinds of cell")]
    may_be_stopped: Annotated[list[str], about("Kinds of cell")]
    board_cells: CellTexts  # what a cell of a board can be, other than a tile
    starting_cells: CellTexts  # on offer only before a game has begun
    loose_cells: CellTexts  # on offer for tiles that have no board
    powers: list[PowerKind]  # the forms that describe a bear
    practice: list[PracticeKind]  # the levels that we can deal
    area_bonus: Annotated[int, about("The usual points for each cell of the rectangle")]
    rare_sign: Annotated[str, about("It follows a rare word in a verdict's `better`")]
    rules: Annotated[dict[str, str], about("Each in a sentence or two, for a new player")]
    cells: Annotated[dict[str, Explanation], about("The name of each kind, and what it does")]


@route("GET", "/facts/alphabear")
def alphabear_facts(call: Call) -> AlphabearFacts:
    """Give what never changes about Alphabear's cells, bears, hints and practice levels."""
    numbered = [name for name, special in SPECIALS.items() if special.numbered]
    timed = "tile", "ice", "opening", "hidden", "star", "skull", *numbered
    specials = {name.title(): f"?{name}" for name in SPECIALS}
    return AlphabearFacts(
        editions={name: f"Alphabear {name[-1]}" for name in get_args(Edition)},
        team_size=TEAM_SIZE,
        shortest=MIN_LETTERS,
        hints=HINTS,
        loose_width=LOOSE_WIDTH,
        tiles=[letter.replace("Q", "QU") for letter in ascii_uppercase],
        timers=dict.fromkeys(timed, USUAL_TIMERS) | {"dice": [*DICE_FACES]},
        may_be_iced=["tile", "ice", "opening"],
        may_be_stopped=["tile", "ice"],
        board_cells=PLAIN_CELLS | specials | {"Skull": format_cell(SKULL)},
        starting_cells={"Open": "+"},
        loose_cells={"Remove": "@"},
        powers=KINDS,
        practice=kinds(call),
        area_bonus=Position.area_bonus,
        rare_sign=RARE,
        rules=RULES,
        cells=CELLS,
    )
