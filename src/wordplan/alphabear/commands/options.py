"""The bundles of options that Alphabear's commands share, and how they take a position."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from wordplan.alphabear.inputs import (
    NewTimer,
    PointsSoFar,
    Posed,
    SecondsLeft,
    TargetScore,
    WhichEdition,
    posed,
)
from wordplan.alphabear.rules.typed import surprises
from wordplan.alphabear.session.setup import NO_SETUP, Setup
from wordplan.alphabear.session.sources import Given
from wordplan.core.languages import language_code, speak
from wordplan.core.lexicon.lexicon import Lexicon, Vocabulary
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.questions import Setting
from wordplan.core.terminal.lists import excluded_words, player_words
from wordplan.core.terminal.options import Dictionary, EncodingOption, Exclude, Language
from wordplan.core.terminal.talking import remark

if TYPE_CHECKING:
    from wordplan.alphabear.session.history import History

POSITION_HELP = (
    'A screenshot, a file, - for standard input, rows such as "? ?/C3 @", or tiles such as '
    '"W3 O2 R4", "ab;cde;;f" or word.'
)
BEARS_HELP = "A file of bears: JSON, or a typed form a line."
OUR_LIST = Path("default")  # `-d default` takes a saved game back to the shipped list

GameOrPosition = Annotated[
    str, typer.Argument(help=f"A saved game, or a position. {POSITION_HELP}")
]


class LevelOptions(NamedTuple):
    """What a player says of a level, beside its board."""

    bear: Annotated[
        list[str] | None,
        Setting('From your roster, or typed: "6 letters +24". Repeatable.', "BEAR"),
    ] = None
    bears: Annotated[str | None, Setting(BEARS_HELP, "FILE")] = None
    new_timer: NewTimer = None
    target: TargetScore = None
    seconds: SecondsLeft = None
    points: PointsSoFar = None
    game: WhichEdition = None

    def setup(self) -> Setup:
        """Gather the settings, with the file's bears and then those that were named."""
        setup = Setup((), self.new_timer, self.target, self.seconds, self.points, self.game)
        if not (self.bear or self.bears):  # which spares loading the simulator
            return setup
        from wordplan.alphabear.midgame.teams import load_roster
        from wordplan.alphabear.session.roster import user_roster

        from_file = load_roster(self.bears) if self.bears else ()
        return setup._replace(bears=(*from_file, *map(user_roster().bear, self.bear or ())))


class SavedWordOptions(NamedTuple):
    """The word list of a command that may open a saved game, which keeps whatever is left None."""

    dictionary: Dictionary = None
    vocabulary: Annotated[
        Vocabulary | None, Setting("Only words this familiar. Default: all, or as saved.")
    ] = None
    exclude: Exclude = None
    fold_accents: Annotated[
        bool | None, typer.Option(help="Ignore accents; read ß as ss. Default: no, or as saved.")
    ] = None
    language: Language = None
    skip_capitalised: Annotated[
        bool | None,
        Setting(
            "Leave out entries with a capital. Default: no, or as saved.",
            flags=("--skip-capitalised/--no-skip-capitalised", "--skip-capitalized"),
        ),
    ] = None
    offensive: Annotated[
        bool | None, typer.Option(help="Suggest obscene words too. Default: no, or as saved.")
    ] = None
    encoding: EncodingOption = None

    def choice(self, saved: "History | None") -> WordChoice:
        """Choose the word list, and speak its language for the rest of the command."""
        asked = {name: getattr(self, name) for name in WordChoice._fields}
        given = {name: value for name, value in asked.items() if value is not None}
        if self.dictionary:  # the saved encoding was another list's
            ours = self.dictionary == OUR_LIST and not OUR_LIST.exists()
            path = None if ours else str(self.dictionary.absolute())
            given |= {"dictionary": path, "encoding": self.encoding}
        choice = (saved.choice if saved else WordChoice())._replace(**given)
        speak(choice.language)
        return choice._replace(language=language_code(choice.language))

    def lexicon(self, saved: "History | None") -> Lexicon:
        """Open the chosen list, with the player's own words and without the game's struck ones."""
        choice, struck = self.choice(saved), saved.struck if saved else ()
        excluded = excluded_words(self.exclude, lambda word: choice.load().unlimited.counts(word))
        return player_words("alphabear").lexicon(choice, struck, excluded, game="alphabear")


def read_position(source: Given, setup: Setup = NO_SETUP) -> Posed:
    """Read a command's position, and remark on whatever in it the player should check."""
    position, reading, _ = given = posed(source, setup)
    if reading:
        from wordplan.alphabear.views.reading import doubts

        notes = [*doubts(reading)]
    else:
        notes = [f"note: {note}" for note in surprises(source.text, position)]
    for note in notes:
        remark(note)
    if position.target is not None and not position.points_known:
        remark("note: the score is not read from a picture; give --points to play for the target")
    return given
