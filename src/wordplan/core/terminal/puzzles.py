"""What the commands that make puzzles share: making a set, printing it, and writing its sheets."""

import random
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import typer

from wordplan.core.errors import InputError
from wordplan.core.files import encode, write_outputs
from wordplan.core.questions import Setting
from wordplan.core.sheets.content import Paper, Sheet, tidied
from wordplan.core.terminal.options import Json
from wordplan.core.terminal.talking import print_json, remark, ticker
from wordplan.core.text import counted, with_and

PuzzleT = TypeVar("PuzzleT")

MOST_REPEATS = 20  # of puzzles that a set has already, after which no new one is expected
LONGEST_TITLE = 300  # characters
PDF_HELP = "Write the puzzles, and then their answers, to print."
SVG_HELP = "Write the same pages as pictures: FILE, and FILE-answers.svg beside it."


class SheetOptions(NamedTuple):
    """The options that say how many puzzles are made, and how they are shown."""

    number: Annotated[int, Setting("Make a set of different puzzles.", "N", least=1, most=100)] = 1
    answers: Annotated[bool, typer.Option("--answers", help="Also print the answers.")] = False
    pdf: Annotated[Path | None, typer.Option(metavar="FILE", help=PDF_HELP)] = None
    svg: Annotated[Path | None, typer.Option(metavar="FILE", help=SVG_HELP)] = None
    title: Annotated[str | None, Setting("The sheets' title.", "TEXT")] = None
    paper: Annotated[Paper, Setting("The sheets' size.")] = "a4"
    as_json: Json = False

    def check(self, texts: Iterable[str] = ()) -> None:
        """Refuse a title or other texts that cannot be printed, before time is spent on puzzles."""
        if len(self.title or "") > LONGEST_TITLE:
            raise InputError(f"--title is over the limit of {LONGEST_TITLE} characters")
        if self.pdf:
            from wordplan.core.sheets.drawing import check_font

            check_font(map(tidied, [self.title or "", *texts]))

    def completed(
        self,
        first: PuzzleT,
        seed: int,
        make: Callable[[int], PuzzleT | None],
        identity: Callable[[PuzzleT], Hashable],
    ) -> list[PuzzleT]:
        """Add puzzles to the first, by seeds that are drawn from its own, until the set is whole.

        No two have the same `identity`. The set is cut short if `make` fails or keeps repeating.
        """
        made, seeds, repeats = {identity(first): first}, random.Random(seed), 0
        with ticker() as tell:
            while len(made) < self.number and repeats < MOST_REPEATS:
                tell(f"making puzzle {len(made) + 1} of {self.number}")
                if not (puzzle := make(seeds.randrange(10**6))):
                    break
                is_new = made.setdefault(identity(puzzle), puzzle) is puzzle
                repeats = 0 if is_new else repeats + 1
        return [*made.values()]

    def show(self, puzzles: list[Any], sheets: list[Sheet], again: str) -> None:
        """Print puzzles, which have `to_json()`, and write the sheets of a set that is whole.

        `again` is the arguments that make them again.
        """
        for number, (puzzle, sheet) in enumerate(zip(puzzles, sheets), 1):
            if self.as_json:
                print_json(puzzle.to_json())
            else:
                heading = "\n" * (number > 1) + f"Puzzle {number}\n" * (self.number > 1)
                print(heading + sheet.text(self.answers), flush=True)
        if not self.as_json:
            more = "" if self.answers else ", and --answers shows the answers"
            remark(f"note: {again} makes this {'set' if puzzles[1:] else 'puzzle'} again{more}")
        if len(puzzles) < self.number:
            remark(f"note: found only {counted(len(puzzles), 'different puzzle')} of {self.number}")
        elif self.pdf or self.svg:
            write_outputs(files := self._files(sheets))
            remark(f"wrote {with_and(map(str, files))}")

    def fail_if_unwritten(self, made: int, why: str = "") -> None:
        """Exit with status 1 if a file was asked for, and too few puzzles were made for it."""
        if (self.pdf or self.svg) and made < self.number:
            remark(f"error: no file was written{why and ': '}{why}")
            raise typer.Exit(1)

    def _files(self, sheets: list[Sheet]) -> dict[Path, bytes]:
        """Draw the files that were asked for. An SVG file holds one page."""
        # Imported here because they load ReportLab, which nothing else should wait for.
        from wordplan.core.sheets.drawing import as_pdf, as_svg
        from wordplan.core.sheets.layout import PAPERS, answer_pages, puzzle_pages

        title, paper = tidied(self.title or "") or sheets[0].title, PAPERS[self.paper]
        sheets = [
            sheet._replace(title=f"{title} – Puzzle {number}" if sheets[1:] else title)
            for number, sheet in enumerate(sheets, 1)
        ]
        puzzles, answers = puzzle_pages(sheets, paper), answer_pages(sheets, paper)
        files = {self.pdf: as_pdf(puzzles + answers, paper, title)} if self.pdf else {}
        if svg := self.svg:
            for kind, pages in ("", puzzles), ("-answers", answers):
                for number, page in enumerate(pages, 1):
                    name = f"{svg.stem}{kind}{f'-{number}' * (number > 1)}{svg.suffix}"
                    files[svg.parent / name] = encode(as_svg(page, paper))
        return files
