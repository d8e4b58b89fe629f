"""What the API answers with."""

from pydantic import BaseModel, Field

from wordplan.alphabear.cells import STAR_TIMER, Cell, Hidden, Ice, Mark, Special, Tile
from wordplan.alphabear.notation import format_cell
from wordplan.support.letters import upper


class Problem(BaseModel):
    error: str


class CellView(BaseModel):
    text: str = Field(description="In the notation of position files")
    kind: str = Field(
        description="tile, ice, hidden, star, cleared, stone, void, opening, or a special one"
    )
    letters: str = ""
    timer: int | None = None
    frozen: bool = False


class Draft(BaseModel):
    text: str = Field(description="The whole of it, to send back")
    cells: list[CellView]
    width: int | None = Field(description="Null for loose tiles")
    doubtful: list[int] = []
    look: str = Field(default="", description="In which a screenshot was read, such as alphabear1")
    notes: list[str] = []


class BearView(BaseModel):
    name: str
    power: str = Field(description="In its typed form")
    added: int = Field(default=0, description="Points, so far in this game")
    aims: int | None = Field(default=None, description="If it can be used now: the cells to choose")


class GameView(BaseModel):
    id: str
    revision: str
    cells: list[CellView]
    width: int | None
    points: int
    final_points: int = Field(description="With the bears' percents")
    target: int | None
    turns_left: int | None
    bears: list[BearView]
    words: list[str]
    can_undo: bool
    asking: list[int] | None = Field(
        description="The places that await their letters; empty for any number of loose tiles"
    )
    notes: list[str]


class GameLine(BaseModel):
    id: str
    changed: float = Field(description="In seconds since 1970")
    title: str
    points: int | None = Field(description="Null if its file is damaged")
    words: int


class UseShape(BaseModel):
    bear: int = Field(ge=0)
    at: list[tuple[int, int]] = Field(max_length=2)


class TurnShape(BaseModel):
    """As in the JSON of `wordplan alphabear`."""

    word: str = Field(max_length=400)
    tiles: list[int] = Field(max_length=400)
    summons: list[int] = Field(default=[], max_length=12)
    actions: list[UseShape] = Field(default=[], max_length=100)


class Tap(BaseModel):
    place: int
    letters: str


class Offer(BaseModel):
    turn: TurnShape
    word: str
    points: int
    rare: bool
    first: list[str] = Field(description="What to do with the bears before the word")
    aims: list[int]
    taps: list[Tap]
    shares: str = Field(description="What each bear adds")
    expected: int | None = Field(default=None, description="The board's points at the end")
    clear_chance: str = ""
    win_chance: str = ""
    note: str = ""


class PlanStep(BaseModel):
    word: str
    points: int
    rare: bool
    first: list[str]


class Advice(BaseModel):
    revision: str
    offers: list[Offer] = Field(description="The best first; none once the game is over")
    plan: list[PlanStep] = Field(description="Once nothing is left to chance")
    proved: bool
    summary: str
    obstacle: list[int] = Field(description="Places whose tiles cannot all be saved")


class Verdict(BaseModel):
    word: str
    points: int
    cost: float
    error: float | None = Field(description="The standard error of an estimated cost")
    proved: bool
    better: str | None


class Update(BaseModel):
    """A line of a stream. Each has one of these."""

    work: str | None = Field(default=None, description="First: the name by which to stop it")
    progress: str | None = None
    advice: Advice | None = None
    verdict: Verdict | None = None
    costliest: list[int] | None = Field(default=None, description="Last in a review: turns, from 0")
    error: str | None = None


def cell_view(cell: Cell) -> CellView:
    text = format_cell(cell)
    if isinstance(cell, Tile):
        kind = "ice" if isinstance(cell, Ice) else "tile"
        return CellView(
            text=text, kind=kind, letters=upper(cell.letters), timer=cell.timer, frozen=cell.frozen
        )
    if isinstance(cell, Special):
        timer = cell.timer if cell.numbered else None
        return CellView(text=text, kind=type(cell).__name__.lower(), timer=timer)
    if isinstance(cell, Hidden):
        star = cell.timer == STAR_TIMER
        return CellView(
            text=text, kind="star" if star else "hidden", timer=None if star else cell.timer
        )
    return CellView(text=text, kind=Mark(cell).name.lower())
