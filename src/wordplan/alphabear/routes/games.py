"""The routes that start, list, change and advise on games.

A game's *view* is all that a screen shows of it, and a *revision* names one state of it. A route
marked STREAM answers with an `Update` on a line for each `call.say`, so that slow work can report
as it goes. The *bin* holds deleted games.
"""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from wordplan.alphabear.routes import options_of
from wordplan.alphabear.routes.boards import level_from
from wordplan.alphabear.rules.bears import TEAM_SIZE
from wordplan.alphabear.session import shapes
from wordplan.alphabear.session.coach_shapes import Hint, Progress, Verdict
from wordplan.alphabear.session.games import Games
from wordplan.alphabear.session.progress import kept_review
from wordplan.alphabear.session.review import costliest, words_played
from wordplan.alphabear.session.roster import Roster
from wordplan.alphabear.session.saving import saved_form, uploaded_game
from wordplan.alphabear.session.setup import Setup
from wordplan.alphabear.session.shapes import GameLine, GameView
from wordplan.alphabear.session.shelves import NAME
from wordplan.alphabear.session.starting import started
from wordplan.core.clock import Clock
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.routing import MAX_SECONDS, Call, Reply, Stream, route
from wordplan.core.schema import about

MAX_SAVED_GAME = 4 << 20  # bytes

GameId = Annotated[str, Meta(pattern=f"^{NAME}$", description="16 hex digits, the client's choice")]
Pause = Annotated[float, Meta(ge=0, description="Seconds, after which it ends between two words")]


class NewLevel(shapes.Settings):
    """What a player says of a level as a game starts, beside its board."""

    bears: Annotated[list[shapes.BearText], Meta(max_length=TEAM_SIZE)] = []  # noqa: RUF012

    def setup(self, call: Call) -> Setup:
        """Give the settings, with the bears read from their typed forms or from the roster."""
        bears = [*map(Roster(call.store).bear, self.bears)]
        level = self.new_timer, self.target, self.seconds, self.points, self.game, self.area_bonus
        return Setup(bears, *level)

    @property
    def choice(self) -> WordChoice:
        """Our word list, in the chosen vocabulary."""
        return WordChoice(vocabulary=self.vocabulary or "all")


class NewGame(NewLevel, kw_only=True):
    """A game to follow, from the board that the player has."""

    board: shapes.BoardText
    letters: shapes.LetterText = ""
    own_settings: Annotated[
        bool, about("Keep the bears of the board's own text, and whatever else is left out here")
    ] = True
    hints: Annotated[bool, about("Show the advice only in steps")] = False


class MoveRequest(Struct):
    """A move, and the state of the game that it is meant for."""

    revision: Annotated[str, about("Of the game as last seen. Any other gets status 409")]
    move: shapes.Move


class Moved(shapes.MoveResult, kw_only=True, frozen=True):
    """What a move did, and the game after it."""

    game: GameView


class Update(Struct, omit_defaults=True):
    """A line of a stream, which has just one of these keys."""

    work: Annotated[str | None, about("First: the name by which to stop it")] = None
    progress: str | None = None
    advice: shapes.Advice | None = None
    hint: Hint | None = None
    trend: Progress | None = None
    verdict: Verdict | None = None
    costliest: Annotated[list[int] | None, about("Last in a review: turns, from 0")] = None
    paused: Annotated[bool | None, about("Last, after `pause_after`: ask again to go on")] = None
    error: str | None = None


def _check_game(call: Call, arguments: Mapping[str, Any]) -> None:
    """Refuse a stream about a game that cannot be opened, before it begins."""
    if game := arguments.get("game"):
        Games(call.words).session(game)


STREAM = Stream(Update, _check_game)


@route("GET", "/games")
def games(call: Call, skip: shapes.Place = 0, deleted: bool = False) -> list[GameLine]:
    """List 200 games, the newest first; or those in the bin."""
    return Games(call.words).listing(skip, deleted)


@route("PUT", "/games/{game}")
def start(call: Call, game: GameId, body: NewGame) -> GameView:
    """Start a game. Repeating the request returns the same one."""
    level = level_from(body.board, body.setup(call)._replace(replacing=not body.own_settings))
    history = started(level, body.letters, body.choice, more_to_come=False)
    return Games(call.words).add(game, history.changed(hints=body.hints))


@route("GET", "/games/{game}")
def show(call: Call, game: GameId) -> GameView:
    """Describe a game as it stands."""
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
    call: Call,
    game: GameId,
    seconds: Annotated[float, Meta(gt=0, le=MAX_SECONDS)] | None = None,
    looks: Annotated[int, Meta(ge=1, description="Take another, if it has had fewer")] = 1,
) -> None:
    """Advise the next move. Without `seconds`, the answer is the same on every processor."""

    def tell(news: str) -> None:
        call.say(Update(progress=news))

    call.say(Update(advice=Games(call.words).advice(game, options_of(call, seconds), tell, looks)))


@route("GET", "/games/{game}/review", STREAM)
def review(call: Call, game: GameId, pause_after: Pause | None = None) -> None:
    """Say what each word cost, a `verdict` at a time. No word is judged twice."""
    session, verdicts = Games(call.words).session(game), []
    for verdict in kept_review(session, options_of(call), Clock(pause_after).expired):
        verdicts.append(verdict)
        call.say(Update(verdict=verdict))
    if len(verdicts) >= len(words_played(session.history)):
        call.say(Update(costliest=costliest(verdicts)))
    elif not call.stop.is_set():
        call.say(Update(paused=True))


@route("GET", "/games/{game}/file")
def download(call: Call, game: GameId) -> Reply:
    """Give the saved game, as `wordplan play` opens it."""
    history = Games(call.words).session(game).history
    return Reply(200, saved_form(history), f"wordplan-{game[:6]}.json")


@route("PUT", "/games/{game}/file", max_bytes=MAX_SAVED_GAME)
def open_file(call: Call, game: GameId, upload: bytes) -> GameView:
    """Open a saved game, as a new one in the list."""
    return Games(call.words).add(game, uploaded_game(upload))
