"""The commands that play many games of a level: `simulate` and `bears`."""

from __future__ import annotations

from typing import Annotated, Literal

import typer

from wordplan.alphabear.commands.options import (
    BEARS_HELP,
    BearOption,
    BearsFile,
    GameOption,
    NewTimer,
    RolloutCount,
    Seconds,
    Target,
    given_bears,
)
from wordplan.core.errors import InputError, OptionError
from wordplan.core.terminal.lists import open_lexicon
from wordplan.core.terminal.options import (
    Dictionary,
    Json,
    Language,
    SchedulerOption,
    SeedOption,
    SkipCapitalised,
    VocabularyOption,
    WorkerCount,
    time_limit_option,
)
from wordplan.core.terminal.talking import print_json, progress_bar, remark, stoppable

BEARS_ROLLOUTS = 40  # a move, where the player is ours
LEVEL_HELP = "A level file, a size such as 5x9, or standard."
PlayerOption = Annotated[
    Literal["ours", "quick", "urgent", "longest"],
    typer.Option("--player", case_sensitive=False, help="Who plays."),
]
MoveLimit = Annotated[float | None, time_limit_option("For each move of ours.")]


def simulate(
    level: Annotated[str, typer.Argument(help=LEVEL_HELP)] = "standard",
    player: PlayerOption = "ours",
    games: Annotated[int, typer.Option("-n", "--games", help="How many deals.")] = 100,
    seed: SeedOption = 0,
    rollouts: RolloutCount = None,
    time_limit: MoveLimit = None,
    dictionary: Dictionary = None,
    vocabulary: VocabularyOption = "all",
    workers: WorkerCount = None,
    scheduler: SchedulerOption = None,
    as_json: Json = False,
    bear: BearOption = None,
    bears_file: BearsFile = None,
    new_timer: NewTimer = None,
    target: Target = None,
    seconds: Seconds = None,
    game: GameOption = None,
    language: Language = None,
    skip_capitalised: SkipCapitalised = False,
) -> None:
    """Play seeded games of a level, and report the scores.

    With one seed, every player gets the same deals. Ours takes 100 rollouts a move by default.

    \b
    Examples:
      wordplan simulate --player urgent --games 300
      wordplan simulate examples/levels/tight.json --games 20
    """
    from wordplan.alphabear.midgame.levels import load_level
    from wordplan.alphabear.midgame.series import Series, Summary
    from wordplan.alphabear.session.setup import Setup
    from wordplan.alphabear.views.games import show_summary

    setup = Setup(given_bears(bear, bears_file), new_timer, target, seconds, game=game)
    given = setup.applied_to_level(load_level(level))
    lexicon = open_lexicon(
        dictionary,
        vocabulary,
        personal=True,
        game="alphabear",
        language=language,
        skip_capitalised=skip_capitalised,
    )
    series = Series(given, lexicon, player, seed, rollouts, time_limit)
    with stoppable() as stop:
        outcomes = []
        with progress_bar("Playing") as advance:
            for outcome in series.games(games, stop.workers(workers, scheduler)):
                outcomes.append(outcome)
                advance(len(outcomes), games)
        summary = Summary(tuple(outcomes))
        if not outcomes:
            remark("stopped before any game had ended")
        elif as_json:
            print_json({"player": player, **summary.to_json()})
        else:
            show_summary(player, summary)


def bears(
    level: Annotated[str, typer.Argument(help=LEVEL_HELP)],
    roster: Annotated[
        str | None, typer.Argument(help=f"{BEARS_HELP} Default: your roster.")
    ] = None,
    time_limit: Annotated[
        float | None, time_limit_option("For the whole choice. Default: 20, or none with --games.")
    ] = None,
    games: Annotated[
        int | None, typer.Option("-n", "--games", help="Deals for each finalist.")
    ] = None,
    player: PlayerOption = "quick",
    seed: SeedOption = 0,
    rollouts: Annotated[
        int | None, typer.Option(min=1, help="Let the player 'ours' play, with so many a move.")
    ] = None,
    dictionary: Dictionary = None,
    vocabulary: VocabularyOption = "all",
    workers: WorkerCount = None,
    scheduler: SchedulerOption = None,
    as_json: Json = False,
    bear: Annotated[
        list[str] | None,
        typer.Option("--bear", metavar="BEAR", help="Choose among these: names or typed forms."),
    ] = None,
    new_timer: NewTimer = None,
    target: Target = None,
    seconds: Seconds = None,
    game: GameOption = None,
    language: Language = None,
    skip_capitalised: SkipCapitalised = False,
) -> None:
    """Choose the best team of up to three bears for a level.

    \b
    Example:
      wordplan bears examples/levels/tight.json examples/roster.json --time-limit 5
    """
    from wordplan.alphabear.midgame.levels import load_level
    from wordplan.alphabear.midgame.series import Series
    from wordplan.alphabear.midgame.teams import choose_bears
    from wordplan.alphabear.session.roster import user_roster
    from wordplan.alphabear.session.setup import Setup
    from wordplan.alphabear.views.games import ranking_json, show_ranking

    given = Setup((), new_timer, target, seconds, game=game).applied_to_level(load_level(level))
    if not (listed := given_bears(bear, roster) or user_roster().bears()):
        raise InputError("no bears to choose from: name a file, or fill `wordplan roster`")
    lexicon = open_lexicon(
        dictionary,
        vocabulary,
        personal=True,
        game="alphabear",
        language=language,
        skip_capitalised=skip_capitalised,
    )
    player = "ours" if rollouts and player == "quick" else player
    series = Series(given, lexicon, player, seed, rollouts or BEARS_ROLLOUTS)
    with stoppable() as stop:
        with progress_bar("Playing") as advance:
            ranking = choose_bears(
                series, listed, games, stop.workers(workers, scheduler), advance, stop, time_limit
            )
        if ranking.tried < 2:
            if not stop.is_set():
                raise OptionError("no team could play within `time_limit`; give it more")
            remark("stopped before any team had played its deals")
        elif as_json:
            print_json(ranking_json(ranking))
        else:
            show_ranking(ranking)
