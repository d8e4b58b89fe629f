"""The forms in which a player describes a bear: one for each kind of power, with blanks to fill.

A bear's *typed form* is its line of text, such as "Dice: 6 letters +24", which ../rules/phrases.py
reads and writes. Here a filled form becomes that text, and that text a filled form.
"""

import re
from typing import Annotated

from msgspec import Meta, Struct

from wordplan.alphabear.rules.cells import PLACEABLE
from wordplan.alphabear.rules.phrases import parse_bear
from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import is_letters
from wordplan.core.schema import about

Name = Annotated[str, Meta(max_length=400)]


class Blank(Struct):
    """One field of a form, with its first value. If it has choices, it takes no other value."""

    label: str
    value: str
    choices: list[str] = []
    names: Annotated[dict[str, str], about("For the choices that do not explain themselves")] = {}


class PowerKind(Struct):
    """The form for one kind of power."""

    label: str
    form: Annotated[str, about("A typed form, with {} for each blank")]
    blanks: list[Blank]


def _kind(label: str, form: str, *blanks: tuple[str, ...]) -> PowerKind:
    """Make a form. A blank is a label, then either its first value or all its choices."""
    fields = [
        Blank(name, values[0], values if values[1:] else [], _REACHES if name == "Reach" else {})
        for name, *values in blanks
    ]
    return PowerKind(label, form, fields)


# These blanks, and the counts that end the form of an action, are shared by several forms.
_POINTS, _LETTERS = ("Points", "20"), ("Letters", "jqxz")
_REACHES = {
    "tile": "One tile",
    "row": "A row",
    "column": "A column",
    "cross": "A tile and its sides",
    "all": "Every tile",
    "due": "Every tile at 1",
}
_REACH = "Reach", *_REACHES
_COUNTS, _USES = ", wait {}, {} uses", (("Words to wait", "0"), ("Uses", "1"))
_CELL = "Cell", *PLACEABLE
_PERCENT = _kind("Percent on the final score", "+{}%", ("Percent", "25"))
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
    _PERCENT,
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


def form_for(power: str) -> BearForm:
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
        for text in rest, f"+{rest}", action:  # a percent alone is written without its +
            if found := re.fullmatch(f"{pattern}s?", text):  # as in "places 2 stars"
                return BearForm(number, [*found.groups()], percent)
    return BearForm(len(KINDS) - 1, [rest], percent)


def typed_form(filled: BearForm) -> str:
    """Write a filled form as a bear's typed form, with its name and its percent."""
    kind, values = KINDS[filled.kind], iter(filled.values)
    if kind is KINDS[-1]:
        power = next(values, "").strip()
    else:
        power = kind.form.format(
            *(_checked(kind, blank, next(values, "")) for blank in kind.blanks)
        )
    if percent := filled.percent.strip():
        if kind is _PERCENT:
            raise InputError("this power is a score bonus already, so leave the other one empty")
        power += f", +{_checked(_PERCENT, _PERCENT.blanks[0], percent)}%"
    return f"{filled.called}: {power}"


def _checked(kind: PowerKind, blank: Blank, typed: str) -> str:
    """Tidy what was typed in one blank, or refuse it by the label that the player sees."""
    value, numeric = re.sub(r"[\s,]", "", typed), blank.value.isdigit()
    if numeric and not re.fullmatch(r"[0-9]+(\.[0-9]+)?", value := typed.strip()):
        raise InputError(f'"{blank.label}" needs a number, such as {blank.value}')
    if not numeric and not is_letters(re.sub("[/-]", "", value)):
        raise InputError(f'"{blank.label}" takes only letters, such as {blank.value}')
    try:  # among the first values of the other blanks, a fault can only be this one's
        parse_bear(kind.form.format(*(value if x is blank else x.value for x in kind.blanks)))
    except InputError:
        fault = f"cannot be {quoted(typed)}"
        if numeric:
            size = "a larger" if float(value) < float(blank.value) else "a smaller"
            fault = f"needs {'a whole' if '.' in value else size} number"
        raise InputError(f'"{blank.label}" {fault}') from None
    return value
