"""The command `play`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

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
from wordplan.core.lexicon.lexicon import Vocabulary
from wordplan.core.terminal.lists import excluded_words, player_words
from wordplan.core.terminal.options import (
    Dictionary,
    EncodingOption,
    Exclude,
    Language,
    SeedOption,
    time_limit_option,
)


def play(
    start: Annotated[
        str | None,
        typer.Argument(
            help="A screenshot, position, level or saved game; a size like 7x7; or tiles."
        ),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here after every step.")
    ] = None,
    time_limit: Annotated[
        float | None,
        time_limit_option("For each suggestion. Default: 0.25, or 0.5 once all is open."),
    ] = None,
    rollouts: RolloutCount = None,
    seed: SeedOption = 0,
    dictionary: Dictionary = None,
    vocabulary: Annotated[
        Vocabulary | None,
        typer.Option(
            case_sensitive=False, help="Only words this familiar. Default: all, or as saved."
        ),
    ] = None,
    exclude: Exclude = None,
    fold_accents: Annotated[
        bool | None, typer.Option(help="Ignore accents; read ß as ss. Default: no, or as saved.")
    ] = None,
    bear: BearOption = None,
    bears_file: BearsFile = None,
    new_timer: NewTimer = None,
    target: Target = None,
    seconds: Seconds = None,
    points: PointsOption = None,
    game: GameOption = None,
    watch: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Take each new screenshot in this folder.")
    ] = None,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Let --save replace another game unasked.")
    ] = False,
    language: Language = None,
    skip_capitalised: Annotated[
        bool | None,
        typer.Option(help="Leave out entries with a capital. Default: no, or as saved."),
    ] = None,
    offensive: Annotated[
        bool | None, typer.Option(help="Suggest obscene words too. Default: no, or as saved.")
    ] = None,
    encoding: EncodingOption = None,
    hints: Annotated[
        bool | None, typer.Option(help="Give advice only in steps. Default: no, or as saved.")
    ] = None,
) -> None:
    """A companion for a game on your phone.

    It suggests a word. Press Enter to take it or type your own, then type the letters that opened;
    or give it the next screenshot in place of both.
    Type :help for undo, fixing a tile, rejecting a word and saving.

    \b
    Examples:
      wordplan play 7x7 --save game.json
      wordplan play "rinadlue"
      wordplan play --watch ~/Screenshots --bear "6 letters +24" --target 350
      wordplan play game.json
    """
    from wordplan.alphabear.commands.autosave import Autosave, save_file
    from wordplan.alphabear.commands.companion import Companion
    from wordplan.alphabear.commands.first_questions import ask_for_start, chosen_words
    from wordplan.alphabear.commands.prompts import Prompts
    from wordplan.alphabear.endgame.result import Options
    from wordplan.alphabear.session.session import Session
    from wordplan.alphabear.session.setup import Setup
    from wordplan.alphabear.session.sources import source_of
    from wordplan.alphabear.session.starting import with_setup, with_struck

    prompts, source = Prompts(watch), source_of(start) if start else None
    saved = source.saved_game() if source else None
    resumed = Path(start) if saved and start and Path(start).is_file() else None
    file, same_file = save_file(save, resumed, overwrite, prompts)

    setup = Setup(given_bears(bear, bears_file), new_timer, target, seconds, points, game)
    choice = chosen_words(
        saved,
        dictionary,
        vocabulary=vocabulary,
        fold_accents=fold_accents,
        language=language,
        skip_capitalised=skip_capitalised,
        offensive=offensive,
        encoding=encoding,
    )
    words = player_words("alphabear")
    words.loaded(choice)  # so that a faulty list is named before any letter is typed
    history = (
        with_setup(saved.changed(**choice._asdict()), setup)
        if saved
        else ask_for_start(source, setup, choice, prompts)
    )
    if not history:
        return
    history = history if hints is None else history.changed(hints=hints)
    session = Session(with_struck(history, excluded_words(exclude), words), words)
    autosave = Autosave(file, saved if same_file else None)
    autosave.begin(session.history)
    options = Options(time_limit=time_limit, seed=seed, rollouts=rollouts, explain=False)
    Companion(session, options, autosave, prompts).run()
