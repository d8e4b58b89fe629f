"""The options that the commands of several games share."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from wordplan.core.errors import InputError, located
from wordplan.core.languages import speak
from wordplan.core.lexicon import Lexicon, Vocabulary
from wordplan.core.questions import Setting
from wordplan.core.terminal.lists import open_lexicon

DICTIONARY_HELP = "Another word list: text, JSON, hunspell, BerkeleyDB, or a folder."
VOCABULARY_HELP = "Only words this familiar. With all, even those that the game refuses."
LANGUAGE_HELP = "Use its capitals and letters: tr, es, ..."
OFFENSIVE_HELP = (
    "Also use our list's obscene words and slurs, and lift a puzzle's classroom filter."
)
CAPITALISED_FLAGS = "--skip-capitalised/--no-skip-capitalised", "--skip-capitalized"


def checked_seconds(value: float | None) -> float | None:
    """Refuse a time limit that is below 0, or is NaN, which a range would let through."""
    if value is not None and not value >= 0:
        raise InputError("--time-limit must be a number of seconds, 0 or more")
    return value


def _speak(language: str | None) -> str | None:
    """Take up a language as soon as it is parsed, since the other arguments are read in it."""
    with located("--language"):
        speak(language)
    return language


def time_limit_option(meaning: str) -> object:
    """Make the option --time-limit, with help that says what the limit is for."""
    return typer.Option("--time-limit", metavar="SECONDS", callback=checked_seconds, help=meaning)


Dictionary = Annotated[Path | None, typer.Option("-d", "--dictionary", help=DICTIONARY_HELP)]
Offensive = Annotated[bool, typer.Option("--offensive", help=OFFENSIVE_HELP)]
EncodingOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="Of your files that are not UTF-8: cp1252, ...")
]
Json = Annotated[bool, typer.Option("--json", help="Print the answer as one JSON object.")]
SeedOption = Annotated[int, typer.Option("--seed", help="The same seed gives the same draws.")]
WorkerCount = Annotated[int | None, typer.Option(help="Processes; by default one a core.")]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")
]


class WordOptions(NamedTuple):
    """The options that choose a word list. None leaves the default, or what a saved game has."""

    dictionary: Dictionary = None
    vocabulary: Annotated[Vocabulary | None, Setting(VOCABULARY_HELP)] = None
    exclude: Annotated[
        list[str] | None, Setting("Leave out a word, or a file's words. Repeatable.", "WORD")
    ] = None
    fold_accents: Annotated[
        bool | None, typer.Option(help="Ignore accents; read ß as ss, œ as oe.")
    ] = None
    language: Annotated[
        str | None, typer.Option(metavar="CODE", callback=_speak, help=LANGUAGE_HELP)
    ] = None
    skip_capitalised: Annotated[
        bool | None, Setting("Leave out entries that have a capital.", flags=CAPITALISED_FLAGS)
    ] = None
    encoding: EncodingOption = None
    offensive: Annotated[bool | None, typer.Option(help=OFFENSIVE_HELP)] = None

    def given(self) -> dict[str, Any]:
        """Gather the options that were given, by name."""
        return {name: value for name, value in self._asdict().items() if value is not None}

    def lexicon(
        self, usual: Vocabulary | None = None, personal: bool = True, game: str | None = None
    ) -> Lexicon:
        """Open the list. Our own is limited to the `usual` vocabulary, unless one was given.

        If `personal`, it has the player's accepted words and lacks those that `game` has rejected.
        """
        vocabulary = self.vocabulary or (None if self.dictionary else usual)
        options = self._replace(dictionary=None, vocabulary=vocabulary).given()
        lexicon = open_lexicon(self.dictionary, **options, personal=personal, game=game)
        return lexicon.within(vocabulary)
