"""The bundles of options that Alphabear's commands share, and how they take a position.

A *bundle* is a NamedTuple, each field of which becomes an option: see core/terminal/command.py.
"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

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
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.questions import Setting
from wordplan.core.terminal.options import WordOptions
from wordplan.core.terminal.talking import remark

if TYPE_CHECKING:
    from wordplan.alphabear.session.history import History

POSITION_HELP = (
    'A screenshot, a file, - for standard input, rows such as "? ?/C3 @", or tiles such as '
    '"W3 O2 R4", "ab;cde;;f" or word.'
)
BEARS_HELP = "A file of bears: JSON, or a typed form a line."
OUR_LIST = Path("default")  # `-d default` takes a saved game back to the shipped list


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


def chosen_words(words: WordOptions, saved: "History | None") -> WordChoice:
    """Choose a game's word list, and use its language's capitals for the rest of the command.

    A saved game keeps its own choice, but for the options that were given.
    """
    given = words._replace(exclude=None).given()
    if words.dictionary:  # a new list does not inherit the saved list's encoding
        ours = words.dictionary == OUR_LIST and not OUR_LIST.exists()
        path = None if ours else str(words.dictionary.absolute())
        given |= {"dictionary": path, "encoding": words.encoding}
    choice = (saved.choice if saved else WordChoice())._replace(**given)
    speak(choice.language)
    return choice._replace(language=language_code(choice.language))


def read_position(source: Given, setup: Setup = NO_SETUP) -> Posed:
    """Read a command's position, and remark on whatever in it the player should check."""
    position, reading, _ = given = posed(source, setup)
    if reading:
        notes = reading.remarks()
    else:
        notes = [f"note: {note}" for note in surprises(source.text, position)]
    for note in notes:
        remark(note)
    if position.target is not None and not position.points_known:
        remark("note: the score is not read from a picture; give --points to play for the target")
    return given
