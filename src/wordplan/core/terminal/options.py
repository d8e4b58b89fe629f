"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from wordplan.core.errors import InputError, located
from wordplan.core.languages import speak
from wordplan.core.lexicon import Lexicon, Vocabulary
from wordplan.core.terminal.lists import open_lexicon


def checked_seconds(value: float | None) -> float | None:
    """Refuse a time limit that is below 0, or is NaN, which a range would let through."""
    if value is not None and not value >= 0:
        raise InputError("--time-limit must be a number of seconds, 0 or more")
    return value


def _speak(language: str | None) -> str | None:
    with located("--language"):
        speak(language)
    return language


def time_limit_option(meaning: str) -> object:
    return typer.Option("--time-limit", metavar="SECONDS", callback=checked_seconds, help=meaning)


Dictionary = Annotated[
    Path | None,
    typer.Option(
        "-d",
        "--dictionary",
        help="Another word list: text, JSON, hunspell, BerkeleyDB, or a folder.",
    ),
]
VocabularyOption = Annotated[
    Vocabulary, typer.Option("--vocabulary", case_sensitive=False, help="Only words this familiar.")
]
Exclude = Annotated[
    list[str] | None,
    typer.Option(
        "--exclude", metavar="WORD", help="Leave out a word, or a file's words. Repeatable."
    ),
]
FoldAccents = Annotated[
    bool, typer.Option("--fold-accents", help="Ignore accents; read ß as ss, œ as oe.")
]
Language = Annotated[
    str | None,
    typer.Option(
        "--language",
        metavar="CODE",
        callback=_speak,
        help="Use its capitals and letters: tr, es, ...",
    ),
]
SkipCapitalised = Annotated[
    bool,
    typer.Option(
        "--skip-capitalised",
        "--skip-capitalized",
        help="Leave out the list's entries that have a capital.",
    ),
]
Offensive = Annotated[
    bool, typer.Option("--offensive", help="Also use our list's obscene words and slurs.")
]
EncodingOption = Annotated[
    str | None,
    typer.Option("--encoding", metavar="NAME", help="Of a list that is not UTF-8: latin-1, ..."),
]
Json = Annotated[bool, typer.Option("--json", help="Print the answer as one JSON object.")]
SeedOption = Annotated[int, typer.Option("--seed", help="The same seed gives the same draws.")]
RollSeed = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same draws.")]
WorkerCount = Annotated[
    int | None, typer.Option("--workers", help="Processes; by default one a core.")
]
SchedulerOption = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
]


class WordOptions(NamedTuple):
    dictionary: Dictionary = None
    vocabulary: Annotated[
        Vocabulary | None,
        typer.Option(
            case_sensitive=False,
            help="Only words this familiar. With all, even those that the game refuses.",
        ),
    ] = None
    exclude: Exclude = None
    fold_accents: FoldAccents = False
    language: Language = None
    skip_capitalised: SkipCapitalised = False
    encoding: EncodingOption = None
    offensive: Offensive = False

    def lexicon(
        self, usual: Vocabulary | None = None, personal: bool = True, game: str | None = None
    ) -> Lexicon:
        """Our own list is limited to the `usual` vocabulary, unless another is asked for."""
        vocabulary = self.vocabulary or (None if self.dictionary else usual)
        options = self._replace(vocabulary=vocabulary or "all")._asdict()
        return open_lexicon(**options, personal=personal, game=game).within(vocabulary)
