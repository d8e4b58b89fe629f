"""Loading what a first request needs, while the player is still choosing a screenshot."""

from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.routes.boards import EXAMPLE, level_from
from wordplan.alphabear.session.session import Session
from wordplan.alphabear.session.starting import started
from wordplan.core.errors import InputError
from wordplan.core.lexicon.personal import PlayerWords, WordChoice


def warming(words: PlayerWords) -> Iterator[None]:
    """Load the picture reader, the word list and the planner, and yield between them."""
    import_module("wordplan.alphabear.picture.reading")
    yield
    with suppress(InputError):  # a request will meet it again, and can report it
        example = Session(started(level_from(EXAMPLE), "", WordChoice()), words)
        example.lexicon.warm_up()
        yield
        example.advice(Options(time_limit=0.01))  # only to load the planner, so any answer will do
