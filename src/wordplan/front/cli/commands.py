"""The table of commands, by game. Only the module of the one that is run gets imported."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from wordplan import __version__, _kernel
from wordplan.core.files import protecting_inputs
from wordplan.core.games import GameEntry, games
from wordplan.core.languages import speaking
from wordplan.core.terminal.quick_command import QuickCommand, quick_to_check

ANY_GAME = GameEntry(
    folder="front",
    title="Any game",
    commands={
        "read": "cli.read:read",
        "serve": "cli.serve:serve",
        "reject": "cli.words:reject",
        "accept": "cli.words:accept",
    },
)
SHARED_VERBS = {"puzzle": "Make puzzles to order."}  # each game adds its own subcommand to these


@cache
def _table() -> dict[str, GameEntry]:
    """List every command by its full name, such as "puzzle grid", with the entry that has it."""
    return {name: entry for entry in (*games(), ANY_GAME) for name in entry.commands}


def _add(holder: typer.Typer, full_name: str) -> None:
    """Import a command, or a group of them, and add it to `holder`."""
    entry, name = _table()[full_name], full_name.split()[-1]
    if isinstance(found := entry.load(entry.commands[full_name]), typer.Typer):
        holder.add_typer(found, name=name)
    else:
        holder.command(name, cls=QuickCommand)(found)


class _LoadedOnUse(Mapping[str, Any]):
    """The commands by name, each of which is imported only when it is looked up."""

    def __getitem__(self, name: str) -> Any:
        """Build the command of this name, or the group of them under a shared verb."""
        holder = typer.Typer(rich_markup_mode=None)
        if name in SHARED_VERBS:
            verb = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help=SHARED_VERBS[name])
            for full_name in _table():
                if full_name.startswith(f"{name} "):
                    _add(verb, full_name)
            holder.add_typer(verb, name=name)
        elif " " not in name:
            _add(holder, name)
        return typer.main.get_group(holder).commands[name]

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(name.split()[0] for name in _table()))

    def __len__(self) -> int:
        return len([*iter(self)])


class _Commands(TyperGroup):
    """The top command, which loads only the subcommand that is run and groups its help by game."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.commands = _LoadedOnUse()  # type: ignore[assignment]  # nothing is ever added

    def get_params(self, ctx: Any) -> list[Any]:
        return quick_to_check(super().get_params(ctx))

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self.commands)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """List the commands under their games."""
        widest = max(map(len, _table()))
        for entry in *games(), ANY_GAME:
            rows = []
            for name in entry.commands:
                found: Any = self
                for word in name.split():
                    found = found.get_command(ctx, word)
                rows.append((name.ljust(widest), found.get_short_help_str(2 * formatter.width)))
            with formatter.section(entry.title):
                formatter.write_dl(rows)


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _show_version(asked: bool) -> None:
    """Print the version and exit, if --version was given."""
    if asked:
        print(f"wordplan {__version__}" + ("" if _kernel.available() else " (slow path)"))
        raise typer.Exit


@app.callback()
def _wordplan(
    context: typer.Context,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Solve word games exactly, and help to play them.

    \b
    Examples:
      wordplan alphabear "W4 O4 R4 D2 S1 A3 T3" --optimal
      wordplan play 7x7
      wordplan serve
      wordplan boggle pers/latg/sine/ters
    """
    context.with_resource(speaking(None))  # so that a command's --language ends with the command
    context.with_resource(protecting_inputs())
