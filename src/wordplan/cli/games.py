"""The commands for whole Alphabear games."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from wordplan.cli.options import (
    Dictionary,
    Exclude,
    FoldAccents,
    Json,
    RolloutCount,
    Scheduler,
    Seed,
    VocabularyOption,
    WorkerCount,
    open_lexicon,
    time_limit_option,
)
from wordplan.cli.terminal import (
    counted,
    print_json,
    print_table,
    printable,
    progress_bar,
    stoppable,
)
from wordplan.estimates import margin

if TYPE_CHECKING:
    from wordplan.game.simulation import Team
    from wordplan.game.teams import Ranking

LEVEL_HELP = "A level file, a size such as 5x9, or standard."
PlayerOption = Annotated[
    Literal["ours", "urgent", "longest"],
    typer.Option("--player", case_sensitive=False, help="Who plays."),
]
MoveLimit = Annotated[float | None, time_limit_option("For each move of ours.")]


def play(
    start: Annotated[
        str | None,
        typer.Argument(help="A position, level or saved game; a size like 7x7; or the open tiles."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here after every step.")
    ] = None,
    time_limit: Annotated[
        float | None, time_limit_option("For each suggestion. Default: 0.25.")
    ] = None,
    rollouts: RolloutCount = None,
    seed: Seed = 0,
    dictionary: Dictionary = None,
    vocabulary: VocabularyOption = "all",
    exclude: Exclude = None,
    fold_accents: FoldAccents = False,
) -> None:
    """A companion for a game on your phone.

    It suggests a word. Press Enter to take it or type your own, then type the letters that opened.
    Type :help for undo, fixing a tile, rejecting a word and saving.

    \b
    Examples:
      wordplan play 7x7 --save game.json
      wordplan play "rinadlue"
      wordplan play game.json
    """
    from wordplan.cli.companion import Companion
    from wordplan.cli.opening import WordList, check_save_file, open_sitting
    from wordplan.planner.result import Options

    if save:
        check_save_file(save)
    seconds = 0.25 if time_limit is rollouts is None else time_limit
    options = Options(
        allow_stones=True, time_limit=seconds, seed=seed, rollouts=rollouts, explain=False
    )
    if opened := open_sitting(start, WordList(dictionary, vocabulary, exclude or [], fold_accents)):
        Companion(opened.sitting, opened.lexicon, options, save or opened.saved_in).run()


def simulate(
    level: Annotated[str, typer.Argument(help=LEVEL_HELP)] = "standard",
    player: PlayerOption = "ours",
    games: Annotated[int, typer.Option("-n", "--games", help="How many deals.")] = 100,
    seed: Seed = 0,
    rollouts: RolloutCount = None,
    time_limit: MoveLimit = None,
    dictionary: Dictionary = None,
    vocabulary: VocabularyOption = "all",
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Play seeded games of a level, and report the scores.

    With one seed, every player gets the same deals. Ours takes 200 rollouts a move by default.

    \b
    Examples:
      wordplan simulate --player urgent --games 300
      wordplan simulate examples/levels/tight.json --games 20
    """
    from wordplan.game import Summary, Table, load_level
    from wordplan.workers import Workers

    given = load_level(level)
    table = Table(given, open_lexicon(dictionary, vocabulary), player, seed, rollouts, time_limit)
    with stoppable() as stop:
        outcomes = []
        with progress_bar("Playing") as advance:
            for outcome in table.games([()], range(games), Workers(workers, scheduler)):
                outcomes.append(outcome)
                advance(len(outcomes), games)
                if stop.is_set():
                    break
        summary = Summary(tuple(outcomes))
        if as_json:
            print_json({"player": player, **summary.to_json()})
            return
        low, high = summary.cleared_interval
        print(f"{counted(len(outcomes), 'game')} by the player '{player}' (95% intervals):")
        print(f"Mean score      {_about(summary.mean, margin(summary.scores))}")
        print(f"Boards cleared  {summary.cleared:.0%} ({low:.0%} to {high:.0%})")


def bears(
    level: Annotated[str, typer.Argument(help=LEVEL_HELP)],
    roster: Annotated[str, typer.Argument(help="A JSON file of your bears.")],
    games: Annotated[int, typer.Option("-n", "--games", help="Deals for each finalist.")] = 100,
    player: PlayerOption = "ours",
    seed: Seed = 0,
    rollouts: Annotated[int, typer.Option(min=1, help="Games to play out for each move.")] = 40,
    dictionary: Dictionary = None,
    vocabulary: VocabularyOption = "all",
    workers: WorkerCount = None,
    scheduler: Scheduler = None,
    as_json: Json = False,
) -> None:
    """Choose the best team of up to three bears for a level.

    \b
    Example:
      wordplan bears examples/levels/tight.json examples/roster.json --games 30
    """
    from wordplan.game import Table, choose_bears, load_level, load_roster
    from wordplan.workers import Workers

    given, listed = load_level(level), load_roster(roster)
    table = Table(given, open_lexicon(dictionary, vocabulary), player, seed, rollouts)
    with stoppable() as stop:
        with progress_bar("Playing") as advance:
            ranking = choose_bears(table, listed, games, Workers(workers, scheduler), advance, stop)
        if as_json:
            teams = [
                {"bears": [b.name for b in team], **s.to_json()} for team, s in ranking.finalists
            ]
            print_json(
                {"best": teams[0]["bears"], "confidence": ranking.confidence, "teams": teams}
            )
        else:
            _show_ranking(ranking)


def _show_ranking(ranking: Ranking) -> None:
    best_team, best = ranking.finalists[0]
    print(f"Best of {counted(ranking.teams, 'team')}: {_names(best_team)}.")
    if ranking.rival and ranking.confidence is not None:
        lead, sure = _about(*best.lead_over(ranking.rival[1])), min(ranking.confidence, 0.99)
        print(f"It leads {_names(ranking.rival[0])} by {lead} points ({sure:.0%} sure).")
    print(
        f"\nEach on the same {counted(len(best.outcomes), 'deal')}, with 95% confidence intervals:"
    )
    rows = [
        (
            _names(team),
            _about(s.mean, margin(s.scores)),
            _about(*s.lead_over(ranking.alone)),
            f"{s.cleared:.0%}",
        )
        for team, s in ranking.finalists
    ]
    print_table(["Team", ">Mean score", ">Over no bears", ">Cleared"], rows)


def _names(team: Team) -> str:
    return printable(" + ".join(bear.name for bear in team)) or "no bears"


def _about(mean: float, spread: float | None) -> str:
    return f"{mean:.1f}" + ("" if spread is None else f" ± {spread:.1f}")
