"""The first questions of `wordplan play`."""

from pathlib import Path
from typing import NamedTuple

from wordplan.alphabear import Position
from wordplan.cli.options import open_lexicon
from wordplan.cli.terminal import ask
from wordplan.game.levels import Level
from wordplan.lexicon import Lexicon
from wordplan.session.opening import WordList, opened_level, read_start, with_setup, with_words
from wordplan.session.saving import check_save_file as check_save_file  # released from here
from wordplan.session.setup import Setup
from wordplan.session.sitting import Sitting, Step
from wordplan.support.errors import InputError
from wordplan.views.drawing import draw
from wordplan.views.picture import asking_picture
from wordplan.views.text import printable


class Opened(NamedTuple):
    sitting: Sitting
    lexicon: Lexicon
    saved_in: Path | None


def open_sitting(
    start: str | None,
    words: WordList,
    setup: Setup = Setup(),  # noqa: B008 - immutable
) -> Opened | None:
    """None if the input ends first. A saved game keeps its word list unless told otherwise."""
    given = read_start(start, setup) if start else setup.applied_to_level(Level(Position(())))
    sitting = with_words(given if isinstance(given, Sitting) else Sitting(()), words)
    path = Path(sitting.dictionary) if sitting.dictionary else None
    lexicon = open_lexicon(
        path, sitting.vocabulary, sitting.struck, sitting.fold_accents, personal=True
    )
    lexicon.warm_up()
    if isinstance(given, Sitting):
        return Opened(with_setup(sitting, setup), lexicon, Path(start or ""))
    position = _ask_for_opening(given)
    return Opened(sitting.then(Step(position)), lexicon, None) if position else None


def _ask_for_opening(level: Level) -> Position | None:
    position, places = level.position, level.opening
    if position.cells and not places:
        return position
    if places:
        draw(asking_picture(position, places))
    wanted = f"The {len(places)} open letters, in reading order" if places else "The open letters"
    while (line := ask(f"{wanted}> ")) is not None:
        try:
            return opened_level(level, line)
        except InputError as error:
            print(printable(str(error)))
    return None
