"""The player's roster, and forms for new bears."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from wordplan.alphabear.cells import PLACEABLE
from wordplan.alphabear.phrases import format_bear, parse_bear
from wordplan.session.roster import add_bears, my_bears, remove_bears
from wordplan.web.shapes import BearView

router = APIRouter(prefix="/bears", tags=["bears"])


class Blank(BaseModel):
    label: str
    value: str
    choices: list[str] = []


class PowerKind(BaseModel):
    label: str
    form: str = Field(description="A typed form, with {} for each blank")
    blanks: list[Blank]


class NewBear(BaseModel):
    text: str = Field(max_length=400, description='A typed form, such as "Dice: 6 letters +24"')


def _kind(label: str, form: str, *blanks: tuple[str, ...]) -> PowerKind:
    filled = [Blank(label=name, value=x[0], choices=x * (len(x) > 1)) for name, *x in blanks]
    return PowerKind(label=label, form=form, blanks=filled)


_POINTS, _LETTERS = ("Points", "20"), ("Letters", "jqxz")
_REACH = "Reach", "tile", "row", "column", "cross", "all", "due"
_COUNTS, _USES = ", wait {}, {} uses", (("Words to wait", "0"), ("Uses", "1"))
_CELL = "Cell", *PLACEABLE
KINDS = [
    _kind("Points for a word's length", "{} letters +{}", ("Length", "6"), _POINTS),
    _kind("Points for long words", "{}+ letters +{}", ("Least length", "7"), _POINTS),
    _kind("Points for a beginning", "starts {} +{}", ("Beginning", "re"), _POINTS),
    _kind("Points for an ending", "ends {} +{}", ("Ending", "ed"), _POINTS),
    _kind("Points for a word with a letter", "has {} +{}", _LETTERS, _POINTS),
    _kind("Points for each such letter", "+{} per {}", ("Points", "3"), _LETTERS),
    _kind("Points for a doubled letter", "doubled letter +{}", _POINTS),
    _kind("Points for a letter at timer 1", "due {} +{}", ("Letters", "aeiou"), _POINTS),
    _kind("Multiplies words with a letter", "has {} x{}", _LETTERS, ("Times", "3")),
    _kind("Percent on the final score", "+{}%", ("Percent", "25")),
    _kind("More time", "+{} seconds", ("Seconds", "15")),
    _kind("Longer timers for letters", "extends {} +{}", _LETTERS, ("Turns", "3")),
    _kind("Letters that never run out", "freezes {}", _LETTERS),
    _kind("Letters come more often", "supply {} x{}", ("Letters", "e"), ("Times", "2")),
    _kind("Places special cells", "places {} {}", ("How many", "2"), _CELL),
    _kind("Action: add to timers", "add {} {}" + _COUNTS, ("Turns", "2"), _REACH, *_USES),
    _kind("Action: double timers", "double {}" + _COUNTS, _REACH, *_USES),
    _kind("Action: stop timers", "stop {}" + _COUNTS, _REACH, *_USES),
    _kind("Action: score timers", "score {}" + _COUNTS, _REACH, *_USES),
    _kind("Action: new letters", "reroll {}" + _COUNTS, _REACH, *_USES),
    _kind("Action: summon letters", "summon {}" + _COUNTS, ("Letters", "ing"), *_USES),
    _kind("Action: swap two tiles", "swap" + _COUNTS, *_USES),
    _kind("Action: copy a tile", "copy" + _COUNTS, *_USES),
    _kind("Action: break a stone", "break" + _COUNTS, *_USES),
    _kind("Action: reveal cells", "reveal" + _COUNTS, *_USES),
    _kind("Something else, typed", "{}", ("Power", "5 letters +15, +10%")),
]


# These run on the server's one loop, so that two changes to the roster cannot cross.
@router.get("")
async def roster() -> list[BearView]:
    """The same roster as `wordplan roster`."""
    return [BearView(name=x.name, power=format_bear(x, named=False)) for x in my_bears()]


@router.post("")
async def add(bear: NewBear) -> list[BearView]:
    """Add a bear, in place of any of the same name."""
    add_bears([parse_bear(bear.text)])
    return await roster()


@router.delete("")
async def remove(name: Annotated[str, Query(max_length=400)]) -> list[BearView]:
    remove_bears([name])
    return await roster()


@router.get("/kinds")
def kinds() -> list[PowerKind]:
    return KINDS
