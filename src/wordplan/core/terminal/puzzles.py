"""Printing a puzzle, and writing its sheets."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wordplan.core.files import encode, write_outputs
from wordplan.core.sheets import Sheets
from wordplan.core.terminal.talking import print_json, remark

Answers = Annotated[bool, typer.Option("--answers", help="Also print the answers.")]
SheetFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Write a sheet to print, and FILE-answers.svg beside it."),
]


def show_puzzle(
    puzzle: Any, sheets: Sheets, answers: bool, svg: Path | None, as_json: bool
) -> None:
    """Print a puzzle, which has a `seed` and `to_json()`, and write its sheets if asked to."""
    if as_json:
        print_json(puzzle.to_json())
    else:
        print(sheets.text(answers), flush=True)
        more = ", and --answers shows its answers" if not answers else ""
        remark(f"note: --seed {puzzle.seed} makes this puzzle again{more}")
    if svg:
        names = svg, svg.with_name(f"{svg.stem}-answers{svg.suffix}")
        write_outputs({x: encode(sheets.svg(x != svg)) for x in names})
        remark(f"wrote {names[0]} and {names[1]}")
