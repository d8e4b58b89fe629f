"""The plain data that a front end sends and gets back. A place is a cell's number, from 0.

Each `Meta` limits the size of what a request may hold, and `about` describes a field in the API.
"""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType, to_builtins

from wordplan.alphabear.rules.bears import Bonus
from wordplan.alphabear.rules.cells import MAX_TIMER
from wordplan.alphabear.rules.notation import Total
from wordplan.alphabear.rules.position import MAX_BEARS, MAX_TILES, Edition
from wordplan.alphabear.rules.rectangles import Rectangle
from wordplan.core.lexicon.lexicon import Vocabulary
from wordplan.core.schema import MAX_TEXT, WordText, about, record

BoardText = Annotated[
    str, Meta(max_length=MAX_TEXT, description="A size such as 7x7, or a position or level as text")
]
CellText = Annotated[
    str, Meta(max_length=40, description="Letters alone keep the timer. `+` opens at the start")
]
LetterText = Annotated[str, Meta(max_length=1600, description="As in `play`: t q7 a")]
BearText = Annotated[
    str, Meta(max_length=400, description="A name or an id from the roster, or a typed form")
]
Place = Annotated[int, Meta(ge=0)]
Places = Annotated[tuple[Place, ...], Meta(max_length=400)]
Seed = Annotated[int, Meta(ge=0, le=10**12)]
Seconds = Annotated[int, Meta(ge=0, le=10**6)]
Timer = Annotated[int, Meta(ge=1, le=MAX_TIMER)]
Worth = Annotated[int, about("In the target's unit: with the bears' percents")]
Ending = Annotated[
    Literal["won", "lost", "gave up"] | None, about("Null until it is over, or if we cannot say")
]


class UseShape(Struct):
    """One use of a bear's action, aimed at cells that are [row, column] from 0."""

    bear: Place
    at: Annotated[list[tuple[int, int]], Meta(max_length=2)]


class TurnShape(Struct):
    """A turn, as in the JSON of `wordplan alphabear`."""

    word: Annotated[str, Meta(max_length=400)]
    tiles: Annotated[list[int], Meta(max_length=MAX_TILES)]
    summons: Annotated[list[int], Meta(max_length=MAX_BEARS)] = []
    actions: Annotated[list[UseShape], Meta(max_length=100)] = []


# Moves


class _Move(Struct, tag_field="do"):
    """Something that the player does. In JSON, the key `do` says which kind."""


class Play(_Move, tag="play"):
    """Play a turn that was offered."""

    turn: TurnShape
    letters: LetterText | None = None


class Spell(_Move, tag="spell"):
    """Play any word: on the tiles in `places`, and otherwise on the most urgent."""

    word: WordText
    places: Places = ()
    accept: Annotated[bool, about("The game took it, though our list lacks it")] = False


class UseBear(_Move, tag="use"):
    """Use a bear's action or summons. The bear may be left out if only one can be meant."""

    bear: Place | None = None
    places: Places = ()
    letters: LetterText | None = None


class Letters(_Move, tag="letters"):
    """Give the letters that the last word opened."""

    letters: LetterText
    last: Annotated[bool, about("For loose tiles: no more will ever come")] = False


class See(_Move, tag="see"):
    """Carry the game on to the board of the next screenshot."""

    board: BoardText
    likely: Annotated[
        list[WordText], Meta(max_length=10, description="Words to prefer to their anagrams")
    ] = []


class Reject(_Move, tag="reject"):
    """The game refused a word. If it awaits its letters, it is taken back."""

    word: WordText


class Forgive(_Move, tag="forgive"):
    """Bring back a word that was struck out."""

    word: WordText


class Fix(_Move, tag="fix"):
    """Correct a cell."""

    place: Place
    cell: CellText


class Score(_Move, tag="score"):
    """Correct or confirm the board's points, which include the rectangle once the game is over."""

    points: Total


class Die(Struct):
    """Where a die is, and the number that it shows."""

    place: Place
    shows: Timer | None = None


class MoveDice(_Move, tag="dice"):
    """Say where all the dice are now."""

    dice: Annotated[list[Die], Meta(max_length=400)]


class ChangeSettings(_Move, tag="settings"):
    """Change the settings. What is left out stays, and null removes the target or the clock."""

    target: Total | UnsetType | None = UNSET
    seconds: Seconds | UnsetType | None = UNSET
    new_timer: Timer | UnsetType | None = UNSET
    game: Edition | UnsetType = UNSET
    vocabulary: Vocabulary | UnsetType = UNSET
    bears: Annotated[list[BearText], Meta(max_length=MAX_BEARS)] | UnsetType = UNSET
    hints: Annotated[bool, about("Show the advice only in steps")] | UnsetType = UNSET
    area_bonus: Bonus | UnsetType = UNSET


class End(_Move, tag="end"):
    """End the game though words are left, as when its time has run out."""


class Undo(_Move, tag="undo"):
    """Take back the last thing done, whole."""


Move = (
    Play
    | Spell
    | UseBear
    | Letters
    | See
    | Reject
    | Forgive
    | Fix
    | Score
    | MoveDice
    | ChangeSettings
    | End
    | Undo
)


def checked_move(move: Move) -> Move:
    """Hold a move that a program made by hand to the limits that are stated above."""
    return record(type(move), to_builtins(move, enc_hook=_plain))


def _plain(value: Any) -> Any:
    """Turn a NumPy number into Python's. Anything else becomes a value of the wrong type."""
    return value.item() if hasattr(value, "item") else {}


class MoveResult(Struct, kw_only=True, frozen=True):
    """What a move did, or what it still needs."""

    news: str = ""
    needs_letters: Annotated[
        list[int] | None, about("Nothing was done: repeat the move with `letters` for these places")
    ] = None
    unknown_word: Annotated[bool, about("Nothing was done: repeat it with `accept`")] = False


# Views


class CellView(Struct):
    """One cell, as a front end draws it."""

    text: Annotated[str, about("In the notation of position files")]
    kind: Annotated[
        str, about("tile, ice, hidden, star, skull, cleared, stone, void, opening, or a special")
    ]
    letters: str = ""
    timer: int | None = None
    frozen: bool = False
    bonus: Annotated[int, about("The tile's own")] = 0
    iced: Annotated[bool, about("It is an iced tile, or will open as one")] = False


class Settings(Struct):
    """A level's settings and its bears. Each is null where nothing is said."""

    game: Edition | None = None
    target: Total | None = None
    seconds: Seconds | None = None
    new_timer: Timer | None = None
    points: Total | None = None
    vocabulary: Vocabulary | None = None
    bears: Annotated[list[str], about("In their typed forms")] = []
    area_bonus: Annotated[Bonus | None, about("Points for each cell of the rectangle")] = None


class Draft(Struct):
    """A board that is still being entered."""

    text: Annotated[str, about("The whole of it, to send back")]
    cells: list[CellView]
    width: Annotated[int | None, about("Null for loose tiles")]
    settings: Annotated[Settings, about("What the text or the picture itself says")]
    points_known: Annotated[bool, about("False for a picture of a game under way")] = True
    doubtful: list[int] = []
    look: Annotated[str, about("In which a screenshot was read, such as alphabear1")] = ""
    notes: list[str] = []
    another_game: Annotated[bool, about("It cannot follow from the game that was named")] = False


class CellChange(Struct):
    """A cell, and the parts to change. New letters replace its timer and bonus as well."""

    cell: CellText
    letters: CellText = ""
    timer: Timer | None = None
    bonus: Annotated[int, Meta(ge=0)] = 0
    iced: bool | None = None
    frozen: bool | None = None


class RosterBear(Struct):
    """A bear as the player's roster has it."""

    name: str
    power: str


class BearView(Struct):
    """A bear of the roster, or of a game's team."""

    name: str
    power: Annotated[str, about("In its typed form")]
    added: Annotated[int, about("Points on the board, so far in this game")] = 0
    worth: Worth = 0
    aims: Annotated[int | None, about("If it can be used now: the cells to choose")] = None
    id: Annotated[str, about("It outlasts any change of name, power or place in the team")] = ""
    newer: Annotated[
        RosterBear | None, about("In a game: this bear as the roster has it, if that differs")
    ] = None


class PracticeView(Struct):
    """What `PUT /games/{game}/practice` needs, to deal the same game again."""

    level: Annotated[str, about("Empty for a replay, which cannot be dealt again")]
    seed: int
    settings: Annotated[Settings, about("As the game began")]


class GameView(Struct):
    """Where a game stands."""

    id: str
    revision: str
    cells: list[CellView]
    width: int | None
    total: Annotated[int, about("In the target's unit, with the rectangle once the game is over")]
    points: Annotated[int, about("The same on the board, before the bears' percents")]
    final_points: Annotated[int, about("The same as `total`")]
    percent: Annotated[int, about("100 plus the bears' percents")]
    guessed: Annotated[bool, about("The score is a guess, until a `score` move confirms it")]
    over: bool
    target: int | None
    turns_left: Annotated[int | None, about("By our estimate of the player's pace")]
    bears: list[BearView]
    words: list[str]
    can_undo: bool
    undo: Annotated[str | None, about("What undo would take back")]
    asking: Annotated[
        list[int] | None,
        about("The places that await their letters; empty for any number of loose tiles"),
    ]
    asking_dice: Annotated[bool, about("The dice have moved, and the player has not said where")]
    settings: Settings
    notes: list[str]
    hints: Annotated[bool, about("The player wants the advice only in steps")] = False
    practice: PracticeView | None = None
    unscored: Annotated[bool, about("The points from before the first board are not known")] = False
    out_of_words: Annotated[bool, about("The player's vocabulary has no word left to play")] = False
    die_places: Annotated[list[int], about("While `asking_dice`: where a die can be")] = []
    rectangles: Annotated[list[Rectangle], about("Those that score: top, left, bottom, right")] = []
    area_worth: Annotated[int, about("Once it is over: the rectangles' part of `total`")] = 0
    rare_words: Annotated[list[str], about("Those of `words` that few people know")] = []
    ending: Ending = None


class GameLine(Struct):
    """One game in the list of games."""

    id: str
    changed: Annotated[float, about("In seconds since 1970")]
    title: str
    points: Annotated[int | None, about("On the board. Null if its file is damaged")] = None
    total: Annotated[int | None, about("As in the game's view")] = None
    words: int = 0
    over: bool = False
    size: Annotated[str, about("Such as 7x7; empty for loose tiles")] = ""
    letters: Annotated[str, about("The first open letters")] = ""
    practice: bool = False
    unscored: Annotated[bool, about("As in the game's view")] = False
    ending: Ending = None
    replay: Annotated[bool, about("It is practice from a turn of another game")] = False


class Tap(Struct):
    """A cell to tap, and the letters that it shows."""

    place: int
    letters: str


class PlanStep(Struct):
    """One turn of a plan."""

    word: str
    points: int
    worth: Worth
    rare: bool
    first: Annotated[list[str], about("What to do with the bears before the word")]


class Offer(PlanStep):
    """A move that can be played now."""

    turn: TurnShape
    aims: list[int]
    taps: list[Tap]
    shares: Annotated[str, about("What each bear adds")]
    expected: Annotated[int | None, about("The game's total at the end")] = None
    error: Annotated[float | None, about("The standard error of `expected`")] = None
    rollouts: Annotated[int, about("Games played out to judge it")] = 0
    clear_chance: str = ""
    win_chance: str = ""
    note: Annotated[str, about("Set on the best common word, if the first offer is rare")] = ""


class Advice(Struct):
    """The best moves for one revision of a game."""

    revision: str
    offers: Annotated[list[Offer], about("The best first; none once the game is over")]
    plan: Annotated[list[PlanStep], about("Once nothing is left to chance")]
    proved: bool
    summary: str
    obstacle: Annotated[list[int], about("Places whose tiles cannot all be saved")]
    planner_total: Annotated[int | None, about("After practice: its own, on the same deal")] = None
    planner_words: list[str] = []
    rare_words: Annotated[list[str], about("Those of `planner_words` that few people know")] = []
    area_worth: Annotated[int, about("What the rectangle adds to the total, after the plan")] = 0
    turns: Annotated[list[TurnShape], about("The plan's, with tiles numbered as they are now")] = []
    looks: Annotated[int, about("How many it rests on. Each does more work than the last")] = 0
    next_look: Annotated[
        Literal["due", "optional"] | None,
        about("Whether to ask for another; null if none can help"),
    ] = None
