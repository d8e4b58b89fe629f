"""The `wordplan` command. Each command imports what it needs when it runs, to start quickly."""

import io
import sys
from typing import Annotated

import typer

from wordplan import __version__, _kernel
from wordplan.cli import alphabear, boggle, games, research
from wordplan.cli.terminal import remark
from wordplan.errors import InputError

__all__ = ["app", "main"]

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"wordplan {__version__}" + ("" if _kernel.available() else " (slow path)"))
        raise typer.Exit


@app.callback()
def _wordplan(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Plan Alphabear games exactly, and solve Boggle boards.

    \b
    Examples:
      wordplan alphabear "W4 O4 R4 D2 S1 A3 T3" --optimal
      wordplan play 7x7
      wordplan boggle pers/latg/sine/ters
    """


for command in (
    alphabear.alphabear,
    alphabear.review,
    alphabear.reject,
    games.play,
    games.simulate,
    games.bears,
    boggle.boggle,
    boggle.roll,
    boggle.score_boards,
    boggle.best_board,
):
    app.command()(command)
app.add_typer(research.app, name="research")


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="wordplan")
    except InputError as error:
        remark(f"error: {error}")
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
