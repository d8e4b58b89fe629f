"""The routes of practice, hints and progress.

A route marked STREAM answers with a line of JSON for each `call.say`: see `Update` in games.py. A
*place* is a cell's number in reading order, and a *verdict* says what a word costs.
"""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from wordplan.alphabear.midgame.practice_levels import KINDS
from wordplan.alphabear.routes import options_of
from wordplan.alphabear.routes.games import STREAM, GameId, NewLevel, Pause, Update
from wordplan.alphabear.session import shapes
from wordplan.alphabear.session.coach_shapes import WordsFound
from wordplan.alphabear.session.games import Games
from wordplan.alphabear.session.hints import HINTS
from wordplan.alphabear.session.practice import dealt, new_seed
from wordplan.alphabear.session.progress import Reviewable, progress_over
from wordplan.alphabear.session.review import replayed_from
from wordplan.alphabear.session.shapes import GameView
from wordplan.alphabear.session.shelves import GAMES, name_of
from wordplan.core.clock import Clock
from wordplan.core.routing import Call, route
from wordplan.core.schema import WordText, about
from wordplan.core.text import counted

PlaceList = Annotated[
    str, Meta(pattern=r"^(\d{1,3}(,\d{1,3}){0,399})?$", description="Places, such as 3,17")
]


class PracticeKind(Struct):
    """A kind of level that can be generated, and a line about it."""

    name: str
    about: str


class NewPractice(NewLevel, kw_only=True):
    """A game whose letters we deal."""

    level: Annotated[shapes.BoardText, about("A kind, a size such as 7x7, or any board")]
    seed: shapes.Seed


class Replay(Struct):
    """The turn of another game from which to practise."""

    game: GameId
    turn: Annotated[int, Meta(ge=1, description="The word to play again, from 1")]


@route("GET", "/practice")
def kinds(call: Call) -> list[PracticeKind]:
    """List the kinds of level that can be generated, the easiest first."""
    return [PracticeKind(name, kind.about) for name, kind in KINDS.items()]


@route("PUT", "/games/{game}/practice")
def practise(call: Call, game: GameId, body: NewPractice) -> GameView:
    """Start a game whose letters we deal. One level, seed and team always give the same one."""
    return Games(call.words).add(game, dealt(body.level, body.seed, body.setup(call), body.choice))


@route("PUT", "/games/{game}/replay")
def replay(call: Call, game: GameId, body: Replay) -> GameView:
    """Start a practice game from one turn of another game, which stays as it is."""
    history = Games(call.words).session(body.game).history
    return Games(call.words).add(game, replayed_from(history, body.turn, new_seed()))


@route("GET", "/games/{game}/hint", STREAM)
def give_hint(call: Call, game: GameId, step: Annotated[int, Meta(ge=1, le=HINTS)] = 1) -> None:
    """Give one of the four hints for this turn."""
    call.say(Update(hint=Games(call.words).hint(game, step, options_of(call))))


@route("GET", "/games/{game}/check", STREAM)
def check(call: Call, game: GameId, word: WordText, places: PlaceList = "") -> None:
    """Give a `verdict` on a word that is not yet played. With hints on, it names no better one."""
    session = Games(call.words).advised(game, options_of(call))
    verdict = session.check(word, _places(places), options_of(call))
    if not call.stop.is_set():
        call.say(Update(verdict=verdict))


@route("GET", "/games/{game}/words")
def words(call: Call, game: GameId, places: PlaceList = "") -> WordsFound:
    """List the best words that use all these tiles."""
    return Games(call.words).session(game).words_using(_places(places))


@route("GET", "/progress", STREAM)
def progress(call: Call, pause_after: Pause | None = None) -> None:
    """Review the latest 30 games, with `progress` on the way, and end with their `trend`."""

    def tell(done: int, total: int) -> None:
        call.say(Update(progress=f"Reviewed {done} of {counted(total, 'game')}."))

    files = call.store.listing(GAMES)
    games = (Reviewable(files[x], partial(Games(call.words).session, name_of(x))) for x in files)
    trend = progress_over(games, options_of(call), tell, Clock(pause_after).expired)
    call.say(Update(trend=trend))
    if trend.unreviewed and not call.stop.is_set():
        call.say(Update(paused=True))


def _places(text: str) -> list[int]:
    """Split a query's list of places, such as 3,17."""
    return [int(place) for place in text.split(",") if place]
