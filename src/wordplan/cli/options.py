"""Options that several commands share."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from wordplan import _kernel
from wordplan.cli.terminal import remark
from wordplan.lexicon import Lexicon, Vocabulary, load_lexicon
from wordplan.lexicon.rejected import accepted_words, rejected_words
from wordplan.support.errors import InputError, quoted
from wordplan.views.text import counted

if TYPE_CHECKING:
    from wordplan.alphabear import Bear


def _seconds(value: float | None) -> float | None:
    if value is not None and not value >= 0:
        raise InputError("--time-limit must be a number of seconds, 0 or more")
    return value


def time_limit_option(meaning: str) -> object:
    return typer.Option("--time-limit", metavar="SECONDS", callback=_seconds, help=meaning)


Dictionary = Annotated[
    Path | None,
    typer.Option(
        "-d",
        "--dictionary",
        help="Another word list: a UTF-8 file, a folder of them, or BerkeleyDB.",
    ),
]
VocabularyOption = Annotated[
    Vocabulary, typer.Option("--vocabulary", case_sensitive=False, help="Only words this familiar.")
]
Exclude = Annotated[
    list[str] | None,
    typer.Option("--exclude", metavar="WORD", help="Leave out a word. Repeatable."),
]
FoldAccents = Annotated[bool, typer.Option("--fold-accents", help="Ignore accents; read ß as ss.")]
Json = Annotated[bool, typer.Option("--json", help="Print the answer as one JSON object.")]
Seed = Annotated[int, typer.Option("--seed", help="The same seed gives the same draws.")]
RollSeed = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same draws.")]
RolloutCount = Annotated[
    int | None,
    typer.Option(
        "--rollouts", metavar="N", help="Judge each move by N sample games instead of by the clock."
    ),
]
AllowStones = Annotated[
    bool, typer.Option("--allow-stones", help="The highest score, whether or not the plan clears.")
]
WorkerCount = Annotated[
    int | None, typer.Option("--workers", help="Processes; by default one a core.")
]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
]
BEARS_HELP = "A file of bears: JSON, or a typed form a line."
BearOption = Annotated[
    list[str] | None,
    typer.Option(
        "--bear", metavar="BEAR", help='From your roster, or typed: "6 letters +24". Repeatable.'
    ),
]
BearsFile = Annotated[str | None, typer.Option("--bears", metavar="FILE", help=BEARS_HELP)]
NewTimer = Annotated[
    int | None,
    typer.Option(
        "--new-timer", metavar="N", min=1, max=100_000, help="A new tile's timer. Default: 4."
    ),
]
Target = Annotated[
    int | None,
    typer.Option("--target", metavar="SCORE", min=0, max=10**12, help="The final score that wins."),
]
Seconds = Annotated[
    int | None,
    typer.Option(
        "--seconds", metavar="N", min=0, max=10**6, help="The time left on a timed level."
    ),
]
PointsOption = Annotated[
    int | None,
    typer.Option("--points", metavar="N", min=0, max=10**12, help="The points made so far."),
]
GameOption = Annotated[
    Literal["alphabear2", "alphabear1"] | None,
    typer.Option("--game", case_sensitive=False, help="Whose scoring. Default: alphabear2."),
]
QOption = Annotated[
    Literal["qu", "plain", "either"] | None,
    typer.Option(
        "--q", case_sensitive=False, help="What Q stands for. Default: Qu, but plain in a CSV."
    ),
]


def joined(arguments: list[str]) -> str:
    """Letters or tiles typed without quotes arrive in pieces; a file does not come with others."""
    if len(arguments) > 1 and (files := [a for a in arguments if re.search(r"^-$|\w\.\w", a)]):
        raise InputError(f"give one file or typed letters, not {quoted(files[0])} and more")
    return " ".join(arguments)


def given_bears(named: Iterable[str] | None, file: str | None) -> "tuple[Bear, ...]":
    from wordplan.game.teams import load_roster
    from wordplan.session.roster import bear_argument

    return *(load_roster(file) if file else ()), *map(bear_argument, named or ())


def split_words(given: Iterable[str] | None) -> list[str]:
    return " ".join(given or ()).replace(",", " ").split()


def open_lexicon(
    dictionary: Path | None,
    vocabulary: Vocabulary = "all",
    exclude: Iterable[str] | None = None,
    fold_accents: bool = False,
    *,
    personal: bool = False,
) -> Lexicon:
    """`personal` also heeds the words that the player has recorded as rejected or accepted."""
    if not _kernel.available():
        remark("note: on the slow path, without the compiled kernel; reinstall with a C++ compiler")
    struck = split_words(exclude)
    if personal and (rejected := rejected_words()):
        remark(f"note: leaving out {counted(len(rejected), 'word')} listed by `wordplan reject`")
        struck += rejected
    lexicon = load_lexicon(
        dictionary, vocabulary=vocabulary, exclude=struck, fold_accents=fold_accents
    )
    if personal and (accepted := accepted_words()):
        lexicon = lexicon.including(accepted).without(struck)
    if skipped := lexicon.compiled.skipped:
        remark(f"note: skipped {skipped:,} of the list's entries that are not all letters")
    if vocabulary != "all" and not len(lexicon):
        raise InputError(f"no word of the list is in the {vocabulary} vocabulary, which is English")
    return lexicon
