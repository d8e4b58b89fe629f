"""The `wordplan` command. Each command imports what it needs when it runs, to start quickly."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from wordplan import __version__, _kernel
from wordplan.cli import alphabear, boggle, games, reading, research, roster, serve, words
from wordplan.cli.terminal import explained, remark
from wordplan.support.errors import InputError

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
      wordplan serve
      wordplan boggle pers/latg/sine/ters
    """


for command in (
    alphabear.alphabear,
    reading.read,
    alphabear.review,
    words.reject,
    words.accept,
    games.play,
    serve.serve,
    games.simulate,
    games.bears,
    boggle.boggle,
    boggle.roll,
    boggle.score_boards,
    boggle.best_board,
):
    app.command()(command)
app.add_typer(roster.app, name="roster")
app.add_typer(research.app, name="research")


def main() -> None:
    _prepare_streams()
    try:
        try:
            app(prog_name="wordplan")
        finally:
            sys.stdout.flush()
    except InputError as error:
        _fail(2, explained(error))
    except BrokenPipeError:  # the reader has all that it wants
        _fail(1)
    except OSError as error:  # a named file's errors are InputErrors by now
        _fail(1, f"input or output failed: {(error.strerror or str(error)).lower()}")
    except KeyboardInterrupt:
        sys.exit(130)


def _prepare_streams() -> None:
    """A closed input is an empty one, and remarks to a closed stream are dropped."""
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
    sys.stderr = sys.stderr or Path(os.devnull).open("w")  # noqa: SIM115
    if not sys.stdout:
        _fail(1, "standard output is closed")
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _fail(code: int, message: str = "") -> NoReturn:
    with suppress(OSError):
        if message:
            remark(f"error: {message}")
    # Python flushes once more as it exits, and would report the same failure again.
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(code)
