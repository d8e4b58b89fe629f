"""The commands that play many games of a level: `simulate` and `bears`.

A *deal* is one drawing of a level's hidden letters. The player "ours" is the planner, which tries
its moves in sampled games, or *rollouts*.
"""

from typing import Annotated, Literal

import typer

from wordplan.alphabear.commands.options import BEARS_HELP, LevelOptions
from wordplan.alphabear.midgame.levels import load_level
from wordplan.alphabear.questions import RolloutCount
from wordplan.alphabear.session.sources import refuse_letter_grid_unless_file
from wordplan.core.errors import InputError, OptionError
from wordplan.core.questions import SeedSetting, Setting
from wordplan.core.terminal.command import command
from wordplan.core.terminal.options import Json, SchedulerOption, WordOptions, WorkerCount
from wordplan.core.terminal.talking import print_json, progress_bar, remark, stoppable

BEARS_ROLLOUTS = 40  # for each move of the player "ours": few, so that more teams get a trial
GAMES_FLAGS = "-n", "--games"

LevelArgument = Annotated[
    str, typer.Argument(help="A level file, a size such as 5x9, or standard.")
]
PlayerOption = Annotated[Literal["ours", "quick", "urgent", "longest"], Setting("Who plays.")]


@command()
def simulate(
    words: WordOptions,
    settings: LevelOptions,
    level: LevelArgument = "standard",
    player: PlayerOption = "ours",
    games: Annotated[int, Setting("How many deals.", flags=GAMES_FLAGS)] = 100,
    seed: SeedSetting = 0,
    rollouts: RolloutCount = None,
    time_limit: Annotated[float | None, Setting("For each move of ours.", "SECONDS")] = None,
    workers: WorkerCount = None,
    scheduler: SchedulerOption = None,
    as_json: Json = False,
) -> None:
    """Play seeded games of a level, and report the scores.

    With one seed, every player gets the same deals. Ours takes 100 rollouts a move by default.

    \b
    Examples:
      wordplan simulate --player urgent --games 300
      wordplan simulate examples/levels/tight.json --games 20
    """
    from wordplan.alphabear.midgame.series import Series, Summary
    from wordplan.alphabear.views.games import show_summary

    refuse_letter_grid_unless_file(level)
    given = settings.setup().applied_to_level(load_level(level))
    series = Series(given, words.lexicon(game="alphabear"), player, seed, rollouts, time_limit)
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


@command()
def bears(
    words: WordOptions,
    settings: LevelOptions,
    level: LevelArgument,
    roster: Annotated[
        str | None, typer.Argument(help=f"{BEARS_HELP} Default: your roster.")
    ] = None,
    time_limit: Annotated[
        float | None, Setting("For the whole choice. Default: 20, or none with --games.", "SECONDS")
    ] = None,
    games: Annotated[int | None, Setting("Deals for each finalist.", flags=GAMES_FLAGS)] = None,
    player: PlayerOption = "quick",
    seed: SeedSetting = 0,
    rollouts: Annotated[
        int | None, Setting("Let the player 'ours' play, with so many a move.", least=1)
    ] = None,
    workers: WorkerCount = None,
    scheduler: SchedulerOption = None,
    as_json: Json = False,
) -> None:
    """Choose the best team of up to three bears for a level.

    It chooses among the bears of ROSTER and those given with --bear, or else among your own.

    \b
    Example:
      wordplan bears examples/levels/tight.json examples/roster.json --time-limit 5
    """
    from wordplan.alphabear.midgame.series import Series
    from wordplan.alphabear.midgame.teams import choose_bears
    from wordplan.alphabear.session.roster import user_roster
    from wordplan.alphabear.views.games import ranking_json, show_ranking

    refuse_letter_grid_unless_file(level)
    if roster and settings.bears:
        raise InputError("give one file of bears, as ROSTER or with --bears")
    setup = settings._replace(bears=roster or settings.bears).setup()
    given = setup._replace(bears=()).applied_to_level(load_level(level))
    if not (listed := setup.bears or user_roster().bears()):
        raise InputError("no bears to choose from: name a file, or fill `wordplan roster`")
    player = "ours" if rollouts and player == "quick" else player
    lexicon = words.lexicon(game="alphabear")
    series = Series(given, lexicon, player, seed, rollouts or BEARS_ROLLOUTS)
    with stoppable() as stop:
        with progress_bar("Playing") as advance:
            pool = stop.workers(workers, scheduler)
            ranking = choose_bears(series, listed, games, pool, advance, stop, time_limit)
        if ranking.tried < 2:  # the team of no bears is one of those tried
            if not stop.is_set():
                raise OptionError("no team could play within `time_limit`; give it more")
            remark("stopped before any team had played its deals")
        elif as_json:
            print_json(ranking_json(ranking))
        else:
            show_ranking(ranking)
