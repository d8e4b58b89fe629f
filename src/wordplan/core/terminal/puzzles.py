"""What the commands that make puzzles share: making a set, printing it, and writing its sheets."""

import os
import random
import re
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import typer

from wordplan.core.errors import InputError, NoPuzzle, quoted
from wordplan.core.files import check_output, encode, naming, write_outputs
from wordplan.core.questions import Setting
from wordplan.core.sheets.content import Paper, Sheet, tidied
from wordplan.core.terminal.options import Json
from wordplan.core.terminal.talking import print_json, remark, ticker
from wordplan.core.text import counted, with_and

PuzzleT = TypeVar("PuzzleT")

MOST_REPEATS = 20  # of puzzles that a set has already, after which no new one is expected
MOST_FAILURES = 3  # seeds in a row that give no puzzle, each of which takes all its time
LONGEST_TITLE = 300  # characters
SVG_MARK = "wordplan-sheet"  # with the ending of its name, the id of a page that we drew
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
        """Refuse bad file names and unprintable texts, before time is spent on puzzles."""
        if len(self.title or "") > LONGEST_TITLE:
            raise InputError(f"--title is over the limit of {LONGEST_TITLE} characters")
        for path, kind in (self.pdf, "pdf"), (self.svg, "svg"):
            if path:
                _check_name(path, kind)
        if self.svg:
            for ending in "-answers", *_endings("", self.number):
                _page_file(self.svg, ending)
        if self.pdf:
            from wordplan.core.sheets.drawing import as_pdf, check_font

            check_output(self.pdf, as_pdf([], (1, 1), ""))
            check_font(map(tidied, [self.title or "", *texts]))

    def completed(
        self,
        first: PuzzleT,
        seed: int,
        make: Callable[..., PuzzleT],
        identity: Callable[[PuzzleT], Hashable],
    ) -> list[PuzzleT]:
        """Add puzzles to the first, by seeds that are drawn from its own, until the set is whole.

        No two have the same `identity`. The set is cut short if `make(seed=...)` keeps repeating
        itself, or keeps raising NoPuzzle.
        """
        made, seeds = {identity(first): first}, random.Random(seed)
        repeats, failures = 0, list[NoPuzzle]()
        with ticker() as tell:
            while len(made) < self.number and repeats < MOST_REPEATS:
                tell(f"making puzzle {len(made) + 1} of {self.number}")
                try:
                    puzzle = make(seed=seeds.randrange(10**6))
                except NoPuzzle as error:
                    if len(failures := [*failures, error]) == MOST_FAILURES:
                        break
                else:
                    is_new = made.setdefault(identity(puzzle), puzzle) is puzzle
                    repeats, failures = 0 if is_new else repeats + 1, []
        for failure in failures[-1:]:
            remark(f"note: puzzle {len(made) + 1}: {failure}")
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
            if self.svg:
                _remove_stale_pages(self.svg, files)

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
                for ending, page in zip(_endings(kind, len(pages)), pages):
                    files[_page_file(svg, ending)] = encode(as_svg(page, paper, SVG_MARK + ending))
        return files


def _check_name(path: Path, kind: str) -> None:
    """Refuse a name that may be a word which the option swallowed, or that cannot be written."""
    if path.suffix.lower() != f".{kind}":
        raise InputError(f"--{kind} takes a name that ends in .{kind}, not {quoted(str(path))}")
    with naming(path):
        if path.is_dir():
            raise InputError(f"{path} is a folder")
        if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
            raise InputError(f"{path}: there is no folder {path.parent} that can be written to")


def _endings(kind: str, pages: int) -> list[str]:
    """List what follows the given stem in the names of so many pages of puzzles, or of answers."""
    return [kind, *(f"{kind}-{number}" for number in range(2, pages + 1))]


def _is_page(path: Path, ending: str) -> bool:
    """Say whether we drew a file as this page, and not, say, as the first page of week-2.svg."""
    with naming(path), path.open("rb") as file:
        return f'id="{SVG_MARK}{ending}"'.encode() in file.read(1000)


def _page_file(svg: Path, ending: str) -> Path:
    """Name the file of one page, and refuse it if something else has that name."""
    path = svg.with_stem(svg.stem + ending)
    with naming(path):
        if path.is_file() and path.stat().st_size and not _is_page(path, ending):
            raise InputError(
                f"{path} exists, and is not a page of this sheet; delete it, or choose another name"
            )
    return path


def _remove_stale_pages(svg: Path, written: Iterable[Path]) -> None:
    """Remove the further pages of an earlier, longer set, whose answers would now be wrong."""
    further = re.compile(rf"{re.escape(svg.stem)}((?:-answers)?-\d+){re.escape(svg.suffix)}")
    with naming(svg.parent):
        for path in sorted({*svg.parent.iterdir()}.difference(written)):
            found = further.fullmatch(path.name)
            if found and path.is_file() and _is_page(path, found[1]):
                path.unlink()
                remark(f"removed {path}, a page of an earlier set")
