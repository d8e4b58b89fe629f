"""The commands for the roster, which is the player's own collection of bears."""

from collections.abc import Iterable
from typing import Annotated

import typer

from wordplan.alphabear.commands.options import BEARS_HELP
from wordplan.alphabear.rules.bear_lists import read_bears
from wordplan.alphabear.rules.bears import Bear, bear_json
from wordplan.alphabear.rules.phrases import format_bear, parse_bear
from wordplan.alphabear.session.roster import FILE, user_roster
from wordplan.core.errors import InputError
from wordplan.core.files import reading
from wordplan.core.terminal.options import Json
from wordplan.core.terminal.talking import print_json, remark
from wordplan.core.text import counted, printable

app = typer.Typer(rich_markup_mode=None, invoke_without_command=True)


@app.callback()
def _roster(context: typer.Context) -> None:
    """Keep your own bears, so that --bear can name them.

    \b
    Examples:
      wordplan roster add Dice "6 letters +24, 138%"
      wordplan roster add Rainbow "double row, wait 5"
      wordplan roster import examples/roster.json
      wordplan roster
    """
    if not context.invoked_subcommand:
        show()


@app.command("list")
def show(as_json: Json = False) -> None:
    """Show your bears, in the form that `add` and `import` read."""
    bears = (roster := user_roster()).bears()
    if as_json:
        print_json({"bears": [bear_json(bear) for bear in bears]})
        return
    remark(f"{counted(len(bears), 'bear')}, kept in {roster.store.label(FILE)}")
    _print(bears)


@app.command()
def add(
    bear: Annotated[
        list[str], typer.Argument(help='A name, then the power; or both as "Dice: 6 letters +24".')
    ],
) -> None:
    """Add a bear, or replace the one of that name."""
    if len(bear) == 1 and ":" not in bear[0]:
        raise InputError('give a name and a power, like: wordplan roster add Dice "6 letters +24"')
    text = " ".join(bear)
    _add([new := parse_bear(text if ":" in text else f"{bear[0]}: {' '.join(bear[1:])}")])
    _print([new])


@app.command()
def remove(names: Annotated[list[str], typer.Argument(help="The bears' names.")]) -> None:
    """Take bears off your roster."""
    user_roster().remove(names)


@app.command("import")
def import_file(file: Annotated[str, typer.Argument(help=BEARS_HELP)]) -> None:
    """Add every bear of a file."""
    with reading(file) as text:
        bears = read_bears(text)
    remark(f"imported {counted(len(bears), 'bear')}; your roster now has {_add(bears):,}")


def _add(bears: Iterable[Bear]) -> int:
    """Add bears, print any that they replace so that none is lost unseen, and count the roster."""
    before = (roster := user_roster()).bears()
    roster.add(bears)
    after = {*map(format_bear, roster.bears())}
    for old in map(format_bear, before):
        if old not in after:
            remark(f"replaced {old}")
    return len(after)


def _print(bears: Iterable[Bear]) -> None:
    """Print each bear on a line, in the form in which it is typed."""
    for bear in bears:
        print(printable(format_bear(bear)))
