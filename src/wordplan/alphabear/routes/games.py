"""The routes of a game."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from wordplan.alphabear.routes import options_of
from wordplan.alphabear.routes.boards import level_from
from wordplan.alphabear.rules.notation import Total
from wordplan.alphabear.rules.position import Edition
from wordplan.alphabear.session import shapes
from wordplan.alphabear.session.coach_shapes import Hint, Progress, Verdict
from wordplan.alphabear.session.games import Games
from wordplan.alphabear.session.progress import kept_review
from wordplan.alphabear.session.review import costliest
from wordplan.alphabear.session.roster import Roster
from wordplan.alphabear.session.saving import history_from, saved_form
from wordplan.alphabear.session.setup import Setup
from wordplan.alphabear.session.shapes import GameLine, GameView
from wordplan.alphabear.session.shelves import NAME
from wordplan.alphabear.session.starting import started
from wordplan.core.lexicon.lexicon import Vocabulary
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.routing import MAX_SECONDS, Call, Reply, Stream, route
from wordplan.core.schema import about

MAX_SAVED_GAME = 4 << 20

GameId = Annotated[str, Meta(pattern=f"^{NAME}$", description="16 hex digits, the client's choice")]


class NewGame(Struct):
    board: shapes.BoardText
    letters: shapes.LetterText = ""
    game: Edition | None = None
    bears: Annotated[list[shapes.BearText], Meta(max_length=shapes.MAX_TEAM)] = []
    target: Total | None = None
    seconds: shapes.Seconds | None = None
    points: Total | None = None
    new_timer: shapes.Timer | None = None
    vocabulary: Vocabulary = "all"
    own_settings: Annotated[
        bool, about("Keep the bears of the board's own text, and whatever else is left out here")
    ] = True
    hints: Annotated[bool, about("Show the advice only in steps")] = False


class MoveRequest(Struct):
    revision: Annotated[str, about("Of the game as last seen. Any other gets status 409")]
    move: shapes.Move


class Moved(shapes.MoveResult, kw_only=True):
    game: GameView


class Update(Struct, omit_defaults=True):
    """A line of a stream. Each has one of these."""

    work: Annotated[str | None, about("First: the name by which to stop it")] = None
    progress: str | None = None
    advice: shapes.Advice | None = None
    hint: Hint | None = None
    trend: Progress | None = None
    verdict: Verdict | None = None
    costliest: Annotated[list[int] | None, about("Last in a review: turns, from 0")] = None
    error: str | None = None


def _check_game(call: Call, arguments: Mapping[str, Any]) -> None:
    if game := arguments.get("game"):
        Games(call.words).session(game)


STREAM = Stream(Update, _check_game)


@route("GET", "/games")
def games(call: Call, skip: shapes.Place = 0, deleted: bool = False) -> list[GameLine]:
    """200 games, the newest first; or those in the bin."""
    return Games(call.words).listing(skip, deleted)


@route("PUT", "/games/{game}")
def start(call: Call, game: GameId, body: NewGame) -> GameView:
    """Start a game. Repeating the request returns the same one."""
    bears = [*map(Roster(call.store).bear, body.bears)]
    given = body.new_timer, body.target, body.seconds, body.points, body.game
    level = level_from(body.board, Setup(bears, *given, replacing=not body.own_settings))
    choice = WordChoice(vocabulary=body.vocabulary)
    history = started(level, body.letters, choice, more_to_come=False)
    return Games(call.words).add(game, history.changed(hints=body.hints))


@route("GET", "/games/{game}")
def show(call: Call, game: GameId) -> GameView:
    return Games(call.words).view(game)


@route("DELETE", "/games/{game}")
def delete(call: Call, game: GameId) -> None:
    """Move a game to the bin."""
    Games(call.words).delete(game)


@route("POST", "/games/{game}/restore")
def restore(call: Call, game: GameId) -> GameView:
    """Take a game out of the bin. If another game has its id by now, the answer has a new one."""
    return Games(call.words).restore(game)


@route("DELETE", "/bin/{game}")
def delete_for_good(call: Call, game: GameId) -> None:
    """Remove a game from the bin. This cannot be undone."""
    Games(call.words).delete_for_good(game)


@route("POST", "/games/{game}/moves")
def move(call: Call, game: GameId, body: MoveRequest) -> Moved:
    """Change the game. It is stored before the answer is sent."""
    result, view = Games(call.words).move(game, body.revision, body.move)
    return Moved(game=view, **structs.asdict(result))


@route("GET", "/games/{game}/advice", STREAM)
def advise(
    call: Call, game: GameId, seconds: Annotated[float, Meta(gt=0, le=MAX_SECONDS)] | None = None
) -> None:
    """The next move. Without `seconds`, a quick answer, or the one already given."""
    options = options_of(call, seconds)
    advice = Games(call.words).advice(game, options, lambda news: call.say(Update(progress=news)))
    call.say(Update(advice=advice))


@route("GET", "/games/{game}/review", STREAM)
def review(call: Call, game: GameId) -> None:
    """What each word cost, a `verdict` at a time."""
    verdicts = []
    for verdict in kept_review(Games(call.words).session(game), options_of(call)):
        verdicts.append(verdict)
        call.say(Update(verdict=verdict))
    if not call.stop.is_set():
        call.say(Update(costliest=costliest(verdicts)))


@route("GET", "/games/{game}/file")
def download(call: Call, game: GameId) -> Reply:
    """The saved game, as `wordplan play` opens it."""
    return Reply(
        200, saved_form(Games(call.words).session(game).history), f"wordplan-{game[:6]}.json"
    )


@route("PUT", "/games/{game}/file", max_bytes=MAX_SAVED_GAME)
def open_file(call: Call, game: GameId, upload: bytes) -> GameView:
    """Open a saved game, as a new one in the list."""
    return Games(call.words).add(game, history_from(upload))
