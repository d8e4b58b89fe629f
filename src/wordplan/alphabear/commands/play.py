"""The commands `play` and `practice`, which start a game and hand it to the companion.

The companion, in companion.py, holds the conversation. A game's *history* is all that has been done
in it, and its `Session` makes the moves. A *deal* is the letters that a practice game hides.
"""

from pathlib import Path
from typing import Annotated

import typer

from wordplan.alphabear.commands.options import LevelOptions, chosen_words
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.questions import RolloutCount
from wordplan.alphabear.session.setup import NO_SETUP
from wordplan.alphabear.session.sources import Given, source_of
from wordplan.core.errors import InputError
from wordplan.core.questions import SeedSetting, Setting
from wordplan.core.terminal.command import command
from wordplan.core.terminal.lists import excluded_words, player_words
from wordplan.core.terminal.options import WordOptions

Overwrite = Annotated[bool, Setting("Let --save replace another game unasked.")]
START_HELP = "A screenshot, position, level or saved game; a size like 7x7; or tiles."
PRACTICE_HELP = (
    "easy, medium, hard or expert; a size like 7x7; a level, position or screenshot; "
    "or a saved game."
)


@command()
def play(
    lists: WordOptions,
    settings: LevelOptions,
    start: Annotated[str | None, typer.Argument(help=START_HELP)] = None,
    save: Annotated[Path | None, Setting("Save here after every step.", "FILE")] = None,
    overwrite: Overwrite = False,
    time_limit: Annotated[
        float | None,
        Setting("For each suggestion. By default about 0.2, or 2 if need be.", "SECONDS"),
    ] = None,
    rollouts: RolloutCount = None,
    seed: SeedSetting = 0,
    watch: Annotated[
        Path | None, Setting("Take each new screenshot in this folder.", "FOLDER")
    ] = None,
    hints: Annotated[
        bool | None, typer.Option(help="Give advice only in steps. Default: no, or as saved.")
    ] = None,
) -> None:
    """Follow a game on your phone, and suggest each word.

    Press Enter to take the word or type your own, then type the letters that opened;
    or give it the next screenshot in place of both.
    Type :help for undo, fixing a tile, rejecting a word and saving.

    \b
    Examples:
      wordplan play 7x7 --save game.json
      wordplan play "rinadlue"
      wordplan play --watch ~/Screenshots --bear "6 letters +24" --target 350
      wordplan play game.json
    """
    from wordplan.alphabear.commands.autosave import Autosave
    from wordplan.alphabear.commands.companion import Companion
    from wordplan.alphabear.commands.first_questions import ask_for_start
    from wordplan.alphabear.commands.prompts import Prompts
    from wordplan.alphabear.session.session import Session
    from wordplan.alphabear.session.starting import with_setup, with_struck

    prompts, source = Prompts(watch), source_of(start) if start else None
    saved = source.saved_game() if source else None
    autosave = Autosave.chosen(save, overwrite, prompts, saved, start)
    setup, choice, words = settings.setup(), chosen_words(lists, saved), player_words("alphabear")
    words.loaded(choice)  # so that a faulty list is named before any letter is typed
    if saved:
        history = with_setup(saved.changed(**choice._asdict()), setup)
    elif new := ask_for_start(source, setup, choice, prompts):
        history = new
    else:
        return
    history = history if hints is None else history.changed(hints=hints)
    session = Session(with_struck(history, excluded_words(lists.exclude), words), words)
    autosave.begin(session.history)
    options = Options(time_limit=time_limit, seed=seed, rollouts=rollouts, explain=False)
    Companion(session, options, autosave, prompts).run()


@command()
def practice(
    lists: WordOptions,
    settings: LevelOptions,
    level: Annotated[str, typer.Argument(help=PRACTICE_HELP)] = "medium",
    seed: Annotated[
        int | None, Setting("The same seed gives the same deal.", least=0, most=10**12)
    ] = None,
    from_turn: Annotated[
        int | None, Setting("Play a saved game again, from its N-th word.", "N", least=1)
    ] = None,
    save: Annotated[Path | None, Setting("Save here, and not in your own folder.", "FILE")] = None,
    overwrite: Overwrite = False,
    time_limit: Annotated[float | None, Setting("For each turn's hints.", "SECONDS")] = None,
    rollouts: RolloutCount = None,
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
    from wordplan.alphabear.commands.autosave import Autosave, own_file
    from wordplan.alphabear.commands.companion import Companion
    from wordplan.alphabear.commands.first_questions import first_level
    from wordplan.alphabear.commands.prompts import Prompts
    from wordplan.alphabear.midgame.practice_levels import KINDS
    from wordplan.alphabear.session.practice import dealt, dealt_level, new_seed
    from wordplan.alphabear.session.review import replayed_from
    from wordplan.alphabear.session.session import Session
    from wordplan.alphabear.session.starting import with_struck

    options = Options(time_limit=time_limit, rollouts=rollouts, explain=False)
    prompts, seed = Prompts(), new_seed() if seed is None else seed
    source = Given(level) if level.lower() in KINDS else source_of(level)
    setup, saved, resumed = settings.setup(), source.saved_game(), None
    choice, words = chosen_words(lists, saved), player_words("alphabear")
    if saved and setup != NO_SETUP:
        raise InputError("a saved game keeps its own bears and settings")
    if saved and saved.deal and not from_turn:
        history = resumed = saved
    elif saved:  # a real game goes on, or goes again, with letters that we deal
        history = replayed_from(saved, from_turn, seed)
    elif from_turn:
        raise InputError("--from-turn is for a saved game")
    elif source.picture:
        history = dealt_level(first_level(source, setup, prompts), seed, choice)
    else:
        with source.naming():
            history = dealt(source.text, seed, setup, choice)
    history = with_struck(history.changed(**choice._asdict()), excluded_words(lists.exclude), words)
    session = Session(history, words)
    session.view()  # so that a faulty list is named before anything is saved
    autosave = Autosave.chosen(save, overwrite, prompts, resumed, level)
    autosave.file = autosave.file or own_file()
    autosave.begin(history)
    if not saved:
        print(f"Deal {seed}. To have it again, or to share it, add --seed {seed}")
    Companion(session, options, autosave, prompts).run()
