"""The commands that teach: `practice`, `check`, `words` and `progress`."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordplan.alphabear.commands.options import (
    BearOption,
    BearsFile,
    GameOption,
    NewTimer,
    PointsOption,
    RolloutCount,
    Seconds,
    Target,
    given_bears,
)
from wordplan.alphabear.commands.solving import POSITION_HELP
from wordplan.core.errors import InputError
from wordplan.core.lexicon.lexicon import Vocabulary
from wordplan.core.terminal.lists import excluded_words, player_words
from wordplan.core.terminal.options import (
    Dictionary,
    EncodingOption,
    Exclude,
    Json,
    Language,
    SeedOption,
    time_limit_option,
)
from wordplan.core.terminal.talking import print_json, progress_bar, remark, stoppable

if TYPE_CHECKING:
    from wordplan.alphabear.session.history import History
    from wordplan.alphabear.session.session import Session
    from wordplan.alphabear.session.setup import Setup
    from wordplan.core.lexicon.personal import WordChoice

OwnVocabulary = Annotated[
    Vocabulary | None,
    typer.Option(case_sensitive=False, help="Only words this familiar. Default: all, or as saved."),
]
Board = Annotated[str, typer.Argument(help=f"A saved game, or a position. {POSITION_HELP}")]


def practice(
    level: Annotated[
        str,
        typer.Argument(
            help="easy, medium, hard or expert; a size like 7x7; a level, position or screenshot; "
            "or a saved game."
        ),
    ] = "medium",
    seed: Annotated[
        int | None, typer.Option(min=0, max=10**12, help="The same seed gives the same deal.")
    ] = None,
    from_turn: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="Play a saved game again, from its N-th word."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here, and not in your own folder.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Let --save replace another game unasked.")
    ] = False,
    time_limit: Annotated[float | None, time_limit_option("For each turn's hints.")] = None,
    rollouts: RolloutCount = None,
    dictionary: Dictionary = None,
    vocabulary: OwnVocabulary = None,
    exclude: Exclude = None,
    bear: BearOption = None,
    bears_file: BearsFile = None,
    new_timer: NewTimer = None,
    target: Target = None,
    seconds: Seconds = None,
    points: PointsOption = None,
    game: GameOption = None,
    language: Language = None,
    encoding: EncodingOption = None,
) -> None:
    """Play a game by yourself; we deal the letters.

    Type words, and :hint when you are stuck. At the end you see what the planner makes of the same
    deal, in your vocabulary. The game is saved as you go.

    \b
    Examples:
      wordplan practice easy --vocabulary common
      wordplan practice 7x7 --seed 12 --bear "6 letters +24" --target 300
      wordplan practice game.json --from-turn 4
    """
    from wordplan.alphabear.commands.autosave import Autosave, own_file, save_file
    from wordplan.alphabear.commands.companion import Companion
    from wordplan.alphabear.commands.first_questions import chosen_words
    from wordplan.alphabear.commands.prompts import Prompts
    from wordplan.alphabear.endgame.result import Options
    from wordplan.alphabear.midgame.practice_levels import KINDS
    from wordplan.alphabear.session.practice import dealt, dealt_level, new_seed
    from wordplan.alphabear.session.review import replayed_from
    from wordplan.alphabear.session.session import Session
    from wordplan.alphabear.session.setup import Setup
    from wordplan.alphabear.session.sources import Given, source_of
    from wordplan.alphabear.session.starting import with_struck

    prompts, number = Prompts(), new_seed() if seed is None else seed
    source = Given(level) if level.lower() in KINDS else source_of(level)
    setup = Setup(given_bears(bear, bears_file), new_timer, target, seconds, points, game)
    saved = source.saved_game()
    choice = chosen_words(
        saved, dictionary, vocabulary=vocabulary, language=language, encoding=encoding
    )
    resumed = None
    if saved and setup != Setup():
        raise InputError("a saved game keeps its own bears and settings")
    if saved and saved.deal and not from_turn:
        history, resumed = saved, Path(level) if Path(level).is_file() else None
    elif saved:  # a real game goes on, or goes again, with letters that we deal
        history = replayed_from(saved, from_turn, number)
    elif from_turn:
        raise InputError("--from-turn is for a saved game")
    elif source.picture:
        from wordplan.alphabear.commands.first_questions import first_level

        history = dealt_level(first_level(source, setup, prompts), number, choice)
    else:
        with source.naming():
            history = dealt(source.text, number, setup, choice)
    words = player_words("alphabear")
    session = Session(
        with_struck(history.changed(**choice._asdict()), excluded_words(exclude), words), words
    )
    session.view()  # so that a faulty list is named before anything is saved
    file, same_file = save_file(save, resumed, overwrite, prompts)
    autosave = Autosave(file or own_file(), saved if same_file else None)
    autosave.begin(session.history)
    if not saved:
        print(f"Deal {number}. To have it again, or to share it, add --seed {number}")
    options = Options(time_limit=time_limit, rollouts=rollouts, explain=False)
    Companion(session, options, autosave, prompts).run()


def check(
    position: Board,
    word: Annotated[str, typer.Argument(help="The word that you have in mind.")],
    cells: Annotated[
        list[str] | None, typer.Argument(help="Cells to play it on, as ROW,COLUMN.")
    ] = None,
    time_limit: Annotated[float | None, time_limit_option("For each look. Default: 0.5.")] = None,
    rollouts: RolloutCount = None,
    seed: SeedOption = 0,
    dictionary: Dictionary = None,
    vocabulary: OwnVocabulary = None,
    as_json: Json = False,
    bear: BearOption = None,
    bears_file: BearsFile = None,
    new_timer: NewTimer = None,
    target: Target = None,
    seconds: Seconds = None,
    points: PointsOption = None,
    game: GameOption = None,
    language: Language = None,
    encoding: EncodingOption = None,
) -> None:
    """Is this word any good? What it would cost, and why.

    \b
    Examples:
      wordplan check examples/endgame.json workshopped
      wordplan check "? ? ?/C1 A3 T3/? S2 ?" sat
    """
    from wordplan.alphabear.commands.prompts import cell_named
    from wordplan.alphabear.endgame.result import Options
    from wordplan.alphabear.session.setup import Setup
    from wordplan.alphabear.views.coach import show_verdict, verdict_json

    setup = Setup(given_bears(bear, bears_file), new_timer, target, seconds, points, game)
    session, doubt = _session(position, setup, dictionary, vocabulary, language, encoding)
    places = [cell_named(session.history.now.position, cell) for cell in cells or ()]
    with stoppable() as stop:
        options = Options(time_limit=time_limit, seed=seed, rollouts=rollouts, stop=stop)
        verdict = session.check(word, places, options, doubt)
        if as_json:
            print_json(verdict_json(verdict))
        else:
            show_verdict(verdict)


def words(
    position: Board,
    tiles: Annotated[
        list[str] | None,
        typer.Argument(help="The tiles to use: letters, or cells as ROW,COLUMN."),
    ] = None,
    dictionary: Dictionary = None,
    vocabulary: OwnVocabulary = None,
    as_json: Json = False,
    bear: BearOption = None,
    bears_file: BearsFile = None,
    game: GameOption = None,
    language: Language = None,
    encoding: EncodingOption = None,
) -> None:
    """Which words use these tiles? The highest scoring come first.

    \b
    Examples:
      wordplan words examples/endgame.json k i i
      wordplan words "? ? ?/C1 A3 T3/? S2 ?" 2,1
    """
    import msgspec

    from wordplan.alphabear.commands.prompts import tiles_named
    from wordplan.alphabear.session.setup import Setup
    from wordplan.alphabear.views.coach import show_words

    setup = Setup(given_bears(bear, bears_file), game=game)
    session, _ = _session(position, setup, dictionary, vocabulary, language, encoding)
    board = session.history.now.position
    found = session.words_using(tiles_named(board, tiles or ()))
    if as_json:
        print_json(msgspec.to_builtins(found))
    else:
        show_words(found, board.width)


def _session(
    argument: str,
    setup: Setup,
    dictionary: Path | None,
    vocabulary: Vocabulary | None,
    language: str | None,
    encoding: str | None,
) -> tuple[Session, bool]:
    """Also says whether a screenshot left a doubt."""
    from wordplan.alphabear.commands.first_questions import chosen_words
    from wordplan.alphabear.commands.reading import position_and_doubt
    from wordplan.alphabear.session.session import Session
    from wordplan.alphabear.session.sources import source_of
    from wordplan.alphabear.session.starting import new_history, with_setup

    saved, doubt = (source := source_of(argument)).saved_game(), False
    choice: WordChoice = chosen_words(
        saved, dictionary, vocabulary=vocabulary, language=language, encoding=encoding
    )
    if saved:
        history: History = with_setup(saved.changed(**choice._asdict()), setup)
    else:
        position, doubt = position_and_doubt(source, setup)
        history = new_history(position, choice, more_to_come=False)
    return Session(history, player_words("alphabear")), doubt


def progress(
    games: Annotated[
        list[Path] | None,
        typer.Argument(help="Saved games, or folders of them. Default: those in your own folder."),
    ] = None,
    as_json: Json = False,
) -> None:
    """The points that you lose on a turn, game by game, and your commonest mistake.

    It reviews your latest 30 games, which takes some seconds for each that is new to it.
    """
    import msgspec

    from wordplan.alphabear.endgame.result import Options
    from wordplan.alphabear.session.progress import Reviewable, progress_over
    from wordplan.alphabear.session.session import Session
    from wordplan.alphabear.session.shelves import GAMES
    from wordplan.alphabear.session.sources import file_source
    from wordplan.alphabear.views.coach import show_progress
    from wordplan.core.files import naming
    from wordplan.core.store import user_store

    def session_in(file: Path) -> Session:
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

    own = [user_store().folder / name for name in user_store().listing(GAMES)]
    files = {x for path in games or own for x in (path.glob("*.json") if path.is_dir() else [path])}
    lists, found = player_words("alphabear"), []
    for file in files:
        with naming(file):
            found.append(Reviewable(file.stat().st_mtime, partial(session_in, file)))
        if file in (games or ()):  # one that was asked for by name must open
            session_in(file)
    with stoppable() as stop:
        with progress_bar("Reviewing") as advance:
            trend = progress_over(found, Options(stop=stop), advance)
        if as_json:
            print_json(msgspec.to_builtins(trend))
        else:
            show_progress(trend)
