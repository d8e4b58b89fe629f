"""The player's roster, and forms for new bears."""

from typing import Annotated

from msgspec import Meta, Struct

from wordplan.alphabear.rules.cells import PLACEABLE
from wordplan.alphabear.rules.phrases import format_bear, parse_bear
from wordplan.alphabear.session.roster import Roster
from wordplan.alphabear.session.shapes import BearView
from wordplan.core.routing import Call, route
from wordplan.core.schema import about

Name = Annotated[str, Meta(max_length=400)]


class Blank(Struct):
    label: str
    value: str
    choices: list[str] = []


class PowerKind(Struct):
    label: str
    form: Annotated[str, about("A typed form, with {} for each blank")]
    blanks: list[Blank]


class NewBear(Struct):
    text: Annotated[Name, about('A typed form, such as "Dice: 6 letters +24"')]
    replaces: Annotated[Name, about("The name that the bear had, if it is being edited")] = ""


def _kind(label: str, form: str, *blanks: tuple[str, ...]) -> PowerKind:
    return PowerKind(label, form, [Blank(name, x[0], x * (len(x) > 1)) for name, *x in blanks])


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


@route("GET", "/bears")
def roster(call: Call) -> list[BearView]:
    """The same roster as `wordplan roster`."""
    bears = Roster(call.store).bears()
    return [BearView(bear.name, format_bear(bear, named=False), id=bear.id) for bear in bears]


@route("POST", "/bears")
def add(call: Call, body: NewBear) -> list[BearView]:
    """Add a bear, in place of any of the same name."""
    Roster(call.store).add([parse_bear(body.text)], body.replaces)
    return roster(call)


@route("DELETE", "/bears")
def remove(call: Call, name: Name) -> list[BearView]:
    Roster(call.store).remove([name])
    return roster(call)


@route("GET", "/bears/kinds")
def kinds(call: Call) -> list[PowerKind]:
    return KINDS
