"""The player's roster, and the forms in which the page describes a bear.

The *roster* is the player's own collection of bears. A bear's *typed form* is its line of text,
such as "Dice: 6 letters +24". ../session/bear_forms.py has the forms to fill in.
"""

from typing import Annotated

from msgspec import Struct

from wordplan.alphabear.rules.phrases import format_bear, parse_bear
from wordplan.alphabear.session.bear_forms import (
    KINDS,
    BearForm,
    Name,
    PowerKind,
    form_for,
    typed_form,
)
from wordplan.alphabear.session.roster import Roster
from wordplan.alphabear.session.shapes import BearView
from wordplan.core.routing import Call, route
from wordplan.core.schema import about


class NewBear(Struct):
    """A bear to put on the roster."""

    text: Annotated[Name, about('A typed form, such as "Dice: 6 letters +24"')]
    replaces: Annotated[Name, about("The name that the bear had, if it is being edited")] = ""


class RosterLine(BearView, kw_only=True):
    """One bear of the roster."""

    text: Annotated[str, about("Its typed form, with its name")]


class WrittenBear(Struct):
    """A filled form as text, with the bears that it would replace."""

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
    return form_for(power)


@route("POST", "/bears/form")
def written(call: Call, body: BearForm) -> WrittenBear:
    """Write a filled form as a bear's typed form, and find whose name it has. Nothing is stored."""
    return WrittenBear(typed_form(body), Roster(call.store).namesakes(body.called))
