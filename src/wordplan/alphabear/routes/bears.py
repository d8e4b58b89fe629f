"""The player's roster, and the forms in which the page describes a bear."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from wordplan.alphabear.rules.cells import PLACEABLE
from wordplan.alphabear.rules.phrases import format_bear, parse_bear
from wordplan.alphabear.session.identity import name_key
from wordplan.alphabear.session.roster import Roster
from wordplan.alphabear.session.shapes import BearView
from wordplan.core.routing import Call, route
from wordplan.core.schema import about

Name = Annotated[str, Meta(max_length=400)]


class Blank(Struct):
    """One field of a form, with its first value. If it has choices, it takes no other value."""

    label: str
    value: str
    choices: list[str] = []


class PowerKind(Struct):
    """The form for one kind of power."""

    label: str
    form: Annotated[str, about("A typed form, with {} for each blank")]
    blanks: list[Blank]


class NewBear(Struct):
    text: Annotated[Name, about('A typed form, such as "Dice: 6 letters +24"')]
    replaces: Annotated[Name, about("The name that the bear had, if it is being edited")] = ""


class RosterLine(BearView, kw_only=True):
    text: Annotated[str, about("Its typed form, with its name")]


def _kind(label: str, form: str, *blanks: tuple[str, ...]) -> PowerKind:
    """Make a form. A blank is a label, then either its first value or all its choices."""
    fields = [Blank(name, values[0], values if values[1:] else []) for name, *values in blanks]
    return PowerKind(label, form, fields)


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


class BearForm(Struct):
    """A bear as the page's form holds it."""

    kind: Annotated[int, Meta(ge=0, lt=len(KINDS), description="Its place in /bears/kinds")]
    values: Annotated[list[Name], about("One for each of that kind's blanks")]
    percent: Name = ""
    called: Name = ""


class WrittenBear(Struct):
    text: Annotated[str, about("Its typed form, with its name")]
    namesakes: Annotated[list[str], about("The names in the roster that read as the same")]


@route("GET", "/bears")
def roster(call: Call) -> list[RosterLine]:
    """List the same bears as `wordplan roster` does."""
    return [
        RosterLine(bear.name, format_bear(bear, named=False), id=bear.id, text=format_bear(bear))
        for bear in Roster(call.store).bears()
    ]


@route("POST", "/bears")
def add(call: Call, body: NewBear) -> list[RosterLine]:
    """Add a bear, in place of any of the same name."""
    Roster(call.store).add([parse_bear(body.text)], body.replaces)
    return roster(call)


@route("DELETE", "/bears")
def remove(call: Call, name: Name) -> list[RosterLine]:
    """Take a bear off the roster."""
    Roster(call.store).remove([name])
    return roster(call)


@route("GET", "/bears/kinds")
def kinds(call: Call) -> list[PowerKind]:
    """List the forms for new bears."""
    return KINDS


@route("GET", "/bears/form")
def filled_form(call: Call, power: Name) -> BearForm:
    """Fill in the first form that fits a power, as the roster writes it. The last fits any."""
    scaled = re.fullmatch(r"(.+), \+?(\d+)%", power)
    rest, percent = scaled.groups() if scaled else (power, "")
    # A power leaves out an action's usual counts, and a form has them both.
    wait, uses = re.search(r", wait \d+", rest), re.search(r", \d+ uses", rest)
    action = re.sub(r", (wait \d+|\d+ uses)", "", rest)
    action += (wait[0] if wait else ", wait 0") + (uses[0] if uses else ", 1 uses")
    for number, kind in enumerate(KINDS[:-1]):
        patterns = ("|".join(blank.choices) or r"[^\s,+]+" for blank in kind.blanks)
        pattern = kind.form.replace("+", r"\+").format(*(f"({one})" for one in patterns))
        for text in rest, f"+{rest}", action:
            if found := re.fullmatch(f"{pattern}s?", text):  # as in "places 2 stars"
                return BearForm(number, [*found.groups()], percent)
    return BearForm(len(KINDS) - 1, [rest], percent)


@route("POST", "/bears/form")
def written(call: Call, body: BearForm) -> WrittenBear:
    """Write a filled form as a bear's typed form, and find whose name it has. Nothing is stored."""
    values = (value.strip() for value in body.values)
    power = re.sub("{}", lambda _: next(values, ""), KINDS[body.kind].form)
    text = f"{body.called}: {power}, +{body.percent}%".removesuffix(", +%")
    names = [bear.name for bear in Roster(call.store).bears()]
    return WrittenBear(text, [name for name in names if _short(name) == _short(body.called)])


def _short(name: str) -> str:
    """Drop a last word "Bear" from a name, since players often leave it out."""
    return name_key(name).removesuffix(" bear")
