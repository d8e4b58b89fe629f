"""The commands that judge a player's words: `review`, `check`, `words` and `progress`.

`@command(question)` gives a command an option for each of the question's settings, which arrive as
`**settings`. Modules that are slow to load are imported where they are used.
"""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from wordplan.alphabear import questions
from wordplan.alphabear.commands.options import (
    POSITION_HELP,
    LevelOptions,
    chosen_words,
    read_position,
)
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.inputs import Posed
from wordplan.alphabear.session.sources import file_source, source_of
from wordplan.core.errors import InputError
from wordplan.core.files import naming
from wordplan.core.lexicon import Lexicon
from wordplan.core.store import user_store
from wordplan.core.terminal.command import command
from wordplan.core.terminal.lists import excluded_words, player_words, split_words
from wordplan.core.terminal.options import Json, WordOptions
from wordplan.core.terminal.talking import print_answer, progress_bar, remark, stoppable

if TYPE_CHECKING:
    from wordplan.alphabear.session.history import History

GameOrPosition = Annotated[
    str, typer.Argument(help=f"A saved game, or a position. {POSITION_HELP}")
]


@command(questions.review)
def review(
    lists: WordOptions,
    level: LevelOptions,
    position: GameOrPosition,
    words: Annotated[
        list[str] | None, typer.Argument(help="The words that you played; none for a saved game.")
    ] = None,
    as_json: Json = False,
    **settings: Any,
) -> None:
    """Say what each of your words cost against best play.

    \b
    Examples:
      wordplan review examples/endgame.json workshopped
      wordplan review game.json
    """
    from wordplan.alphabear.views.coach import show_review

    # A review is of a saved game as it was played, so no level option changes that.
    given, lexicon = _game_or_position(position, level, lists, resumed=False)
    played = split_words(words)
    if given.saved and played:
        raise InputError("a saved game has its own words; give none")
    if given.saved:
        _review_game(given.saved, lexicon, settings["time_limit"], as_json)
        return
    if not played:
        raise InputError("give the words that you played")
    with stoppable() as stop:
        found = questions.review(given, played, lexicon, stop=stop, **settings)
        show = partial(show_review, given.position, lexicon, not settings["allow_stones"])
        print_answer(found, as_json, show)


def _review_game(saved: "History", lexicon: Lexicon, seconds: float | None, as_json: bool) -> None:
    """Review a saved game, and after Ctrl-C print the verdicts that there are so far."""
    from wordplan.alphabear.session.review import GameReview, review_game, words_played
    from wordplan.alphabear.views.coach import show_game_review

    if not (total := len(words_played(saved))):
        raise InputError("no word has been played in this game yet")
    with stoppable() as stop:
        verdicts = GameReview()
        with progress_bar("Reviewing") as advance:
            for verdict in review_game(saved, lexicon, Options(time_limit=seconds, stop=stop)):
                verdicts.append(verdict)
                advance(len(verdicts), total)
        print_answer(verdicts, as_json, show_game_review)


@command(questions.check)
def check(
    lists: WordOptions,
    level: LevelOptions,
    position: GameOrPosition,
    word: Annotated[str, typer.Argument(help="The word that you have in mind.")],
    cells: Annotated[
        list[str] | None, typer.Argument(help="Cells to play it on, as ROW,COLUMN.")
    ] = None,
    as_json: Json = False,
    **settings: Any,
) -> None:
    """Is this word any good? What it would cost, and why.

    \b
    Examples:
      wordplan check examples/endgame.json workshopped
      wordplan check "? ? ?/C1 A3 T3/? S2 ?" sat
    """
    from wordplan.alphabear.views.coach import show_verdict

    given, lexicon = _game_or_position(position, level, lists)
    with stoppable() as stop:
        verdict = questions.check(given, word, lexicon, at=cells or (), stop=stop, **settings)
        print_answer(verdict, as_json, show_verdict)


@command(questions.words_using)
def words(
    lists: WordOptions,
    level: LevelOptions,
    position: GameOrPosition,
    tiles: Annotated[
        list[str] | None, typer.Argument(help="The tiles to use: letters, or cells as ROW,COLUMN.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Which words use these tiles? The highest scoring come first.

    \b
    Examples:
      wordplan words examples/endgame.json k i i
      wordplan words "? ? ?/C1 A3 T3/? S2 ?" 2,1
    """
    from wordplan.alphabear.views.coach import show_words

    given, lexicon = _game_or_position(position, level, lists)
    found = questions.words_using(given, tiles or (), lexicon)
    print_answer(found, as_json, partial(show_words, width=given.position.width))


def _game_or_position(
    argument: str, level: LevelOptions, lists: WordOptions, resumed: bool = True
) -> tuple[Posed, Lexicon]:
    """Read a position, or the one at which a saved game stands, and open its word list.

    The level's options change a saved game only if it is being `resumed`.
    """
    from wordplan.alphabear.session.starting import with_setup

    source = source_of(argument)
    if not (saved := source.saved_game()):
        return read_position(source, level.setup()), lists.lexicon(game="alphabear")
    choice, excluded = chosen_words(lists, saved), excluded_words(lists.exclude)
    saved = saved.changed(**choice._asdict())
    saved = with_setup(saved, level.setup()) if resumed else saved
    lexicon = player_words("alphabear").lexicon(choice, saved.struck, excluded, game="alphabear")
    return Posed(saved.now.position, saved=saved), lexicon


def progress(
    games: Annotated[
        list[Path] | None,
        typer.Argument(help="Saved games, or folders of them. Default: those in your own folder."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Show the points that you lose on a turn, game by game, and your commonest mistake.

    It reviews your latest 30 games, which takes some seconds for each that is new to it.
    """
    from wordplan.alphabear.session.progress import Reviewable, progress_over
    from wordplan.alphabear.session.session import Session
    from wordplan.alphabear.session.shelves import GAMES
    from wordplan.alphabear.views.coach import show_progress

    def session_in(file: Path) -> Session:
        """Open a saved game. A faulty one that was only found in a folder gets a remark."""
        try:
            if not (history := file_source(file).saved_game()):
                raise InputError(f"{file}: not a saved game")
            session = Session(history, lists, file.stem)
            _ = session.lexicon  # so that a word list that has gone is named now
        except InputError as error:
            if file not in (games or ()):
                remark(f"note: leaving out {error}")
            raise
        return session

    paths = games or [user_store().folder / name for name in user_store().listing(GAMES)]
    files = {file for path in paths for file in (path.glob("*.json") if path.is_dir() else [path])}
    lists, found = player_words("alphabear"), []
    for file in files:
        with naming(file):
            found.append(Reviewable(file.stat().st_mtime, partial(session_in, file)))
        if file in (games or ()):  # one that was asked for by name must open
            session_in(file)
    with stoppable() as stop:
        with progress_bar("Reviewing") as advance:
            trend = progress_over(found, Options(stop=stop), advance)
        print_answer(trend, as_json, show_progress)
