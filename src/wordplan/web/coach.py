"""The routes of practice, hints and progress."""

from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from wordplan.alphabear.position import Game
from wordplan.game.practice_levels import KINDS
from wordplan.lexicon.lexicon import Vocabulary
from wordplan.lexicon.personal import WordChoice
from wordplan.session import shapes
from wordplan.session.coach_shapes import WordsFound
from wordplan.session.games import check_cells
from wordplan.session.hints import HINTS
from wordplan.session.practice import dealt, new_seed
from wordplan.session.progress import Reviewable, progress_over
from wordplan.session.review import replayed_from
from wordplan.session.roster import Roster
from wordplan.session.setup import Setup
from wordplan.session.shapes import GameView, about
from wordplan.session.shelves import GAMES, name_of
from wordplan.support.text import counted
from wordplan.web.games import GameId, Update
from wordplan.web.routing import Call, route

PlaceList = Annotated[
    str, Meta(pattern=r"^(\d{1,3}(,\d{1,3}){0,399})?$", description="Places, such as 3,17")
]


class PracticeKind(Struct):
    name: str
    about: str


class NewPractice(Struct):
    level: Annotated[shapes.BoardText, about("A kind, a size such as 7x7, or any board")]
    seed: shapes.Seed
    bears: Annotated[list[shapes.BearText], Meta(max_length=shapes.MAX_TEAM)] = []
    game: Game | None = None
    target: shapes.Points | None = None
    seconds: shapes.Seconds | None = None
    new_timer: shapes.Timer | None = None
    vocabulary: Vocabulary = "all"


class Replay(Struct):
    game: GameId
    turn: Annotated[int, Meta(ge=1, description="The word to play again, from 1")]


@route("GET", "/practice")
def kinds(call: Call) -> list[PracticeKind]:
    """The kinds of level that can be generated, the easiest first."""
    return [PracticeKind(name, kind.about) for name, kind in KINDS.items()]


@route("PUT", "/games/{game}/practice")
def practise(call: Call, game: GameId, body: NewPractice) -> GameView:
    """Start a game whose letters we deal. One level, seed and team always give the same one."""
    bears = [*map(Roster(call.games.store).bear, body.bears)]
    setup = Setup(bears, body.new_timer, body.target, body.seconds, game=body.game)
    history = dealt(body.level, body.seed, setup, WordChoice(vocabulary=body.vocabulary))
    check_cells(len(history.now.position.cells))
    return call.games.add(game, history)


@route("PUT", "/games/{game}/replay")
def replay(call: Call, game: GameId, body: Replay) -> GameView:
    """Start a practice game from one turn of another game, which stays as it is."""
    history = call.games.session(body.game).history
    return call.games.add(game, replayed_from(history, body.turn, new_seed()))


@route("GET", "/games/{game}/hint", "stream")
def give_hint(call: Call, game: GameId, step: Annotated[int, Meta(ge=1, le=HINTS)] = 1) -> None:
    """One of the four hints for this turn."""
    call.say(Update(hint=call.games.hint(game, step, call.options())))


@route("GET", "/games/{game}/check", "stream")
def check(call: Call, game: GameId, word: shapes.WordText, places: PlaceList = "") -> None:
    """A `verdict` on a word that has not been played. With hints on, it names no better one."""
    session = call.games.session(game)
    session.advised = call.games.advice(game, call.options(), lambda news: None)
    verdict = session.check(word, _places(places), call.options())
    if not call.stop.is_set():
        call.say(Update(verdict=verdict))


@route("GET", "/games/{game}/words")
def words(call: Call, game: GameId, places: PlaceList = "") -> WordsFound:
    """The words that use all these tiles."""
    return call.games.session(game).words_using(_places(places))


@route("GET", "/progress", "stream")
def progress(call: Call) -> None:
    """Reviews the latest 30 games, with `progress` on the way, and ends with their `trend`."""

    def tell(done: int, total: int) -> None:
        call.say(Update(progress=f"Reviewed {done} of {counted(total, 'game')}."))

    files = call.games.store.listing(GAMES)
    games = (Reviewable(files[x], partial(call.games.session, name_of(x))) for x in files)
    call.say(Update(trend=progress_over(games, call.options(), tell)))


def _places(text: str) -> list[int]:
    return [int(place) for place in text.split(",") if place]
